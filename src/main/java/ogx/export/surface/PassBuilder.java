package ogx.export.surface;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.export.surface.MaterialVariant.Binding;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Target;
import ogx.material.TextureUnit;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap.Slot;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes a surface as one pass, and reports what the target cannot show. */
public final class PassBuilder {
  private static final Vector3dc WHITE = new Vector3d(1);
  private static final Vector3dc BLACK = new Vector3d();

  /** The largest exponent that fixed-function OpenGL accepts. */
  private static final double SHINIEST = 128;

  private final MaterialVariant surface;
  private final SceneMaterial material;
  private final Target target;
  private final TextureUnits units;
  private final Function<Image, String> fileNames;
  private final Report report;
  private Pass pass = Pass.empty();
  private Statement shaders = Statement.block("rtshader_system");

  public PassBuilder(
      MaterialVariant surface, PassStyle style, Function<Image, String> fileNames, Report report) {
    this.surface = surface;
    this.material = surface.material();
    this.target = style.target();
    this.units = new TextureUnits(style, fileNames);
    this.fileNames = fileNames;
    this.report = report;
  }

  public Pass build() {
    material.unsupported.forEach(this::leaveOut);
    addColours();
    addAlpha();
    if (material.twoSided) {
      pass = pass.withCulling(Pass.Culling.NONE);
    }
    if (target == Target.JME) {
      addJmeMaps();
      return pass;
    }
    addColourMaps();
    surface.in(Slot.OPACITY).forEach(this::addOpacityMap);
    addEmissiveMaps();
    surface.in(Slot.SPECULAR).forEach(map -> addForShaders(map, "specular"));
    addMetalRoughness();
    addNormalMap();
    return shaders.children().isEmpty() ? pass : pass.plus(shaders);
  }

  private boolean isPhysical() {
    return target == Target.OGRE_14 && material.metalRoughness && isLit();
  }

  private boolean isLit() {
    return surface.hasNormals() && !material.unlit;
  }

  private Vector3dc baseColour() {
    return surface.in(Slot.DIFFUSE).isEmpty() || material.tintsDiffuseMap
        ? material.diffuse
        : WHITE;
  }

  private double opacity() {
    boolean mapReplacesIt = !surface.in(Slot.OPACITY).isEmpty() && material.opacity <= 0;
    return material.alpha == SceneMaterial.Alpha.OPAQUE || mapReplacesIt
        ? 1
        : Math.max(0, Math.min(1, material.opacity));
  }

  private void addColours() {
    Vector3dc base = baseColour();
    if (!isLit()) {
      // With lighting off Ogre ignores the pass's colours, so any but white has to glow instead.
      boolean plain =
          surface.vertexColours()
              || target == Target.JME
              || (base.equals(WHITE, 0) && opacity() == 1);
      pass =
          plain
              ? pass.withDiffuse(colour(base, opacity())).withLighting(false)
              : pass.withAmbient(Colour.BLACK)
                  .withDiffuse(colour(BLACK, opacity()))
                  .withEmissive(colour(base, 1));
    } else {
      pass =
          pass.withAmbient(colour(material.ambient == null ? base : material.ambient, 1))
              .withDiffuse(colour(base, opacity()));
      if (isPhysical()) {
        pass =
            pass.withSpecular(
                colour(new Vector3d(material.roughness, material.metalness, 0), 0), 0);
      } else if (material.shininess > 0 && !material.specular.equals(BLACK, 0)) {
        pass =
            pass.withSpecular(
                colour(material.specular, 1),
                TextureUnits.rounded(Math.min(material.shininess, SHINIEST)));
        if (material.shininess > SHINIEST && !material.metalRoughness) {
          remark("its shininess is lowered to 128, the most that Ogre takes");
        }
      }
      if (surface.in(Slot.EMISSIVE).isEmpty() && !material.emissive.equals(BLACK, 0)) {
        pass = pass.withEmissive(colour(material.emissive, 1));
      }
    }
    if (surface.vertexColours()) {
      pass = pass.withVertexColour(Pass.Term.AMBIENT).withVertexColour(Pass.Term.DIFFUSE);
    }
  }

