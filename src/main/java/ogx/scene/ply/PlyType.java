package ogx.scene.ply;

import java.nio.ByteBuffer;
import java.util.Locale;
import ogx.scene.TextCursor;

/** How a number is stored. */
enum PlyType {
  CHAR("int8", 1),
  UCHAR("uint8", 1),
  SHORT("int16", 2),
  USHORT("uint16", 2),
  INT("int32", 4),
  UINT("uint32", 4),
  LONG("int64", 8),
  ULONG("uint64", 8),
  FLOAT("float32", 4),
  DOUBLE("float64", 8);

  final int size;
  private final String otherName;

  PlyType(String otherName, int size) {
    this.otherName = otherName;
    this.size = size;
  }

  static PlyType read(TextCursor header) {
    for (PlyType type : values()) {
      if (header.takeWord(type.name().toLowerCase(Locale.ROOT))
          || header.takeWord(type.otherName)) {
        return type;
      }
    }
    throw header.expected("a type such as `float`");
  }

  double get(ByteBuffer bytes) {
    return switch (this) {
      case CHAR -> bytes.get();
      case UCHAR -> bytes.get() & 0xFF;
      case SHORT -> bytes.getShort();
      case USHORT -> bytes.getChar();
      case INT -> bytes.getInt();
      case UINT -> (double) Integer.toUnsignedLong(bytes.getInt());
      case LONG, ULONG -> (double) bytes.getLong();
      case FLOAT -> bytes.getFloat();
      case DOUBLE -> bytes.getDouble();
    };
  }
}
