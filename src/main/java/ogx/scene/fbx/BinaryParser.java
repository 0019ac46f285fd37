package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Refusal;

/** Parses the binary encoding into elements. */
final class BinaryParser {
  private static final byte[] MAGIC = "Kaydara FBX Binary".getBytes(ISO_8859_1);
  private static final int BYTE_ORDER_FLAG = 22;
  private static final int FIRST_WITH_LONG_OFFSETS = 7500;
  private static final long MAX_ARRAY_BYTES = 1L << 30;

  /** The most that deflate can compress. */
  private static final long MAX_RATIO = 1032;

  private final ByteBuffer in;
  private final Place file;
  private final Charset charset;
  private final ValueList values = new ValueList();
  private final int version;

  BinaryParser(byte[] bytes, Place file, Charset charset) {
    this.in = ByteBuffer.wrap(bytes);
    this.file = file;
    this.charset = charset;
    need(BYTE_ORDER_FLAG + 5);
    if (bytes[BYTE_ORDER_FLAG - 2] != 0) {
      throw new Refusal(
          FileCode.MALFORMED,
          file.atByte(BYTE_ORDER_FLAG - 2L),
          "the zero bytes of this binary file have been replaced",
          "it was probably saved by a text editor; get the original");
    }
    in.position(BYTE_ORDER_FLAG);
    in.order(in.get() == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    version = in.getInt();
  }

  static boolean recognises(byte[] bytes) {
    return bytes.length >= MAGIC.length
        && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
  }

  int version() {
    return version;
  }

  FbxRecord parse() {
    FbxRecord root = FbxRecord.empty("", file);
    readChildren(root, Long.MAX_VALUE, 0);
    return root;
  }

  private void readChildren(FbxRecord parent, long parentEnd, int depth) {
    while (in.position() < parentEnd) {
      Place place = here();
      long end = offset();
      long valueCount = offset();
      long valueBytes = offset();
      need(1);
      String name = new String(bytes(in.get() & 0xFF), ISO_8859_1);
      if (end == 0 && name.isEmpty()) {
        return;
      }
      if (depth == FbxRecord.MAX_DEPTH) {
        throw new Refusal(
            FileCode.LIMIT_EXCEEDED,
            place,
            "records nest more than " + FbxRecord.MAX_DEPTH + " deep");
      }
      need(valueBytes);
      int valuesEnd = in.position() + (int) valueBytes;
      for (long i = 0; i < valueCount && in.position() < valuesEnd; i++) {
        readValue();
      }
      // Maya sometimes leaves the end of a record without children at zero.
      if (in.position() > valuesEnd || (end != 0 && end < valuesEnd)) {
        throw new Refusal(
            FileCode.MALFORMED, place, "the values of the record " + name + " run past its end");
      }
      in.position(valuesEnd);
      FbxRecord element = values.take(name, place);
      parent.children.add(element);
      readChildren(element, end, depth + 1);
      if (end != 0 && in.position() != end) {
        throw new Refusal(
            FileCode.MALFORMED, place, "the record " + name + " does not end where it says");
      }
    }
  }

  private void readValue() {
    // No value ends a file, so room for the largest number is there in any sound one.
    need(1 + Long.BYTES);
    char type = (char) (in.get() & 0xFF);
    switch (type) {
      case 'B', 'C', 'Z' -> values.add(in.get());
      case 'Y' -> values.add(in.getShort());
      case 'I' -> values.add(in.getInt());
      case 'L' -> values.addInteger(in.getLong());
      case 'F' -> values.add(in.getFloat());
      case 'D' -> values.add(in.getDouble());
      case 'S' -> values.addOther(Names.decode(bytes(unsigned()), charset));
      case 'R' -> values.addOther(bytes(unsigned()));
      case 'b', 'c', 'i', 'l', 'f', 'd' -> values.addOther(array(type));
      default ->
          throw new Refusal(
              FileCode.MALFORMED,
              file.atByte(in.position() - 1L),
              "a value has the unknown type " + (int) type);
    }
  }

  private PackedArray array(char type) {
    Place place = here();
    long count = unsigned();
    long encoding = unsigned();
    long stored = unsigned();
    need(stored);
    long length = count * PackedArray.width(type);
    if (encoding > 1) {
      throw new Refusal(FileCode.MALFORMED, place, "an array has the unknown encoding " + encoding);
    }
    if (length > (encoding == 0 ? stored : stored * MAX_RATIO)) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place,
          "an array of " + count + " values cannot fit in its " + stored + " bytes");
    }
    if (length > MAX_ARRAY_BYTES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED, place, "an array of " + count + " values is larger than 1 GiB");
    }
    ByteBuffer data = in.slice(in.position(), (int) stored).order(in.order());
    in.position(in.position() + (int) stored);
    return new PackedArray(type, (int) count, encoding == 1, data, place);
  }

  private long offset() {
    if (version < FIRST_WITH_LONG_OFFSETS) {
      return unsigned();
    }
    need(Long.BYTES);
    return in.getLong();
  }

  private long unsigned() {
    need(Integer.BYTES);
    return Integer.toUnsignedLong(in.getInt());
  }

  private byte[] bytes(long count) {
    need(count);
    byte[] bytes = new byte[(int) count];
    in.get(bytes);
    return bytes;
  }

  private void need(long count) {
    if (count < 0 || count > in.remaining()) {
      throw new Refusal(
          FileCode.TRUNCATED,
          here(),
          "the file ends in the middle of a record",
          "it was cut short or changed; export it again");
    }
  }

  private Place here() {
    return file.atByte(in.position());
  }
}
