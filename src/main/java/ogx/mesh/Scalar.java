package ogx.mesh;

import java.nio.ByteBuffer;
import ogx.io.Floats;

/** How one component of a vertex element is stored, in a little-endian buffer. */
enum Scalar {
  FLOAT(4, 0, 0),
  DOUBLE(8, 0, 0),
  HALF(2, 0, 0),
  BYTE(1, -128, 127),
  UBYTE(1, 0, 255),
  SHORT(2, -32768, 32767),
  USHORT(2, 0, 65535),
  INT(4, Integer.MIN_VALUE, Integer.MAX_VALUE),
  UINT(4, 0, 0xFFFFFFFFL);

  private static final double LARGEST_HALF = 65504;

  final int size;
  final long min;
  final long max;

  Scalar(int size, long min, long max) {
    this.size = size;
    this.min = min;
    this.max = max;
  }

  double get(ByteBuffer data, int at) {
    return switch (this) {
      case FLOAT -> Floats.widen(data.getFloat(at));
      case DOUBLE -> data.getDouble(at);
      case HALF -> fromHalf(data.getShort(at));
      case BYTE -> data.get(at);
      case UBYTE -> data.get(at) & 0xFF;
      case SHORT -> data.getShort(at);
      case USHORT -> data.getShort(at) & 0xFFFF;
      case INT -> data.getInt(at);
      case UINT -> (double) Integer.toUnsignedLong(data.getInt(at));
    };
  }

  /** Stores the nearest value that fits. */
  void put(ByteBuffer data, int at, double value) {
    switch (this) {
      case FLOAT -> data.putFloat(at, Floats.narrow(value));
      case DOUBLE -> data.putDouble(at, value);
      case HALF -> data.putShort(at, toHalf(value));
      case BYTE, UBYTE -> data.put(at, (byte) nearest(value));
      case SHORT, USHORT -> data.putShort(at, (short) nearest(value));
      case INT, UINT -> data.putInt(at, (int) nearest(value));
    }
  }

  boolean holds(double value) {
    return switch (this) {
      case FLOAT, DOUBLE -> true;
      case HALF -> !Double.isFinite(value) || Math.abs(value) <= LARGEST_HALF;
      default -> value >= min - 0.5 && value < max + 0.5;
    };
  }

  private long nearest(double value) {
    return Math.max(min, Math.min(max, Math.round(value)));
  }

  private static double fromHalf(short bits) {
    int exponent = (bits >> 10) & 31;
    int fraction = bits & 1023;
    if (exponent == 31) {
      return Floats.widen(
          Float.intBitsToFloat((bits & 0x8000) << 16 | 0x7F800000 | fraction << 13));
    }
    double magnitude =
        exponent == 0
            ? Math.scalb((double) fraction, -24)
            : Math.scalb(1024.0 + fraction, exponent - 25);
    return bits < 0 ? -magnitude : magnitude;
  }

  private static short toHalf(double value) {
    if (!Double.isFinite(value)) {
      int bits = Float.floatToRawIntBits(Floats.narrow(value));
      int fraction = (bits >> 13) & 1023;
      return (short)
          ((bits >> 16 & 0x8000)
              | 0x7C00
              | (Double.isNaN(value) && fraction == 0 ? 512 : fraction));
    }
    double magnitude = Math.min(Math.abs(value), LARGEST_HALF);
    int exponent = Math.max(Math.getExponent(magnitude), -14);
    // A fraction that rounds up to 2048 carries into the exponent by plain addition.
    int bits = ((exponent + 14) << 10) + (int) Math.rint(Math.scalb(magnitude, 10 - exponent));
    return (short) (Double.doubleToRawLongBits(value) < 0 ? bits | 0x8000 : bits);
  }
}
