package ogx.animation;

import ogx.math.Vec3;
import ogx.mesh.Bounds;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box and a sphere about the origin, which grow to hold points. */
final class Extent {
  final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
  private double squaredRadius;

  void add(Vector3dc point) {
    add(point.x(), point.y(), point.z());
  }

  /** Leaves out a point that is not finite. */
  void add(double x, double y, double z) {
    double squared = x * x + y * y + z * z;
    boolean inside =
        x >= min.x
            && x <= max.x
            && y >= min.y
            && y <= max.y
            && z >= min.z
            && z <= max.z
            && squared <= squaredRadius;
    if (!inside && Double.isFinite(squared)) {
      min.set(Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
      max.set(Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
      squaredRadius = Math.max(squaredRadius, squared);
    }
  }

  /** Returns true only if a box, given by its centre and half sides, lies inside once moved. */
  boolean holds(Matrix4x3dc m, Vector3dc centre, Vector3dc half) {
    double x = m.m00() * centre.x() + m.m10() * centre.y() + m.m20() * centre.z() + m.m30();
    double y = m.m01() * centre.x() + m.m11() * centre.y() + m.m21() * centre.z() + m.m31();
    double z = m.m02() * centre.x() + m.m12() * centre.y() + m.m22() * centre.z() + m.m32();
    double dx = reach(m.m00(), m.m10(), m.m20(), half);
    double dy = reach(m.m01(), m.m11(), m.m21(), half);
    double dz = reach(m.m02(), m.m12(), m.m22(), half);
    return x - dx >= min.x
        && x + dx <= max.x
        && y - dy >= min.y
        && y + dy <= max.y
        && z - dz >= min.z
        && z + dz <= max.z
        && Vector3d.lengthSquared(Math.abs(x) + dx, Math.abs(y) + dy, Math.abs(z) + dz)
            <= squaredRadius;
  }

  private static double reach(double x, double y, double z, Vector3dc half) {
    return Math.abs(x) * half.x() + Math.abs(y) * half.y() + Math.abs(z) * half.z();
  }

  /** Returns bounds that hold this, with a margin on every side, and some other bounds. */
  Bounds union(Bounds other, double margin) {
    return new Bounds(
        new Vec3(
            Math.min(other.min().x(), (float) (min.x - margin)),
            Math.min(other.min().y(), (float) (min.y - margin)),
            Math.min(other.min().z(), (float) (min.z - margin))),
        new Vec3(
            Math.max(other.max().x(), (float) (max.x + margin)),
            Math.max(other.max().y(), (float) (max.y + margin)),
            Math.max(other.max().z(), (float) (max.z + margin))),
        Math.max(other.radius(), (float) (Math.sqrt(squaredRadius) + margin)));
  }
}
