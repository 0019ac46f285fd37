package ogx.check.lint;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;

/** Orders findings, and tells them apart. */
public final class Findings {
  public static final Comparator<Diagnostic> BY_PLACE =
      Comparator.comparing((Diagnostic finding) -> finding.place().file())
          .thenComparingInt(finding -> finding.place().line())
          .thenComparingLong(finding -> finding.place().byteOffset());

  private Findings() {}

  /** Keeps one of a finding that several files met, as they do in a script that they import. */
  public static List<Diagnostic> distinct(List<Diagnostic> findings) {
    var seen = new HashSet<List<Object>>();
    return findings.stream()
        .filter(finding -> seen.add(List.of(finding.place(), finding.code(), finding.message())))
        .toList();
  }

  /** Folds repeats into counts, for a report that a person reads. */
  public static List<Diagnostic> folded(List<Diagnostic> findings) {
    var folded = new Diagnostics();
    findings.forEach(folded::add);
    return folded.all();
  }

  /**
   * Returns the first name that a message quotes, which is what it is about, or an empty string.
   */
  public static String subject(Diagnostic finding) {
    String message = finding.message();
    int start = message.indexOf('`') + 1;
    int end = message.indexOf('`', start);
    return start > 0 && end >= 0 ? message.substring(start, end) : "";
  }
}
