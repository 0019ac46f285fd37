package ogx.transform;

import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries the models' 32-bit vectors and rotations to doubles and back. */
final class DoublePrecision {
  private DoublePrecision() {}

  static Vector3d vector(Vec3 value) {
    return new Vector3d(value.x(), value.y(), value.z());
  }

  /** Reads a vertex's first three components, with zero for those that it lacks. */
  static Vector3d vector(Attribute column, int vertex, Vector3d result) {
    int components = column.type().components();
    return result.set(
        column.getDouble(vertex, 0),
        components > 1 ? column.getDouble(vertex, 1) : 0,
        components > 2 ? column.getDouble(vertex, 2) : 0);
  }

  /** Rounds to floats. Adding zero keeps negative zeros out of files and their diffs. */
  static Vec3 vec3(Vector3dc value) {
    return new Vec3((float) value.x() + 0f, (float) value.y() + 0f, (float) value.z() + 0f);
  }

  static Quaterniond quaternion(Quat value) {
    return new Quaterniond(value.x(), value.y(), value.z(), value.w());
  }

  /** Returns the rotation at unit length, or none if it has no length. */
  static Quaterniond unit(Quat value) {
    Quaterniond rotation = quaternion(value);
    return rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity();
  }

  static Quat quat(Quaterniondc value) {
    return new Quat(
        (float) value.x() + 0f,
        (float) value.y() + 0f,
        (float) value.z() + 0f,
        (float) value.w() + 0f);
  }
}
