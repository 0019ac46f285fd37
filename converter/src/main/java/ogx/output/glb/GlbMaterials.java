package ogx.output.glb;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialOcclusionTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.image.Images;
import ogx.io.FileNames;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.base.Companions;
import ogx.output.base.FlatMaterial;
import ogx.output.base.FlatMaterial.Role;
import ogx.output.json.Json;
import ogx.resource.Resource;

/** Adds materials to a glTF, with their images embedded. */
final class GlbMaterials {
  private record Use(FlatMaterial surface, List<Integer> uvSets) {}

  private final Glb glb;
  private final Companions companions;
  private final List<Material> written = new ArrayList<>();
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
        new Use(surface, relevant), use -> Glb.append(written, material(surface, relevant)));
  }

  /** Puts the materials into the file. */
  void finish() {
    glb.root.setMaterials(written);
  }

  private Material material(FlatMaterial surface, List<Integer> uvSets) {
    Pass pass = surface.pass();
    var material = new Material();
    material.setName(surface.name());
    var pbr = new MaterialPbrMetallicRoughness();
    material.setPbrMetallicRoughness(pbr);
    pbr.setBaseColorFactor(factors(surface.baseColour(), 4));
    pbr.setMetallicFactor(surface.isMetalRoughness() ? clamp(pass.specular().green()) : 0);
    pbr.setRoughnessFactor(
        surface.isMetalRoughness() ? clamp(pass.specular().red()) : roughness(pass));
    if (!pass.emissive().equals(Colour.BLACK) && pass.lighting()) {
      material.setEmissiveFactor(factors(pass.emissive(), 3));
    }
    surface
        .images()
        .forEach(
            (role, image) -> {
              switch (role) {
                case COLOUR ->
                    texture(new TextureInfo(), surface, image, uvSets)
                        .ifPresent(pbr::setBaseColorTexture);
                case NORMAL ->
                    texture(new MaterialNormalTextureInfo(), surface, image, uvSets)
                        .ifPresent(material::setNormalTexture);
                case OCCLUSION ->
                    texture(new MaterialOcclusionTextureInfo(), surface, image, uvSets)
                        .ifPresent(material::setOcclusionTexture);
                case EMISSIVE ->
                    texture(new TextureInfo(), surface, image, uvSets)
                        .ifPresent(
                            texture -> {
                              material.setEmissiveTexture(texture);
                              material.setEmissiveFactor(factors(Colour.WHITE, 3));
                            });
                case METAL_ROUGHNESS ->
                    texture(new TextureInfo(), surface, image, uvSets)
                        .ifPresent(
                            texture -> {
                              pbr.setMetallicRoughnessTexture(texture);
                              pbr.setMetallicFactor(1f);
                              pbr.setRoughnessFactor(1f);
                            });
              }
            });
    if (!surface.images().containsKey(Role.EMISSIVE) && material.getEmissiveFactor() != null) {
      // Ogre multiplies the whole lit colour by the image, the emissive part included.
      material.setEmissiveTexture(pbr.getBaseColorTexture());
    }
    addAlpha(surface, material);
    if (pass.culling() != Pass.Culling.CLOCKWISE) {
      material.setDoubleSided(true);
    }
    if (!pass.lighting()) {
      glb.extend(material, "KHR_materials_unlit", Map.of());
    }
    return material;
  }

  private void addAlpha(FlatMaterial surface, Material material) {
    Pass.AlphaRejection rejection = surface.pass().alphaRejection();
    boolean cutsOut =
        rejection.comparison() == Pass.Comparison.GREATER
            || rejection.comparison() == Pass.Comparison.GREATER_EQUAL;
    if (surface.blends()) {
      material.setAlphaMode("BLEND");
      if (surface.pass().blend().destination() != Blend.Factor.ONE_MINUS_SRC_ALPHA) {
        companions.lost(
            "the scene_blend of the material `" + surface.name() + "` becomes alpha blending");
      }
    } else if (cutsOut) {
      int lowestDrawn =
          rejection.reference() + (rejection.comparison() == Pass.Comparison.GREATER ? 1 : 0);
      material.setAlphaMode("MASK");
      material.setAlphaCutoff(clamp(lowestDrawn / 255f));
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

  private <T extends TextureInfo> Optional<T> texture(
      T reference, FlatMaterial surface, FlatMaterial.Image image, List<Integer> uvSets) {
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
        uvSets.isEmpty()
            ? Optional.empty()
            : images.computeIfAbsent(image.file(), name -> embed(name, surface.name()));
    return source.map(
        index -> {
          int sampler =
              samplers.computeIfAbsent(
                  List.of(wrap(unit.addressModeU()), wrap(unit.addressModeV())),
                  modes -> {
                    var made = new Sampler();
                    made.setWrapS(modes.get(0));
                    made.setWrapT(modes.get(1));
                    glb.root.addSamplers(made);
                    return glb.root.getSamplers().size() - 1;
                  });
          int texture =
              textures.computeIfAbsent(
                  List.of(index, sampler),
                  unused -> {
                    var made = new Texture();
                    made.setSource(index);
                    made.setSampler(sampler);
                    glb.root.addTextures(made);
                    return glb.root.getTextures().size() - 1;
                  });
          reference.setIndex(texture);
          reference.setTexCoord(Math.max(uvSet, 0));
          if (!unit.transform().equals(UvTransform.IDENTITY)) {
            addTransform(unit.transform(), image, reference);
          }
          return reference;
        });
  }

  /** glTF scales, turns clockwise as seen with V pointing up, and shifts. */
  private void addTransform(UvTransform map, FlatMaterial.Image image, TextureInfo reference) {
    double angle = StrictMath.atan2(-map.vu(), map.uu());
    double sin = StrictMath.sin(angle);
    double cos = StrictMath.cos(angle);
    double scaleV = map.uv() * sin + map.vv() * cos;
    if (Math.abs(map.uv() * cos - map.vv() * sin) > 1e-4 * Math.abs(scaleV)) {
      companions.lost("the shear of the texture `" + image.file() + "` is left out");
    }
    glb.extend(
        reference,
        "KHR_texture_transform",
        Json.object()
            .putPOJO("offset", new float[] {map.uOffset(), map.vOffset()})
            .put("rotation", (float) angle + 0f)
            .putPOJO(
                "scale",
                new float[] {(float) StrictMath.hypot(map.uu(), map.vu()), (float) scaleV}));
  }

  private Optional<Integer> embed(String name, String material) {
    Resource file = companions.image(name, material).orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    try {
      Images.WebImage image = Images.forWeb(name, Images.bytesOf(file));
      String stem = FileNames.baseName(name).replaceFirst("\\.[^.]*$", "");
      var made = new Image();
      made.setName(stem);
      made.setMimeType(image.mediaType());
      made.setBufferView(glb.view(image.bytes()));
      glb.root.addImages(made);
      return Optional.of(glb.root.getImages().size() - 1);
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
