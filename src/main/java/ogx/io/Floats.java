package ogx.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;

/** Prints every float, in the fewest digits that read back exactly, the same on any JDK. */
public final class Floats {
  /** The most bytes that {@link #write} produces. */
  public static final int MAX_LENGTH = 24;

  /** The fraction bits of an ordinary NaN. */
  public static final int QUIET_NAN = 0x400000;

  private static final int FRACTION = 0x7FFFFF;
  private static final int EXTRA_DOUBLE_BITS = 29;

  private Floats() {}

  /** Prints a measure for a message, to three digits. */
  public static String rounded(double value) {
    return format(
        Double.isFinite(value)
            ? new BigDecimal(value).round(new MathContext(3)).floatValue()
            : (float) value);
  }

  /** Six digits are finer than a colour shows, and hide what factors leave behind. */
  public static float sixDigits(float value) {
    return Float.isFinite(value) && Math.abs(value) > 1e-7
        ? new BigDecimal(value).round(new MathContext(6)).floatValue()
        : 0;
  }

  /** Returns the shortest form: {@code 1}, {@code -0}, {@code 0.25}, {@code 1e-9}, {@code NaN}. */
  public static String format(float value) {
    byte[] text = new byte[MAX_LENGTH];
    return new String(text, 0, write(value, text, 0), US_ASCII);
  }

  /** Returns whether none of the values is NaN or infinite. */
  public static boolean areFinite(float... values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the shortest form of a double. */
  public static String format(double value) {
    return Double.isNaN(value) ? general(narrow(value)) : tidy(NumberOutput.toString(value, true));
  }

  /** Writes what {@link #format(float)} returns, and returns the position after it. */
  public static int write(float value, byte[] out, int at) {
    int end = EverydayFloats.write(value, out, at);
    if (end >= 0) {
      return end;
    }
    byte[] text = general(value).getBytes(US_ASCII);
    System.arraycopy(text, 0, out, at, text.length);
    return at + text.length;
  }

  /** Formats any float. A NaN keeps its sign and payload, spelled as C's strtod reads them. */
  static String general(float value) {
    if (Float.isNaN(value)) {
      int bits = Float.floatToRawIntBits(value);
      int payload = bits & FRACTION;
      return (bits < 0 ? "-NaN" : "NaN")
          + (payload == QUIET_NAN ? "" : "(0x" + Integer.toHexString(payload) + ")");
    }
    // Ogre reads through a double. That rounds twice, which this one magnitude does not survive.
    if (Math.abs(value) == 7.038531e-26f) {
      return format((double) value).replaceFirst("(\\.\\d{8})\\d+", "$1");
    }
    return tidy(NumberOutput.toString(value, true));
  }

  /** Widens a float. Unlike a cast, it keeps every bit of a NaN. */
  public static double widen(float value) {
    if (!Float.isNaN(value)) {
      return value;
    }
    long bits = Float.floatToRawIntBits(value);
    return Double.longBitsToDouble(
        (bits & Long.MIN_VALUE) | 0x7FFL << 52 | (bits & FRACTION) << EXTRA_DOUBLE_BITS);
  }

  /** Rounds to a float. Unlike a cast, it undoes {@link #widen} for every NaN. */
  public static float narrow(double value) {
    if (!Double.isNaN(value)) {
      return (float) value;
    }
    long bits = Double.doubleToRawLongBits(value);
    int payload = (int) (bits >> EXTRA_DOUBLE_BITS) & FRACTION;
    return Float.intBitsToFloat(
        (bits < 0 ? 0xFF800000 : 0x7F800000) | (payload == 0 ? QUIET_NAN : payload));
  }

  /** Drops Java's {@code .0}, and keeps exponents for what is smaller than a millionth or huge. */
  private static String tidy(String java) {
    int e = java.indexOf('E');
    if (e < 0) {
      return java.endsWith(".0") ? java.substring(0, java.length() - 2) : java;
    }
    int exponent = Integer.parseInt(java.substring(e + 1));
    return exponent >= -6 && exponent < 10
        ? new BigDecimal(java).stripTrailingZeros().toPlainString()
        : tidy(java.substring(0, e)) + "e" + exponent;
  }
}
