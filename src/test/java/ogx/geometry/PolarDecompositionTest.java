package ogx.geometry;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.joml.Matrix3d;
import org.junit.jupiter.api.Test;

class PolarDecompositionTest {
  @Test
  void aStretchAlongSlantedAxesIsTakenOutOfATurnAndOfAMirror() {
    Matrix3d stretch = new Matrix3d().rotationX(0.4).scale(1e4, 2, 1e-3).rotateX(-0.4);
    for (double mirror : new double[] {1, -1}) {
      Matrix3d turn = new Matrix3d().rotationXYZ(1, 2, 3).scale(mirror, 1, 1);

      assertTrue(
          PolarDecomposition.orthogonal(turn.mul(stretch, new Matrix3d())).equals(turn, 1e-9));
    }
  }

  @Test
  void aFlatMatrixHasNoTurn() {
    assertFalse(PolarDecomposition.orthogonal(new Matrix3d().scaling(1, 0, 1)).isFinite());
  }
}