  private void addAlpha() {
    boolean seeThrough = opacity() < 1 || !surface.in(Slot.OPACITY).isEmpty();
    if (material.alpha == SceneMaterial.Alpha.MASK && target != Target.JME) {
      pass =
          pass.withAlphaRejection(
              Pass.Comparison.GREATER_EQUAL,
              (int) Math.max(0, Math.min(255, Math.ceil(255 * material.alphaCutoff))));
    } else if (material.alpha == SceneMaterial.Alpha.AUTOMATIC
        ? seeThrough
        : material.alpha != SceneMaterial.Alpha.OPAQUE) {
      pass = pass.withBlend(Blend.ALPHA_BLEND);
      pass = target == Target.JME ? pass : pass.withDepthWrite(false);
    }
  }

  private void addColourMaps() {
    List<Binding> layers = surface.in(Slot.DIFFUSE);
    for (int layer = 0; layer < layers.size(); layer++) {
      Binding map = layers.get(layer);
      pass =
          pass.plus(
              layer == 0 ? units.of(map, "diffuse") : units.layer(map, "diffuse" + (layer + 1)));
    }
    if (surface.vertexColours()
        && surface.hasOwnMaterial()
        && (!baseColour().equals(WHITE, 0) || opacity() < 1)) {
      pass = pass.plus(TextureUnits.tint(colour(baseColour(), opacity())));
    }
    for (Binding map : surface.in(Slot.LIGHT)) {
      if (surface.in(Slot.METAL_ROUGHNESS).stream()
          .anyMatch(other -> other.image().equals(map.image()))) {
        leaveOut("occlusion in the red channel of `" + map.image().name() + "`");
      } else {
        pass = pass.plus(TextureUnits.keepingAlpha(units.of(map, "light")));
      }
    }
  }

