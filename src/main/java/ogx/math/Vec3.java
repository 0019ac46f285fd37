package ogx.math;

import org.jspecify.annotations.Nullable;

/** A point or direction, in the 32-bit floats that Ogre stores. Equality is by bits. */
public record Vec3(float x, float y, float z) {
  /** The origin. */
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The scale that changes nothing. */
  public static final Vec3 ONE = new Vec3(1, 1, 1);

  /** Returns the distance from the origin. */
  public double length() {
    return distance(ZERO);
  }

  /** Returns the distance to another point. */
  public double distance(Vec3 other) {
    double dx = (double) x - other.x;
    double dy = (double) y - other.y;
    double dz = (double) z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  // Written out, since linking a record's own equals costs a short command some 30 ms.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Vec3 that
        && Float.compare(x, that.x) == 0
        && Float.compare(y, that.y) == 0
        && Float.compare(z, that.z) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Float.hashCode(x) + Float.hashCode(y)) + Float.hashCode(z);
  }
}
