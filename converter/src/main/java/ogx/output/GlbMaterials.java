package ogx.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.io.FileNames;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.FlatMaterial.Role;

/** Adds materials to a glTF, with their images embedded. */
final class GlbMaterials {
  private record Use(FlatMaterial surface, List<Integer> uvSets) {}

  private final Glb glb;
  private final Companions companions;
  private final Map<Use, Integer> materials = new HashMap<>();
  private final Map<String, Optional<Integer>> images = new HashMap<>();
  private final Map<List<Integer>, Integer> samplers = new HashMap<>();
  private final Map<List<Integer>, Integer> textures = new HashMap<>();

  GlbMaterials(Glb glb, Companions companions) {
    this.glb = glb;
    this.companions = companions;
  }

  /**
   * Returns the index of a surface's material.
   *
   * @param uvSets Ogre's number of each of the primitive's texture coordinate sets
   */
  int add(FlatMaterial surface, List<Integer> uvSets) {
    // Sets that no image uses do not make another material.
    int highest =
        surface.images().values().stream()
            .mapToInt(image -> image.unit().texCoordSet())
            .max()
            .orElse(-1);
    List<Integer> relevant =
        uvSets.stream()
            .filter(set -> set <= highest || (highest >= 0 && set.equals(uvSets.get(0))))
            .toList();
    return materials.computeIfAbsent(
        new Use(surface, relevant),
        use -> glb.root.append("materials", material(surface, relevant)));
  }

  private JsonObject material(FlatMaterial surface, List<Integer> uvSets) {
    Pass pass = surface.pass();
    var material = new JsonObject().put("name", surface.name());
    JsonObject pbr =
        material
            .object("pbrMetallicRoughness")
            .put("baseColorFactor", factors(surface.baseColour(), 4));
    pbr.put("metallicFactor", surface.isMetalRoughness() ? clamp(pass.specular().green()) : 0);
    pbr.put(
        "roughnessFactor",
        surface.isMetalRoughness() ? clamp(pass.specular().red()) : roughness(pass));
    if (!pass.emissive().equals(Colour.BLACK) && pass.lighting()) {
      material.put("emissiveFactor", factors(pass.emissive(), 3));
    }
    surface
        .images()
        .forEach(
            (role, image) ->
                texture(surface, image, uvSets)
                    .ifPresent(
                        texture -> {
                          switch (role) {
                            case COLOUR -> pbr.put("baseColorTexture", texture);
                            case NORMAL -> material.put("normalTexture", texture);
                            case OCCLUSION -> material.put("occlusionTexture", texture);
                            case EMISSIVE ->
                                material
                                    .put("emissiveTexture", texture)
                                    .put("emissiveFactor", factors(Colour.WHITE, 3));
                            case METAL_ROUGHNESS ->
                                pbr.put("metallicRoughnessTexture", texture)
                                    .put("metallicFactor", 1)
                                    .put("roughnessFactor", 1);
                          }
                        }));
    if (!surface.images().containsKey(Role.EMISSIVE)
        && material.has("emissiveFactor")
        && pbr.has("baseColorTexture")) {
      // Ogre multiplies the whole lit colour by the image, the emissive part included.
      material.put("emissiveTexture", pbr.object("baseColorTexture"));
    }
    addAlpha(surface, material);
    if (pass.culling() != Pass.Culling.CLOCKWISE) {
      material.put("doubleSided", true);
    }
    if (!pass.lighting()) {
      glb.extension(material, "KHR_materials_unlit");
    }
    return material;
  }

  private void addAlpha(FlatMaterial surface, JsonObject material) {
    Pass.AlphaRejection rejection = surface.pass().alphaRejection();
    boolean cutsOut =
        rejection.comparison() == Pass.Comparison.GREATER
            || rejection.comparison() == Pass.Comparison.GREATER_EQUAL;
    if (surface.blends()) {
      material.put("alphaMode", "BLEND");
      if (surface.pass().blend().destination() != Blend.Factor.ONE_MINUS_SRC_ALPHA) {
        companions.lost(
            "the scene_blend of the material `" + surface.name() + "` becomes alpha blending");
      }
    } else if (cutsOut) {
      int lowestDrawn =
          rejection.reference() + (rejection.comparison() == Pass.Comparison.GREATER ? 1 : 0);
      material.put("alphaMode", "MASK").put("alphaCutoff", clamp(lowestDrawn / 255f));
    }
  }

