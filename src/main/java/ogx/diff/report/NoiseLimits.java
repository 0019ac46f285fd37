package ogx.diff.report;

import ogx.math.Vec3;

/**
 * The largest differences that mean nothing.
 *
 * @param distance in the model's units or, if {@code relative}, as a share of its size
 * @param angle in radians
 * @param value for all other numbers; a share of those larger than 1
 */
public record NoiseLimits(double distance, boolean relative, double angle, double value) {
  /** Hides floats of six digits, and the 0.06 degrees that axis and angle lose in them. */
  public static final NoiseLimits DEFAULT = new NoiseLimits(1e-5, true, Math.toRadians(0.1), 2e-5);

  /** Returns the same tolerances, with the distance in the units of a model of that size. */
  public NoiseLimits forSize(double size) {
    return relative ? new NoiseLimits(distance * size, false, angle, value) : this;
  }

  public boolean differ(double before, double after) {
    return gap(before, after)
        > value * Math.max(1, finite(Math.min(Math.abs(before), Math.abs(after))));
  }

  /** Returns whether two scales differ. */
  public boolean differ(Vec3 before, Vec3 after) {
    return differ(before.x(), after.x())
        || differ(before.y(), after.y())
        || differ(before.z(), after.z());
  }

  /** Returns how far two numbers are apart. NaN is equal to itself and far from all else. */
  public static double gap(double before, double after) {
    double gap = Math.abs(before - after);
    if (Double.isNaN(gap)) {
      return Double.compare(before, after) == 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    return gap;
  }

  public static double gap(Vec3 before, Vec3 after) {
    double x = gap(before.x(), after.x());
    double y = gap(before.y(), after.y());
    double z = gap(before.z(), after.z());
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns the number, or 0 for NaN and the infinities. */
  public static double finite(double value) {
    return Double.isFinite(value) ? value : 0;
  }

  /** Returns whether two points, which may lie far outside the model, are in different places. */
  public boolean apart(Vec3 a, Vec3 b) {
    return gap(a, b) > Math.max(distance, value * finite(a.length()));
  }
}
