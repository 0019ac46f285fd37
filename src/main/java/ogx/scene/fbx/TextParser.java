package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Refusal;

/**
 * Parses the text encoding into elements, straight from bytes.
 *
 * <pre>
 * Name: value, value { children }        ; a comment
 * Name: *count { a: number, number }
 * </pre>
 */
final class TextParser {
  private static final int END = -1;
  private static final int MAX_LONG_DIGITS = 18;

  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private final byte[] in;
  private final Place file;
  private final Charset charset;
  private final ValueList values = new ValueList();

  /** Room for the largest double, written out in full. */
  private final char[] number = new char[400];

  private int at;
  private int line = 1;
  private int lineStart;

  TextParser(byte[] in, int start, Place file, Charset charset) {
    this.in = in;
    this.at = start;
    this.lineStart = start;
    this.file = file;
    this.charset = charset;
  }

  FbxRecord parse() {
    FbxRecord root = FbxRecord.empty("", file);
    if (skipSpace() == END || nameEnd() < 0) {
      throw FbxFile.notFbx(file);
    }
    while (skipSpace() != END) {
      root.children.add(element(0));
    }
    return root;
  }

  private FbxRecord element(int depth) {
    Place place = here();
    int nameEnd = nameEnd();
    if (nameEnd < 0) {
      throw unexpected("a name and a colon");
    }
    if (depth == FbxRecord.MAX_DEPTH) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          "records nest more than " + FbxRecord.MAX_DEPTH + " deep");
    }
    String name = new String(in, at, nameEnd - at, ISO_8859_1).strip();
    at = nameEnd + 1;
    boolean isArray = skipSpace() == '*';
    if (isArray) {
      // The count is not needed, and hand edits leave it stale.
      at = wordEnd(at + 1);
    }
    readValues();
    FbxRecord element = values.take(name, place);
    if (skipSpace() == '{') {
      at++;
      while (skipSpace() != '}') {
        if (peek() == END) {
          throw new Refusal(
              FileCode.TRUNCATED,
              here(),
              "the file ends inside " + name + ", which opens on line " + place.line());
        }
        element.children.add(element(depth + 1));
      }
      at++;
    }
    return isArray ? new FbxRecord(name, place, element.child("a").doubles(), null) : element;
  }

  private void readValues() {
    while (true) {
      int c = skipSpace();
      if (c == ',') {
        at++;
      } else if (c == '"') {
        readString();
      } else if (isDigit(c) || c == '-' || c == '+' || c == '.') {
        readNumber();
      } else if (isWordByte(c) && nameEnd() < 0) {
        readWord();
      } else {
        return;
      }
    }
  }

  private void readString() {
    Place place = here();
    int start = ++at;
    for (; peek() != '"'; at++) {
      if (peek() == END) {
        throw new Refusal(FileCode.TRUNCATED, place, "a quoted text is never closed");
      }
      noteLineBreak();
    }
    String text = Names.decode(Arrays.copyOfRange(in, start, at++), charset);
    values.addOther(text.replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n"));
  }

  /** Reads the usual number by one exact multiplication or division, as Clinger (1990) showed. */
  private void readNumber() {
    int start = at;
    boolean negative = peek() == '-';
    if (negative) {
      at++;
    }
    long mantissa = 0;
    int digits = 0;
    int point = -1;
    for (int c = peek(); isDigit(c) || (c == '.' && point < 0); c = peek()) {
      if (c == '.') {
        point = digits;
      } else {
        mantissa = mantissa * 10 + (c - '0');
        digits++;
      }
      at++;
    }
    boolean plain = digits > 0 && digits <= MAX_LONG_DIGITS && !isWordByte(peek());
    if (plain && point < 0) {
      values.addInteger(negative ? -mantissa : mantissa);
    } else if (plain && mantissa < 1L << 53) {
      double value = mantissa / POWERS[digits - point];
      values.add(negative ? -value : value);
    } else {
      at = start;
      readUnusualNumber();
    }
  }

  private void readUnusualNumber() {
    int end = wordEnd(at);
    if (end - at > number.length) {
      throw unexpected("a number");
    }
    boolean isInteger = true;
    for (int i = at; i < end; i++) {
      number[i - at] = (char) in[i];
      isInteger &= i == at || isDigit(in[i]);
    }
    try {
      if (isInteger) {
        values.addInteger(new BigInteger(new String(number, 0, end - at)));
      } else {
        values.add(NumberInput.parseDouble(number, 0, end - at, true));
      }
    } catch (NumberFormatException e) {
      if (!addNonFinite(new String(number, 0, end - at))) {
        throw unexpected("a number");
      }
    }
    at = end;
  }

  /** A single letter is a flag, which the binary encoding stores as its code. */
  private void readWord() {
    int end = wordEnd(at);
    String word = new String(in, at, end - at, ISO_8859_1);
    if (word.length() == 1) {
      values.add(word.charAt(0));
    } else if (!addNonFinite(word)) {
      values.addOther(word);
    }
    at = end;
  }

  /** Takes what C libraries print: {@code inf}, {@code -nan(ind)}, {@code 1.#QNAN}. */
  private boolean addNonFinite(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    if (lower.matches("[-+]?(1\\.#inf\\d*|inf|infinity)")) {
      values.add(lower.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    } else if (lower.matches("[-+]?(1\\.#(ind|[qs]?nan)\\d*|nan(\\(\\w*\\))?)")) {
      values.add(Double.NaN);
    } else {
      return false;
    }
    return true;
  }

  /** Returns where the colon is if a name starts here, or else -1. */
  private int nameEnd() {
    int end = wordEnd(at);
    while (end > at && end < in.length && (in[end] == ' ' || in[end] == '\t')) {
      end++;
    }
    return end > at && end < in.length && in[end] == ':' ? end : -1;
  }

  private int wordEnd(int start) {
    int end = start;
    while (end < in.length && isWordByte(in[end] & 0xFF)) {
      end++;
    }
    return end;
  }

  private static boolean isWordByte(int c) {
    return c > ' ' && c != ',' && c != ':' && c != ';' && c != '"' && c != '{' && c != '}';
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Skips blanks and comments, and returns the byte after them. */
  private int skipSpace() {
    boolean inComment = false;
    for (int c = peek(); c != END; c = peek()) {
      if (c == ';') {
        inComment = true;
      } else if (c == '\n' || c == '\r') {
        inComment = false;
        noteLineBreak();
      } else if (c > ' ' && !inComment) {
        return c;
      }
      at++;
    }
    return END;
  }

  private void noteLineBreak() {
    if (in[at] == '\n' || (in[at] == '\r' && (at + 1 == in.length || in[at + 1] != '\n'))) {
      line++;
      lineStart = at + 1;
    }
  }

  private int peek() {
    return at < in.length ? in[at] & 0xFF : END;
  }

  private Place here() {
    return file.atLine(line, at - lineStart + 1);
  }

  private Refusal unexpected(String wanted) {
    int length = Math.min(Math.max(wordEnd(at) - at, 1), 40);
    return new Refusal(
        FileCode.MALFORMED,
        here(),
        "expected "
            + wanted
            + ", but found `"
            + Names.decode(Arrays.copyOfRange(in, at, at + length), charset)
            + "`");
  }
}
