package ogx.appearance;

import static ogx.io.Floats.sixDigits;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import ogx.appearance.ImageLayer.Role;
import ogx.io.Floats;
import ogx.material.Colour;
import ogx.material.Statement;
import ogx.material.TextureUnit.AddressMode;
import ogx.material.UvTransform;
import ogx.material.hlms.HlmsVocabulary;

/**
 * Writes an appearance as one of Ogre-Next's datablocks, with its images as they are.
 *
 * @param <I> what stands for an image
 */
public final class DatablockBuilder<I> {
  /** What a datablock has no place for. */
  public enum Loss {
    VERTEX_COLOURS,
    /** The glow that needs no image. */
    GLOW,
    LAYER,
    /** A layer's transform. */
    TRANSFORM
  }

  /** Smoother surfaces make the engine's shader divide by zero. */
  private static final float SMOOTHEST = 0.02f;

  /** What a surface that is not metal reflects head-on. The engine's default is 0.818. */
  private static final float DIELECTRIC = 0.04f;

  private static final int DETAIL_MAPS = 4;
  private static final int UNLIT_MAPS = 16;

  private final Appearance<I> look;
  private final Function<I, String> fileNames;
  private final BiConsumer<Loss, Optional<I>> losses;
  private final List<ImageLayer<I>> left;
  private final List<Statement> members = new ArrayList<>();

  private DatablockBuilder(
      Appearance<I> look, Function<I, String> fileNames, BiConsumer<Loss, Optional<I>> losses) {
    this.look = look.in(ColourSpace.LINEAR);
    this.fileNames = fileNames;
    this.losses = losses;
    left = new ArrayList<>(this.look.layers());
  }

  /**
   * Returns what {@link ogx.material.Material#datablock} holds.
   *
   * @param losses is told of each loss, with the image that it concerns
   */
  public static <I> Statement build(
      Appearance<I> look, Function<I, String> fileNames, BiConsumer<Loss, Optional<I>> losses) {
    return new DatablockBuilder<>(look, fileNames, losses).build();
  }

  private Statement build() {
    if (look.isLit()) {
      addPaint();
      addLighting();
      addNormalMap();
      addEmission();
    } else {
      addUnlitPaint();
    }
    addTransparency();
    left.forEach(layer -> losses.accept(Loss.LAYER, Optional.of(layer.image())));
    return Statement.block("datablock", look.isLit() ? HlmsVocabulary.PBS : HlmsVocabulary.UNLIT)
        .withChildren(members)
        .normalised();
  }

  private void addPaint() {
    if (look.vertexColours()) {
      losses.accept(Loss.VERTEX_COLOURS, Optional.empty());
    }
    // Only a detail map has a transform, and only the main map's alpha is opacity.
    Optional<ImageLayer<I>> main =
        look.layer(Role.COLOUR).filter(layer -> !isTiled(layer) || look.transparency().usesAlpha());
    main.ifPresent(left::remove);
    Colour base = Colours.times(look.base(), main.map(ImageLayer::tint).orElse(Colour.WHITE));
    List<ImageLayer<I>> details = takePaint(DETAIL_MAPS, false);
    for (int index = 0; index < details.size(); index++) {
      ImageLayer<I> layer = details.get(index);
      base = Colours.times(base, multiplies(layer) ? layer.tint() : Colour.WHITE);
      members.add(detail("detail_diffuse" + index, layer).plus(property("mode", mode(layer))));
    }
    members.add(slot("diffuse", main).plus(rgb("value", base)));
  }

  private void addLighting() {
    float roughness;
    if (look.lighting() instanceof Lighting.MetalRoughness factors) {
      members.add(property("workflow", "metallic"));
      members.add(slot("metalness", take(Role.METALNESS)).plus(value(factors.metalness())));
      roughness = factors.roughness();
    } else {
      var phong = (Lighting.Phong) look.lighting();
      members.add(slot("specular", take(Role.SPECULAR)).plus(rgb("value", phong.specular())));
      members.add(Statement.block("fresnel").plus(value(DIELECTRIC)));
      roughness = phong.roughness();
    }
    members.add(
        slot("roughness", take(Role.ROUGHNESS)).plus(value(Math.max(roughness, SMOOTHEST))));
  }

  private void addNormalMap() {
    take(Role.NORMAL)
        .map(
            layer ->
                (isTiled(layer)
                        ? detail("detail_normal0", layer)
                        : slot("normal", Optional.of(layer)))
                    .plus(value(layer.strength())))
        .ifPresent(members::add);
  }

  private void addEmission() {
    Optional<ImageLayer<I>> map = take(Role.EMISSIVE);
    if (map.isPresent() && !Colours.isBlack(look.emissive())) {
      losses.accept(Loss.GLOW, Optional.empty());
    }
    Colour glow = map.map(ImageLayer::tint).orElse(look.emissive());
    // Beside a map, the engine takes black for no factor.
    if (!Colours.isBlack(glow)) {
      members.add(slot("emissive", map).plus(rgb("value", glow)));
    }
  }

