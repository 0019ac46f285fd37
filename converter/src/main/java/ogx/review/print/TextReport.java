package ogx.review.print;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Severity;
import ogx.diff.Change.Kind;
import ogx.io.Names;
import ogx.review.FileChange;
import ogx.review.print.Summary.Group;
import ogx.review.print.Summary.Line;

/** Prints a review for a terminal. */
public record TextReport(boolean verbose, boolean colour) {
  public String print(List<FileChange> files, List<Diagnostic> broken) {
    var summary = new Summary(files);
    var text = new StringBuilder();
    Stream.of(
            List.copyOf(summary.files.values()),
            summary.repeated,
            summary.unknown,
            summary.harmless,
            breaks(broken))
        .flatMap(List::stream)
        .forEach(group -> print(group, text));
    return text.toString();
  }

  /** Returns the new findings of {@code check} as one group or none, errors first. */
  static List<Group> breaks(List<Diagnostic> broken) {
    List<Line> lines =
        Findings.folded(broken).stream()
            .sorted(Comparator.comparing(finding -> finding.severity() != Severity.ERROR))
            .map(
                finding ->
                    new Line(
                        Kind.REMOVED,
                        finding.toString().lines().findFirst().orElse(""),
                        List.of(),
                        finding.hint().isEmpty() ? List.of() : List.of("hint: " + finding.hint())))
            .toList();
    return lines.isEmpty() ? List.of() : List.of(new Group("What it breaks", lines));
  }

  private void print(Group group, StringBuilder text) {
    text.append(paint(group.title(), "1")).append('\n');
    for (Line line : group.shown(verbose)) {
      String style =
          switch (line.kind()) {
            case ADDED -> "32";
            case REMOVED -> "31";
            case CHANGED -> "33";
            case STORAGE -> "2";
          };
      text.append("  ").append(paint(line.text(), style)).append('\n');
      Stream.concat(line.effects().stream(), verbose ? line.details().stream() : Stream.empty())
          .forEach(detail -> text.append("    ").append(Names.printable(detail)).append('\n'));
    }
  }

  private String paint(String text, String style) {
    return colour
        ? "\033[" + style + "m" + Names.printable(text) + "\033[0m"
        : Names.printable(text);
  }
}
