package ogx.input.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.appearance.ColourSpace;
import ogx.appearance.Lighting;
import ogx.diagnostic.code.SceneCode;
import ogx.io.FileNames;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import ogx.scene.TextureMap.Wrap;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads materials from the JSON tree, so that the core and its extensions share one path. */
final class GltfMaterials {
  /** Programs that load and save a file round its numbers by less than this. */
  private static final double UNCHANGED = 1e-5;

  private record Image(String path, byte @Nullable [] bytes, boolean nameless) {}

  private final GltfDocument document;
  private final Map<Integer, SceneMaterial> materials = new HashMap<>();
  private final Map<Integer, Optional<Image>> images = new HashMap<>();

  GltfMaterials(GltfDocument document) {
    this.document = document;
  }

  SceneMaterial get(int index) {
    return materials.computeIfAbsent(index, this::read);
  }

  private SceneMaterial read(int index) {
    JsonNode json = document.json.path("materials").path(index);
    var material = new SceneMaterial(json.path("name").asText(""));
    if (json.isMissingNode()) {
      document.diagnostics.warning(
          SceneCode.UNKNOWN_SCENE_MATERIAL,
          document.place,
          "the file does not have material " + index + ", so it is plain grey");
      return material;
    }
    JsonNode extensions = json.path("extensions");
    material.unlit = extensions.has("KHR_materials_unlit");
    if (extensions.has("KHR_materials_pbrSpecularGlossiness") && !material.unlit) {
      specularGlossiness(extensions.path("KHR_materials_pbrSpecularGlossiness"), material);
    } else {
      metalRoughness(json.path("pbrMetallicRoughness"), material);
    }
    material.space = ColourSpace.LINEAR;
    material.tintsDiffuseMap = true;
    material.twoSided = json.path("doubleSided").asBoolean();
    material.alphaCutoff = json.path("alphaCutoff").asDouble(material.alphaCutoff);
    material.alpha =
        switch (json.path("alphaMode").asText()) {
          case "MASK" -> SceneMaterial.Alpha.MASK;
          case "BLEND" -> SceneMaterial.Alpha.BLEND;
          default -> SceneMaterial.Alpha.OPAQUE;
        };
    if (!material.unlit) {
      material.emissive =
          colour(json.path("emissiveFactor"), 0)
              .mul(
                  extensions
                      .path("KHR_materials_emissive_strength")
                      .path("emissiveStrength")
                      .asDouble(1));
      if (material.emissive.length() > 0) {
        addMap(json.path("emissiveTexture"), Slot.EMISSIVE, material);
      }
      addMap(json.path("normalTexture"), Slot.NORMAL, material);
      addMap(json.path("occlusionTexture"), Slot.OCCLUSION, material);
      highlight(json, material);
    }
    return material;
  }

  private void metalRoughness(JsonNode json, SceneMaterial material) {
    base(json.path("baseColorFactor"), json.path("baseColorTexture"), material);
    if (!material.unlit) {
      material.metalRoughness = true;
      material.metalness = json.path("metallicFactor").asDouble(1);
      material.roughness = json.path("roughnessFactor").asDouble(1);
      addMap(json.path("metallicRoughnessTexture"), Slot.METAL_ROUGHNESS, material);
    }
  }

  private void specularGlossiness(JsonNode json, SceneMaterial material) {
    base(json.path("diffuseFactor"), json.path("diffuseTexture"), material);
    addMap(json.path("specularGlossinessTexture"), Slot.SPECULAR, material);
    // The Phong lobe as wide as the microfacet one (Walter and others, 2007), fading as it widens.
    double glossiness = json.path("glossinessFactor").asDouble(1);
    material.shininess =
        Math.max(1, Math.min(Lighting.SHINIEST, 2 / StrictMath.pow(1 - glossiness, 4) - 2));
    material.specular = colour(json.path("specularFactor"), 1).mul(Math.max(0, glossiness));
  }

  private void base(JsonNode factor, JsonNode texture, SceneMaterial material) {
    material.diffuse = colour(factor, 1);
    material.opacity = factor.path(3).asDouble(1);
    addMap(texture, Slot.DIFFUSE, material);
  }

  /**
   * Restores the colours that our own GLB output keeps of an Ogre material, unless the factors that
   * were written beside them have been edited since.
   */
  private void highlight(JsonNode json, SceneMaterial material) {
    JsonNode specular = json.path("extensions").path("KHR_materials_specular");
    addMap(specular.path("specularColorTexture"), Slot.SPECULAR, material);
    JsonNode ogre = json.path("extras").path("ogre");
    if (material.metalness == 0
        && Math.abs(ogre.path("roughness").asDouble(-1) - material.roughness) < UNCHANGED
        && colour(ogre.path("diffuse"), -1).equals(material.diffuse, UNCHANGED)) {
      material.metalRoughness = false;
      material.ambient = colour(ogre.path("ambient"), 1);
      material.specular = colour(ogre.path("specular"), 0);
      // In other formats an exponent of 0 means no highlight, but in Ogre the colour still counts.
      material.shininess = Math.max(Double.MIN_NORMAL, ogre.path("shininess").asDouble());
    } else if (specular.path("specularFactor").asDouble(1) != 1
        || !colour(specular.path("specularColorFactor"), 1).equals(1, 1, 1)
        || specular.has("specularTexture")) {
      material.unsupported.add("the strength of its highlight");
    }
  }

