package ogx.export.surface;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import ogx.appearance.Appearance;
import ogx.appearance.Baking;
import ogx.appearance.ColourSpace;
import ogx.appearance.Colours;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.appearance.Transparency;
import ogx.appearance.UvMapping;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.image.Pixels;
import ogx.material.Colour;
import ogx.material.Target;
import ogx.material.UvTransform;
import org.jspecify.annotations.Nullable;

/**
 * Changes an appearance into one that a target's scripts can say, and that looks the same: by
 * deriving images, and by moving transforms and colours into the vertices. What is still lost is
 * reported.
 */
final class ScriptFitting {
  private final String name;
  private final Target target;
  private final DerivedImages images;
  private final Report report;
  private final Map<Integer, UvTransform> uvTransforms = new HashMap<>();
  private Appearance<Image> look;

  ScriptFitting(
      String name, Appearance<Image> look, Target target, DerivedImages images, Report report) {
    this.name = name;
    this.look = look.in(ColourSpace.DISPLAY);
    this.target = target;
    this.images = images;
    this.report = report;
  }

  MaterialVariant fit(boolean hasNormals) {
    if (look.lighting() instanceof Lighting.Phong phong && phong.shininess() > Lighting.SHINIEST) {
      look = look.withLighting(new Lighting.Phong(phong.specular(), Lighting.SHINIEST));
      if (!Colours.isBlack(phong.specular())) {
        remark("its shininess is lowered to 128, the most that Ogre takes");
      }
    }
    var layers = new ArrayList<ImageLayer<Image>>();
    for (ImageLayer<Image> layer : look.layers()) {
      if (layer.role() == Role.NORMAL
          && layers.stream().anyMatch(other -> other.role() == Role.NORMAL)) {
        leaveOut("second normal map `" + layer.image().name() + "`");
      } else {
        baked(layer).ifPresent(layers::add);
      }
    }
    look = look.withLayers(layers);
    if (target == Target.JME) {
      fitToJme();
    }
    look.layers().stream()
        .filter(this::ignoresTransform)
        .map(ImageLayer::mapping)
        .forEach(this::moveIntoUvs);
    look.layers().forEach(this::reportLimits);
    look =
        look.withLayers(
            look.layers().stream()
                .map(layer -> layer.withImage(images.loadable(layer.image())))
                .toList());
    // jMonkeyEngine drops the diffuse colour of a material that shows vertex colours.
    Colour tint = target == Target.JME && look.vertexColours() ? look.base() : Colour.WHITE;
    return new MaterialVariant(
        name, look, new VertexChanges(tint, Map.copyOf(uvTransforms)), hasNormals);
  }

  /** Returns a layer with its factors in its image, as units have none. */
  private Optional<ImageLayer<Image>> baked(ImageLayer<Image> layer) {
    float strength = layer.strength();
    if (layer.role() == Role.OCCLUSION) {
      // As it is, a map that packs more than occlusion would colour the surface.
      Optional<Image> light =
          images.changed(
              layer.image(), "occlusion", strength, map -> Baking.lightOfOcclusion(map, strength));
      if (light.isEmpty()) {
        leaveOut("occlusion map `" + layer.image().name() + "`");
      }
      return light.map(image -> ImageLayer.of(Role.LIGHT, image, layer.mapping()));
    }
    if (layer.role() == Role.EMISSIVE && Colours.isBlack(layer.tint())) {
      return Optional.empty();
    }
    return Optional.of(target == Target.JME ? layer : bakedForOgre(layer));
  }

  private ImageLayer<Image> bakedForOgre(ImageLayer<Image> layer) {
    if (layer.role() == Role.EMISSIVE
        && !Colours.isWhite(layer.tint())
        && !PassBuilder.glowsThroughColour(look, target)) {
      return changed(layer, "emissive", layer.tint(), map -> Baking.tinted(map, layer.tint()));
    }
    if (layer.role() == Role.OPACITY
        && images.coverage(layer.image()) != DerivedImages.Coverage.ALPHA) {
      // Loading it as PF_A8 would do so for every use of its name in the whole engine.
      return changed(layer, "opacity", "", map -> Baking.withOpacity(Pixels.WHITE, map));
    }
    if (layer.role() == Role.NORMAL && layer.strength() != 1) {
      return changed(
          layer, "normal", layer.strength(), map -> Baking.withSlopes(map, layer.strength()));
    }
    if (layer.role() == Role.METAL_ROUGHNESS
        && PassBuilder.isPhysical(look, target)
        && look.lighting() instanceof Lighting.MetalRoughness factors
        && !factors.equals(new Lighting.MetalRoughness(1, 1))) {
      look = look.withLighting(new Lighting.MetalRoughness(1, 1));
      return changed(layer, "metal_roughness", factors, map -> Baking.withFactors(map, factors));
    }
    return layer;
  }

  private ImageLayer<Image> changed(
      ImageLayer<Image> layer, String purpose, Object settings, UnaryOperator<Pixels> change) {
    Optional<Image> made = images.changed(layer.image(), purpose, settings, change);
    if (made.isEmpty()) {
      leaveOut("the factor of `" + layer.image().name() + "`");
    }
    return ImageLayer.of(layer.role(), made.orElse(layer.image()), layer.mapping());
  }

