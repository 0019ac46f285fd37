package ogx.input.assimp;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.appearance.ColourSpace;
import ogx.io.FileNames;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import ogx.scene.TextureMap.Wrap;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.lwjgl.assimp.Assimp;

/** Interprets Assimp's material properties. Its constants are inlined, so no native code loads. */
final class ImportedMaterials {
  private final ImportedScene scene;
  private Map<String, Object> properties = Map.of();

  ImportedMaterials(ImportedScene scene) {
    this.scene = scene;
  }

  /** Returns the material of an index. */
  List<SceneMaterial> read(int index) {
    scene.check(index, scene.imported.materials().size(), "material");
    properties = scene.imported.materials().get(index);
    String name = text(Assimp.AI_MATKEY_NAME, 0, 0);
    var material = new SceneMaterial(name.equals("DefaultMaterial") ? "" : name);
    colours(material);
    material.twoSided = number(Assimp.AI_MATKEY_TWOSIDED, 0) != 0;
    material.unlit = number(Assimp.AI_MATKEY_SHADING_MODEL, 0) == Assimp.aiShadingMode_NoShading;
    material.tintsDiffuseMap = scene.isGltf();
    material.metalRoughness = numbers(Assimp.AI_MATKEY_METALLIC_FACTOR, 0, 0).length > 0;
    // glTF 1 knows no metalness, and its colours are as displayed.
    material.space =
        scene.isGltf() && material.metalRoughness ? ColourSpace.LINEAR : ColourSpace.DISPLAY;
    material.metalness = number(Assimp.AI_MATKEY_METALLIC_FACTOR, material.metalness);
    material.roughness = number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
    material.alphaCutoff = number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, material.alphaCutoff);
    material.alpha =
        switch (text(Assimp.AI_MATKEY_GLTF_ALPHAMODE, 0, 0)) {
          case "OPAQUE" -> SceneMaterial.Alpha.OPAQUE;
          case "MASK" -> SceneMaterial.Alpha.MASK;
          case "BLEND" -> SceneMaterial.Alpha.BLEND;
          default -> SceneMaterial.Alpha.AUTOMATIC;
        };
    maps(material);
    return List.of(material);
  }

  private void colours(SceneMaterial material) {
    material.diffuse =
        colour(Assimp.AI_MATKEY_COLOR_DIFFUSE)
            .or(() -> colour(Assimp.AI_MATKEY_BASE_COLOR))
            .orElse(new Vector3d(material.diffuse));
    material.ambient = colour(Assimp.AI_MATKEY_COLOR_AMBIENT).orElse(null);
    material.emissive = colour(Assimp.AI_MATKEY_COLOR_EMISSIVE).orElse(new Vector3d());
    material.shininess = number(Assimp.AI_MATKEY_SHININESS, 0);
    // Assimp fills in a specular colour even for Lambert surfaces.
    double shading = number(Assimp.AI_MATKEY_SHADING_MODEL, Assimp.aiShadingMode_Phong);
    boolean shines = material.shininess > 0 && shading != Assimp.aiShadingMode_Gouraud;
    material.specular =
        colour(Assimp.AI_MATKEY_COLOR_SPECULAR)
            .orElse(new Vector3d())
            .mul(shines ? number(Assimp.AI_MATKEY_SHININESS_STRENGTH, 1) : 0);
    material.opacity = number(Assimp.AI_MATKEY_OPACITY, 1);
  }

  private void maps(SceneMaterial material) {
    addMaps(material, Slot.DIFFUSE, Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR);
    addMaps(material, Slot.OPACITY, Assimp.aiTextureType_OPACITY);
    addMaps(material, Slot.SPECULAR, Assimp.aiTextureType_SPECULAR);
    addMaps(
        material,
        Slot.EMISSIVE,
        Assimp.aiTextureType_EMISSIVE,
        Assimp.aiTextureType_EMISSION_COLOR);
    addMaps(
        material, Slot.NORMAL, Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA);
    addMaps(material, Slot.METAL_ROUGHNESS, Assimp.aiTextureType_GLTF_METALLIC_ROUGHNESS);
    addMaps(
        material,
        scene.isGltf() ? Slot.OCCLUSION : Slot.LIGHT,
        Assimp.aiTextureType_LIGHTMAP,
        Assimp.aiTextureType_AMBIENT_OCCLUSION);
    List<String> used =
        properties.keySet().stream()
            .filter(key -> key.startsWith(Assimp._AI_MATKEY_TEXTURE_BASE + ","))
            .map(key -> String.valueOf(properties.get(key)))
            .distinct()
            .toList();
    for (String path : used) {
      String file = map(Slot.DIFFUSE, scene.name(path)).path;
      if (!path.isEmpty() && material.maps.stream().noneMatch(map -> map.path.equals(file))) {
        material.unsupported.add("map " + file);
      }
    }
  }

  /** Takes the layers of the first of the types that has any. */
  private void addMaps(SceneMaterial material, Slot slot, int... types) {
    for (int type : types) {
      int layer = 0;
      for (; !text(Assimp._AI_MATKEY_TEXTURE_BASE, type, layer).isEmpty(); layer++) {
        TextureMap map = map(slot, text(Assimp._AI_MATKEY_TEXTURE_BASE, type, layer));
        // A light map that repeats another map would darken the surface twice.
        if (slot != Slot.LIGHT
            || material.maps.stream().noneMatch(other -> other.path.equals(map.path))) {
          place(map, type, layer);
          material.maps.add(map);
        }
      }
      if (layer > 0) {
        return;
      }
    }
  }

  /** An embedded image is referred to by its name, or by a star and its index. */
  private TextureMap map(Slot slot, String path) {
    List<AssimpScene.Texture> textures = scene.imported.textures();
    for (int index = 0; index < textures.size(); index++) {
      AssimpScene.Texture texture = textures.get(index);
      String name = scene.name(texture.name());
      if (path.equals("*" + index) || path.equals(name)) {
        String stem =
            name.isEmpty() || name.startsWith("*")
                ? FileNames.stem(scene.file) + "_" + index
                : name.replaceFirst("\\.\\w{3,4}$", "");
        var map =
            new TextureMap(
                slot, stem + "." + (texture.ending().matches("\\w+") ? texture.ending() : "png"));
        map.embedded = texture.file();
        map.nameless = name.isEmpty() || name.startsWith("*");
        return map;
      }
    }
    return new TextureMap(slot, path);
  }

  private void place(TextureMap map, int type, int layer) {
    for (String key : List.of("$tex.scale", "$tex.strength", "$tex.file.strength")) {
      map.strength = Arrays.stream(numbers(key, type, layer)).findFirst().orElse(map.strength);
    }
    map.uvChannel = Math.max(0, whole(Assimp._AI_MATKEY_UVWSRC_BASE, type, layer));
    map.wrapU = wrap(whole(Assimp._AI_MATKEY_MAPPINGMODE_U_BASE, type, layer));
    map.wrapV = wrap(whole(Assimp._AI_MATKEY_MAPPINGMODE_V_BASE, type, layer));
    map.blend =
        layer > 0 && whole(Assimp._AI_MATKEY_TEXOP_BASE, type, layer) == Assimp.aiTextureOp_Add
            ? TextureMap.Blend.ADD
            : TextureMap.Blend.MULTIPLY;
    // A translation, a scale, and a turn about the image's centre.
    double[] transform = numbers(Assimp._AI_MATKEY_UVTRANSFORM_BASE, type, layer);
    if (transform.length == 5) {
      double sine = StrictMath.sin(transform[4]);
      double cosine = StrictMath.cos(transform[4]);
      map.transform =
          new Matrix3x2d()
              .translate(transform[0], transform[1])
              .scale(transform[2], transform[3])
              .translate(0.5, 0.5)
              .mul(new Matrix3x2d(cosine, -sine, sine, cosine, 0, 0))
              .translate(-0.5, -0.5);
    }
  }

  private static Wrap wrap(int mode) {
    return mode == Assimp.aiTextureMapMode_Wrap
        ? Wrap.REPEAT
        : mode == Assimp.aiTextureMapMode_Mirror ? Wrap.MIRROR : Wrap.CLAMP;
  }

  private String text(String key, int type, int layer) {
    return properties.get(AssimpScene.key(key, type, layer)) instanceof String text
        ? scene.name(text)
        : "";
  }

  private double[] numbers(String key, int type, int layer) {
    return properties.get(AssimpScene.key(key, type, layer)) instanceof float[] numbers
        ? scene.finite(numbers)
        : new double[0];
  }

  private int whole(String key, int type, int layer) {
    double[] numbers = numbers(key, type, layer);
    return numbers.length == 0 ? 0 : (int) numbers[0];
  }

  private double number(String key, double otherwise) {
    double[] numbers = numbers(key, 0, 0);
    return numbers.length == 0 ? otherwise : numbers[0];
  }

  private Optional<Vector3d> colour(String key) {
    return Optional.of(numbers(key, 0, 0))
        .filter(numbers -> numbers.length >= 3)
        .map(Vector3d::new);
  }
}