  private void addUnlitPaint() {
    Colour base = look.base();
    List<ImageLayer<I>> layers = takePaint(UNLIT_MAPS, true);
    for (int index = 0; index < layers.size(); index++) {
      ImageLayer<I> layer = layers.get(index);
      base = Colours.times(base, multiplies(layer) ? layer.tint() : Colour.WHITE);
      Statement map = map("diffuse_map" + index, layer);
      map = index == 0 ? map : map.plus(property("blendmode", mode(layer)));
      members.add(layer.mapping().isTransformed() ? map.plus(matrix(layer.mapping())) : map);
    }
    if (layers.isEmpty()) {
      base = Colours.plus(base, look.emissive());
    } else if (!Colours.isBlack(look.emissive())) {
      losses.accept(Loss.GLOW, Optional.empty());
    }
    members.add(numbers("diffuse", base.red(), base.green(), base.blue(), base.alpha()));
  }

  private void addTransparency() {
    Transparency transparency = look.transparency();
    float alpha = look.base().alpha();
    if (transparency.cutoff() > 0) {
      // It discards where `threshold > alpha`, and a lit one leaves the factor out of that alpha.
      float threshold = transparency.cutoff() / (look.isLit() ? Math.max(alpha, 1e-3f) : 1);
      members.add(property("alpha_test", "greater", sixDigits(threshold)));
    }
    if (transparency.mode() == Transparency.Mode.BLEND && look.isLit()) {
      members.add(
          Statement.block("transparency").plus(value(alpha)).plus(property("mode", "Fade")));
    } else if (transparency.mode() != Transparency.Mode.OPAQUE) {
      members.add(
          switch (transparency.mode()) {
            case ADD -> blend("one", "one");
            case MULTIPLY -> blend("dst_colour", "zero");
            default -> blend("src_alpha", "one_minus_src_alpha");
          });
    }
    Statement state = Statement.block("macroblock");
    if (transparency.mode() != Transparency.Mode.OPAQUE) {
      state = state.plus(property("depth_write", "false"));
    }
    if (look.twoSided() && look.isLit()) {
      members.add(property("two_sided", "true"));
    } else if (look.twoSided()) {
      state = state.plus(property("cull_mode", "none"));
    }
    members.add(state);
  }

  private static Statement blend(String source, String destination) {
    return Statement.block("blendblock")
        .plus(property("src_blend_factor", source))
        .plus(property("dst_blend_factor", destination));
  }

  private Optional<ImageLayer<I>> take(Role role) {
    Optional<ImageLayer<I>> layer = left.stream().filter(each -> each.role() == role).findFirst();
    layer.ifPresent(left::remove);
    return layer;
  }

  /** Occlusion is in the red channel alone, so it has to become a light map first. */
  private List<ImageLayer<I>> takePaint(int most, boolean withGlow) {
    List<ImageLayer<I>> taken =
        Stream.concat(
                left.stream()
                    .filter(layer -> layer.role().paints() && layer.role() != Role.OCCLUSION),
                left.stream().filter(layer -> withGlow && layer.role() == Role.EMISSIVE))
            .limit(most)
            .toList();
    taken.forEach(left::remove);
    return taken;
  }

  private static boolean multiplies(ImageLayer<?> layer) {
    return layer.role() == Role.COLOUR || layer.role() == Role.LIGHT;
  }

  private static String mode(ImageLayer<?> layer) {
    return multiplies(layer) ? "Multiply" : layer.role() == Role.DECAL ? "NormalNonPremul" : "Add";
  }

  /** Returns whether a detail map's scale and offset can say its transform. */
  private static boolean isTiled(ImageLayer<?> layer) {
    UvTransform map = layer.mapping().transform();
    return layer.mapping().isTransformed() && map.uv() == 0 && map.vu() == 0;
  }

  private Statement slot(String key, Optional<ImageLayer<I>> layer) {
    layer
        .filter(found -> found.mapping().isTransformed())
        .ifPresent(found -> losses.accept(Loss.TRANSFORM, Optional.of(found.image())));
    return layer.map(found -> map(key, found)).orElse(Statement.block(key));
  }

  private Statement detail(String key, ImageLayer<I> layer) {
    UvTransform map = layer.mapping().transform();
    return isTiled(layer)
        ? map(key, layer)
            .plus(numbers("offset", map.uOffset(), map.vOffset()))
            .plus(numbers("scale", map.uu(), map.vv()))
        : slot(key, Optional.of(layer));
  }

  private Statement map(String key, ImageLayer<I> layer) {
    UvMapping mapping = layer.mapping();
    return Statement.block(key)
        .plus(property("texture", fileNames.apply(layer.image())))
        .plus(property("uv", mapping.set()))
        .plus(
            Statement.block("sampler")
                .plus(property("u", word(mapping.wrapU())))
                .plus(property("v", word(mapping.wrapV()))));
  }

  private static String word(AddressMode mode) {
    return mode.name().toLowerCase(Locale.ROOT);
  }

  private static Statement matrix(UvMapping mapping) {
    UvTransform map = mapping.transform();
    return property(
        "animate",
        row(map.uu(), map.uv(), map.uOffset()),
        row(map.vu(), map.vv(), map.vOffset()),
        "[0, 0, 1, 0]",
        "[0, 0, 0, 1]");
  }

  private static String row(float u, float v, float offset) {
    return Stream.of(u, v, 0f, offset)
        .map(number -> Floats.format(sixDigits(number)))
        .toList()
        .toString();
  }

  private static Statement value(float number) {
    return numbers("value", number);
  }

  private static Statement rgb(String key, Colour colour) {
    return numbers(key, colour.red(), colour.green(), colour.blue());
  }

  private static Statement numbers(String key, Float... numbers) {
    return property(key, Stream.of(numbers).map(Floats::sixDigits).toArray());
  }

  private static Statement property(String key, Object... words) {
    return Statement.property(key, words);
  }
}
