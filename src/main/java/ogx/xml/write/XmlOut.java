package ogx.xml.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ogx.io.Floats;
import ogx.math.Vec3;
import ogx.xml.dialect.NameSpelling;

/**
 * Writes indented XML. Bulk elements are laid out once, as a {@link #pattern} with holes, and then
 * written as those bytes with numbers between them.
 */
final class XmlOut {
  /** An attribute value, or part of one, that a pattern leaves open. */
  static final String HOLE = "\0";

  private static final int BUFFER_SIZE = 1 << 16;

  /** Some XML. */
  @FunctionalInterface
  interface Content {
    void write(XmlOut out) throws IOException;
  }

  private final OutputStream stream;
  private final NameSpelling names;
  private final boolean plain;
  private final boolean outline;
  private final Deque<String> open = new ArrayDeque<>();
  private final Set<String> extended = new LinkedHashSet<>();
  private final byte[] buffer = new byte[BUFFER_SIZE];
  private int size;
  private boolean inStartTag;
  private boolean needsEscapes;

  /** With {@code outline}, it skips the bulk: such a run finds out what the root must declare. */
  XmlOut(OutputStream stream, NameSpelling names, boolean plain, boolean outline) {
    this.stream = stream;
    this.names = names;
    this.plain = plain;
    this.outline = outline;
  }

  boolean isPlain() {
    return plain;
  }

  boolean isOutline() {
    return outline;
  }

  /** Returns what needed an extension, in the words that a warning of its loss uses. */
  Set<String> extended() {
    return extended;
  }

  boolean needsEscapes() {
    return needsEscapes;
  }

  /** Notes that something needs an extension, and returns whether to write that. */
  boolean extend(String what) {
    extended.add(what);
    return !plain;
  }

  XmlOut extension(String attribute, String value, String what) throws IOException {
    return extend(what) ? attribute("ogx:" + attribute, value) : this;
  }

  XmlOut start(String element) throws IOException {
    closeStartTag();
    ascii("  ".repeat(open.size())).ascii("<").ascii(element);
    open.push(element);
    inStartTag = true;
    return this;
  }

  XmlOut end() throws IOException {
    String element = open.pop();
    if (inStartTag) {
      inStartTag = false;
      return ascii("/>\n");
    }
    return ascii("  ".repeat(open.size())).ascii("</").ascii(element).ascii(">\n");
  }

  /** Writes an attribute whose value is ASCII and needs no escaping. */
  XmlOut attribute(String attribute, Object value) throws IOException {
    return ascii(" ").ascii(attribute).ascii("=\"").ascii(value.toString()).ascii("\"");
  }

  XmlOut number(String attribute, float value) throws IOException {
    ascii(" ").ascii(attribute).ascii("=\"").put(value);
    return ascii("\"");
  }

  XmlOut vector(String element, Vec3 value) throws IOException {
    return start(element)
        .number("x", value.x())
        .number("y", value.y())
        .number("z", value.z())
        .end();
  }

  XmlOut name(String attribute, String name) throws IOException {
    needsEscapes |= names.needsEscapes(name);
    String text =
        names
            .toXml(name)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;")
            .replace("\t", "&#9;")
            .replace("\n", "&#10;")
            .replace("\r", "&#13;");
    ascii(" ").ascii(attribute).ascii("=\"").put(text.getBytes(names.charset()));
    return ascii("\"");
  }

  /** Returns the bytes around the holes of a child element, without writing it. */
  byte[][] pattern(Content element) throws IOException {
    closeStartTag();
    if (size > BUFFER_SIZE / 2) {
      flush();
    }
    int start = size;
    element.write(this);
    List<byte[]> pieces = new ArrayList<>();
    for (int from = start, at = start; at <= size; at++) {
      if (at == size || buffer[at] == 0) {
        pieces.add(Arrays.copyOfRange(buffer, from, at));
        from = at + 1;
      }
    }
    size = start;
    return pieces.toArray(new byte[0][]);
  }

  /** Returns the pattern of an empty element whose attributes are all holes. */
  byte[][] pattern(String element, String... attributes) throws IOException {
    return pattern(
        out -> {
          start(element);
          for (String attribute : attributes) {
            attribute(attribute, HOLE);
          }
          end();
        });
  }

  /** Returns a writer like this one, for rows that go to another stream first. */
  XmlOut divertedTo(OutputStream other) {
    return new XmlOut(other, names, plain, outline);
  }

  XmlOut put(byte[] bytes) throws IOException {
    if (bytes.length > BUFFER_SIZE - size) {
      flush();
      stream.write(bytes);
    } else {
      System.arraycopy(bytes, 0, buffer, size, bytes.length);
      size += bytes.length;
    }
    return this;
  }

  void put(ByteArrayOutputStream bytes) throws IOException {
    flush();
    bytes.writeTo(stream);
  }

  XmlOut put(float value) throws IOException {
    reserveNumber();
    size = Floats.write(value, buffer, size);
    return this;
  }

  XmlOut put(int value) throws IOException {
    reserveNumber();
    size = NumberOutput.outputInt(value, buffer, size);
    return this;
  }

  XmlOut ascii(String text) throws IOException {
    return put(text.getBytes(US_ASCII));
  }

  void flush() throws IOException {
    stream.write(buffer, 0, size);
    size = 0;
  }

  private void reserveNumber() throws IOException {
    if (BUFFER_SIZE - size < Floats.MAX_LENGTH) {
      flush();
    }
  }

  private void closeStartTag() throws IOException {
    if (inStartTag) {
      inStartTag = false;
      ascii(">\n");
    }
  }
}
