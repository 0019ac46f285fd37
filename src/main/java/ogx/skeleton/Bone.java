package ogx.skeleton;

import ogx.math.Quat;
import ogx.math.Vec3;

/**
 * A bone and its bind pose relative to its parent. Its handle is its index in the skeleton.
 *
 * @param parent the parent's handle, or {@link #NO_PARENT}; it may be larger than the bone's own
 */
public record Bone(String name, int parent, Vec3 position, Quat rotation, Vec3 scale) {
  /** The parent of a root bone. */
  public static final int NO_PARENT = -1;
}
