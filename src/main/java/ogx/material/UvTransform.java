package ogx.material;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An affine map of texture coordinates, with (0, 0) at the image's top left: {@code u' = uu * u +
 * uv * v + uOffset} and {@code v' = vu * u + vv * v + vOffset}.
 */
public record UvTransform(float uu, float uv, float uOffset, float vu, float vv, float vOffset) {
  /** Leaves coordinates as they are. */
  public static final UvTransform IDENTITY = new UvTransform(1, 0, 0, 0, 1, 0);

  /** Composes the scaling, scrolling and rotation of a texture unit as Ogre does. */
  static UvTransform of(float scaleU, float scaleV, float scrollU, float scrollV, float degrees) {
    double cos = StrictMath.cos(Math.toRadians(degrees));
    double sin = StrictMath.sin(Math.toRadians(degrees));
    double u = scrollU - 0.5 / scaleU;
    double v = scrollV - 0.5 / scaleV;
    return new UvTransform(
        (float) (cos / scaleU),
        (float) (0 - sin / scaleV),
        (float) (cos * u - sin * v + 0.5),
        (float) (sin / scaleU),
        (float) (cos / scaleV),
        (float) (sin * u + cos * v + 0.5));
  }

  static Optional<UvTransform> parse(List<String> words) {
    List<Float> m =
        Stream.of(0, 1, 3, 4, 5, 7)
            .flatMap(at -> PropertyValues.number(words, at).stream())
            .toList();
    return m.size() < 6
        ? Optional.empty()
        : Optional.of(new UvTransform(m.get(0), m.get(1), m.get(2), m.get(3), m.get(4), m.get(5)));
  }

  /** Returns the 4 by 4 matrix that a script holds. */
  List<Float> rows() {
    return List.of(uu, uv, 0f, uOffset, vu, vv, 0f, vOffset, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f);
  }
}
