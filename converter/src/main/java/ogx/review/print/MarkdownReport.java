package ogx.review.print;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import ogx.diagnostic.Diagnostic;
import ogx.diff.report.Phrases;
import ogx.io.Names;
import ogx.review.FileChange;
import ogx.review.print.Summary.Group;
import ogx.review.print.Summary.Line;

/** Prints a comment for a pull request, with what matters first. Names stay text in it. */
public record MarkdownReport(boolean verbose) {
  /** GitHub refuses more than 65,536. The rest is room for a link and a marker. */
  public static final int MOST_CHARACTERS = 60_000;

  /** The most that each lesser section takes. The changed files get what is left. */
  private static final int SECTION = 6_000;

  /** Room for a section's closing line, and for the fold around it. */
  private static final int CLOSING = 200;

  private static final int LONGEST_LINE = 300;
  private static final int DETAILS = 10;

  public String print(List<FileChange> files, List<Diagnostic> broken) {
    if (files.stream().allMatch(file -> file.changes().isEmpty() && file.isComplete())) {
      return "No mesh, skeleton or material changed.\n";
    }
    var summary = new Summary(files);
    String opening = opening(files, broken) + section(TextReport.breaks(broken), SECTION, false);
    String closing =
        section(summary.repeated, SECTION, true)
            + section(summary.unknown, SECTION, false)
            + fold("Only order, storage or comments", section(summary.harmless, SECTION, true));
    int room = MOST_CHARACTERS - opening.length() - closing.length();
    return opening + section(summary.filesByInterest(), room, true) + closing;
  }

  private static String opening(List<FileChange> files, List<Diagnostic> broken) {
    var parts = new ArrayList<String>();
    tally(files, file -> !file.isComplete(), "not readable", parts);
    tally(files, file -> file.isComplete() && file.isKnown() && file.differs(), "changed", parts);
    tally(
        files,
        file -> file.isComplete() && file.isKnown() && !file.differs(),
        "changed only in order, storage or comments",
        parts);
    tally(files, file -> !file.isKnown(), "changed that ogx does not read", parts);
    return "### Assets\n\n"
        + String.join("; ", parts)
        + "."
        + (broken.isEmpty() ? "" : " **" + Phrases.count(broken.size(), "new problem") + ".**")
        + "\n\n";
  }

  private static void tally(
      List<FileChange> files, Predicate<FileChange> which, String what, List<String> parts) {
    long count = files.stream().filter(which).count();
    if (count > 0) {
      parts.add(Phrases.count(count, "file") + " " + what);
    }
  }

  /** Prints as many lines as fit. Details are given only if all lines fit with them. */
  private String section(List<Group> groups, int room, boolean named) {
    var whole = new StringBuilder();
    for (int at = 0; at < groups.size() && whole.length() <= room; at++) {
      Group group = groups.get(at);
      whole.append(heading(group, named));
      group.shown(verbose).forEach(line -> whole.append(item(line)));
      whole.append('\n').append(fold("Details", details(group)));
    }
    return whole.length() <= room ? whole.toString() : cut(groups, room - CLOSING, named);
  }

  private static String cut(List<Group> groups, int room, boolean named) {
    var text = new StringBuilder();
    long left = groups.stream().mapToLong(group -> group.shown(false).size()).sum();
    for (Group group : groups) {
      String heading = heading(group, named);
      for (Line line : group.shown(false)) {
        String next = heading + item(line);
        if (text.length() + next.length() > room) {
          return text
              + "\n_"
              + Phrases.count(left, "more line")
              + " did not fit; `ogx diff` prints all._\n\n";
        }
        text.append(next);
        heading = "";
        left--;
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String heading(Group group, boolean named) {
    return "#### " + (named ? code(group.title()) : group.title()) + "\n\n";
  }

  private static String item(Line line) {
    var text = new StringBuilder("- ").append(code(line.text())).append('\n');
    line.effects().forEach(effect -> text.append("  - ").append(code(effect)).append('\n'));
    return text.toString();
  }

  private String details(Group group) {
    var text = new StringBuilder();
    for (Line line : group.shown(verbose)) {
      List<String> details = line.details();
      int shown = verbose ? details.size() : Math.min(DETAILS, details.size());
      text.append(shown == 0 ? "" : "- " + code(line.text()) + "\n");
      details
          .subList(0, shown)
          .forEach(detail -> text.append("  - ").append(code(detail)).append('\n'));
      text.append(shown < details.size() ? "  - and more, which `--verbose` lists\n" : "");
    }
    return text.toString();
  }

  private static String fold(String title, String body) {
    return body.isEmpty()
        ? ""
        : "<details><summary>"
            + title
            + "</summary>\n\n"
            + body.stripTrailing()
            + "\n\n</details>\n\n";
  }

  /** Only a code span keeps a forge from making links, mentions and markup of a name. */
  private static String code(String text) {
    String printable = Names.printable(text);
    if (printable.codePointCount(0, printable.length()) > LONGEST_LINE) {
      printable = printable.substring(0, printable.offsetByCodePoints(0, LONGEST_LINE)) + "…";
    }
    String fence = "`";
    while (printable.contains(fence)) {
      fence += fence;
    }
    return fence.length() == 1 ? fence + printable + fence : fence + " " + printable + " " + fence;
  }
}
