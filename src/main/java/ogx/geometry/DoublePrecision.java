package ogx.geometry;

import ogx.math.Quat;
import ogx.math.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries the models' 32-bit vectors and rotations to doubles and back. */
public final class DoublePrecision {
  private DoublePrecision() {}

  public static Vector3d vector(Vec3 value) {
    return new Vector3d(value.x(), value.y(), value.z());
  }

  /** Rounds to floats. Adding zero keeps negative zeros out of files and their diffs. */
  public static Vec3 vec3(Vector3dc value) {
    return new Vec3((float) value.x() + 0f, (float) value.y() + 0f, (float) value.z() + 0f);
  }

  public static Quaterniond quaternion(Quat value) {
    return new Quaterniond(value.x(), value.y(), value.z(), value.w());
  }

  /** Returns the rotation at unit length, or none if it has no length. */
  public static Quaterniond unit(Quat value) {
    Quaterniond rotation = quaternion(value);
    return rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity();
  }

  public static Quat quat(Quaterniondc value) {
    return new Quat(
        (float) value.x() + 0f,
        (float) value.y() + 0f,
        (float) value.z() + 0f,
        (float) value.w() + 0f);
  }
}
