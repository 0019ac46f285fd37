package ogx.xml.markup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import ogx.io.LayoutStyle;
import ogx.xml.markup.Markup.Kind;
import org.jspecify.annotations.Nullable;

/** Lays XML out as ogx writes it: an element a line, two spaces a level, and {@code <a b="c"/>}. */
public final class XmlLayout {
  /** Deeper levels, which no mesh has, are not indented further, so that output stays linear. */
  private static final int DEEPEST = 32;

  /** So many characters are held at a time, unless one tag or comment is longer. */
  static final int BLOCK = 1 << 15;

  /** A well-formed document that can be read more than once. */
  @FunctionalInterface
  public interface Input {
    InputStream open() throws IOException;
  }

  private final LayoutStyle style;
  private final String lineEnd;
  private final char ownLineEnd;

  /** A line end and the indentation, by depth. */
  private final String[] lineStarts = new String[DEEPEST + 1];

  private final StringBuilder out = new StringBuilder();
  private @Nullable Kind previous;
  private int depth;
  private int newlines;

  private XmlLayout(LayoutStyle style, String own) {
    this.style = style;
    lineEnd = style.lineEnd().orElse(own);
    ownLineEnd = own.charAt(own.length() - 1);
    for (int level = 0; level <= DEEPEST; level++) {
      lineStarts[level] = lineEnd + style.indent().orElse("  ").repeat(level);
    }
  }

  /** Writes a document laid out in its own charset, and with its own line ends by default. */
  public static void format(Input xml, LayoutStyle style, OutputStream to) throws IOException {
    Charset charset;
    try (InputStream in = xml.open()) {
      charset = Markup.charsetOf(in.readNBytes(4));
    }
    XmlLayout layout;
    try (var in = new BufferedReader(new InputStreamReader(xml.open(), charset))) {
      layout = new XmlLayout(style, firstLineEnd(in));
    }
    try (var in = new InputStreamReader(xml.open(), charset)) {
      layout.copy(in, charset, to);
    }
  }

  /** A lone carriage return counts only where there is no line feed at all. */
  private static String firstLineEnd(Reader in) throws IOException {
    String found = "\n";
    for (int before = 0, c; (c = in.read()) >= 0; before = c) {
      if (c == '\n') {
        return before == '\r' ? "\r\n" : "\n";
      }
      found = c == '\r' ? "\r" : found;
    }
    return found;
  }

  private void copy(Reader in, Charset charset, OutputStream to) throws IOException {
    String rest = "";
    char[] block = new char[BLOCK];
    for (boolean first = true, more = true; more; first = false) {
      block = block.length < rest.length() ? new char[2 * rest.length()] : block;
      int count = fill(block, in);
      more = count == block.length;
      var markup = new Markup(rest + new String(block, 0, count), charset);
      markup.end = first ? markup.end : 0;
      out.append(markup.text, 0, markup.end);
      // What touches the end of the block may go on in the next.
      while (markup.next() && !(more && markup.end == markup.text.length())) {
        add(markup);
      }
      rest = markup.text.substring(markup.start);
      // A start tag may yet become an empty one.
      int ready = out.length() - (previous == Kind.START ? 1 : 0);
      to.write(markup.encode(out.substring(0, ready)));
      out.delete(0, ready);
    }
    to.write(out.append(style.finalLineEnd() ? lineEnd : "").toString().getBytes(charset));
  }

  private static int fill(char[] block, Reader in) throws IOException {
    int count = 0;
    for (int read;
        count < block.length && (read = in.read(block, count, block.length - count)) >= 0; ) {
      count += read;
    }
    return count;
  }

  private void add(Markup markup) {
    Kind kind = markup.kind;
    if (kind == Kind.SPACE) {
      newlines = count(markup, ownLineEnd);
      return;
    }
    depth -= kind == Kind.END ? 1 : 0;
    if (kind == Kind.END && previous == Kind.START) {
      out.insert(out.length() - 1, '/');
    } else {
      if (previous != null && previous != Kind.TEXT && kind != Kind.TEXT) {
        separate(markup);
      }
      append(markup);
    }
    depth += kind == Kind.START ? 1 : 0;
    previous = kind;
    newlines = 0;
  }

  /** A comment stays at the end of its line, and a blank line stays between siblings. */
  private void separate(Markup markup) {
    if (newlines == 0 && markup.text.startsWith("<!--", markup.start)) {
      out.append(' ');
      return;
    }
    if (newlines > 1 && previous != Kind.START && markup.kind != Kind.END) {
      out.append(lineEnd);
    }
    out.append(lineStarts[Math.min(depth, DEEPEST)]);
  }

  private static int count(Markup markup, char c) {
    int count = 0;
    for (int at = markup.start; at < markup.end; at++) {
      count += markup.text.charAt(at) == c ? 1 : 0;
    }
    return count;
  }

  private void append(Markup markup) {
    String text = markup.text;
    if (markup.kind == Kind.TEXT || markup.kind == Kind.OTHER) {
      out.append(style.inComment(text.substring(markup.start, markup.end)));
      return;
    }
    // The tag is copied in stretches, between the attributes that are spelled another way.
    int from = markup.start;
    int to = markup.endOfTagName();
    while (markup.nextAttribute()) {
      if (!isTidy(markup, to)) {
        String value = text.substring(markup.valueStart + 1, markup.valueEnd - 1);
        char quote = value.indexOf('"') < 0 ? '"' : '\'';
        out.append(text, from, to).append(' ').append(text, markup.nameStart, markup.nameEnd);
        out.append('=').append(quote).append(value).append(quote);
        from = markup.valueEnd;
      }
      to = markup.valueEnd;
    }
    out.append(text.substring(from, to)).append(markup.kind == Kind.EMPTY ? "/>" : ">");
  }

  private static boolean isTidy(Markup markup, int previousEnd) {
    return markup.nameStart == previousEnd + 1
        && markup.text.charAt(previousEnd) == ' '
        && markup.valueStart == markup.nameEnd + 1
        && markup.text.charAt(markup.valueStart) == '"';
  }
}
