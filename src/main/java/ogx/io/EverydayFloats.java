package ogx.io;

/**
 * The tuned path of {@link Floats}, for zero and magnitudes from 2^-13 to 2^20.
 *
 * <p>In that range a float's mantissa times the power of ten that it needs fits a long, so the
 * interval of decimals that read back as the float is found exactly, in integers.
 */
final class EverydayFloats {
  private static final int SMALLEST_EXPONENT = -13;
  private static final int LARGEST_EXPONENT = 19;
  private static final long[] TENS = powers(10);
  private static final long[] FIVES = powers(5);

  private EverydayFloats() {}

  private static long[] powers(long base) {
    long[] powers = new long[14];
    powers[0] = 1;
    for (int i = 1; i < powers.length; i++) {
      powers[i] = powers[i - 1] * base;
    }
    return powers;
  }

  /** Writes the float and returns the position after it, or returns -1 if it is out of range. */
  static int write(float value, byte[] out, int start) {
    int bits = Float.floatToRawIntBits(value);
    int exponent = ((bits >> 23) & 0xFF) - 127;
    int at = start;
    out[at] = '-';
    at += bits >>> 31;
    if (value == 0) {
      out[at] = '0';
      return at + 1;
    } else if (exponent < SMALLEST_EXPONENT || exponent > LARGEST_EXPONENT) {
      return -1;
    }
    // So many decimals make a step smaller than the gap to the next float; 1233/4096 is log10(2).
    int decimals = (((24 - exponent) * 1233) >> 12) + 1;
    // In quarters of that gap, since it is half as wide below a power of two.
    long quarters = ((bits & 0x7FFFFF) | 0x800000) * 4L;
    int shift = 25 - exponent - decimals;
    long five = FIVES[decimals];
    long exact = quarters * five;
    int above = (int) ((exact + 2 * five) >> shift);
    int below = (int) ((exact - ((bits & 0x7FFFFF) == 0 ? five : 2 * five)) >> shift);
    int digits = (int) (exact >> shift);
    int dropped = 0;
    while (dropped < decimals && tenth(above) > tenth(below)) {
      above = tenth(above);
      below = tenth(below);
      digits = tenth(digits);
      dropped++;
    }
    // Round to the nearest, and a tie to even.
    long step = TENS[dropped] << shift;
    digits += 2 * (exact - digits * step) + (digits & 1) > step ? 1 : 0;
    return writeDecimal(Math.max(below + 1, Math.min(above, digits)), decimals - dropped, out, at);
  }

  /** Divides by ten with a multiplication, since the JVM's quick compiler would not. */
  private static int tenth(int value) {
    return (int) ((value * 0xCCCCCCCDL) >>> 35);
  }

  private static int writeDecimal(int digits, int decimals, byte[] out, int at) {
    int length = decimals + 1;
    while (digits >= TENS[length]) {
      length++;
    }
    int end = at + length + (decimals > 0 ? 1 : 0);
    int point = decimals > 0 ? end - decimals - 1 : -1;
    int rest = digits;
    for (int next = end - 1; next >= at; next--) {
      if (next == point) {
        out[next] = '.';
      } else {
        int higher = tenth(rest);
        out[next] = (byte) ('0' + rest - 10 * higher);
        rest = higher;
      }
    }
    return end;
  }
}
