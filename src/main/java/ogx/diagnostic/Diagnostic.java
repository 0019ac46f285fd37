package ogx.diagnostic;

import java.util.HexFormat;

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

  /**
   * Spells control characters, and the bytes of a name that are no text, as {@code \xE9}, so that
   * what a file holds can be printed without steering a terminal.
   */
  public static String printable(String text) {
    var out = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int c = text.codePointAt(at);
      if (Character.getType(c) == Character.SURROGATE || Character.isISOControl(c)) {
        out.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        out.appendCodePoint(c);
      }
    }
    return out.toString();
  }

  /** Returns the same finding with another severity. */
  public Diagnostic withSeverity(Severity severity) {
    return new Diagnostic(severity, code, place, message, hint, count);
  }

  Diagnostic withCount(long count) {
    return new Diagnostic(severity, code, place, message, hint, count);
  }

  /** Returns {@code file:line:col: error: message [code]}, with any hint on a second line. */
  @Override
  public String toString() {
    String repeats = count > 1 ? " (and " + (count - 1) + " more like it)" : "";
    return printable(place + ": " + severity + ": " + message + repeats + " [" + code + "]")
        + (hint.isEmpty() ? "" : "\n  hint: " + printable(hint));
  }
}
