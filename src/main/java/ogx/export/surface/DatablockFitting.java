package ogx.export.surface;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import ogx.appearance.Appearance;
import ogx.appearance.Baking;
import ogx.appearance.ColourSpace;
import ogx.appearance.DatablockBuilder;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.image.Pixels;
import ogx.material.Colour;
import ogx.material.UvTransform;

/**
 * Changes an appearance into one that Ogre-Next's datablocks can say, and that looks the same: by
 * deriving images, and by moving transforms into the vertices. What is still lost is reported.
 */
final class DatablockFitting {
  private final DerivedImages images;
  private final Consumer<String> leaveOut;
  private final List<ImageLayer<Image>> layers = new ArrayList<>();

  DatablockFitting(DerivedImages images, Consumer<String> leaveOut) {
    this.images = images;
    this.leaveOut = leaveOut;
  }

  MaterialVariant fit(String name, Appearance<Image> given, boolean hasNormals) {
    Appearance<Image> look = given.in(ColourSpace.LINEAR);
    for (ImageLayer<Image> layer : look.layers()) {
      switch (layer.role()) {
        case OCCLUSION -> addOcclusion(layer);
        case METAL_ROUGHNESS -> addHalves(layer, look.lighting());
        case OPACITY -> {}
        default -> layers.add(layer);
      }
    }
    look.layers(Role.OPACITY).forEach(this::addOpacity);
    Map<Integer, UvTransform> moved = moveTransformsIntoUvs();
    layers.replaceAll(layer -> layer.withImage(loadable(layer)));
    look = look.withLayers(layers);
    DatablockBuilder.build(look, image -> "image", this::report);
    return new MaterialVariant(name, look, new VertexChanges(Colour.WHITE, moved), hasNormals);
  }

  private void addOcclusion(ImageLayer<Image> layer) {
    float strength = layer.strength();
    images
        .changed(
            layer.image(), "occlusion", strength, map -> Baking.lightOfOcclusion(map, strength))
        .ifPresentOrElse(
            light -> layers.add(ImageLayer.of(Role.LIGHT, light, layer.mapping())),
            () -> leaveOut.accept("occlusion map `" + layer.image().name() + "`"));
  }

  /** The engine reads roughness and metalness each from the first channel of its own image. */
  private void addHalves(ImageLayer<Image> packed, Lighting lighting) {
    addChannel(packed, Role.ROUGHNESS, "roughness", Pixels::green);
    if (lighting instanceof Lighting.MetalRoughness factors && factors.metalness() > 0) {
      addChannel(packed, Role.METALNESS, "metalness", Pixels::blue);
    }
  }

  private void addChannel(
      ImageLayer<Image> packed, Role role, String purpose, IntUnaryOperator channel) {
    images
        .changed(packed.image(), purpose, "", map -> Baking.channel(map, channel))
        .ifPresentOrElse(
            image -> layers.add(ImageLayer.of(role, image, packed.mapping())),
            () -> leaveOut.accept("the " + purpose + " of `" + packed.image().name() + "`"));
  }

  /** Only the main map has opacity. A colour map that lies otherwise goes above it as a detail. */
  private void addOpacity(ImageLayer<Image> opacity) {
    Optional<ImageLayer<Image>> colour =
        layers.stream()
            .filter(layer -> layer.role() == Role.COLOUR)
            .findFirst()
            .filter(layer -> layer.mapping().equals(opacity.mapping()));
    Optional<Image> baked =
        colour.isPresent()
            ? images.combined(colour.get().image(), opacity.image(), "opacity", Baking::withOpacity)
            : images.changed(
                opacity.image(), "opacity", "", map -> Baking.withOpacity(Pixels.WHITE, map));
    if (baked.isEmpty()) {
      leaveOut.accept("opacity map `" + opacity.image().name() + "`");
      return;
    }
    colour.ifPresent(layers::remove);
    layers.add(0, ImageLayer.of(Role.COLOUR, baked.get(), opacity.mapping()));
  }

  /**
   * Gives each UV set the transform of its first main map, as those have none. Its other layers get
   * the remainder, which a detail map can hold.
   */
  private Map<Integer, UvTransform> moveTransformsIntoUvs() {
    var moved = new HashMap<Integer, UvTransform>();
    layers.stream()
        .sorted(Comparator.comparing(layer -> isDetail(layer.role())))
        .map(ImageLayer::mapping)
        .filter(mapping -> UvMatrices.isInvertible(mapping.transform()))
        .forEachOrdered(mapping -> moved.putIfAbsent(mapping.set(), mapping.transform()));
    moved.values().removeIf(UvTransform.IDENTITY::equals);
    moved.forEach((set, map) -> layers.replaceAll(layer -> UvMatrices.after(set, map, layer)));
    return Map.copyOf(moved);
  }

  private static boolean isDetail(Role role) {
    return role == Role.NORMAL || (role.paints() && role != Role.COLOUR);
  }

  private Image loadable(ImageLayer<Image> layer) {
    boolean colours =
        layer.role().paints() || layer.role() == Role.EMISSIVE || layer.role() == Role.SPECULAR;
    return images.loadable(colours ? images.withRgb(layer.image()) : layer.image());
  }

  private void report(DatablockBuilder.Loss loss, Optional<Image> image) {
    String file = "`" + image.map(Image::name).orElse("") + "`";
    leaveOut.accept(
        switch (loss) {
          case VERTEX_COLOURS -> "the colour of its vertices";
          case GLOW -> "the emissive colour beside its map";
          case LAYER -> "map " + file;
          case TRANSFORM -> "the transform of " + file;
        });
  }
}
