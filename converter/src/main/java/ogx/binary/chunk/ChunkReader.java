package ogx.binary.chunk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.LfsPointer;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Slot;
import ogx.io.SourcePlaces.StoredName;
import ogx.math.Quat;
import ogx.math.Vec3;

/**
 * Reads the fields and chunk headers of a binary file.
 *
 * <p>Many releases of Ogre wrote wrong chunk lengths, so files are parsed by structure, as the
 * engine does. Lengths serve only to notice a file that was cut between two chunks, and only while
 * every length so far has been true.
 */
final class ChunkReader {
  static final int HEADER_SIZE = 6;
  static final int FILE_ID = 0x1000;
  static final int BLOCK_SIZE = 1 << 16;

  private static final long MAX_FILE_SIZE = Integer.MAX_VALUE;
  private static final int MAX_NAME_LENGTH = 1 << 16;

  private record Open(int id, long start, long length) {}

  private final Source source;
  private final Place file;
  private final SourcePlaces places;
  private final ByteBuffer buffer = ByteBuffer.allocate(BLOCK_SIZE).limit(0);
  private final Deque<Open> open = new ArrayDeque<>();
  private final String header;
  private long loaded;
  private boolean lengthsAreTrue = true;

  /** Reads the file's header, which gives its byte order and version. */
  ChunkReader(Source source, String kind, SourcePlaces places) throws IOException {
    this.places = places;
    this.source = source;
    this.file = Place.of(source.name());
    if (source.size() > MAX_FILE_SIZE) {
      throw new Refusal(FileCode.LIMIT_EXCEEDED, file, "a binary file may have at most 2 GiB");
    }
    LfsPointer.refuse(source);
    int id = u16();
    if (id != FILE_ID && id != FILE_ID >> 8) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT, file.atByte(0), "this is not a binary Ogre " + kind);
    }
    buffer.order(id == FILE_ID ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    header = string();
  }

  /** Returns the version string, such as {@code [Serializer_v1.80]}. */
  String header() {
    return header;
  }

  ByteOrder order() {
    return buffer.order();
  }

  long position() {
    return loaded - buffer.remaining();
  }

  long remaining() {
    return source.size() - position();
  }

  Place here() {
    return file.atByte(position());
  }

  /** Returns the place of the innermost open chunk. */
  Place chunk() {
    return file.atByte(open.element().start());
  }

  long statedLength() {
    return open.element().length();
  }

  /** Returns the next chunk's id, or -1 if too little is left for a header. */
  int peek() throws IOException {
    return remaining() < HEADER_SIZE
        ? -1
        : Short.toUnsignedInt(need(2).getShort(buffer.position()));
  }

  /** Opens the next chunk if it has this id. */
  boolean enter(int id) throws IOException {
    if (peek() != id) {
      return false;
    }
    long start = position();
    open.push(new Open(u16(), start, Integer.toUnsignedLong(i32())));
    return true;
  }

  /** Opens a chunk that the format demands here. */
  void expect(int id, String what) throws IOException {
    if (!enter(id)) {
      throw remaining() < HEADER_SIZE
          ? truncated("where " + what + " should follow")
          : malformed(here(), what + " should follow, but chunk " + hex(peek()) + " does");
    }
  }

  void leave() {
    Open chunk = open.element();
    long missing = chunk.start() + chunk.length() - source.size();
    if (lengthsAreTrue && remaining() < HEADER_SIZE && missing > 0) {
      throw truncated(missing + " bytes before the end of chunk " + hex(chunk.id()));
    }
    leaveCounted();
  }

  /** Closes a chunk whose content is complete whatever its length says. */
  void leaveCounted() {
    Open chunk = open.pop();
    lengthsAreTrue &= chunk.length() == position() - chunk.start();
  }

  /** Closes a chunk whose length is not meant to be true. */
  void leaveUnmeasured() {
    open.pop();
  }

  /** Deals with whatever follows the last chunk that the engine would read. */
  void finish(Diagnostics diagnostics) throws IOException {
    long rest = remaining();
    if (rest > 0 && rest < HEADER_SIZE && "\r\n".indexOf(need(1).get(buffer.position())) < 0) {
      throw truncated("inside a chunk header");
    } else if (rest > 0) {
      diagnostics.warning(
          MeshCode.IGNORED_DATA,
          here(),
          "the last " + rest + " bytes are no chunk that Ogre reads, and are dropped");
    }
  }

  /** Reads a count of items, and checks that the rest of the file could hold them. */
  int count(int bytesEach, String items) throws IOException {
    Place place = here();
    return fit(Integer.toUnsignedLong(i32()), bytesEach, items, place);
  }

  int fit(long count, int bytesEach, String items, Place place) {
    if (count * bytesEach > remaining() || count > Integer.MAX_VALUE) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place,
          count
              + " "
              + items
              + " need "
              + count * bytesEach
              + " bytes, but only "
              + remaining()
              + " are left",
          "the file is cut short or damaged");
    }
    return (int) count;
  }

  boolean bool() throws IOException {
    return need(1).get() != 0;
  }

  int u8() throws IOException {
    return Byte.toUnsignedInt(need(1).get());
  }

  int u16() throws IOException {
    return Short.toUnsignedInt(need(2).getShort());
  }

  int i32() throws IOException {
    return need(4).getInt();
  }

  /** Reads so many integers, which must fit one block. */
  void i32(int[] into, int count) throws IOException {
    need(4 * count).asIntBuffer().get(into, 0, count);
    buffer.position(buffer.position() + 4 * count);
  }

  float f32() throws IOException {
    return need(4).getFloat();
  }

  Vec3 vec3() throws IOException {
    return new Vec3(f32(), f32(), f32());
  }

  Quat quat() throws IOException {
    return new Quat(f32(), f32(), f32(), f32());
  }

  void bytes(byte[] into, int length) throws IOException {
    need(length).get(into, 0, length);
  }

  String string() throws IOException {
    Place place = here();
    var bytes = new ByteArrayOutputStream();
    for (byte next; (next = need(1).get()) != '\n'; ) {
      if (bytes.size() == MAX_NAME_LENGTH) {
        throw new Refusal(
            FileCode.LIMIT_EXCEEDED,
            place,
            "a name may have at most " + MAX_NAME_LENGTH + " bytes");
      }
      bytes.write(next);
    }
    String text = Names.decode(bytes.toByteArray());
    return text.endsWith("\r") ? text.substring(0, text.length() - 1) : text;
  }

  /** Reads the name of something outside the file, and notes where a rename must change it. */
  String reference(Slot slot) throws IOException {
    int[] chunks = open.stream().mapToInt(chunk -> (int) chunk.start()).toArray();
    places.addName(slot, new StoredName((int) position(), chunks));
    return string();
  }

  Refusal malformed(Place place, String message) {
    return new Refusal(FileCode.MALFORMED, place, message, "the file is damaged");
  }

  Refusal truncated(String where) {
    return new Refusal(
        FileCode.TRUNCATED,
        file.atByte(source.size()),
        "the file ends " + where,
        "it is cut short; fetch or export it again");
  }

  static String hex(int id) {
    return "0x" + Integer.toHexString(id).toUpperCase(Locale.ROOT);
  }

  /** Returns the buffer with at least so many bytes in it, which may be at most a block. */
  private ByteBuffer need(int count) throws IOException {
    if (buffer.remaining() < count) {
      buffer.compact();
      int read = source.stream().readNBytes(buffer.array(), buffer.position(), buffer.remaining());
      loaded += read;
      buffer.position(buffer.position() + read).flip();
      if (buffer.remaining() < count) {
        throw truncated(
            open.isEmpty()
                ? "inside its header"
                : "inside chunk "
                    + hex(open.element().id())
                    + ", which starts at byte "
                    + open.element().start());
      }
    }
    return buffer;
  }
}
