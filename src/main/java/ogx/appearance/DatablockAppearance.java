package ogx.appearance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import ogx.appearance.ImageLayer.Role;
import ogx.material.Colour;
import ogx.material.Statement;
import ogx.material.TextureUnit.AddressMode;
import ogx.material.UvTransform;
import ogx.material.hlms.HlmsVocabulary;
import ogx.material.script.TokenSpelling;

/** Reads how one of Ogre-Next's datablocks looks, in linear colours. */
final class DatablockAppearance {
  /** The engine has one number for metalness and for the Fresnel term, and this is its default. */
  private static final float FRESNEL = 0.818f;

  private final String name;
  private final Statement datablock;
  private final Consumer<String> losses;
  private final List<ImageLayer<String>> layers = new ArrayList<>();

  DatablockAppearance(String name, Statement datablock, Consumer<String> losses) {
    this.name = name;
    this.datablock = datablock;
    this.losses = losses;
  }

  Appearance<String> read() {
    boolean unlit = datablock.name().equals(HlmsVocabulary.UNLIT);
    Colour base = unlit ? unlitLayers() : litLayers();
    Colour emissive = unlit ? Colour.BLACK : emission();
    Lighting lighting = unlit ? new Lighting.Unlit() : lighting();
    for (Statement slot : datablock.children()) {
      texture(slot)
          .filter(file -> layers.stream().noneMatch(layer -> layer.image().equals(file)))
          .ifPresent(
              file ->
                  losses.accept(
                      "the image `" + file + "` of the material `" + name + "` is left out"));
    }
    return new Appearance<>(
        ColourSpace.LINEAR,
        base,
        Colours.withAlpha(base, 1),
        emissive,
        lighting,
        new Transparency(mode(), cutoff(unlit ? 1 : base.alpha())),
        word(datablock, "two_sided", "false").equals("true")
            || !word(block(datablock, "macroblock"), "cull_mode", "clockwise").equals("clockwise"),
        unlit,
        layers);
  }

  private Colour unlitLayers() {
    for (int index = 0; index < 16; index++) {
      Statement slot = block(datablock, "diffuse_map" + index);
      paint(slot, index == 0 ? "Multiply" : word(slot, "blendmode", ""));
    }
    return colour(datablock, "diffuse", Colour.WHITE);
  }

  private Colour litLayers() {
    Statement diffuse = block(datablock, "diffuse");
    paint(diffuse, "Multiply");
    // A weight map spreads the details over a terrain, which layers cannot say.
    if (texture(block(datablock, "detail_weight")).isEmpty()) {
      for (int index = 0; index < 4; index++) {
        Statement slot = block(datablock, "detail_diffuse" + index);
        paint(slot, word(slot, "mode", ""));
      }
    }
    if (add(Role.NORMAL, block(datablock, "normal")).isEmpty()) {
      add(Role.NORMAL, block(datablock, "detail_normal0"));
    }
    Colour base = colour(diffuse, "value", Colour.WHITE);
    if (texture(diffuse).isEmpty()) {
      base = Colours.times(base, colour(diffuse, "background", Colour.WHITE));
    }
    Statement transparency = block(datablock, "transparency");
    return Colours.withAlpha(base, number(transparency, "value", 0, 1));
  }

  private void paint(Statement slot, String mode) {
    boolean lowest = layers.isEmpty();
    switch (mode) {
      case "Multiply" -> add(lowest ? Role.COLOUR : Role.LIGHT, slot);
      case "Multiply2x" ->
          add(lowest ? Role.COLOUR : Role.LIGHT, slot)
              .ifPresent(unused -> tint(Colour.of(2, 2, 2)));
      case "Add" -> add(Role.ADDED_COLOUR, slot);
      case "", "NormalNonPremul", "NormalPremul" -> add(lowest ? Role.COLOUR : Role.DECAL, slot);
      default -> {}
    }
  }

  private Colour emission() {
    Statement slot = block(datablock, "emissive");
    Colour value = colour(slot, "value", Colour.BLACK);
    boolean lights = word(slot, "lightmap", "false").equals("true");
    if (add(lights ? Role.LIGHT : Role.EMISSIVE, slot).isEmpty()) {
      return value;
    }
    // The engine takes a black value beside a map for no value.
    tint(Colours.isBlack(value) ? Colour.WHITE : value);
    return Colour.BLACK;
  }

