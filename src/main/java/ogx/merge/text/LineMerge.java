package ogx.merge.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import ogx.io.CommonSubsequence;
import ogx.merge.base.Gap;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;

/** Merges text line by line, as diff3 does, and marks where two merged texts differ. */
public final class LineMerge {
  private LineMerge() {}

  /**
   * Returns the merged text.
   *
   * @param settle is given the base's line number and the three versions of each stretch that both
   *     sides changed, and returns what is to stand there
   */
  public static String merge(
      Sides<String> texts, BiFunction<Integer, Sides<String>, String> settle) {
    Sides<List<String>> lines = texts.map(LineMerge::lines);
    int count = lines.base().size();
    int[] ours = CommonSubsequence.of(lines.base(), lines.ours());
    int[] theirs = CommonSubsequence.of(lines.base(), lines.theirs());
    var out = new StringBuilder();
    var from = new Sides<>(0, 0, 0);
    for (int line = 0; line <= count; line++) {
      Sides<Integer> to =
          line == count ? lines.map(List::size) : new Sides<>(line, ours[line], theirs[line]);
      if (to.ours() >= 0 && to.theirs() >= 0) {
        Sides<Integer> start = from;
        Sides<String> stretch =
            Sides.of(
                side -> String.join("", lines.get(side).subList(start.get(side), to.get(side))));
        Side side =
            Gap.decide(
                Gap.exact(stretch.base(), stretch.ours()),
                Gap.exact(stretch.base(), stretch.theirs()),
                () -> Gap.exact(stretch.ours(), stretch.theirs()));
        out.append(side != null ? stretch.get(side) : settle.apply(start.base() + 1, stretch));
        out.append(line < count ? lines.base().get(line) : "");
        from = to.map(at -> at + 1);
      }
    }
    return out.toString();
  }

  /** Returns the lines with their ends. */
  private static List<String> lines(String text) {
    var lines = new ArrayList<String>();
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1)) || at == text.length() - 1) {
        lines.add(text.substring(start, at + 1));
        start = at + 1;
      }
    }
    return lines;
  }

  /**
   * Puts git's conflict markers around each stretch in which two texts differ. Given the merges
   * that each side wins, those are just the conflicts, and keeping one side of all gives that
   * merge.
   */
  public static String marked(String ours, String theirs, int markerSize) {
    String lineEnd = ours.contains("\r\n") ? "\r\n" : "\n";
    List<String> ourLines = lines(ours);
    List<String> theirLines = lines(theirs);
    int[] partners = CommonSubsequence.of(ourLines, theirLines);
    joinAcrossPunctuation(ourLines, partners, theirLines.size());
    var out = new StringBuilder();
    int ourFrom = 0;
    int theirFrom = 0;
    for (int line = 0; line <= partners.length; line++) {
      int partner = line == partners.length ? theirLines.size() : partners[line];
      if (partner < 0) {
        continue;
      } else if (ourFrom < line || theirFrom < partner) {
        out.append("<".repeat(markerSize)).append(" ours").append(lineEnd);
        append(out, ourLines.subList(ourFrom, line), lineEnd);
        out.append("=".repeat(markerSize)).append(lineEnd);
        append(out, theirLines.subList(theirFrom, partner), lineEnd);
        out.append(">".repeat(markerSize)).append(" theirs").append(lineEnd);
      }
      out.append(line < partners.length ? ourLines.get(line) : "");
      ourFrom = line + 1;
      theirFrom = partner + 1;
    }
    return out.toString();
  }

  /** Two conflicts with nothing but braces and blank lines between them are read best as one. */
  private static void joinAcrossPunctuation(List<String> lines, int[] partners, int otherCount) {
    int runStart = -1;
    int expected = 0;
    for (int line = 0; line <= partners.length; line++) {
      int partner = line == partners.length ? otherCount : partners[line];
      if (partner != expected) {
        for (int at = runStart; runStart >= 0 && at < line; at++) {
          partners[at] = -1;
        }
        runStart = line;
      }
      expected = partner < 0 ? -2 : partner + 1;
      if (partner >= 0
          && line < partners.length
          && lines.get(line).chars().anyMatch(Character::isLetterOrDigit)) {
        runStart = -1;
      }
    }
  }

  private static void append(StringBuilder out, List<String> lines, String lineEnd) {
    lines.forEach(out::append);
    char last = out.charAt(out.length() - 1);
    out.append(last == '\n' || last == '\r' ? "" : lineEnd);
  }

  /** Returns all three with the line ends that ours has, if it has only one kind. */
  public static Sides<String> withOurLineEnds(Sides<String> texts) {
    String ours = texts.ours();
    boolean crlf = ours.contains("\r\n");
    if (!ours.contains("\n") || (crlf && ours.replace("\r\n", "").contains("\n"))) {
      return texts;
    }
    return texts.map(
        text ->
            crlf ? text.replace("\r\n", "\n").replace("\n", "\r\n") : text.replace("\r\n", "\n"));
  }
}
