package ogx.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Vector arithmetic that stays defined where a face or an edge has collapsed. */
public final class Vectors {
  private Vectors() {}

  /** Normalises a vector in place. One that has no direction becomes zero. */
  public static Vector3d unitOrZero(Vector3d vector) {
    double length = vector.length();
    return length > 0 && length < Double.POSITIVE_INFINITY ? vector.div(length) : vector.zero();
  }

  /** Clears, in place, the components that are only what rounding left of a quarter turn. */
  public static Vector3d tidy(Vector3d vector) {
    double noise = 1e-12 * (Math.abs(vector.x) + Math.abs(vector.y) + Math.abs(vector.z));
    return vector.set(
        Math.abs(vector.x) < noise ? 0 : vector.x,
        Math.abs(vector.y) < noise ? 0 : vector.y,
        Math.abs(vector.z) < noise ? 0 : vector.z);
  }

  /** Takes from a vector, in place, its part along a unit normal, and normalises the rest. */
  public static Vector3d unitInPlane(Vector3d vector, Vector3dc normal) {
    return unitOrZero(vector.fma(-vector.dot(normal), normal));
  }

  /**
   * Sets {@code result} to a unit vector at right angles to a unit normal, as near X as is safe.
   */
  public static Vector3d perpendicular(Vector3dc normal, Vector3d result) {
    return unitInPlane(
        Math.abs(normal.x()) < 0.9 ? result.set(1, 0, 0) : result.set(0, 1, 0), normal);
  }

  /** Sets {@code result} to the first three components of a row. */
  public static Vector3d read(Column column, int row, Vector3d result) {
    return result.set(column.get(row, 0), column.get(row, 1), column.get(row, 2));
  }

  /** Stores a vector from {@code values[at]} on, with no negative zero. */
  public static void write(Vector3dc vector, float[] values, int at) {
    values[at] = (float) vector.x() + 0f;
    values[at + 1] = (float) vector.y() + 0f;
    values[at + 2] = (float) vector.z() + 0f;
  }

  /**
   * Returns the angle between unit vectors to within 1e-7, by Abramowitz and Stegun's formula
   * 4.4.46. {@code Math.acos} may differ between machines, and {@code StrictMath.acos} is many
   * times slower.
   */
  static double angle(Vector3dc a, Vector3dc b) {
    double cosine = a.dot(b);
    double x = Math.min(Math.abs(cosine), 1);
    double high = 0.0308918810 + x * (-0.0170881256 + x * (0.0066700901 - x * 0.0012624911));
    double series =
        1.5707963050 + x * (-0.2145988016 + x * (0.0889789874 + x * (-0.0501743046 + x * high)));
    double acute = Math.sqrt(1 - x) * series;
    return cosine < 0 ? Math.PI - acute : acute;
  }

  /** Adds a weighted vector to the three numbers of one item. */
  static void accumulate(double[] sums, int item, Vector3dc vector, double weight) {
    sums[3 * item] += weight * vector.x();
    sums[3 * item + 1] += weight * vector.y();
    sums[3 * item + 2] += weight * vector.z();
  }

  static Vector3d read(double[] values, int item, Vector3d result) {
    return result.set(values[3 * item], values[3 * item + 1], values[3 * item + 2]);
  }
}