  /** Its loader takes a diffuse map, and when unlit a light map, and blends but has no cutoff. */
  private void fitToJme() {
    ImageLayer<Image> colour = look.layer(Role.COLOUR).orElse(null);
    ImageLayer<Image> light = null;
    for (ImageLayer<Image> layer : look.layers()) {
      boolean multiplies = layer.role() == Role.LIGHT || layer.role() == Role.OPACITY;
      Optional<ImageLayer<Image>> merged = multiplies ? merged(colour, layer) : Optional.empty();
      if (merged.isPresent()) {
        colour = merged.get();
      } else if (layer.role() == Role.LIGHT && colour != null && light == null && !look.isLit()) {
        light = layer;
      } else if (!Optional.of(layer).equals(look.layer(Role.COLOUR))) {
        leaveOut("map `" + layer.image().name() + "`");
      }
    }
    if (look.transparency().isMask()) {
      float cutoff = look.transparency().cutoff() / look.base().alpha();
      if (colour != null) {
        colour = changed(colour, "mask", cutoff, map -> Baking.cutOut(map, cutoff));
      }
      boolean whole = colour == null && cutoff <= 1 && !look.vertexColours();
      look =
          look.withTransparency(
              whole ? Transparency.NONE : Transparency.BLENDED, cutoff <= 1 ? 1 : 0);
    }
    look =
        look.withLayers(
            colour == null ? List.of() : light == null ? List.of(colour) : List.of(colour, light));
  }

  /** Returns a colour layer with a light or opacity map baked in, if the two lie alike. */
  private Optional<ImageLayer<Image>> merged(
      @Nullable ImageLayer<Image> colour, ImageLayer<Image> layer) {
    boolean lights = layer.role() == Role.LIGHT;
    BinaryOperator<Pixels> mix = lights ? Baking::withLight : Baking::withOpacity;
    String purpose = lights ? "lit" : "opacity";
    Optional<Image> image = Optional.empty();
    if (colour == null && layer.mapping().set() == 0) {
      image =
          lights
              ? Optional.of(layer.image())
              : images.changed(layer.image(), purpose, "", map -> mix.apply(Pixels.WHITE, map));
    } else if (colour != null && colour.mapping().equals(layer.mapping())) {
      image = images.combined(colour.image(), layer.image(), purpose, mix);
    }
    return image.map(made -> ImageLayer.of(Role.COLOUR, made, layer.mapping()));
  }

  /** Returns whether the target samples a layer with the mesh's coordinates as they are. */
  private boolean ignoresTransform(ImageLayer<Image> layer) {
    return switch (target) {
      case JME -> true;
      case DEFAULT -> layer.role() == Role.NORMAL;
      case OGRE_14 -> layer.role() == Role.NORMAL || layer.role() == Role.METAL_ROUGHNESS;
      default -> false;
    };
  }

  /** Gives a UV set the first transform that is asked of it, and its other layers the remainder. */
  private void moveIntoUvs(UvMapping mapping) {
    boolean contested =
        look.layers().stream()
            .filter(layer -> layer.mapping().set() == mapping.set() && ignoresTransform(layer))
            .anyMatch(layer -> !layer.mapping().isTransformed());
    if (contested || !UvMatrices.isInvertible(mapping.transform())) {
      return;
    }
    uvTransforms.put(mapping.set(), mapping.transform());
    look =
        look.withLayers(
            look.layers().stream()
                .map(layer -> UvMatrices.after(mapping.set(), mapping.transform(), layer))
                .toList());
  }

  private void reportLimits(ImageLayer<Image> layer) {
    UvMapping mapping = layer.mapping();
    String image = "`" + layer.image().name() + "`";
    // The shader generator makes these units itself, from a file name.
    boolean stage =
        layer.role() == Role.NORMAL
            ? target == Target.DEFAULT
            : layer.role() == Role.METAL_ROUGHNESS && PassBuilder.isPhysical(look, target);
    if (ignoresTransform(layer) && mapping.isTransformed()) {
      leaveOut("the transform of " + image);
    }
    if (stage ? !mapping.repeats() : target == Target.JME && mapping.wrapU() != mapping.wrapV()) {
      leaveOut("the wrap mode of " + image);
    }
    int lastJmeSet = layer.role() == Role.LIGHT ? 1 : 0;
    if (target == Target.JME
        ? mapping.set() > lastJmeSet
        : stage && layer.role() != Role.NORMAL && mapping.set() > 0) {
      leaveOut("the UV set of " + image);
    }
    if (PassBuilder.isForShaders(layer, look, target)) {
      remark(
          "map "
              + image
              + " is in the unit `"
              + TextureUnits.nameOf(layer.role())
              + "`, which only a shader of yours can use"
              + (layer.role() == Role.METAL_ROUGHNESS ? "; --target ogre14 shows it" : ""));
    }
  }

  private void leaveOut(String what) {
    leaveOut(name, what, report);
  }

  static void leaveOut(String name, String what, Report report) {
    report.warning(
        ExportCode.NOT_EXPRESSIBLE,
        "material `" + name + "`: " + what + " is left out, as the target cannot show it",
        "");
  }

  private void remark(String what) {
    report.note(ExportCode.NOT_EXPRESSIBLE, "material `" + name + "`: " + what);
  }
}
