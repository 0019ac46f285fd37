package ogx.scene.fbx;

import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What one layer does to one property: up to three curves, or fixed values in their place. */
final class PropertyCurves {
  final @Nullable Curve[] curves = new Curve[3];

  /** NaN where the file gives none. */
  final double[] fixed = {Double.NaN, Double.NaN, Double.NaN};

  /**
   * Returns the component that a name such as {@code d|Y} stands for; any other name is the first.
   */
  static int component(String name) {
    return switch (name) {
      case "Y", "d|Y" -> 1;
      case "Z", "d|Z" -> 2;
      default -> 0;
    };
  }

  Stream<Curve> allCurves() {
    return Stream.of(curves).flatMap(Stream::ofNullable);
  }

  /** Returns the value, with {@code absent}'s components where the track has nothing. */
  Vector3d valueAt(double time, Vector3dc absent) {
    var value = new Vector3d(absent);
    for (int i = 0; i < curves.length; i++) {
      Curve curve = curves[i];
      double component = curve != null ? curve.valueAt(time) : fixed[i];
      if (Double.isFinite(component)) {
        value.setComponent(i, component);
      }
    }
    return value;
  }
}
