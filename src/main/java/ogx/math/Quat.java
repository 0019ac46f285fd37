package ogx.math;

import org.jspecify.annotations.Nullable;

/** A rotation as Ogre stores it, which is seldom of exactly unit length. Equality is by bits. */
public record Quat(float x, float y, float z, float w) {
  /** No rotation. */
  public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

  // Written out, since linking a record's own equals costs a short command some 30 ms.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Quat that
        && Float.compare(x, that.x) == 0
        && Float.compare(y, that.y) == 0
        && Float.compare(z, that.z) == 0
        && Float.compare(w, that.w) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * (31 * Float.hashCode(x) + Float.hashCode(y)) + Float.hashCode(z))
        + Float.hashCode(w);
  }
}
