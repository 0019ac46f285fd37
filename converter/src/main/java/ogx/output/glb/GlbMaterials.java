package ogx.output.glb;

import static ogx.appearance.ColourSpace.DISPLAY;
import static ogx.appearance.ColourSpace.LINEAR;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.appearance.Appearance;
import ogx.appearance.Colours;
import ogx.appearance.ImageLayer;
import ogx.appearance.ImageLayer.Role;
import ogx.appearance.Lighting;
import ogx.appearance.Transparency;
import ogx.material.Colour;
import ogx.output.base.Companions;
import ogx.output.base.SubMeshLook;
import ogx.output.json.Json;
import ogx.resource.Resource;

/** Adds materials to a glTF, with their images embedded. */
final class GlbMaterials {
  private record Use(SubMeshLook surface, List<Integer> uvSets) {}

  private final Glb glb;
  private final Companions companions;
  private final GlbTextures textures;
  private final List<Material> written = new ArrayList<>();
  private final Map<Use, Integer> materials = new HashMap<>();

  GlbMaterials(Glb glb, Companions companions) {
    this.glb = glb;
    this.companions = companions;
    this.textures = new GlbTextures(glb, companions);
  }

  /**
   * Returns the index of a surface's material.
   *
   * @param uvSets Ogre's number of each of the primitive's texture coordinate sets
   */
  int add(SubMeshLook surface, List<Integer> uvSets) {
    // Sets that no image uses do not make another material.
    int highest =
        surface.appearance().layers().stream()
            .mapToInt(layer -> layer.mapping().set())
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
    textures.finish();
  }

  private Material material(SubMeshLook surface, List<Integer> uvSets) {
    Appearance<String> look = surface.appearance();
    var maps = new GlbMaps(surface, uvSets, textures, companions);
    var material = new Material();
    material.setName(surface.name());
    var pbr = new MaterialPbrMetallicRoughness();
    material.setPbrMetallicRoughness(pbr);
    Optional<ImageLayer<Resource>> colour = maps.take(Role.COLOUR);
    Colour base = Colours.times(look.base(), colour.map(ImageLayer::tint).orElse(Colour.WHITE));
    pbr.setBaseColorFactor(shares(DISPLAY.to(LINEAR, base), 4));
    maps.baseColour(colour).ifPresent(pbr::setBaseColorTexture);
    pbr.setMetallicFactor(0f);
    if (look.lighting() instanceof Lighting.MetalRoughness factors) {
      pbr.setMetallicFactor(share(factors.metalness()));
      pbr.setRoughnessFactor(share(factors.roughness()));
      maps.metalRoughness().ifPresent(pbr::setMetallicRoughnessTexture);
    } else if (look.lighting() instanceof Lighting.Phong phong) {
      pbr.setRoughnessFactor(share(phong.roughness()));
      keepOgreColours(look, phong, material);
    } else {
      glb.extend(material, "KHR_materials_unlit", Map.of());
    }
    if (look.isLit()) {
      addHighlight(look.lighting(), maps, material);
      addEmission(surface, maps, material);
      maps.occlusion().ifPresent(material::setOcclusionTexture);
      maps.take(Role.NORMAL)
          .flatMap(layer -> maps.place(normalMap(layer.strength()), layer))
          .ifPresent(material::setNormalTexture);
    } else if (!Colours.isBlack(look.emissive())) {
      companions.lost("the glow of the unlit material `" + surface.name() + "` is left out");
    }
    maps.finish();
    addAlpha(surface, material);
    if (look.twoSided()) {
      material.setDoubleSided(true);
    }
    return material;
  }

  /**
   * glTF has no ambient colour, and only roughly a specular one, so exporting takes both from here.
   * The factors beside them tell it whether the material has been edited since.
   */
  private static void keepOgreColours(
      Appearance<String> look, Lighting.Phong phong, Material material) {
    if (Colours.areAlike(look.ambient(), look.base()) && Colours.isBlack(phong.specular())) {
      return;
    }
    MaterialPbrMetallicRoughness pbr = material.getPbrMetallicRoughness();
    material.setExtras(
        Map.of(
            "ogre",
            Json.object()
                .putPOJO("ambient", rgb(DISPLAY.to(LINEAR, look.ambient())))
                .putPOJO("specular", rgb(DISPLAY.to(LINEAR, phong.specular())))
                .put("shininess", phong.shininess())
                .putPOJO("diffuse", Arrays.copyOf(pbr.getBaseColorFactor(), 3))
                .put("roughness", pbr.getRoughnessFactor())));
  }

  private void addHighlight(Lighting lighting, GlbMaps maps, Material material) {
    ObjectNode specular = Json.object();
    if (lighting instanceof Lighting.Phong phong && !Colours.isBlack(phong.specular())) {
      // As in Blender's importers, a specular colour of 0.5 is the usual reflectance.
      float[] factor = shares(phong.specular(), 3);
      specular.putPOJO(
          "specularColorFactor", new float[] {2 * factor[0], 2 * factor[1], 2 * factor[2]});
    }
    maps.take(Role.SPECULAR)
        .flatMap(layer -> maps.place(new TextureInfo(), layer))
        .ifPresent(texture -> specular.putPOJO("specularColorTexture", texture));
    if (!specular.isEmpty()) {
      glb.extend(material, "KHR_materials_specular", specular);
    }
  }

  private void addEmission(SubMeshLook surface, GlbMaps maps, Material material) {
    Colour glow = surface.appearance().emissive();
    Optional<ImageLayer<Resource>> layer = maps.take(Role.EMISSIVE);
    Optional<TextureInfo> texture = layer.flatMap(found -> maps.place(new TextureInfo(), found));
    if (texture.isPresent()) {
      if (!Colours.isBlack(glow)) {
        companions.lost("the material `" + surface.name() + "` keeps only the glow of its image");
      }
      material.setEmissiveTexture(texture.get());
      glow = layer.orElseThrow().tint();
    }
    glow = DISPLAY.to(LINEAR, glow);
    float strength = Math.max(1, Colours.brightest(glow));
    if (!Colours.isBlack(glow)) {
      material.setEmissiveFactor(shares(Colours.times(glow, 1 / strength), 3));
    }
    if (strength > 1 && Float.isFinite(strength)) {
      glb.extend(material, "KHR_materials_emissive_strength", Map.of("emissiveStrength", strength));
    }
  }

  private void addAlpha(SubMeshLook surface, Material material) {
    Transparency transparency = surface.appearance().transparency();
    if (transparency.isMask()) {
      material.setAlphaMode("MASK");
      material.setAlphaCutoff(share(transparency.cutoff()));
    } else if (transparency.mode() != Transparency.Mode.OPAQUE) {
      material.setAlphaMode("BLEND");
      if (transparency.mode() != Transparency.Mode.BLEND) {
        companions.lost(
            "the scene_blend of the material `" + surface.name() + "` becomes alpha blending");
      }
    }
  }

  private static MaterialNormalTextureInfo normalMap(float strength) {
    var map = new MaterialNormalTextureInfo();
    map.setScale(strength == 1 ? null : strength);
    return map;
  }

  private static float[] rgb(Colour colour) {
    return new float[] {colour.red(), colour.green(), colour.blue()};
  }

  private static float[] shares(Colour colour, int count) {
    return Arrays.copyOf(
        new float[] {
          share(colour.red()), share(colour.green()), share(colour.blue()), share(colour.alpha())
        },
        count);
  }

  private static float share(float value) {
    return value > 0 ? Math.min(value, 1) : 0;
  }
}
