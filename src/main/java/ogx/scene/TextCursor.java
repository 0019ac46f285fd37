package ogx.scene;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Names;
import ogx.io.Refusal;

/**
 * A cursor over the bytes of a text scene: lines of words and numbers. A backslash at the end of a
 * line joins it to the next.
 */
public final class TextCursor {
  /** What {@link #peek} gives at the end of a line or of the file. */
  public static final int END = '\n';

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");
  private static final int LONGEST_QUOTE = 40;

  private final Charset charset;
  private final Place file;
  private final Diagnostics diagnostics;
  private byte[] text;
  private int at;
  private int line;
  private int lineStart;

  /** A byte order mark overrides the charset. */
  public TextCursor(Path path, Charset charset, Diagnostics diagnostics) throws IOException {
    this(SceneFiles.bytes(path), charset, Place.of(path.toString()), diagnostics);
  }

  /**
   * Reads bytes that are in memory.
   *
   * @param start their file, with their line and column if they are only a part of it
   */
  public TextCursor(byte[] bytes, Charset charset, Place start, Diagnostics diagnostics) {
    String mark = new String(bytes, 0, Math.min(3, bytes.length), ISO_8859_1);
    boolean wide = isUtf16(bytes);
    this.at = mark.equals("\u00ef\u00bb\u00bf") ? 3 : 0;
    this.line = Math.max(1, start.line());
    this.lineStart = at - Math.max(0, start.column() - 1);
    this.text = wide ? new String(bytes, UTF_16).getBytes(UTF_8) : bytes;
    this.charset = wide || at > 0 ? UTF_8 : charset;
    this.file = start;
    this.diagnostics = diagnostics;
  }

  static boolean isUtf16(byte[] bytes) {
    return bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE && bytes[0] != bytes[1];
  }

  /**
   * Goes on with the next of a file's {@link LineBlocks}.
   *
   * @param offset where a line starts in the block
   * @param linesBefore how many lines of the block lie before that offset
   */
  public void continueWith(byte[] block, int offset, int linesBefore) {
    text = block;
    at = offset;
    lineStart = offset;
    line += linesBefore;
  }

  public Place place() {
    return file.atLine(line, at - lineStart + 1);
  }

  public int line() {
    return line;
  }

  /** Returns how many bytes lie before the cursor. */
  public int offset() {
    return at;
  }

  /** Returns how many bytes lie before the cursor's line. */
  public int lineOffset() {
    return lineStart;
  }

  public boolean atEndOfFile() {
    return at >= text.length;
  }

  /** Skips blanks and returns the next byte. */
  public int peek() {
    if (at + 1 < text.length) {
      // Nearly always, a word starts here or after one space.
      at += text[at] == ' ' ? 1 : 0;
      if (text[at] == END || (text[at] > ' ' && text[at] != '\\')) {
        return text[at];
      }
    }
    return peekFurther();
  }

  private int peekFurther() {
    for (; ; at++) {
      int c = current();
      if (c == '\\' && endsLine(at + 1)) {
        nextLine();
        at--;
      } else if (c == END || c > ' ') {
        return c;
      }
    }
  }

  /** Returns whether the line has another word before any {@code #} comment. */
  public boolean hasWord() {
    int c = peek();
    return c != END && c != '#';
  }

  /** Moves to the next word, past line ends and comments, and returns whether there is one. */
  public boolean seekWord() {
    while (!hasWord()) {
      if (atEndOfFile()) {
        return false;
      }
      nextLine();
    }
    return true;
  }

  /** Passes the line's next word if it is the keyword, in any letter case. */
  public boolean takeWord(String lowerCase) {
    peek();
    int start = at;
    for (int i = 0; i < lowerCase.length(); i++, at++) {
      if (Character.toLowerCase(current()) != lowerCase.charAt(i)) {
        at = start;
        return false;
      }
    }
    boolean whole = current() <= ' ' || (current() == '\\' && endsLine(at + 1));
    at = whole ? at : start;
    return whole;
  }

  public boolean hasNumber() {
    int c = peek();
    return isDigit(c) || c == '-' || c == '+' || c == '.';
  }

  /** Returns the byte under the cursor, blank or not. */
  public int current() {
    return at >= text.length || text[at] == '\r' ? END : text[at] & 0xFF;
  }

