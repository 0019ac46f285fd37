package ogx.geometry;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;

/** Splits a matrix into a stretch and then a turn, by Newton's iteration (Higham, 1986). */
public final class PolarDecomposition {
  /** Each step at least halves the stretch, so this many undo any that floats can hold. */
  private static final int MOST_STEPS = 300;

  private static final double SETTLED = 1e-14;

  private PolarDecomposition() {}

  /**
   * Returns the orthogonal matrix nearest to a matrix. It mirrors if the matrix does, and is not
   * finite if the matrix is singular.
   */
  public static Matrix3d orthogonal(Matrix3dc matrix) {
    var nearest = new Matrix3d(matrix);
    var inverse = new Matrix3d();
    for (int step = 0; step < MOST_STEPS && nearest.isFinite(); step++) {
      if (nearest.invert(inverse).transpose().equals(nearest, SETTLED)) {
        break;
      }
      nearest.add(inverse).scale(0.5);
    }
    return nearest;
  }
}
