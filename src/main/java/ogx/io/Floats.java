package ogx.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;

/** Prints every float, in the fewest digits that read back exactly, the same on any JDK. */
public final class Floats {
  /** The most bytes that {@link #write} produces. */
  public static final int MAX_LENGTH = 24;

  private Floats() {}

  /** Returns the shortest form: {@code 1}, {@code -0}, {@code 0.25}, {@code 1e-9}, {@code NaN}. */
  public static String format(float value) {
    byte[] text = new byte[MAX_LENGTH];
    return new String(text, 0, write(value, text, 0), US_ASCII);
  }

  /** Returns the shortest form of a double. */
  public static String format(double value) {
    return tidy(NumberOutput.toString(value, true));
  }

  /** Writes what {@link #format(float)} returns, and returns the position after it. */
  public static int write(float value, byte[] out, int at) {
    byte[] text = tidy(NumberOutput.toString(value, true)).getBytes(US_ASCII);
    System.arraycopy(text, 0, out, at, text.length);
    return at + text.length;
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
