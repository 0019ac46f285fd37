package ogx.appearance;

import java.util.Objects;
import ogx.material.Colour;

/**
 * One image of an appearance.
 *
 * @param <I> what stands for an image, such as its name
 * @param tint multiplies the colour of a colour, light or emissive layer; in the appearance's space
 * @param strength of occlusion, or the scale of a normal map's slopes
 */
public record ImageLayer<I>(Role role, I image, UvMapping mapping, Colour tint, float strength) {
  /** What an image does. Images of colours are sRGB, and the others are linear. */
  public enum Role {
    /** Multiplies the base colour. The lowest such layer multiplies its alpha too. */
    COLOUR,
    /** Is added to the colour below it. */
    ADDED_COLOUR,
    /** Covers the colour below it by its own alpha. */
    DECAL,
    /** Multiplies the colour below it, as a light map does. */
    LIGHT,
    /** Darkens by its red channel alone: {@code 1 + strength * (red - 1)}, in linear light. */
    OCCLUSION,
    /** Multiplies alpha by its own alpha, or by its grey level if it is opaque throughout. */
    OPACITY,
    /** Is added after lighting. */
    EMISSIVE,
    /** Multiplies the highlight's colour. */
    SPECULAR,
    /** Holds normals in tangent space. */
    NORMAL,
    /** Holds roughness in green and metalness in blue. */
    METAL_ROUGHNESS,
    /** Multiplies roughness by its red channel. */
    ROUGHNESS,
    /** Multiplies metalness by its red channel. */
    METALNESS;

    /** Returns whether it changes the colour that is lit. */
    public boolean paints() {
      return compareTo(OCCLUSION) <= 0;
    }
  }

  public static <I> ImageLayer<I> of(Role role, I image, UvMapping mapping) {
    return new ImageLayer<>(role, image, mapping, Colour.WHITE, 1);
  }

  public <J> ImageLayer<J> withImage(J other) {
    return new ImageLayer<>(role, other, mapping, tint, strength);
  }

  public ImageLayer<I> withTint(Colour other) {
    return new ImageLayer<>(role, image, mapping, other, strength);
  }

  public ImageLayer<I> withMapping(UvMapping other) {
    return new ImageLayer<>(role, image, other, tint, strength);
  }

  /** Returns whether both show the same texel at every place of a mesh. */
  public boolean samples(ImageLayer<I> other) {
    return mapping.equals(other.mapping) && Objects.equals(image, other.image);
  }
}
