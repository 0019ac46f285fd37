package ogx.transform;

import ogx.geometry.PolarDecomposition;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An invertible affine map, with its linear part split into a stretch and then a turn or mirror.
 */
final class Affine {
  static final double ROUNDING = 1e-9;

  final Matrix3dc linear;
  final Vector3dc offset;

  /** The orthogonal matrix nearest to the linear part. */
  final Matrix3dc orthogonal;

  /** The factor by which lengths grow: the mean one, if it depends on the direction. */
  final double scale;

  /** Whether all directions grow alike. */
  final boolean uniform;

  Affine(Matrix3dc linear, Vector3dc offset) {
    this.linear = linear;
    this.offset = offset;
    scale = StrictMath.cbrt(Math.abs(linear.determinant()));
    Matrix3d nearest = new Matrix3d(linear).scale(1 / scale);
    uniform = nearest.equals(inverseTranspose(nearest), ROUNDING);
    if (!uniform) {
      nearest = PolarDecomposition.orthogonal(nearest);
    }
    Matrix3d axes = nearestAxes(nearest);
    orthogonal = axes.equals(nearest, ROUNDING) ? axes : nearest;
  }

  boolean mirrors() {
    return linear.determinant() < 0;
  }

  /** Returns whether any direction changes. */
  boolean turns() {
    return !uniform || !orthogonal.equals(new Matrix3d(), 0);
  }

  Vector3d point(Vector3d point) {
    return linear.transform(point).add(offset);
  }

  static Matrix3d inverseTranspose(Matrix3dc matrix) {
    return matrix.invert(new Matrix3d()).transpose();
  }

  /** Returns the swap of axes, with signs, that lies nearest to an orthogonal matrix. */
  static Matrix3d nearestAxes(Matrix3dc matrix) {
    var nearest = new Matrix3d();
    double best = Double.NEGATIVE_INFINITY;
    for (int order = 0; order < 27; order++) {
      Matrix3d swap = new Matrix3d().zero();
      double agreement = 0;
      for (int row = 0, rest = order; row < 3; row++, rest /= 3) {
        double entry = matrix.getRowColumn(row, rest % 3);
        swap.setRowColumn(row, rest % 3, entry < 0 ? -1 : 1);
        agreement += Math.abs(entry);
      }
      if (swap.determinant() * matrix.determinant() > 0 && agreement > best + ROUNDING) {
        best = agreement;
        nearest = swap;
      }
    }
    return nearest;
  }
}
