package ogx.math;

/** A rotation as Ogre stores it, which is seldom of exactly unit length. Equality is by bits. */
public record Quat(float x, float y, float z, float w) {
  /** No rotation. */
  public static final Quat IDENTITY = new Quat(0, 0, 0, 1);
}
