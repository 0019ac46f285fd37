package ogx.scene.max;

import ogx.scene.SceneMaterial;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;

/** What the numbers of 3ds Max's Standard material and bitmap mean. Both formats store them. */
final class StandardMaterial {
  private StandardMaterial() {}

  /** Applies three fractions to a material whose colours are set. */
  static void shade(
      SceneMaterial material, double glossiness, double specularLevel, double selfIllumination) {
    material.shininess = StrictMath.pow(2, 10 * Math.min(glossiness, 1));
    material.specular = material.specular.mul(specularLevel, new Vector3d());
    material.selfIllumination = selfIllumination;
    material.emissive = material.diffuse.mul(selfIllumination, new Vector3d());
  }

  /** An offset moves the image; tiling and the angle, in radians, work about the image's centre. */
  static Matrix3x2d uvTransform(double[] offset, double[] tiling, double angle) {
    double sine = StrictMath.sin(angle);
    double cosine = StrictMath.cos(angle);
    return new Matrix3x2d()
        .translate(0.5, 0.5)
        .scale(tiling[0], tiling[1])
        .mul(new Matrix3x2d(cosine, sine, -sine, cosine, 0, 0))
        .translate(-0.5 - offset[0], -0.5 - offset[1]);
  }
}
