package ogx.scene.collada;

import java.util.Map;
import java.util.function.Function;
import ogx.geometry.RowMatrices;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A node's transform: the product of the steps that it lists, each of which may be animated. */
final class ColladaTransform {
  private static final Map<String, Integer> SIZES =
      Map.of("matrix", 16, "translate", 3, "rotate", 4, "scale", 3, "lookat", 9, "skew", 7);

  private ColladaTransform() {}

  /** Returns how many numbers a step holds, or 0 if the element is no step. */
  static int size(ColladaElement element) {
    return SIZES.getOrDefault(element.tag, 0);
  }

  /** Returns the transform, given the numbers of each step. */
  static Matrix4d of(ColladaElement node, Function<ColladaElement, double[]> numbers) {
    var product = new Matrix4d();
    for (ColladaElement step : node.children) {
      if (size(step) > 0) {
        product.mul(step(step.tag, numbers.apply(step)));
      }
    }
    return product;
  }

  private static Matrix4d step(String kind, double[] numbers) {
    Vector3d first = vector(numbers, 0);
    Matrix4d step =
        switch (kind) {
          case "translate" -> new Matrix4d().translation(first);
          case "scale" -> new Matrix4d().scaling(first);
          case "rotate" -> rotation(first.normalize(), Math.toRadians(numbers[3]));
          case "lookat" ->
              new Matrix4d()
                  .setLookAt(first, vector(numbers, 3), vector(numbers, 6))
                  .invertAffine();
          case "skew" ->
              skew(Math.toRadians(numbers[0]), vector(numbers, 1), vector(numbers, 4).normalize());
          default -> RowMatrices.affine(numbers, 0);
        };
    // Exporters write a zero axis for a step that does nothing.
    return step.isFinite() ? step : new Matrix4d();
  }

  private static Matrix4d rotation(Vector3d axis, double angle) {
    // JOML would use Math.sin, whose last bit differs between platforms.
    axis.mul(StrictMath.sin(angle / 2));
    return new Matrix4d()
        .rotation(new Quaterniond(axis.x, axis.y, axis.z, StrictMath.cos(angle / 2)));
  }

  /** Shifts points along one direction, so far that the other one turns by the angle. */
  private static Matrix4d skew(double angle, Vector3d turned, Vector3d along) {
    double ahead = turned.dot(along);
    var across = new Vector3d(turned).fma(-ahead, along);
    double slope = ahead / across.length();
    across.normalize(StrictMath.tan(StrictMath.atan(slope) + angle) - slope);
    var shear = new Matrix3d();
    for (int column = 0; column < 3; column++) {
      shear.setColumn(
          column, shear.getColumn(column, new Vector3d()).fma(across.get(column), along));
    }
    return new Matrix4d(shear);
  }

  private static Vector3d vector(double[] numbers, int start) {
    return new Vector3d(numbers[start], numbers[start + 1], numbers[start + 2]);
  }
}
