package ogx.diff.report;

import java.util.List;

/**
 * One line of a summary.
 *
 * @param subject the part that changed, or empty for the whole model
 * @param details the items behind the line
 */
public record Finding(Kind kind, String subject, String text, List<String> details, Focus focus) {
  /** What happened to the subject. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    STORAGE
  }

  public Finding {
    details = List.copyOf(details);
  }

  /** Returns a finding with no subject and no details. */
  public static Finding of(Kind kind, String text) {
    return new Finding(kind, "", text, List.of(), Focus.whole());
  }

  public String line() {
    return subject.isEmpty() ? text : subject + ": " + text;
  }
}
