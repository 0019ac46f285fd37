package ogx.export.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.appearance.Appearance;
import ogx.appearance.Colours;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.appearance.Transparency;
import ogx.appearance.UvMapping;
import ogx.material.Colour;
import ogx.material.TextureUnit.AddressMode;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Vector3dc;

/** Reads how a scene's material looks, by the customs of the tools that write such files. */
record SceneAppearance(SceneMaterial material, DerivedImages images) {
  /** Returns a map as a layer on a UV set of the exported mesh. */
  static ImageLayer<Image> layer(TextureMap map, Image image, int uvSet, boolean flipsV) {
    Role role =
        switch (map.slot) {
          case DIFFUSE ->
              switch (map.blend) {
                case MULTIPLY -> Role.COLOUR;
                case ADD -> Role.ADDED_COLOUR;
                case OVER -> Role.DECAL;
              };
          case OPACITY -> Role.OPACITY;
          case SPECULAR -> Role.SPECULAR;
          case EMISSIVE -> Role.EMISSIVE;
          case LIGHT -> Role.LIGHT;
          case OCCLUSION -> Role.OCCLUSION;
          case NORMAL -> Role.NORMAL;
          case METAL_ROUGHNESS -> Role.METAL_ROUGHNESS;
        };
    var mapping =
        new UvMapping(
            uvSet, UvMatrices.exported(map.transform, flipsV), wrap(map.wrapU), wrap(map.wrapV));
    return new ImageLayer<>(role, image, mapping, Colour.WHITE, UvMatrices.finite(map.strength));
  }

  /**
   * Returns the look, in the material's own colour space.
   *
   * @param maps the layers of those of its maps that are images
   */
  Appearance<Image> read(List<ImageLayer<Image>> maps, boolean vertexColours, boolean hasNormals) {
    List<ImageLayer<Image>> layers = withLowestAsColour(maps);
    Optional<ImageLayer<Image>> diffuse =
        layers.stream().filter(layer -> layer.role() == Role.COLOUR).findFirst();
    // Tools link the colour image to opacity for the sake of its alpha, even if it has none.
    layers.removeIf(layer -> repeats(layer, diffuse, DerivedImages.Coverage.COLOUR));
    boolean hasOpacityMap = layers.stream().anyMatch(layer -> layer.role() == Role.OPACITY);
    layers.removeIf(layer -> repeats(layer, diffuse, DerivedImages.Coverage.ALPHA));

    boolean mapReplacesOpacity =
        material.opacity <= 0 && maps.stream().anyMatch(layer -> layer.role() == Role.OPACITY);
    float opacity =
        material.alpha == SceneMaterial.Alpha.OPAQUE || mapReplacesOpacity
            ? 1
            : share(material.opacity);
    Colour base =
        diffuse.isEmpty() || material.tintsDiffuseMap ? colour(material.diffuse) : Colour.WHITE;
    Colour emissive = emission(layers, diffuse);
    return new Appearance<>(
        material.space,
        Colours.withAlpha(base, opacity),
        material.ambient == null ? base : colour(material.ambient),
        emissive,
        hasNormals && !material.unlit ? lighting() : new Lighting.Unlit(),
        switch (material.alpha) {
          case AUTOMATIC -> opacity < 1 || hasOpacityMap ? Transparency.BLENDED : Transparency.NONE;
          case OPAQUE -> Transparency.NONE;
          case MASK -> Transparency.mask(share(material.alphaCutoff));
          case BLEND -> Transparency.BLENDED;
        },
        material.twoSided,
        vertexColours,
        layers);
  }

  /** The lowest diffuse layer has nothing below it to be added to, or to cover. */
  private static List<ImageLayer<Image>> withLowestAsColour(List<ImageLayer<Image>> maps) {
    var layers = new ArrayList<>(maps);
    maps.stream()
        .filter(layer -> List.of(Role.COLOUR, Role.ADDED_COLOUR, Role.DECAL).contains(layer.role()))
        .findFirst()
        .ifPresent(
            lowest ->
                layers.set(
                    maps.indexOf(lowest),
                    ImageLayer.of(Role.COLOUR, lowest.image(), lowest.mapping())));
    return layers;
  }

  private boolean repeats(
      ImageLayer<Image> layer,
      Optional<ImageLayer<Image>> diffuse,
      DerivedImages.Coverage coverage) {
    return layer.role() == Role.OPACITY
        && diffuse.isPresent()
        && diffuse.get().image().equals(layer.image())
        && diffuse.get().mapping().set() == layer.mapping().set()
        && images.coverage(layer.image()) == coverage;
  }

  /** Tints or adds the emissive layers, and returns the glow that needs none. */
  private Colour emission(List<ImageLayer<Image>> layers, Optional<ImageLayer<Image>> diffuse) {
    Colour emissive = colour(material.emissive);
    if (layers.stream().anyMatch(layer -> layer.role() == Role.EMISSIVE)) {
      if (material.tintsDiffuseMap) {
        layers.replaceAll(
            layer -> layer.role() == Role.EMISSIVE ? layer.withTint(emissive) : layer);
      }
    } else if (material.selfIllumination > 0 && diffuse.isPresent()) {
      layers.add(
          ImageLayer.of(Role.EMISSIVE, diffuse.get().image(), diffuse.get().mapping())
              .withTint(Colours.times(Colour.WHITE, share(material.selfIllumination))));
    } else {
      return emissive;
    }
    return Colour.BLACK;
  }

  private Lighting lighting() {
    if (material.metalRoughness) {
      return new Lighting.MetalRoughness(share(material.metalness), share(material.roughness));
    }
    return material.shininess > 0
        ? new Lighting.Phong(
            colour(material.specular), (float) Math.min(material.shininess, Float.MAX_VALUE))
        : Lighting.Phong.MATT;
  }

  private static Colour colour(Vector3dc rgb) {
    return Colour.of(
        UvMatrices.finite(rgb.x()), UvMatrices.finite(rgb.y()), UvMatrices.finite(rgb.z()));
  }

  private static float share(double value) {
    return value > 0 ? (float) Math.min(1, value) : 0;
  }

  private static AddressMode wrap(TextureMap.Wrap wrap) {
    return switch (wrap) {
      case REPEAT -> AddressMode.WRAP;
      case CLAMP -> AddressMode.CLAMP;
      case MIRROR -> AddressMode.MIRROR;
    };
  }
}
