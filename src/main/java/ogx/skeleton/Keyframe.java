package ogx.skeleton;

import ogx.math.Quat;
import ogx.math.Vec3;

/**
 * A change from a bone's bind pose. Each channel composes by itself.
 *
 * @param time in seconds
 * @param translation added to the bind position, in the parent's space
 * @param rotation applied before the bind rotation, in the bone's own space
 * @param scale multiplies the bind scale
 */
public record Keyframe(float time, Vec3 translation, Quat rotation, Vec3 scale) {}
