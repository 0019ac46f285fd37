package ogx.export.surface;

import ogx.appearance.ImageLayer;
import ogx.appearance.UvMapping;
import ogx.material.UvTransform;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Converts between a scene's UV matrices and a script's. */
final class UvMatrices {
  private static final Matrix3x2dc FLIP_V = new Matrix3x2d(1, 0, 0, -1, 0, 1);
  private static final double NOISE = 1e-7;

  private UvMatrices() {}

  /** Returns a scene's transform for coordinates as they are exported. */
  static UvTransform exported(Matrix3x2dc transform, boolean flipsV) {
    return of(
        flipsV ? new Matrix3x2d(FLIP_V).mul(transform).mul(FLIP_V) : new Matrix3x2d(transform));
  }

  /** Returns a layer with what is left of its transform once a UV set has had another applied. */
  static ImageLayer<Image> after(int set, UvTransform applied, ImageLayer<Image> layer) {
    UvMapping mapping = layer.mapping();
    return mapping.set() != set
        ? layer
        : layer.withMapping(mapping.withTransform(after(applied, mapping.transform())));
  }

  private static UvTransform after(UvTransform applied, UvTransform wanted) {
    return wanted.equals(applied)
        ? UvTransform.IDENTITY
        : of(matrix(wanted).mul(matrix(applied).invert()));
  }

  static boolean isInvertible(UvTransform transform) {
    return matrix(transform).determinant() != 0;
  }

  /** Rounds to a float that a script can hold, with no negative zero or rounding noise. */
  static float finite(double value) {
    return Float.isFinite((float) value) && Math.abs(value) > NOISE ? (float) value : 0;
  }

  private static UvTransform of(Matrix3x2d m) {
    return m.equals(new Matrix3x2d(), NOISE)
        ? UvTransform.IDENTITY
        : new UvTransform(
            finite(m.m00),
            finite(m.m10),
            finite(m.m20),
            finite(m.m01),
            finite(m.m11),
            finite(m.m21));
  }

  private static Matrix3x2d matrix(UvTransform map) {
    return new Matrix3x2d(map.uu(), map.vu(), map.uv(), map.vv(), map.uOffset(), map.vOffset());
  }
}