  private void addOpacityMap(Binding map) {
    boolean grey = map.image().isGrey();
    if (!grey && map.image().lacksAlpha()) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "material `"
              + surface.name()
              + "`: opacity map `"
              + map.image().name()
              + "` has no alpha channel, which is where Ogre reads opacity",
          "save it as a greyscale PNG, or in the diffuse map's alpha");
    }
    if (grey
        || surface.in(Slot.DIFFUSE).stream()
            .noneMatch(
                other -> other.image().equals(map.image()) && other.uvSet() == map.uvSet())) {
      pass =
          pass.plus(
              TextureUnits.keepingColour(
                  grey ? units.greyAsAlpha(map, "opacity") : units.of(map, "opacity")));
    }
  }

  private void addEmissiveMaps() {
    List<Binding> maps = surface.in(Slot.EMISSIVE);
    if (!maps.isEmpty() && material.tintsDiffuseMap && !material.emissive.equals(WHITE, 0)) {
      if (material.emissive.equals(BLACK, 0)) {
        return;
      }
      leaveOut("the tint of its emissive map");
    }
    for (Binding map : maps) {
      pass =
          pass.plus(
              TextureUnits.keepingAlpha(
                  units.of(map, "emissive").withColourOp(TextureUnit.ColourOp.ADD)));
    }
    if (!maps.isEmpty() && isPhysical()) {
      shaders = shaders.plus(Statement.property("texturing_stage", "late_add_blend"));
    }
  }

  private void addMetalRoughness() {
    List<Binding> maps = surface.in(Slot.METAL_ROUGHNESS);
    if (!isPhysical()) {
      maps.forEach(
          map ->
              remark(
                  "metal-roughness map `"
                      + map.image().name()
                      + "` is left out; --target ogre14 uses it"));
    } else if (maps.isEmpty()) {
      shaders = shaders.plus(Statement.property("lighting_stage", "metal_roughness"));
    } else {
      Binding map = maps.get(0);
      shaders =
          shaders.plus(
              Statement.property(
                  "lighting_stage", "metal_roughness", "texture", fileNames.apply(map.image())));
      if (map.uvSet() != 0 || !TextureUnits.isPlain(map)) {
        leaveOut("the UV set, transform or wrap mode of `" + map.image().name() + "`");
      }
    }
  }

  private void addNormalMap() {
    List<Binding> maps = surface.in(Slot.NORMAL);
    maps.stream()
        .skip(1)
        .forEach(map -> leaveOut("second normal map `" + map.image().name() + "`"));
    if (maps.isEmpty()) {
      return;
    }
    Binding map = maps.get(0);
    String file = fileNames.apply(map.image());
    switch (target) {
      case OGRE_14 ->
          pass =
              pass.plus(
                  units
                      .of(map, "normal")
                      .plus(
                          Statement.block("rtshader_system")
                              .plus(Statement.property("normal_map", "tangent_space"))));
      case DEFAULT -> {
        // In a unit of its own, Ogre 1.12 and 13 would multiply the colour by it.
        shaders =
            shaders.plus(
                map.uvSet() == 0
                    ? Statement.property("lighting_stage", "normal_map", file)
                    : Statement.property(
                        "lighting_stage", "normal_map", file, "tangent_space", map.uvSet()));
        if (!TextureUnits.isPlain(map)) {
          report.warning(
              ExportCode.NOT_EXPRESSIBLE,
              "material `"
                  + surface.name()
                  + "`: normal map `"
                  + map.image().name()
                  + "` loses its transform and wrap mode",
              "--target ogre14 keeps them");
        }
      }
      default -> addForShaders(map, "normal");
    }
  }

  private void addForShaders(Binding map, String name) {
    pass = pass.plus(TextureUnits.keepingAlpha(TextureUnits.keepingColour(units.of(map, name))));
    remark(
        name
            + " map `"
            + map.image().name()
            + "` is in the unit `"
            + name
            + "`, which only a shader of yours can use");
  }

  /**
   * The loader takes the first unit as the diffuse map, and when unlit a second as the light map.
   */
  private void addJmeMaps() {
    Binding diffuse = surface.in(Slot.DIFFUSE).stream().findFirst().orElse(null);
    Binding light =
        diffuse == null || isLit()
            ? null
            : surface.in(Slot.LIGHT).stream().findFirst().orElse(null);
    for (Binding map : Stream.of(diffuse, light).filter(Objects::nonNull).toList()) {
      pass = pass.plus(units.forJme(map));
      if (!TextureUnits.isUntransformed(map)
          || map.map().wrapU != map.map().wrapV
          || map.uvSet() > (map.equals(light) ? 1 : 0)) {
        leaveOut("the UV set, transform or wrap mode of `" + map.image().name() + "`");
      }
    }
    for (Binding map : surface.maps()) {
      boolean inDiffuseAlpha =
          diffuse != null && map.map().slot == Slot.OPACITY && map.image().equals(diffuse.image());
      if (!map.equals(diffuse) && !map.equals(light) && !inDiffuseAlpha) {
        leaveOut("map `" + map.image().name() + "`");
      }
    }
  }

  private void leaveOut(String what) {
    report.warning(
        ExportCode.NOT_EXPRESSIBLE,
        "material `" + surface.name() + "`: " + what + " is left out, as the target cannot show it",
        "");
  }

  private void remark(String what) {
    report.note(ExportCode.NOT_EXPRESSIBLE, "material `" + surface.name() + "`: " + what);
  }

  private static Colour colour(Vector3dc rgb, double alpha) {
    return new Colour(
        TextureUnits.rounded(rgb.x()),
        TextureUnits.rounded(rgb.y()),
        TextureUnits.rounded(rgb.z()),
        TextureUnits.rounded(alpha));
  }
}
