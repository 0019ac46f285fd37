package ogx.io;

import com.fasterxml.jackson.core.io.NumberOutput;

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
  private static final int MOST_DECIMALS = 12;

  /** The three digits of each number below 1000, a byte each. */
  private static final int[] TRIPLES = new int[1000];

  static {
    for (int i = 0; i < TRIPLES.length; i++) {
      TRIPLES[i] = 0x303030 + ((i / 100) << 16) + ((i / 10 % 10) << 8) + (i % 10);
    }
  }

  private EverydayFloats() {}

  private static long[] powers(long base) {
    long[] powers = new long[14];
    powers[0] = 1;
    for (int i = 1; i < powers.length; i++) {
      powers[i] = powers[i - 1] * base;
    }
    return powers;
  }

  /**
   * Writes the float and returns the position after it, or returns -1 if it is out of range. It may
   * leave other digits after the end, within {@link Floats#MAX_LENGTH}.
   */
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
    // Whether one digit or two can be dropped is a coin's toss, so no branch decides it.
    int dropped = 0;
    for (int toss = 0; toss < 2; toss++) {
      above = tenth(above);
      below = tenth(below);
      dropped += (below - above) >>> 31;
    }
    for (; tenth(above) > tenth(below); dropped++) {
      above = tenth(above);
      below = tenth(below);
    }
    dropped = Math.min(dropped, decimals);
    // Round to the nearest, and a tie to even.
    long digits = (int) (exact >> shift) / (int) TENS[dropped];
    long step = TENS[dropped] << shift;
    digits += (step - 2 * (exact - digits * step) - (digits & 1)) >>> 63;
    int whole = (int) Math.abs(value);
    at = NumberOutput.outputInt(whole, out, at);
    int kept = decimals - dropped;
    if (kept == 0) {
      return at;
    }
    out[at++] = '.';
    writeDecimals((digits - whole * TENS[kept]) * TENS[MOST_DECIMALS - kept], out, at);
    return at + kept;
  }

  /** Divides by ten with a multiplication, since the JVM's quick compiler would not. */
  private static int tenth(int value) {
    return (int) ((value * 0xCCCCCCCDL) >>> 35);
  }

  /** Writes all twelve decimals, which is quicker than to stop at the last that counts. */
  private static void writeDecimals(long decimals, byte[] out, int at) {
    int high = (int) ((decimals + 0.5) * 1e-6);
    writeSix(high, out, at);
    writeSix((int) (decimals - high * 1_000_000L), out, at + 6);
  }

  private static void writeSix(int digits, byte[] out, int at) {
    int high = (int) ((digits * 274877907L) >>> 38);
    int first = TRIPLES[high];
    int second = TRIPLES[digits - 1000 * high];
    out[at] = (byte) (first >> 16);
    out[at + 1] = (byte) (first >> 8);
    out[at + 2] = (byte) first;
    out[at + 3] = (byte) (second >> 16);
    out[at + 4] = (byte) (second >> 8);
    out[at + 5] = (byte) second;
  }
}
