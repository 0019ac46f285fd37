package ogx.animation;

import ogx.geometry.DoublePrecision;
import ogx.geometry.PolarDecomposition;
import ogx.geometry.Vectors;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A transform as Ogre's nodes and bones hold it. Each part is inherited alone, so none shears. */
public record NodeTransform(Vector3dc translation, Quaterniondc rotation, Vector3dc scale) {
  public static final NodeTransform IDENTITY =
      new NodeTransform(new Vector3d(), new Quaterniond(), new Vector3d(1));

  private static final int[] MIRRORS = {0b001, 0b010, 0b100, 0b111};

  /** Returns a key's change from the bind pose. */
  public static NodeTransform of(Keyframe key) {
    return of(key.translation(), key.rotation(), key.scale());
  }

  /** Returns a bone's bind pose within its parent. */
  public static NodeTransform of(Bone bone) {
    return of(bone.position(), bone.rotation(), bone.scale());
  }

  private static NodeTransform of(Vec3 translation, Quat rotation, Vec3 scale) {
    return new NodeTransform(
        DoublePrecision.vector(translation),
        DoublePrecision.unit(rotation),
        DoublePrecision.vector(scale));
  }

  /**
   * Returns the nearest such transform to a matrix, which may be singular or sheared.
   *
   * @param near decides what the matrix leaves open: which axes mirror, and where collapsed ones
   *     point
   */
  public static NodeTransform fit(Matrix4dc matrix, Quaterniondc near) {
    Matrix3d linear = matrix.get3x3(new Matrix3d());
    Matrix3d hint = new Matrix3d().set(near);
    Matrix3d axes = unitAxes(linear, hint);
    if (axes.determinant() < 0) {
      unmirror(axes, hint);
    }
    axes = PolarDecomposition.orthogonal(axes);
    Quaterniond rotation = new Quaterniond().setFromNormalized(axes).normalize();
    Matrix3d stretch = axes.transpose().mul(linear);
    return new NodeTransform(
        matrix.getTranslation(new Vector3d()),
        alongside(rotation, near),
        new Vector3d(stretch.m00, stretch.m11, stretch.m22));
  }

  /** Gives a quaternion, in place, the one of its two signs that lies nearer to another. */
  public static Quaterniond alongside(Quaterniond rotation, Quaterniondc near) {
    return rotation.dot(near) < 0
        ? rotation.set(-rotation.x, -rotation.y, -rotation.z, -rotation.w)
        : rotation;
  }

  /** Returns whether a matrix is finite and keeps all three dimensions. */
  public static boolean isInvertible(Matrix4dc matrix) {
    Vector3d scale = matrix.getScale(new Vector3d());
    double longest = scale.get(scale.maxComponent());
    return matrix.isFinite()
        && scale.get(scale.minComponent()) > 1e-9 * longest
        && Math.abs(matrix.determinant3x3()) > 1e-6 * scale.x * scale.y * scale.z;
  }

  /** Returns the local transform that gives this one under a parent whose scale has no zero. */
  public NodeTransform under(NodeTransform parent) {
    Quaterniond back = parent.rotation.conjugate(new Quaterniond());
    Vector3d offset = back.transform(new Vector3d(translation).sub(parent.translation));
    return new NodeTransform(
        divide(offset, parent.scale), back.mul(rotation), divide(scale, parent.scale));
  }

  /** Returns where this local transform leads under a parent. It undoes {@link #under}. */
  public NodeTransform within(NodeTransform parent) {
    return new NodeTransform(
        new Vector3d(translation).mul(parent.scale).rotate(parent.rotation).add(parent.translation),
        parent.rotation.mul(rotation, new Quaterniond()),
        scale.mul(parent.scale, new Vector3d()));
  }

  /** Returns this pose with a key applied. It undoes {@link #changeFrom}. */
  public NodeTransform changedBy(NodeTransform key) {
    return new NodeTransform(
        translation.add(key.translation, new Vector3d()),
        rotation.mul(key.rotation, new Quaterniond()),
        scale.mul(key.scale, new Vector3d()));
  }

