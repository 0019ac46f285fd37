package ogx.transform;

import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries the models' 32-bit vectors and rotations to doubles and back. */
final class Spatial {
  private Spatial() {}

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

  /** Returns the box and sphere that fit a changed mesh with the margins that the old one had. */
  static Bounds refitted(Mesh old, Mesh changed, Matrix3dc linear) {
    Bounds tight = Bounds.around(old);
    Bounds fitted = Bounds.around(changed);
    Vector3d below = margin(old.bounds().min(), tight.min(), tight);
    Vector3d above = margin(tight.max(), old.bounds().max(), tight);
    Vector3d min = vector(fitted.min());
    Vector3d max = vector(fitted.max());
    for (int axis = 0; axis < 3; axis++) {
      Vector3d low = linear.getColumn(axis, new Vector3d()).mul(-below.get(axis));
      Vector3d high = linear.getColumn(axis, new Vector3d()).mul(above.get(axis));
      min.add(low.min(high, new Vector3d()));
      max.add(low.max(high));
    }
    Vector3d factors = linear.getScale(new Vector3d());
    double spare =
        spare(old.bounds().radius() - tight.radius(), tight) * factors.get(factors.maxComponent());
    return new Bounds(vec3(min), vec3(max), (float) (fitted.radius() + spare));
  }

  private static Vector3d margin(Vec3 from, Vec3 to, Bounds tight) {
    Vector3d gap = vector(to).sub(vector(from));
    return gap.set(spare(gap.x, tight), spare(gap.y, tight), spare(gap.z, tight));
  }

  /** A gap no larger than rounding, or one that is not a number, is no margin. */
  private static double spare(double gap, Bounds tight) {
    return gap > 1e-6 * tight.radius() && Double.isFinite(gap) ? gap : 0;
  }
}
