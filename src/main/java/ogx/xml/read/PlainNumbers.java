package ogx.xml.read;

/**
 * The tuned path's number parser. It takes only spellings about which there is nothing to say, and
 * gives the value that {@link AttributeValues} would. A method returns the position after the
 * number, or -1.
 */
final class PlainNumbers {
  private static final int MAX_DIGITS = 18;
  private static final int MAX_EXACT_POWER = 22;
  private static final double[] TENS = new double[60];

  static {
    for (int i = 0; i < TENS.length; i++) {
      TENS[i] =
          i <= MAX_EXACT_POWER ? (i == 0 ? 1 : TENS[i - 1] * 10) : Double.parseDouble("1e" + i);
    }
  }

  /** The number that was read last. */
  double value;

  /** Reads a whole number of up to nine digits with no leading zero. */
  int integer(byte[] bytes, int start) {
    int first = bytes[start] == '-' ? start + 1 : start;
    int at = first;
    int number = 0;
    for (int digit; (digit = bytes[at] - '0') >= 0 && digit <= 9; at++) {
      number = number * 10 + digit;
    }
    value = first == start ? number : -number;
    return at == first || at - first > 9 || (bytes[first] == '0' && at - first > 1) ? -1 : at;
  }

  /** Reads a decimal, and rounds it to a float by way of a double, as Ogre does. */
  int real(byte[] bytes, int start) {
    boolean negative = bytes[start] == '-';
    int first = negative ? start + 1 : start;
    int at = first;
    long digits = 0;
    for (int digit; (digit = bytes[at] - '0') >= 0 && digit <= 9; at++) {
      digits = digits * 10 + digit;
    }
    int count = at - first;
    if (count == 0 || count > MAX_DIGITS) {
      return -1;
    }
    int exponent = 0;
    if (bytes[at] == '.') {
      for (int digit; (digit = bytes[++at] - '0') >= 0 && digit <= 9; ) {
        // Later digits are too small to matter, but near a tie, which scale() gives up on.
        if (digits < 100_000_000_000_000_000L) {
          digits = digits * 10 + digit;
          exponent--;
        }
      }
    }
    if ((bytes[at] | 0x20) == 'e') {
      boolean down = bytes[++at] == '-';
      at += down || bytes[at] == '+' ? 1 : 0;
      int from = at;
      int power = 0;
      for (int digit; (digit = bytes[at] - '0') >= 0 && digit <= 9 && power < 1000; at++) {
        power = power * 10 + digit;
      }
      exponent += at == from ? TENS.length * 2 : down ? -power : power;
    }
    return at - start < 64 && scale(digits, exponent, negative) ? at : -1;
  }

  private boolean scale(long digits, int exponent, boolean negative) {
    if (Math.abs(exponent) >= TENS.length) {
      return false;
    }
    double magnitude = exponent < 0 ? digits / TENS[-exponent] : digits * TENS[exponent];
    if (digits >= 1L << 53 || Math.abs(exponent) > MAX_EXACT_POWER) {
      // The double may be off in its last bits. That matters only halfway between two floats.
      long dropped = Double.doubleToRawLongBits(magnitude) & ((1 << 29) - 1);
      if (Math.abs(dropped - (1 << 28)) < 8 || magnitude < Float.MIN_NORMAL) {
        return false;
      }
    }
    value = (float) (negative ? -magnitude : magnitude);
    return magnitude <= Float.MAX_VALUE;
  }
}