  private static Vector3d colour(JsonNode json, double otherwise) {
    return new Vector3d(
        json.path(0).asDouble(otherwise),
        json.path(1).asDouble(otherwise),
        json.path(2).asDouble(otherwise));
  }

  private JsonNode texture(JsonNode use) {
    return document.json.path("textures").path(use.path("index").asInt(-1));
  }

  /** Extensions for other image formats name a source of their own. */
  private int source(JsonNode use) {
    JsonNode texture = texture(use);
    return (texture.has("source") ? texture.path("source") : texture.findPath("source")).asInt(-1);
  }

  private void addMap(JsonNode use, Slot slot, SceneMaterial material) {
    if (use.isMissingNode()) {
      return;
    }
    Optional<Image> image = images.computeIfAbsent(source(use), this::image);
    if (image.isEmpty()) {
      return;
    }
    var map = new TextureMap(slot, image.get().path());
    map.embedded = image.get().bytes();
    map.nameless = image.get().nameless();
    map.strength = use.path(slot == Slot.NORMAL ? "scale" : "strength").asDouble(1);
    JsonNode sampler = document.json.path("samplers").path(texture(use).path("sampler").asInt(-1));
    map.wrapU = wrap(sampler.path("wrapS"));
    map.wrapV = wrap(sampler.path("wrapT"));
    JsonNode transform = use.path("extensions").path("KHR_texture_transform");
    map.uvChannel = Math.max(0, transform.path("texCoord").asInt(use.path("texCoord").asInt()));
    double angle = transform.path("rotation").asDouble();
    double sine = StrictMath.sin(angle);
    double cosine = StrictMath.cos(angle);
    // glTF's origin is the top left, so its transform goes between two flips of V.
    var flip = new Matrix3x2d(1, 0, 0, -1, 0, 1);
    map.transform =
        new Matrix3x2d(flip)
            .translate(
                transform.path("offset").path(0).asDouble(),
                transform.path("offset").path(1).asDouble())
            .mul(new Matrix3x2d(cosine, -sine, sine, cosine, 0, 0))
            .scale(
                transform.path("scale").path(0).asDouble(1),
                transform.path("scale").path(1).asDouble(1))
            .mul(flip);
    material.maps.add(map);
  }

  private static Wrap wrap(JsonNode mode) {
    return switch (mode.asInt()) {
      case GltfConstants.GL_CLAMP_TO_EDGE -> Wrap.CLAMP;
      case GltfConstants.GL_MIRRORED_REPEAT -> Wrap.MIRROR;
      default -> Wrap.REPEAT;
    };
  }

  private Optional<Image> image(int index) {
    JsonNode json = document.json.path("images").path(index);
    String uri = json.path("uri").asText("");
    if (json.has("bufferView")) {
      ByteBuffer view = document.bytesOf(json.path("bufferView").asInt(-1));
      byte[] bytes = new byte[view.limit()];
      view.get(bytes);
      return Optional.of(embedded(json, index, bytes));
    } else if (uri.isEmpty()) {
      document.dropped("a texture has no image, and is dropped");
      return Optional.empty();
    } else if (GltfDocument.isRemote(uri)) {
      document.diagnostics.warning(
          SceneCode.REMOTE_REFERENCE,
          document.place,
          "image `" + uri + "` is not fetched",
          "download it, and put it beside the glTF file");
      return Optional.of(
          new Image(
              SceneFiles.unescape(uri.replaceFirst("[?#].*", "").replaceFirst(".*/", "")),
              null,
              false));
    }
    return Optional.of(
        document
            .inline(uri)
            .map(bytes -> embedded(json, index, bytes))
            .orElseGet(() -> new Image(SceneFiles.unescape(uri), null, false)));
  }

  private Image embedded(JsonNode json, int index, byte[] bytes) {
    String name =
        json.path("name").asText("").replaceFirst("(?i)\\.(png|jpe?g|webp|ktx2|dds)$", "");
    String type = json.path("mimeType").asText(json.path("uri").asText(""));
    String ending =
        Stream.of("jpeg", "webp", "ktx2", "dds")
            .filter(known -> type.substring(0, Math.min(type.length(), 24)).contains(known))
            .findFirst()
            .orElse("png");
    return new Image(
        (name.isEmpty() ? FileNames.stem(document.file) + "_" + index : name)
            + "."
            + ending.replace("jpeg", "jpg"),
        bytes,
        name.isEmpty());
  }
}
