package ogx.math;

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
}
