package ogx.appearance;

import java.util.List;
import java.util.Optional;
import ogx.appearance.ImageLayer.Role;
import ogx.material.Colour;

/**
 * How a material looks, whatever format it came from or goes to.
 *
 * <pre>
 * paint  = vertex colour, then each layer that {@linkplain Role#paints paints}, in order
 * colour = (ambient light * ambient + direct light * base) * paint + highlight
 *          + emissive + each emissive layer
 * alpha  = base alpha * vertex alpha * the lowest colour layer's alpha * each opacity layer
 * </pre>
 *
 * An unlit surface shows {@code base * paint}, and its emission.
 *
 * @param <I> what stands for an image, such as its name
 * @param space of every colour here, and of the vertex colours that go with it
 * @param emissive a glow that no image changes
 * @param vertexColours whether the mesh's colours show, if it has any
 */
public record Appearance<I>(
    ColourSpace space,
    Colour base,
    Colour ambient,
    Colour emissive,
    Lighting lighting,
    Transparency transparency,
    boolean twoSided,
    boolean vertexColours,
    List<ImageLayer<I>> layers) {
  public Appearance {
    layers = List.copyOf(layers);
  }

  /** Returns the same look, with its numbers in another colour space. */
  public Appearance<I> in(ColourSpace other) {
    return new Appearance<>(
        other,
        space.to(other, base),
        space.to(other, ambient),
        space.to(other, emissive),
        lighting instanceof Lighting.Phong phong
            ? new Lighting.Phong(space.to(other, phong.specular()), phong.shininess())
            : lighting,
        transparency,
        twoSided,
        vertexColours,
        layers.stream().map(layer -> layer.withTint(space.to(other, layer.tint()))).toList());
  }

  /** Returns the layers of one role, from the bottom up. */
  public List<ImageLayer<I>> layers(Role role) {
    return layers.stream().filter(layer -> layer.role() == role).toList();
  }

  /** Returns the lowest layer of a role. */
  public Optional<ImageLayer<I>> layer(Role role) {
    return layers.stream().filter(layer -> layer.role() == role).findFirst();
  }

  public boolean isLit() {
    return !(lighting instanceof Lighting.Unlit);
  }

  public <J> Appearance<J> withLayers(List<ImageLayer<J>> others) {
    return new Appearance<>(
        space, base, ambient, emissive, lighting, transparency, twoSided, vertexColours, others);
  }

  public Appearance<I> withLighting(Lighting other) {
    return new Appearance<>(
        space, base, ambient, emissive, other, transparency, twoSided, vertexColours, layers);
  }

  /** Returns a copy that covers the scene otherwise, with another alpha in its base colour. */
  public Appearance<I> withTransparency(Transparency other, float alpha) {
    return new Appearance<>(
        space,
        Colours.withAlpha(base, alpha),
        ambient,
        emissive,
        lighting,
        other,
        twoSided,
        vertexColours,
        layers);
  }
}
