package ogx.export.surface;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ogx.appearance.Appearance;
import ogx.appearance.Colours;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.appearance.Transparency;
import ogx.io.Floats;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Target;
import ogx.material.TextureUnit;

/** Writes an appearance that {@link ScriptFitting} has fitted to a target as one pass. */
public final class PassBuilder {
  private static final Colour NO_GLOW = new Colour(0, 0, 0, 0);

  private final Appearance<Image> look;
  private final Target target;
  private final Function<Image, String> fileNames;
  private final Map<String, Integer> unitCounts = new HashMap<>();
  private Pass pass = Pass.empty();
  private Statement shaders = Statement.block("rtshader_system");

  private PassBuilder(Appearance<Image> look, Target target, Function<Image, String> fileNames) {
    this.look = look;
    this.target = target;
    this.fileNames = fileNames;
  }

  public static Pass build(
      MaterialVariant surface, Target target, Function<Image, String> fileNames) {
    return new PassBuilder(surface.appearance(), target, fileNames).build();
  }

  private Pass build() {
    addColours();
    addHighlight();
    addTransparency();
    if (look.twoSided()) {
      pass = pass.withCulling(Pass.Culling.NONE);
    }
    if (target == Target.JME) {
      for (ImageLayer<Image> layer : look.layers()) {
        int uvSet = layer.role() == Role.LIGHT ? layer.mapping().set() : 0;
        pass =
            pass.plus(TextureUnits.forJme(fileNames.apply(layer.image()), uvSet, layer.mapping()));
      }
      return pass;
    }
    // The order matters: what multiplies must come before what glows.
    List<ImageLayer<Image>> layers =
        look.layers().stream()
            .sorted(Comparator.comparing(layer -> isDiffuse(layer) ? Role.COLOUR : layer.role()))
            .toList();
    layers.stream().filter(layer -> layer.role().paints()).forEach(this::addLayer);
    if (needsTint(look, target)) {
      pass = pass.plus(TextureUnits.tint(rounded(look.base())));
    }
    if (!Colours.isBlack(look.emissive()) && !glowsPlainly()) {
      pass = pass.plus(TextureUnits.glow(rounded(look.emissive())));
    }
    layers.stream().filter(layer -> !layer.role().paints()).forEach(this::addLayer);
    if (isPhysical(look, target)) {
      addMetalRoughness();
    }
    return shaders.children().isEmpty() ? pass : pass.plus(shaders);
  }

  /** Returns whether Ogre 14's {@code metal_roughness} stage lights it. */
  static boolean isPhysical(Appearance<Image> look, Target target) {
    return target == Target.OGRE_14 && look.lighting() instanceof Lighting.MetalRoughness;
  }

  /** Returns whether its glow is its colour image, which is what {@code emissive} gives. */
  static boolean glowsThroughColour(Appearance<Image> look, Target target) {
    List<ImageLayer<Image>> paint =
        look.layers().stream().filter(layer -> layer.role().paints()).toList();
    List<ImageLayer<Image>> glow = look.layers(Role.EMISSIVE);
    return look.isLit()
        && !isPhysical(look, target)
        && !needsTint(look, target)
        && paint.size() == 1
        && glow.size() == 1
        && paint.get(0).role() == Role.COLOUR
        && paint.get(0).samples(glow.get(0));
  }

  /** Returns whether a layer's unit changes nothing, and is there for the user's own shader. */
  static boolean isForShaders(ImageLayer<Image> layer, Appearance<Image> look, Target target) {
    return switch (layer.role()) {
      case SPECULAR -> true;
      case METAL_ROUGHNESS -> !isPhysical(look, target);
      case NORMAL -> target != Target.DEFAULT && target != Target.OGRE_14;
      default -> false;
    };
  }

  /** Ogre ignores the diffuse colour without lighting, and where vertex colours take its place. */
  private static boolean needsTint(Appearance<Image> look, Target target) {
    return target != Target.JME
        && (look.vertexColours() || !look.isLit())
        && !look.base().equals(Colour.WHITE);
  }

  /** Every unit multiplies {@code emissive}, and so does {@code metal_roughness}'s base colour. */
  private boolean glowsPlainly() {
    return target == Target.JME
        || (look.isLit()
            && !isPhysical(look, target)
            && !needsTint(look, target)
            && look.layers().stream().noneMatch(layer -> layer.role().paints()));
  }

  private static boolean isDiffuse(ImageLayer<Image> layer) {
    return TextureUnits.nameOf(layer.role()).equals("diffuse");
  }

