package ogx.scene.max;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Names;
import ogx.io.Refusal;

/** A cursor over one chunk of a 3DS file: its own data first, then the chunks inside it. */
final class Chunk {
  private static final int HEADER_BYTES = 6;

  private record Source(ByteBuffer bytes, Charset charset, Place file, Diagnostics diagnostics) {}

  final int id;
  private final Source source;
  private final int start;
  private final int end;
  private int at;

  private Chunk(Source source, int start, int limit) {
    this.source = source;
    this.start = start;
    this.at = start + HEADER_BYTES;
    id = Short.toUnsignedInt(source.bytes().getShort(start));
    long length = Integer.toUnsignedLong(source.bytes().getInt(start + 2));
    if (start + length > source.bytes().limit()) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place(),
          this
              + " claims "
              + length
              + " bytes, but only "
              + (source.bytes().limit() - start)
              + " are left");
    } else if (length < HEADER_BYTES) {
      throw new Refusal(FileCode.MALFORMED, place(), this + " is shorter than its own header");
    } else if (start + length > limit) {
      source
          .diagnostics()
          .warning(
              SceneCode.SCENE_DATA_GUESSED,
              place(),
              this + " is longer than the chunk that holds it, and is cut to fit");
    }
    end = (int) Math.min(start + length, limit);
  }

  /** Returns the chunk that is the whole of a scene or project file. */
  static Chunk root(byte[] file, Charset charset, Place place, Diagnostics diagnostics) {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < HEADER_BYTES || (bytes.getChar(0) != 0x4D4D && bytes.getChar(0) != 0xC23D)) {
      throw new Refusal(FileCode.UNKNOWN_FORMAT, place.atByte(0), "this is not a 3D Studio file");
    }
    return new Chunk(new Source(bytes, charset, place, diagnostics), 0, file.length);
  }

  /** Returns the chunks from the cursor on. Some exporters pad with zeros. */
  List<Chunk> children() {
    List<Chunk> children = new ArrayList<>();
    for (int next = at; end - next >= HEADER_BYTES && source.bytes().getInt(next) != 0; ) {
      var child = new Chunk(source, next, end);
      children.add(child);
      next = child.end;
    }
    return children;
  }

  Place place() {
    return source.file().atByte(start);
  }

  int u8() {
    return Byte.toUnsignedInt(source.bytes().get(advance(1)));
  }

  int u16() {
    return source.bytes().getChar(advance(2));
  }

  int i32() {
    return source.bytes().getInt(advance(4));
  }

  double f32() {
    float value = source.bytes().getFloat(advance(4));
    if (!Float.isFinite(value)) {
      source
          .diagnostics()
          .warning(
              SceneCode.SCENE_DATA_GUESSED,
              source.file().atByte(at - 4),
              "a number in " + this + " is not finite, and is read as 0");
      return 0;
    }
    return value;
  }

  double[] floats(int count) {
    require(4L * count);
    double[] values = new double[count];
    Arrays.setAll(values, unused -> f32());
    return values;
  }

  String string() {
    int from = at;
    int to = at;
    while (to < end && source.bytes().get(to) != 0) {
      to++;
    }
    at = Math.min(to + 1, end);
    return Names.decode(Arrays.copyOfRange(source.bytes().array(), from, to), source.charset());
  }

  int remaining() {
    return end - at;
  }

  void require(long bytes) {
    if (bytes > remaining()) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place(),
          this + " needs " + bytes + " more bytes, but has only " + remaining());
    }
  }

  private int advance(int bytes) {
    require(bytes);
    at += bytes;
    return at - bytes;
  }

  @Override
  public String toString() {
    return "chunk 0x" + HexFormat.of().withUpperCase().toHexDigits((short) id);
  }
}
