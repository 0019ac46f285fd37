package ogx.diff.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteOrder;
import java.util.List;
import ogx.io.Floats;
import ogx.math.Vec3;

/** Numbers and lists as a summary spells them, in any locale. */
public final class Phrases {
  private Phrases() {}

  /** Returns {@code 4,310}. */
  public static String count(long count) {
    var digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Returns {@code 1 vertex} or {@code 4,310 vertices}. */
  public static String count(long count, String noun) {
    if (count == 1) {
      return "1 " + noun;
    } else if (noun.endsWith("vertex")) {
      return count(count) + " " + noun.replace("vertex", "vertices");
    }
    return count(count) + " " + noun + (noun.endsWith("h") || noun.endsWith("s") ? "es" : "s");
  }

  /** Returns {@code 12 of 4,310 vertices}, or {@code all 4,310 vertices}. */
  public static String share(long part, long whole, String noun) {
    return (part == whole && whole > 1 ? "all " : count(part) + " of ") + count(whole, noun);
  }

  /** Returns the size of a change, to three digits. */
  public static String amount(double value) {
    return rounded(value, 3);
  }

  /** Returns a value, to six digits. */
  public static String number(double value) {
    return rounded(value, 6);
  }

  public static String rounded(double value, int digits) {
    return Floats.format(
        Double.isFinite(value)
            ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
            : value);
  }

  public static String degrees(double radians) {
    return amount(Math.toDegrees(radians)) + "°";
  }

  public static String vector(Vec3 vector) {
    return vector(3, vector.x(), vector.y(), vector.z());
  }

  /** Returns the first so many values, as in {@code (1, 0, 0.5)}. */
  public static String vector(int components, double... values) {
    var text = new StringBuilder("(");
    for (int i = 0; i < components; i++) {
      text.append(i == 0 ? "" : ", ").append(number(values[i]));
    }
    return text.append(')').toString();
  }

  /** Returns {@code a, b and c}. */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  public static String endian(ByteOrder order) {
    return order.equals(ByteOrder.BIG_ENDIAN) ? "big-endian" : "little-endian";
  }

  /** Returns a name, or {@code (none)} for an empty one. */
  public static String name(String name) {
    return name.isEmpty() ? "(none)" : name;
  }
}
