package ogx.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import ogx.diff.report.Finding;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.io.Names;
import ogx.output.JsonObject;

/** Prints a file's report. Names from a file stay text in every form. */
public final class Printer {
  /** The most lines of a summary; {@code --verbose} shows all. */
  private static final int SHORT = 40;

  private Printer() {}

  public static String text(FileReport report, boolean verbose, boolean colour) {
    var text = new StringBuilder(paint(report.title(), "1", colour)).append('\n');
    for (Finding finding : shown(report, verbose)) {
      String style =
          switch (finding.kind()) {
            case ADDED -> "32";
            case REMOVED -> "31";
            case CHANGED -> "33";
            case STORAGE -> "2";
          };
      text.append("  ").append(paint(finding.line(), style, colour)).append('\n');
      for (String detail : verbose ? finding.details() : List.<String>of()) {
        text.append("    ").append(Names.printable(detail)).append('\n');
      }
    }
    return text.toString();
  }

  private static List<Finding> shown(FileReport report, boolean verbose) {
    List<Finding> all = report.findings();
    if (verbose || all.size() <= SHORT) {
      return all;
    }
    var shown = new ArrayList<>(all.subList(0, SHORT - 1));
    shown.add(
        Finding.of(
            Finding.Kind.CHANGED,
            Subject.whole(),
            "and " + Phrases.count(all.size() - shown.size()) + " more; --verbose lists them"));
    return shown;
  }

  private static String paint(String text, String style, boolean colour) {
    return colour
        ? "\033[" + style + "m" + Names.printable(text) + "\033[0m"
        : Names.printable(text);
  }

  public static String markdown(FileReport report, boolean verbose) {
    var text = new StringBuilder("#### ").append(code(report.title())).append("\n\n");
    for (Finding finding : shown(report, verbose)) {
      text.append("- ").append(code(finding.line())).append('\n');
      for (String detail : verbose ? finding.details() : List.<String>of()) {
        text.append("  - ").append(code(detail)).append('\n');
      }
    }
    return text.append('\n').toString();
  }

  /** Only a code span keeps a forge from making links, mentions and markup of a name. */
  private static String code(String text) {
    String printable = Names.printable(text);
    String fence = "`";
    while (printable.contains(fence)) {
      fence += fence;
    }
    return fence.length() == 1 ? fence + printable + fence : fence + " " + printable + " " + fence;
  }

  /** Returns one object a line, for each finding. */
  public static String json(FileReport report, Review.Versions file) {
    var text = new StringBuilder();
    for (Finding finding : report.findings()) {
      text.append(
          new JsonObject()
              .put("old", file.before() == null ? null : file.before().path())
              .put("new", file.after() == null ? null : file.after().path())
              .put("kind", finding.kind().name().toLowerCase(Locale.ROOT))
              .put("subject", finding.subject())
              .put("message", finding.text())
              .put("details", finding.details())
              .line());
    }
    return text.toString();
  }
}