  private Lighting lighting() {
    Statement roughness = block(datablock, "roughness");
    Statement metalness = block(datablock, "metalness");
    Statement specular = block(datablock, "specular");
    boolean metallic = word(datablock, "workflow", "").equals("metallic");
    float rough = number(roughness, "value", 0, 1);
    add(metallic ? Role.METALNESS : Role.SPECULAR, metallic ? metalness : specular);
    if (add(Role.ROUGHNESS, roughness).isEmpty() && !metallic) {
      return Lighting.Phong.ofRoughness(colour(specular, "value", Colour.WHITE), rough);
    }
    float fresnel = number(block(datablock, "fresnel"), "value", 0, FRESNEL);
    return new Lighting.MetalRoughness(
        metallic ? number(metalness, "value", 0, fresnel) : 0, rough);
  }

  private Transparency.Mode mode() {
    if (datablock.blocks("blendblock").isEmpty()) {
      return word(block(datablock, "transparency"), "mode", "None").equals("None")
          ? Transparency.Mode.OPAQUE
          : Transparency.Mode.BLEND;
    }
    Statement blend = block(datablock, "blendblock");
    String source = word(blend, "src_blend_factor", "one");
    String destination = word(blend, "dst_blend_factor", "zero");
    if (source.equals("dst_colour") || destination.equals("src_colour")) {
      return Transparency.Mode.MULTIPLY;
    }
    return switch (destination) {
      case "zero" -> Transparency.Mode.OPAQUE;
      case "one", "one_minus_src_colour" -> Transparency.Mode.ADD;
      default -> Transparency.Mode.BLEND;
    };
  }

  /** A lit datablock tests its image's alpha alone, and an appearance the whole product. */
  private float cutoff(float alpha) {
    boolean castersOnly =
        datablock.properties("alpha_test").stream()
            .anyMatch(test -> test.arguments().contains("true"));
    return word(datablock, "alpha_test", "").contains("greater") && !castersOnly
        ? number(datablock, "alpha_test", 1, 0.5f) * alpha
        : 0;
  }

  private Optional<String> add(Role role, Statement slot) {
    Optional<String> file = texture(slot);
    float strength = role == Role.NORMAL ? number(slot, "value", 0, 1) : 1;
    file.ifPresent(
        image -> layers.add(new ImageLayer<>(role, image, mapping(slot), Colour.WHITE, strength)));
    return file;
  }

  private void tint(Colour colour) {
    layers.set(layers.size() - 1, layers.get(layers.size() - 1).withTint(colour));
  }

  private static Optional<String> texture(Statement slot) {
    return Optional.of(word(slot, "texture", "")).filter(file -> !file.isEmpty());
  }

  private static UvMapping mapping(Statement slot) {
    Statement sampler = block(slot, "sampler");
    return new UvMapping(
        (int) number(slot, "uv", 0, 0), transform(slot), wrap(sampler, "u"), wrap(sampler, "v"));
  }

  private static UvTransform transform(Statement slot) {
    if (slot.keyword().startsWith("detail")) {
      return new UvTransform(
          number(slot, "scale", 0, 1),
          0,
          number(slot, "offset", 0, 0),
          0,
          number(slot, "scale", 1, 1),
          number(slot, "offset", 1, 0));
    }
    // Each row of the matrix is one word.
    List<Float> m =
        slot.properties("animate").stream()
            .flatMap(matrix -> matrix.arguments().stream())
            .flatMap(row -> List.of(row.replaceAll("[\\[\\] ]", "").split(",")).stream())
            .map(TokenSpelling::number)
            .toList();
    return m.size() < 8 || m.contains(Float.NaN)
        ? UvTransform.IDENTITY
        : new UvTransform(m.get(0), m.get(1), m.get(3), m.get(4), m.get(5), m.get(7));
  }

  /** Unlike a texture unit, a sampler clamps unless it is told otherwise. */
  private static AddressMode wrap(Statement sampler, String axis) {
    return switch (word(sampler, axis, "clamp")) {
      case "clamp" -> AddressMode.CLAMP;
      case "mirror" -> AddressMode.MIRROR;
      case "border" -> AddressMode.BORDER;
      default -> AddressMode.WRAP;
    };
  }

  private static Statement block(Statement parent, String key) {
    return parent.blocks(key).stream().findFirst().orElseGet(() -> Statement.block(key));
  }

  private static String word(Statement parent, String key, String fallback) {
    return parent.properties(key).stream().findFirst().map(Statement::name).orElse(fallback);
  }

  private static float number(Statement parent, String key, int index, float fallback) {
    return parent.properties(key).stream()
        .flatMap(property -> property.arguments().stream().skip(index).limit(1))
        .map(TokenSpelling::number)
        .filter(Float::isFinite)
        .findFirst()
        .orElse(fallback);
  }

  private static Colour colour(Statement parent, String key, Colour fallback) {
    return new Colour(
        number(parent, key, 0, fallback.red()),
        number(parent, key, 1, fallback.green()),
        number(parent, key, 2, fallback.blue()),
        number(parent, key, 3, 1));
  }
}