  /** Passes the byte under the cursor if it is the given one. */
  public boolean take(char wanted) {
    boolean found = current() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  public void nextLine() {
    while (current() != END) {
      at++;
    }
    at += at + 1 < text.length && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
    line++;
    lineStart = at;
  }

  /** Returns the next word, which is ASCII if it means anything, or an empty string. */
  public String word() {
    peek();
    int start = at;
    while (current() > ' ' && !(current() == '\\' && endsLine(at + 1))) {
      at++;
    }
    return at == start ? "" : new String(text, start, at - start, ISO_8859_1);
  }

  /** Returns the rest of the line, without blanks at its ends. */
  public String rest() {
    var rest = new StringBuilder();
    while (peek() != END) {
      int start = at;
      while (current() != END && !(current() == '\\' && endsLine(at + 1))) {
        at++;
      }
      rest.append(decode(start, at));
    }
    return rest.toString().trim();
  }

  /** Does the same for a format in which a backslash at the end of a line is only a character. */
  public String restOfThisLine() {
    int start = at;
    while (current() != END) {
      at++;
    }
    return start >= text.length ? "" : decode(start, at).trim();
  }

  /** Returns the text between double quotes, which know no escapes, or else the next word. */
  public String quoted() {
    if (peek() != '"') {
      return word();
    }
    int start = ++at;
    while (current() != END && current() != '"') {
      at++;
    }
    String quoted = decode(start, at);
    take('"');
    return quoted;
  }

  /** Reads an integer, and stops at whatever follows its digits. */
  public int integer() {
    int first = peek();
    int digits = at + (first == '-' || first == '+' ? 1 : 0);
    int end = digits;
    long value = 0;
    while (end < text.length && isDigit(text[end]) && value <= Integer.MAX_VALUE) {
      value = value * 10 + (text[end++] - '0');
    }
    if (end == digits || value > Integer.MAX_VALUE) {
      throw expected("a whole number");
    }
    at = end;
    return (int) (first == '-' ? -value : value);
  }

  /** Reads a finite number, or refuses the file. */
  public double number() {
    double value = numberOrNaN();
    if (Double.isNaN(value)) {
      throw expected("a number");
    }
    return value;
  }

  /** Reads a number where exporters are known to write NaN, as in the normal of a sliver. */
  public double numberOrZero() {
    double value = peek() == END ? number() : numberOrNaN();
    if (Double.isNaN(value)) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED,
          place(),
          quote(word()) + " is not a number, and is read as 0");
      return 0;
    }
    return value;
  }

  public Refusal expected(String what) {
    peek();
    Place place = place();
    String found = word();
    return found.isEmpty() && atEndOfFile()
        ? new Refusal(FileCode.TRUNCATED, place, "the file ends where " + what + " should be")
        : new Refusal(
            FileCode.MALFORMED,
            place,
            "expected "
                + what
                + ", but found "
                + (found.isEmpty() ? "the end of the line" : quote(found)));
  }

  /** A comma is a decimal point, as 3ds Max writes it in much of Europe. NaN consumes nothing. */
  private double numberOrNaN() {
    boolean negative = peek() == '-';
    long mantissa = 0;
    int digits = 0;
    int point = -1;
    for (int end = at + (negative ? 1 : 0); digits < POWERS_OF_TEN.length; end++) {
      int c = end < text.length ? text[end] & 0xFF : END;
      if (isDigit(c)) {
        mantissa = mantissa * 10 + (c - '0');
        digits++;
      } else if ((c == '.' || c == ',') && point < 0) {
        point = digits;
      } else if (c <= ' ' && digits > 0) {
        at = end;
        // Both operands are exact, so the quotient is correctly rounded (Clinger 1990).
        double value = mantissa / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
        return negative ? -value : value;
      } else {
        break;
      }
    }
    return unusualNumber();
  }

  private double unusualNumber() {
    int start = at;
    String word = word();
    Matcher number = NUMBER.matcher(word);
    double value =
        number.lookingAt() ? Double.parseDouble(number.group().replace(',', '.')) : Double.NaN;
    // 1.#QNAN and 1.#INF are how Microsoft's C library spells what is not finite.
    if (!Float.isFinite((float) value) || word.contains(".#") || word.contains(",#")) {
      at = start;
      return Double.NaN;
    }
    if (word.startsWith("#", number.end())) {
      at = start + number.end();
    } else if (number.end() < word.length() && !word.substring(number.end()).equals(",")) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED,
          file.atLine(line, start - lineStart + 1),
          quote(word) + " is read as " + number.group());
    }
    return value;
  }

  private boolean endsLine(int from) {
    int end = from;
    while (end < text.length && (text[end] == ' ' || text[end] == '\t')) {
      end++;
    }
    return end == text.length || text[end] == '\n' || text[end] == '\r';
  }

  private String decode(int start, int end) {
    return Names.decode(Arrays.copyOfRange(text, start, end), charset);
  }

  private static String quote(String word) {
    return "`"
        + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word)
        + "`";
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
