package ogx.review.page;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;

/** Arrays as {@code data.js} reads them: little-endian bytes, which JSON holds in base 64. */
final class PageArrays {
  private PageArrays() {}

  /** One number that is not finite would hide a whole model, so it becomes 0. */
  static byte[] floats(float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(LITTLE_ENDIAN);
    for (float value : values) {
      bytes.putFloat(Float.isFinite(value) ? value : 0);
    }
    return bytes.array();
  }

  static byte[] ints(int[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * values.length).order(LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }

  /** Returns numbers below a limit, in 16 bits each if the limit is less than 65,536. */
  static byte[] indices(int[] values, int limit) {
    if (limit > 0xFFFF) {
      return ints(values);
    }
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * values.length).order(LITTLE_ENDIAN);
    for (int value : values) {
      bytes.putShort((short) value);
    }
    return bytes.array();
  }
}
