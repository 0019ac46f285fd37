package ogx.scene;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The transform that a skin gives each control point at one moment. */
final class SkinMatrices {
  /** A matrix without its last row. */
  private static final int AFFINE = 12;

  /** The rotation and the dual part, four numbers each, and then a 3×3 stretch. */
  private static final int DUAL = 17;

  private final boolean dualQuaternion;
  private final Matrix4dc unweighted;
  private final int stride;
  private final double[] sums;
  private final double[] totals;
  private double mirroredWeight;
  private boolean bends;

  SkinMatrices(Skin skin, int controlPointCount, Frame frame, Matrix4dc unweighted) {
    this.dualQuaternion = skin.dualQuaternion();
    this.unweighted = unweighted;
    stride = dualQuaternion ? DUAL : AFFINE;
    sums = new double[stride * controlPointCount];
    totals = new double[controlPointCount];
    Matrix4d first = null;
    for (Skin.Cluster cluster : skin.clusters()) {
      if (cluster.controlPoints().length > 0) {
        Matrix4d matrix = new Matrix4d(frame.worlds().get(cluster.node())).mul(cluster.toBone());
        first = first == null ? matrix : first;
        double size = first.getScale(new Vector3d()).length();
        bends |=
            !matrix.get3x3(new Matrix3d()).equals(first.get3x3(new Matrix3d()), 1e-4 * size)
                || matrix
                        .getTranslation(new Vector3d())
                        .distance(first.getTranslation(new Vector3d()))
                    > 1e-3 * size;
        add(cluster, matrix);
      }
    }
  }

  /** Whether the bones have moved against each other since they were bound. */
  boolean bends() {
    return bends;
  }

  boolean mostlyMirror() {
    return mirroredWeight == 0 ? unweighted.determinant3x3() < 0 : mirroredWeight > 0;
  }

  private void add(Skin.Cluster cluster, Matrix4d matrix) {
    double[] terms =
        dualQuaternion ? dualTerms(matrix) : new Matrix4x3d().set(matrix).get(new double[AFFINE]);
    double mirrored = matrix.determinant3x3() < 0 ? 1 : -1;
    for (int i = 0; i < cluster.controlPoints().length; i++) {
      int at = stride * cluster.controlPoints()[i];
      double weight = cluster.weights()[i];
      // A quaternion and its negative are one rotation, and must not cancel out.
      boolean opposed =
          dualQuaternion
              && sums[at] * terms[0]
                      + sums[at + 1] * terms[1]
                      + sums[at + 2] * terms[2]
                      + sums[at + 3] * terms[3]
                  < 0;
      for (int term = 0; term < stride; term++) {
        sums[at + term] += (opposed && term < 8 ? -weight : weight) * terms[term];
      }
      totals[cluster.controlPoints()[i]] += weight;
      mirroredWeight += mirrored * weight;
    }
  }

  /** Splits off scale and shear, which are blended linearly (Kavan and others, 2008). */
  private static double[] dualTerms(Matrix4d matrix) {
    Matrix3d linear = matrix.get3x3(new Matrix3d());
    Quaterniond turn =
        new Matrix3d(linear)
            .scale(linear.determinant() < 0 ? -1 : 1)
            .getUnnormalizedRotation(new Quaterniond())
            .normalize();
    if (!turn.isFinite()) {
      turn.identity();
    }
    Quaterniond dual =
        new Quaterniond(matrix.m30() / 2, matrix.m31() / 2, matrix.m32() / 2, 0).mul(turn);
    double[] terms =
        Arrays.copyOf(
            new double[] {turn.x, turn.y, turn.z, turn.w, dual.x, dual.y, dual.z, dual.w}, DUAL);
    return new Matrix3d().set(turn).transpose().mul(linear).get(terms, 8);
  }

  /** Returns a control point's transform, perhaps in {@code scratch}. */
  Matrix4dc get(int controlPoint, Matrix4d scratch) {
    double total = totals[controlPoint];
    if (total <= 0) {
      return unweighted;
    }
    int at = stride * controlPoint;
    if (!dualQuaternion) {
      return columns(at, total, scratch)
          .setTranslation(sums[at + 9] / total, sums[at + 10] / total, sums[at + 11] / total);
    }
    var turn = new Quaterniond(sums[at], sums[at + 1], sums[at + 2], sums[at + 3]);
    Quaterniond shift =
        new Quaterniond(sums[at + 4], sums[at + 5], sums[at + 6], sums[at + 7])
            .mul(turn.conjugate(new Quaterniond()))
            .mul(2 / turn.lengthSquared());
    return columns(at + 8, total, scratch)
        .mulLocal(new Matrix4d().set(turn.normalize()))
        .setTranslation(shift.x, shift.y, shift.z);
  }

  private Matrix4d columns(int at, double total, Matrix4d result) {
    return result
        .set(
            sums[at],
            sums[at + 1],
            sums[at + 2],
            0,
            sums[at + 3],
            sums[at + 4],
            sums[at + 5],
            0,
            sums[at + 6],
            sums[at + 7],
            sums[at + 8],
            0,
            0,
            0,
            0,
            1)
        .scale(1 / total);
  }
}
