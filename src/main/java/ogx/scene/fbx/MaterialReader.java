package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import org.jspecify.annotations.Nullable;

/** Makes a model's materials, each once. */
final class MaterialReader {
  /** Stingray materials all name these images of Maya's own viewport. */
  private static final Set<String> VIEWPORT_MAPS =
      Set.of("globaldiffusecube", "globalspecularcube", "brdflut");

  /** A texture that a version 6100 mesh lays on its faces, with the layer that does so. */
  private record FaceTexture(FbxObject texture, String property, String blendMode, double alpha) {}

  /** What a face looks like: its material, and any textures that do not come from that. */
  private record Look(@Nullable FbxObject material, List<FaceTexture> textures) {}

  private final ObjectGraph document;
  private final TextureReader textures;
  private final Map<Look, SceneMaterial> made = new HashMap<>();

  MaterialReader(ObjectGraph document) {
    this.document = document;
    this.textures = new TextureReader(document);
  }

  /** Returns the materials that a model's faces refer to by number. */
  List<SceneMaterial> of(FbxObject model, FbxObject geometry) {
    return sources(model, geometry).stream()
        .map(source -> material(new Look(source, List.of())))
        .toList();
  }

  private static List<FbxObject> sources(FbxObject model, FbxObject geometry) {
    List<FbxObject> own = model.sources("Material");
    return own.isEmpty() ? geometry.sources("Material") : own;
  }

  /** Whether textures are connected to the model and not to its materials, as in version 6100. */
  static boolean hasFaceTextures(FbxObject model, FbxObject geometry) {
    return !model.sources("Texture").isEmpty()
        && geometry.element.children.stream().anyMatch(MaterialReader::isTextureLayer);
  }

  private static boolean isTextureLayer(FbxRecord element) {
    return element.name.startsWith("LayerElement")
        && (element.name.endsWith("Texture") || element.name.endsWith("Textures"));
  }

  /** Makes a material for each pairing of material and textures, and renumbers the mesh's faces. */
  List<SceneMaterial> withFaceTextures(FbxObject model, FbxObject geometry, SceneMesh mesh) {
    List<FbxObject> materials = sources(model, geometry);
    List<FbxObject> images = model.sources("Texture");
    var layers = new LinkedHashMap<FbxRecord, int[]>();
    var reader = new LayerReader(geometry.element, mesh, document.diagnostics);
    for (FbxRecord layer : geometry.element.children) {
      int[] ids = isTextureLayer(layer) ? reader.idsByFace(layer, "TextureId") : null;
      if (ids != null) {
        layers.put(layer, ids);
      }
    }
    int[] materialIds = mesh.materialIds != null ? mesh.materialIds : new int[mesh.faceCount()];
    var looks = new LinkedHashMap<Look, Integer>();
    Arrays.setAll(
        materialIds,
        face -> {
          var laid = new ArrayList<FaceTexture>();
          layers.forEach(
              (layer, ids) -> {
                if (ids[face] >= 0 && ids[face] < images.size()) {
                  String property = layer.name.replaceAll("^LayerElement|_?Textures?$", "");
                  laid.add(
                      new FaceTexture(
                          images.get(ids[face]),
                          property.isEmpty() ? "Diffuse" : property,
                          layer.child("BlendMode").text(0),
                          layer.child("TextureAlpha").number(0, 1)));
                }
              });
          int id = materialIds[face];
          FbxObject material = id >= 0 && id < materials.size() ? materials.get(id) : null;
          return material == null && laid.isEmpty()
              ? -1
              : looks.computeIfAbsent(new Look(material, laid), unused -> looks.size());
        });
    mesh.materialIds = materialIds;
    return looks.keySet().stream().map(this::material).toList();
  }

  private SceneMaterial material(Look look) {
    return made.computeIfAbsent(look, this::make);
  }

  private SceneMaterial make(Look look) {
    FbxObject source = look.material;
    var material =
        new SceneMaterial(source != null ? source.name : look.textures.get(0).texture.name);
    if (source != null) {
      Shading.read(source, document, material);
      var plugIn = ShaderParameters.ofPlugIn(source.properties);
      for (FbxObject.Link link : source.links) {
        String spelling = ShaderParameters.spelling(link.property());
        // Max turns a map off with base_color_map_on, and Stingray with use_color_map.
        boolean isOn = plugIn.number(1, spelling + "on", spelling.replaceFirst("^tex", "use")) != 0;
        if (TextureReader.isTexture(link.source()) && isOn) {
          List<TextureMap> maps = maps(material, link.source(), link.property());
          // Max connects one map both to its own parameter and to the standard one.
          material.maps.addAll(
              maps.stream()
                  .filter(
                      map ->
                          material.maps.stream()
                              .noneMatch(old -> old.slot == map.slot && old.path.equals(map.path)))
                  .toList());
        }
      }
    }
    // Max repeats some of its own material's maps on the faces.
    for (FaceTexture laid : material.maps.isEmpty() ? look.textures : List.<FaceTexture>of()) {
      for (TextureMap map : maps(material, laid.texture, laid.property)) {
        boolean isBottom = material.maps.stream().noneMatch(other -> other.slot == map.slot);
        TextureReader.blend(map, isBottom, laid.blendMode, laid.alpha, material);
        material.maps.add(map);
      }
    }
    return material;
  }

  /** Returns a texture's images, or lists them as unsupported if their property has no slot. */
  private List<TextureMap> maps(SceneMaterial material, FbxObject texture, String property) {
    String word = ShaderParameters.word(property);
    if (VIEWPORT_MAPS.contains(word)) {
      return List.of();
    }
    Slot slot = word.equals("bump") && isNormalBump(texture) ? Slot.NORMAL : slot(word);
    List<TextureMap> maps = textures.maps(texture, slot != null ? slot : Slot.DIFFUSE, material);
    if (slot == null) {
      maps.forEach(
          map ->
              material.unsupported.add(
                  property.substring(property.lastIndexOf('|') + 1).replaceFirst("_?[mM]ap$", "")
                      + " map "
                      + map.path));
      return List.of();
    }

    return maps;
  }

  /** Whether a texture is Max's Normal Bump, which puts a normal map in the slot for heights. */
  private static boolean isNormalBump(FbxObject texture) {
    return texture.links.stream()
        .anyMatch(link -> ShaderParameters.word(link.property()).equals("normal"));
  }

  private static @Nullable Slot slot(String word) {
    return switch (word) {
      case "", "diffuse", "diffusecolor", "basecolor", "color" -> Slot.DIFFUSE;
      case "transparent",
          "transparentcolor",
          "transparencyfactor",
          "opacity",
          "geometryopacity",
          "cutout",
          "alpha" ->
          Slot.OPACITY;
      case "specular", "specularcolor", "specularfactor", "reflcolor" -> Slot.SPECULAR;
      case "emissive",
          "emissivecolor",
          "emissivefactor",
          "emitcolor",
          "emission",
          "emissioncolor" ->
          Slot.EMISSIVE;
      case "ambient", "ambientcolor", "ao", "ambientocclusion" -> Slot.LIGHT;
      case "normal", "norm", "normalcamera", "geometrynormal" -> Slot.NORMAL;
      default -> null;
    };
  }
}