  private void addColours() {
    // That stage multiplies the ambient colour by the base colour itself.
    if (isPhysical(look, target)) {
      pass = pass.withAmbient(Colour.WHITE);
    } else if (look.vertexColours()) {
      pass = pass.withVertexColour(Pass.Term.AMBIENT);
    } else if (look.isLit()) {
      pass = pass.withAmbient(rounded(look.ambient()));
    }
    if (look.vertexColours()) {
      pass = pass.withVertexColour(Pass.Term.DIFFUSE);
    } else if (look.isLit() || target == Target.JME) {
      pass = pass.withDiffuse(rounded(look.base()));
    }
    Colour glow =
        glowsThroughColour(look, target)
            ? look.layers(Role.EMISSIVE).get(0).tint()
            : glowsPlainly() ? look.emissive() : NO_GLOW;
    if (look.vertexColours()
        && look.isLit()
        && look.transparency().usesAlpha()
        && target != Target.JME) {
      // The shader generator adds the emissive alpha to that of the vertices.
      pass = pass.withEmissive(Colours.withAlpha(rounded(glow), 0));
    } else if (!Colours.isBlack(glow)) {
      pass = pass.withEmissive(rounded(glow));
    }
    if (!look.isLit()) {
      pass = pass.withLighting(false);
    }
  }

  private void addHighlight() {
    if (look.lighting() instanceof Lighting.MetalRoughness factors) {
      if (isPhysical(look, target)) {
        pass =
            pass.withSpecular(
                rounded(new Colour(factors.roughness(), factors.metalness(), 0, 0)), 0);
      } else if (factors.metalness() > 0 || factors.roughness() < 1) {
        // Near its limit, the exponent needs every digit to tell the roughness.
        Lighting.Phong highlight = factors.highlight(look.base());
        pass = pass.withSpecular(rounded(highlight.specular()), highlight.shininess());
      }
    } else if (look.lighting() instanceof Lighting.Phong phong
        && !Colours.isBlack(phong.specular())) {
      pass = pass.withSpecular(rounded(phong.specular()), Floats.sixDigits(phong.shininess()));
    }
  }

  private void addTransparency() {
    Transparency transparency = look.transparency();
    if (transparency.isMask()) {
      // A cutoff that came from a script is a whole level, but for rounding.
      pass =
          pass.withAlphaRejection(
              Pass.Comparison.GREATER_EQUAL, (int) Math.ceil(255.0 * transparency.cutoff() - 1e-3));
    } else if (transparency.usesAlpha()) {
      pass = pass.withBlend(Blend.ALPHA_BLEND);
      pass = target == Target.JME ? pass : pass.withDepthWrite(false);
    }
  }

  private void addLayer(ImageLayer<Image> layer) {
    Role role = layer.role();
    if (isForShaders(layer, look, target)) {
      pass = pass.plus(TextureUnits.keepingAlpha(TextureUnits.keepingColour(unit(layer))));
    } else if (role == Role.NORMAL) {
      addNormalMap(layer);
    } else if (role == Role.OPACITY) {
      pass = pass.plus(TextureUnits.keepingColour(unit(layer)));
    } else if (role == Role.COLOUR && pass.textureUnits().isEmpty()) {
      pass = pass.plus(unit(layer));
    } else if (role.paints() || (role == Role.EMISSIVE && !glowsThroughColour(look, target))) {
      TextureUnit unit = unit(layer);
      pass =
          pass.plus(
              TextureUnits.keepingAlpha(
                  switch (role) {
                    case ADDED_COLOUR, EMISSIVE -> unit.withColourOp(TextureUnit.ColourOp.ADD);
                    case DECAL -> unit.withColourOp(TextureUnit.ColourOp.ALPHA_BLEND);
                    default -> unit;
                  }));
    }
  }

  private void addNormalMap(ImageLayer<Image> layer) {
    if (target == Target.OGRE_14) {
      pass =
          pass.plus(
              unit(layer)
                  .plus(
                      Statement.block("rtshader_system")
                          .plus(Statement.property("normal_map", "tangent_space"))));
      return;
    }
    // In a unit of its own, Ogre 1.12 and 13 would multiply the colour by it.
    String file = fileNames.apply(layer.image());
    int uvSet = layer.mapping().set();
    shaders =
        shaders.plus(
            uvSet == 0
                ? Statement.property("lighting_stage", "normal_map", file)
                : Statement.property("lighting_stage", "normal_map", file, "tangent_space", uvSet));
  }

  private void addMetalRoughness() {
    if (!Colours.isBlack(look.emissive()) || look.layer(Role.EMISSIVE).isPresent()) {
      shaders = shaders.plus(Statement.property("texturing_stage", "late_add_blend"));
    }
    shaders =
        shaders.plus(
            look.layer(Role.METAL_ROUGHNESS)
                .map(
                    map ->
                        Statement.property(
                            "lighting_stage",
                            "metal_roughness",
                            "texture",
                            fileNames.apply(map.image())))
                .orElse(Statement.property("lighting_stage", "metal_roughness")));
  }

  /** Ogre merges units of one name, so a second one is numbered. */
  private TextureUnit unit(ImageLayer<Image> layer) {
    String name = TextureUnits.nameOf(layer.role());
    int count = unitCounts.merge(name, 1, Integer::sum);
    return TextureUnits.of(fileNames.apply(layer.image()), layer.mapping())
        .withName(count == 1 ? name : name + count);
  }

  private static Colour rounded(Colour colour) {
    return new Colour(
        Floats.sixDigits(colour.red()),
        Floats.sixDigits(colour.green()),
        Floats.sixDigits(colour.blue()),
        Floats.sixDigits(colour.alpha()));
  }
}