  /** Interpolates as Ogre does by default: linearly, and along the shorter way round. */
  public NodeTransform towards(NodeTransform other, double fraction) {
    return new NodeTransform(
        translation.lerp(other.translation, fraction, new Vector3d()),
        rotation.nlerp(other.rotation, fraction, new Quaterniond()),
        scale.lerp(other.scale, fraction, new Vector3d()));
  }

  /** Returns the key that leads from a pose to this one. Each channel of a key acts alone. */
  public NodeTransform changeFrom(NodeTransform pose) {
    return new NodeTransform(
        translation.sub(pose.translation, new Vector3d()),
        pose.rotation.conjugate(new Quaterniond()).mul(rotation),
        divide(scale, pose.scale));
  }

  public Matrix4d toMatrix() {
    return new Matrix4d().translate(translation).rotate(rotation).scale(scale);
  }

  /** Rounds to floats, with rounding noise far below {@code unit} cleared. */
  public static Vec3 toVec3(Vector3dc v, double unit) {
    return new Vec3(tidy(v.x(), unit), tidy(v.y(), unit), tidy(v.z(), unit));
  }

  public static Quat toQuat(Quaterniondc q) {
    return new Quat(tidy(q.x(), 1), tidy(q.y(), 1), tidy(q.z(), 1), tidy(q.w(), 1));
  }

  private static float tidy(double value, double unit) {
    return Math.abs(value) > 1e-9 * unit ? (float) value : 0;
  }

  private static Vector3d divide(Vector3dc a, Vector3dc b) {
    return new Vector3d(a.x() / b.x(), a.y() / b.y(), a.z() / b.z());
  }

  /** Returns the matrix's axes at unit length, with new ones for those that have collapsed. */
  private static Matrix3d unitAxes(Matrix3d linear, Matrix3d hint) {
    Vector3d lengths = linear.getScale(new Vector3d());
    int first = lengths.maxComponent();
    if (!(lengths.get(first) > 1e-150) || !lengths.isFinite()) {
      return new Matrix3d(hint);
    }
    Vector3d[] axes = new Vector3d[3];
    for (int i = 0; i < 3; i++) {
      axes[i] = linear.getColumn(i, new Vector3d());
      axes[i].mul(lengths.get(i) > 1e-9 * lengths.get(first) ? 1 / lengths.get(i) : 0);
    }
    if (Math.abs(new Matrix3d(axes[0], axes[1], axes[2]).determinant()) < 1e-6) {
      int next = (first + 1) % 3;
      int last = (first + 2) % 3;
      int second = sine(axes[first], axes[next]) >= sine(axes[first], axes[last]) ? next : last;
      if (sine(axes[first], axes[second]) < 1e-6) {
        hint.getColumn(second, axes[second]);
      }
      if (sine(axes[first], axes[second]) < 1e-6) {
        Vectors.perpendicular(axes[first], axes[second]);
      }
      Vectors.unitInPlane(axes[second], axes[first]);
      int third = 3 - first - second;
      axes[(third + 1) % 3].cross(axes[(third + 2) % 3], axes[third]);
    }
    return new Matrix3d(axes[0], axes[1], axes[2]);
  }

  private static double sine(Vector3dc a, Vector3dc b) {
    return a.cross(b, new Vector3d()).length();
  }

  private static void unmirror(Matrix3d axes, Matrix3d hint) {
    Matrix3d agreement = hint.transpose(new Matrix3d()).mul(axes);
    Vector3d best = new Vector3d();
    double most = Double.NEGATIVE_INFINITY;
    for (int mirror : MIRRORS) {
      var signs = new Vector3d(1 - 2 * (mirror & 1), 1 - (mirror & 2), 1 - (mirror & 4) / 2.0);
      double trace = signs.dot(agreement.m00, agreement.m11, agreement.m22);
      if (trace > most + 1e-9) {
        most = trace;
        best = signs;
      }
    }
    axes.scale(best);
  }
}
