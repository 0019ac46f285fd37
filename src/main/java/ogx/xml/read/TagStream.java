package ogx.xml.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a document, handed to the parser one tag at a time.
 *
 * <p>The parser therefore never holds more than it has reported, and between two of its events the
 * tuned path may take a run of rows straight from the buffer. See {@link RowPattern}.
 */
final class TagStream extends InputStream {
  /**
   * The longest row that the tuned path takes; so much is kept behind and ahead of the position.
   */
  static final int WINDOW = 1 << 12;

  private static final int CAPACITY = 1 << 17;
  private static final byte[] ESCAPED_AMPERSAND = {'&', 'a', 'm', 'p', ';'};

  private final InputStream in;

  /** Past {@link #limit} comes a zero, which matches nothing, and slack for wide reads. */
  private final byte[] buffer = new byte[CAPACITY + 2 * WINDOW];

  private final boolean singleByte;
  private final @Nullable Charset marked;
  private long discarded;
  private int position;
  private int limit;
  private boolean drained;
  private long tagStart;
  private boolean escapedAmpersand;

  TagStream(InputStream in) throws IOException {
    this.in = in;
    refill();
    boolean utf8Mark =
        buffer[0] == (byte) 0xEF && buffer[1] == (byte) 0xBB && buffer[2] == (byte) 0xBF;
    boolean wideMark = (buffer[0] & 0xFE) == 0xFE;
    this.marked = utf8Mark ? UTF_8 : wideMark ? UTF_16 : null;
    this.singleByte = !wideMark && buffer[0] != 0 && buffer[1] != 0;
    position = utf8Mark ? 3 : 0;
    moveDeclarationToFront(position);
  }

  /** Ogre accepts blank lines before the declaration. Swapping the two keeps every line number. */
  private void moveDeclarationToFront(int start) {
    int blanksEnd = start;
    while (isBlank(buffer[blanksEnd])) {
      blanksEnd++;
    }
    if (buffer[blanksEnd] == '<' && buffer[blanksEnd + 1] == '?') {
      byte[] blanks = Arrays.copyOfRange(buffer, start, blanksEnd);
      int length = tagEnd(blanksEnd, limit) - blanksEnd;
      System.arraycopy(buffer, blanksEnd, buffer, start, length);
      System.arraycopy(blanks, 0, buffer, start + length, blanks.length);
    }
  }

  static boolean isBlank(int character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
  }

  /** Returns the charset that a byte order mark names. It outranks the XML declaration. */
  @Nullable Charset markedCharset() {
    return marked;
  }

  /** Returns where the tag that was handed over last starts in the file. */
  long tagStart() {
    return tagStart;
  }

  /** Returns whether a bare ampersand, which Ogre accepts, was escaped since the last call. */
  boolean takeEscapedAmpersand() {
    boolean escaped = escapedAmpersand;
    escapedAmpersand = false;
    return escaped;
  }

  @Override
  public int read() throws IOException {
    refill();
    return position == limit ? -1 : buffer[position++] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    refill();
    if (position == limit) {
      return -1;
    } else if (singleByte && isBareAmpersand(position) && length >= ESCAPED_AMPERSAND.length) {
      position++;
      escapedAmpersand = true;
      System.arraycopy(ESCAPED_AMPERSAND, 0, into, offset, ESCAPED_AMPERSAND.length);
      return ESCAPED_AMPERSAND.length;
    }
    int end = tagEnd(position, Math.min(limit, position + Math.min(length, WINDOW)));
    int count = end - position;
    System.arraycopy(buffer, position, into, offset, count);
    position = end;
    return count;
  }

  /** Stops after a tag, before an ampersand, and before what may fail to decode, to place that. */
  private int tagEnd(int from, int to) {
    for (int at = from; at < to; at++) {
      byte character = buffer[at];
      if (character == '>') {
        return at + 1;
      } else if (character == '<') {
        tagStart = discarded + at;
      } else if (at > from && (character == '&' || (character < 0 && buffer[at - 1] >= 0))) {
        return at;
      }
    }
    return to;
  }

  private boolean isBareAmpersand(int at) {
    int end = at + 1;
    while (buffer[at] == '&' && (buffer[end] == '#' || Character.isLetterOrDigit(buffer[end]))) {
      end++;
    }
    return buffer[at] == '&' && (end == at + 1 || buffer[end] != ';');
  }

  /**
   * Learns the pattern of the row that the parser has just finished.
   *
   * @param rowStart where the row starts in the file
   * @param slots where each of its numbers went, in document order
   */
  @Nullable RowPattern learn(long rowStart, int[] slots, RowTable table) throws IOException {
    refill();
    long from = rowStart - discarded;
    return singleByte && from >= 0 && position - from < WINDOW / 2
        ? RowPattern.learn(buffer, (int) from, position, slots, table)
        : null;
  }

  /** Feeds every following row of the pattern to its table. */
  void takeRun(RowPattern pattern) throws IOException {
    int before;
    do {
      refill();
      before = position;
      position = pattern.takeRows(buffer, position, drained ? limit : limit - WINDOW);
    } while (position > before);
  }

  private void refill() throws IOException {
    if (drained || limit - position > 2 * WINDOW) {
      return;
    }
    int dropped = Math.max(0, position - WINDOW);
    System.arraycopy(buffer, dropped, buffer, 0, limit - dropped);
    discarded += dropped;
    position -= dropped;
    limit -= dropped;
    limit += in.readNBytes(buffer, limit, CAPACITY - limit);
    drained = limit < CAPACITY;
    buffer[limit] = 0;
  }
}