  /** Returns the roughness with the same highlight width (Walter and others, 2007). */
  private static float roughness(Pass pass) {
    Colour specular = pass.specular();
    boolean shines = specular.red() + specular.green() + specular.blue() > 0;
    return shines
        ? clamp((float) Math.sqrt(Math.sqrt(2 / (Math.max(0, pass.shininess()) + 2.0))))
        : 1;
  }

  private Optional<JsonObject> texture(
      FlatMaterial surface, FlatMaterial.Image image, List<Integer> uvSets) {
    TextureUnit unit = image.unit();
    int uvSet = uvSets.indexOf(unit.texCoordSet());
    if (uvSet < 0) {
      companions.lost(
          "the mesh lacks texture coordinate set "
              + unit.texCoordSet()
              + ", so `"
              + image.file()
              + "` of the material `"
              + surface.name()
              + "` "
              + (uvSets.isEmpty() ? "is left out" : "uses the first"));
    }
    Optional<Integer> source =
        uvSets.isEmpty() ? Optional.empty() : images.computeIfAbsent(image.file(), this::embed);
    return source.map(
        index -> {
          int sampler =
              samplers.computeIfAbsent(
                  List.of(wrap(unit.addressModeU()), wrap(unit.addressModeV())),
                  modes ->
                      glb.root.append(
                          "samplers",
                          new JsonObject().put("wrapS", modes.get(0)).put("wrapT", modes.get(1))));
          int texture =
              textures.computeIfAbsent(
                  List.of(index, sampler),
                  unused ->
                      glb.root.append(
                          "textures",
                          new JsonObject().put("source", index).put("sampler", sampler)));
          var reference =
              new JsonObject().put("index", texture).put("texCoord", Math.max(uvSet, 0));
          if (!unit.transform().equals(UvTransform.IDENTITY)) {
            addTransform(unit.transform(), image, reference);
          }
          return reference;
        });
  }

  /** glTF scales, turns clockwise as seen with V pointing up, and shifts. */
  private void addTransform(UvTransform map, FlatMaterial.Image image, JsonObject reference) {
    double angle = StrictMath.atan2(-map.vu(), map.uu());
    double sin = StrictMath.sin(angle);
    double cos = StrictMath.cos(angle);
    double scaleV = map.uv() * sin + map.vv() * cos;
    if (Math.abs(map.uv() * cos - map.vv() * sin) > 1e-4 * Math.abs(scaleV)) {
      companions.lost("the shear of the texture `" + image.file() + "` is left out");
    }
    glb.extension(reference, "KHR_texture_transform")
        .put("offset", new float[] {map.uOffset(), map.vOffset()})
        .put("rotation", (float) angle + 0f)
        .put("scale", new float[] {(float) StrictMath.hypot(map.uu(), map.vu()), (float) scaleV});
  }

  private Optional<Integer> embed(String name) {
    Path file = companions.image(name).orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    try {
      Images.WebImage image = Images.forWeb(file);
      String stem = FileNames.baseName(name).replaceFirst("\\.[^.]*$", "");
      return Optional.of(
          glb.root.append(
              "images",
              new JsonObject()
                  .put("name", stem)
                  .put("mimeType", image.mediaType())
                  .put("bufferView", glb.view(image.bytes()))));
    } catch (IOException e) {
      companions.unusable(file, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Returns OpenGL's number for it. */
  private static int wrap(TextureUnit.AddressMode mode) {
    return switch (mode) {
      case WRAP -> 10497;
      case MIRROR -> 33648;
      case CLAMP, BORDER -> 33071;
    };
  }

  private static float[] factors(Colour colour, int count) {
    return Arrays.copyOf(
        new float[] {
          clamp(colour.red()), clamp(colour.green()), clamp(colour.blue()), clamp(colour.alpha())
        },
        count);
  }

  private static float clamp(float value) {
    return value > 0 ? Math.min(value, 1) : 0;
  }
}
