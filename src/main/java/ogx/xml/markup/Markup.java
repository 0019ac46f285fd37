package ogx.xml.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.nio.charset.Charset;
import ogx.io.Names;

/**
 * A cursor over the tags, comments and text of well-formed XML. A parser would give values, not
 * their spelling. Bytes are taken one for a character, which suits every charset but UTF-16.
 */
final class Markup {
  /** What the cursor is on. */
  enum Kind {
    START,
    EMPTY,
    END,
    SPACE,
    TEXT,
    OTHER
  }

  final String text;
  private final Charset charset;
  Kind kind = Kind.SPACE;
  int start;
  int end;

  /** Where the attribute's name and its quoted value are, after {@link #nextAttribute}. */
  int nameStart;

  int nameEnd;
  int valueStart;
  int valueEnd;

  Markup(byte[] xml) {
    this(new String(xml, charsetOf(xml)), charsetOf(xml));
  }

  Markup(String text, Charset charset) {
    this.text = text;
    this.charset = charset;
    end = text.startsWith("\uFEFF") ? 1 : text.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0;
  }

  static Charset charsetOf(byte[] xml) {
    boolean wide = xml.length > 3 && (xml[2] == 0 || xml[3] == 0);
    return !wide ? ISO_8859_1 : xml[2] == 0 ? UTF_16BE : UTF_16LE;
  }

  /** Returns a name as it stands in {@link #text}: byte by byte, unless that is UTF-16. */
  String spell(String name) {
    return charset.equals(ISO_8859_1) ? new String(Names.encode(name), ISO_8859_1) : name;
  }

  byte[] encode(CharSequence changed) {
    return changed.toString().getBytes(charset);
  }

  boolean next() {
    start = end;
    if (start >= text.length()) {
      return false;
    }
    kind = Kind.OTHER;
    if (text.charAt(start) != '<') {
      int tag = text.indexOf('<', start);
      end = tag < 0 ? text.length() : tag;
      kind = afterSpace(start) >= end ? Kind.SPACE : Kind.TEXT;
    } else if (text.startsWith("<!--", start)) {
      end = after("-->", start + 4);
    } else if (text.startsWith("<![CDATA[", start)) {
      kind = Kind.TEXT;
      end = after("]]>", start);
    } else if (text.startsWith("<?", start)) {
      end = after("?>", start);
    } else {
      end = endOfTag();
      if (!text.startsWith("<!", start)) {
        kind =
            text.startsWith("</", start)
                ? Kind.END
                : text.startsWith("/>", end - 2) ? Kind.EMPTY : Kind.START;
        valueEnd = endOfName(start + 2);
      }
    }
    return true;
  }

  /** A document type holds tags and comments of its own. */
  private int endOfTag() {
    int depth = 0;
    int at = start;
    do {
      char c = text.charAt(at);
      if (c == '"' || c == '\'') {
        at = afterQuoted(at);
      } else if (c == '<' && text.startsWith("<!--", at)) {
        at = after("-->", at + 4);
      } else {
        depth += c == '<' ? 1 : c == '>' ? -1 : 0;
        at++;
      }
    } while (depth > 0 && at < text.length());
    return at;
  }

  /** Returns where the current tag's name ends. */
  int endOfTagName() {
    return endOfName(start + 2);
  }

  /** Moves to the current tag's next attribute, if it has one more. */
  boolean nextAttribute() {
    nameStart = afterSpace(valueEnd);
    nameEnd = endOfName(nameStart);
    if (nameStart == nameEnd || nameEnd >= end) {
      return false;
    }
    valueStart = afterSpace(afterSpace(nameEnd) + 1);
    valueEnd = afterQuoted(valueStart);
    return true;
  }

  private int endOfName(int from) {
    int at = from;
    while (at < end && isInName(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isInName(char c) {
    return c > ' ' && c != '=' && c != '/' && c != '>';
  }

  private int afterSpace(int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return at;
  }

  private int afterQuoted(int quote) {
    int found = text.indexOf(text.charAt(quote), quote + 1);
    return found < 0 ? text.length() : found + 1;
  }

  private int after(String closer, int from) {
    int found = text.indexOf(closer, from);
    return found < 0 ? text.length() : found + closer.length();
  }
}
