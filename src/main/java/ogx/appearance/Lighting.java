package ogx.appearance;

import java.util.Optional;
import ogx.material.Colour;

/** How a surface answers light. */
public sealed interface Lighting {
  /** The largest exponent that fixed-function OpenGL accepts. */
  float SHINIEST = 128;

  /** It shows its colour whatever the light. */
  record Unlit() implements Lighting {}

  /**
   * Diffuse light and a highlight, as Ogre 1.x shades.
   *
   * @param specular in the appearance's colour space
   */
  record Phong(Colour specular, float shininess) implements Lighting {
    public static final Phong MATT = new Phong(Colour.BLACK, 0);

    /** The inverse of {@link #roughness}. */
    static Phong ofRoughness(Colour specular, float roughness) {
      return new Phong(
          specular, (float) Math.max(0, 2 / StrictMath.pow(Math.max(roughness, 0.02), 4) - 2));
    }

    /** Returns the roughness with the same highlight width (Walter and others, 2007). */
    public float roughness() {
      return Colours.isBlack(specular)
          ? 1
          : (float) Math.sqrt(Math.sqrt(2 / (Math.max(0, shininess) + 2.0)));
    }

    /** Returns what {@link MetalRoughness#highlight} made this from, if it did. */
    Optional<MetalRoughness> origin(Colour base) {
      if (shininess < 1 || shininess > SHINIEST) {
        return Optional.empty();
      }
      double exponent = (SHINIEST - 1.0) * (shininess - 1) / (SHINIEST - shininess);
      var guess =
          new MetalRoughness(
              1 - specular.alpha(), (float) Math.sqrt(Math.sqrt(2 / (exponent + 2))));
      Colour expected = guess.highlight(base).specular;
      // Near the shiniest, a float tells the roughness only roughly.
      boolean fits =
          Colours.areAlike(Colours.times(expected, 0.01f), Colours.times(specular, 0.01f));
      return fits ? Optional.of(guess) : Optional.empty();
    }
  }

  /** glTF's model. A metal-roughness layer is multiplied by both numbers. */
  record MetalRoughness(float metalness, float roughness) implements Lighting {
    /** What a surface that is not metal reflects head-on. */
    private static final float DIELECTRIC = 0.04f;

    /**
     * Returns a highlight about as wide, which fades as it widens. Nothing is lost: the exponent
     * nears its limit without reaching it, and the specular alpha, which no engine reads, holds the
     * share that is not metal.
     *
     * @param base as displayed
     */
    public Phong highlight(Colour base) {
      double exponent = 2 / StrictMath.pow(roughness, 4) - 2;
      Colour reflected =
          Colours.plus(
              Colours.times(base, metalness),
              Colours.times(Colour.WHITE, DIELECTRIC * (1 - metalness)));
      return new Phong(
          Colours.withAlpha(Colours.times(reflected, 1 - roughness), 1 - metalness),
          (float) (1 + (SHINIEST - 1) / (1 + (SHINIEST - 1) / exponent)));
    }
  }
}
