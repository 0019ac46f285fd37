package ogx.diagnostic;

import ogx.io.Names;

/** One finding: what was found, where, and what to do about it. */
public final class Diagnostic {
  private final Severity severity;
  private final String code;
  private final Place place;
  private final String message;
  private final String hint;
  private final long count;

  Diagnostic(Severity severity, String code, Place place, String message, String hint, long count) {
    this.severity = severity;
    this.code = code;
    this.place = place;
    this.message = message;
    this.hint = hint;
    this.count = count;
  }

  /** Returns how much it matters. */
  public Severity severity() {
    return severity;
  }

  /** Returns the stable id of its kind, such as {@code index-out-of-range}. */
  public String code() {
    return code;
  }

  /** Returns where it was first found. */
  public Place place() {
    return place;
  }

  /** Returns what was found. The wording may change between releases; the code does not. */
  public String message() {
    return message;
  }

  /** Returns what to do about it, or an empty string. */
  public String hint() {
    return hint;
  }

  /** Returns how many findings were folded into this one, itself included. */
  public long count() {
    return count;
  }

  Diagnostic withCount(long count) {
    return new Diagnostic(severity, code, place, message, hint, count);
  }

  /** Returns {@code file:line:col: error: message [code]}, with any hint on a second line. */
  @Override
  public String toString() {
    String repeats = count > 1 ? " (and " + (count - 1) + " more like it)" : "";
    return Names.printable(place + ": " + severity + ": " + message + repeats + " [" + code + "]")
        + (hint.isEmpty() ? "" : "\n  hint: " + Names.printable(hint));
  }
}
