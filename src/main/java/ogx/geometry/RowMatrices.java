package ogx.geometry;

import org.joml.Matrix4d;

/** Reads the matrices of formats that store them row by row. */
public final class RowMatrices {
  private RowMatrices() {}

  /** Reads 16 numbers from an offset. The last row is taken to be 0 0 0 1, whatever it holds. */
  public static Matrix4d affine(double[] rows, int start) {
    return new Matrix4d()
        .set(rows, start)
        .transpose()
        .m03(0)
        .m13(0)
        .m23(0)
        .m33(1)
        .determineProperties();
  }
}
