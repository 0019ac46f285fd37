package ogx.xml.markup;

import ogx.io.LayoutStyle;
import ogx.xml.markup.Markup.Kind;

/** Lays XML out as ogx writes it: an element a line, two spaces a level, and {@code <a b="c"/>}. */
public final class XmlLayout {
  /** Deeper levels, which no mesh has, are not indented further, so that output stays linear. */
  private static final int DEEPEST = 32;

  private XmlLayout() {}

  /** Returns a well-formed document laid out, in its own charset and with its own line ends. */
  public static byte[] format(byte[] xml) {
    return format(xml, LayoutStyle.DEFAULT);
  }

  /** Does the same with a project's own indentation and line ends. */
  public static byte[] format(byte[] xml, LayoutStyle style) {
    var markup = new Markup(xml);
    String text = markup.text;
    int feed = text.indexOf('\n');
    String own =
        feed < 0
            ? (text.indexOf('\r') < 0 ? "\n" : "\r")
            : text.startsWith("\r", feed - 1) ? "\r\n" : "\n";
    String lineEnd = style.lineEnd().orElse(own);
    String indent = style.indent().orElse("  ");
    var out = new StringBuilder(text.length()).append(text, 0, markup.end);
    Kind previous = null;
    int depth = 0;
    int newlines = 0;
    while (markup.next()) {
      Kind kind = markup.kind;
      if (kind == Kind.SPACE) {
        newlines = count(markup, own.charAt(own.length() - 1));
        continue;
      }
      depth -= kind == Kind.END ? 1 : 0;
      if (kind == Kind.END && previous == Kind.START) {
        out.insert(out.length() - 1, '/');
      } else {
        if (previous != null && previous != Kind.TEXT && kind != Kind.TEXT) {
          boolean trailing = newlines == 0 && text.startsWith("<!--", markup.start);
          boolean blank = newlines > 1 && previous != Kind.START && kind != Kind.END;
          out.append(
              trailing
                  ? " "
                  : lineEnd.repeat(blank ? 2 : 1) + indent.repeat(Math.min(depth, DEEPEST)));
        }
        append(markup, style, out);
      }
      depth += kind == Kind.START ? 1 : 0;
      previous = kind;
      newlines = 0;
    }
    return markup.encode(out.append(style.finalLineEnd() ? lineEnd : ""));
  }

  private static int count(Markup markup, char c) {
    int count = 0;
    for (int at = markup.start; at < markup.end; at++) {
      count += markup.text.charAt(at) == c ? 1 : 0;
    }
    return count;
  }

  private static void append(Markup markup, LayoutStyle style, StringBuilder out) {
    String text = markup.text;
    if (markup.kind == Kind.TEXT || markup.kind == Kind.OTHER) {
      out.append(style.inComment(text.substring(markup.start, markup.end)));
      return;
    }
    out.append(text, markup.start, markup.endOfTagName());
    while (markup.nextAttribute()) {
      String value = text.substring(markup.valueStart + 1, markup.valueEnd - 1);
      char quote = value.indexOf('"') < 0 ? '"' : '\'';
      out.append(' ')
          .append(text, markup.nameStart, markup.nameEnd)
          .append('=')
          .append(quote)
          .append(value)
          .append(quote);
    }
    out.append(markup.kind == Kind.EMPTY ? "/>" : ">");
  }
}
