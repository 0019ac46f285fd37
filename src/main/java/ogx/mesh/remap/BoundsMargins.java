package ogx.mesh.remap;

import static ogx.geometry.DoublePrecision.vec3;
import static ogx.geometry.DoublePrecision.vector;

import ogx.math.Vec3;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/** Keeps the room that a mesh's bounds leave around its vertices, as for animation. */
public final class BoundsMargins {
  private BoundsMargins() {}

  /** Returns the box and sphere that hold both. */
  public static Bounds union(Bounds a, Bounds b) {
    return new Bounds(
        vec3(vector(a.min()).min(vector(b.min()))),
        vec3(vector(a.max()).max(vector(b.max()))),
        Math.max(a.radius(), b.radius()));
  }

  /** Returns the box and sphere that fit a changed mesh with the margins that the old one had. */
  public static Bounds refitted(Mesh old, Mesh changed, Matrix3dc linear) {
    return refitted(old.bounds(), Bounds.around(old), changed, linear);
  }

  /** Does the same where only the old mesh's stored and tight bounds are known. */
  public static Bounds refitted(Bounds stored, Bounds tight, Mesh changed, Matrix3dc linear) {
    Bounds fitted = Bounds.around(changed);
    Vector3d below = margin(stored.min(), tight.min(), tight);
    Vector3d above = margin(tight.max(), stored.max(), tight);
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
        spare(stored.radius() - tight.radius(), tight) * factors.get(factors.maxComponent());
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
