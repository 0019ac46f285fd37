package ogx.scene.fbx;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Matrix3d;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;

/**
 * Finds the images behind a texture, which may be a file, a stack of layers or a shader network.
 */
final class TextureReader {
  /** A real network has a dozen nodes. */
  private static final int MAX_NODES = 256;

  /**
   * The inputs by which a shader node passes on an image, as {@link ShaderParameters#word} spells
   * them.
   */
  private static final List<String> MAIN_INPUTS =
      List.of("source", "normal", "input", "bump", "map1");

  /** The layer blend modes that can be exported, as the format numbers them. */
  private static final List<String> BLEND_MODES =
      List.of("Translucent", "Add", "Modulate", "Modulate2", "Over", "Normal");

  private final ObjectGraph document;

  /** An image is embedded once, however many clips name it. */
  private final Map<String, byte[]> embedded = new HashMap<>();

  private int nodesLeft;

  TextureReader(ObjectGraph document) {
    this.document = document;
    for (FbxObject video : document.all("Video")) {
      byte[] content = content(video);
      if (content.length > 0) {
        paths(video).forEach(path -> embedded.putIfAbsent(path, content));
        embedded.put(ownKey(video), content);
      }
    }
  }

  static boolean isTexture(FbxObject object) {
    return object.is("Texture") || object.is("LayeredTexture");
  }

  /** Returns the images from the bottom up, and adds what is lost to the material's list. */
  List<TextureMap> maps(FbxObject texture, TextureMap.Slot slot, SceneMaterial material) {
    nodesLeft = MAX_NODES;
    List<TextureMap> maps = follow(texture, slot, material);
    return nodesLeft < 0 ? List.of() : maps;
  }

  private List<TextureMap> follow(FbxObject texture, TextureMap.Slot slot, SceneMaterial material) {
    if (nodesLeft-- <= 0) {
      if (nodesLeft == -1) {
        material.unsupported.add("maps that form a loop or are more than " + MAX_NODES);
      }
      return List.of();
    }
    List<FbxObject.Link> inputs =
        texture.links.stream().filter(link -> isTexture(link.source())).toList();
    if (texture.is("LayeredTexture")) {
      var layers = new ArrayList<TextureMap>();
      int[] modes = texture.element.child("BlendModes").ints();
      double[] alphas = texture.element.child("Alphas").doubles();
      for (int i = 0; i < inputs.size(); i++) {
        int mode = i < modes.length ? modes[i] : 0;
        String modeName =
            mode >= 0 && mode < BLEND_MODES.size() ? BLEND_MODES.get(mode) : "number " + mode;
        for (TextureMap layer : follow(inputs.get(i).source(), slot, material)) {
          blend(layer, layers.isEmpty(), modeName, i < alphas.length ? alphas[i] : 1, material);
          layers.add(layer);
        }
      }
      return layers;
    }
    List<String> paths = paths(texture);
    if (!paths.isEmpty()) {
      return List.of(image(texture, slot, paths));
    }
    FbxObject.Link main =
        inputs.stream()
            .filter(link -> MAIN_INPUTS.contains(ShaderParameters.word(link.property())))
            .findFirst()
            .orElse(null);
    if (main == null) {
      material.unsupported.add("procedural map " + texture.name);
    }
    return inputs.isEmpty()
        ? List.of()
        : follow((main != null ? main : inputs.get(0)).source(), slot, material);
  }

  /** Sets how a layer combines with those below it. */
  static void blend(
      TextureMap layer, boolean isBottom, String mode, double alpha, SceneMaterial material) {
    if (alpha != 1) {
      material.unsupported.add("partial weight of the layer " + layer.path);
    }
    if (isBottom) {
      return;
    }
    layer.blend =
        switch (mode) {
          case "Add", "Additive" -> TextureMap.Blend.ADD;
          case "Modulate" -> TextureMap.Blend.MULTIPLY;
          case "Translucent", "Over", "Normal" -> TextureMap.Blend.OVER;
          default -> {
            material.unsupported.add("blend mode " + mode + " of the layer " + layer.path);
            yield TextureMap.Blend.MULTIPLY;
          }
        };
  }

  private TextureMap image(FbxObject texture, TextureMap.Slot slot, List<String> paths) {
    var map = new TextureMap(slot, paths.get(0));
    var keys = new ArrayList<String>();
    texture.sources("Video").forEach(video -> keys.add(ownKey(video)));
    keys.addAll(paths);
    map.embedded =
        keys.stream().filter(embedded::containsKey).findFirst().map(embedded::get).orElse(null);
    Properties properties = texture.properties;
    var shader = ShaderParameters.ofPlugIn(properties);
    String uvSet = properties.text("UVSet");
    int mapChannel = (int) shader.number(1, "uvset");
    map.uvSetName =
        mapChannel > 1 ? "UVChannel_" + mapChannel : uvSet.equals("default") ? "" : uvSet;
    boolean clamped = shader.text("wrapmode").equals("clamp");
    map.wrapU =
        clamped || properties.number("WrapModeU", 0) == 1
            ? TextureMap.Wrap.CLAMP
            : TextureMap.Wrap.REPEAT;
    map.wrapV =
        clamped || properties.number("WrapModeV", 0) == 1
            ? TextureMap.Wrap.CLAMP
            : TextureMap.Wrap.REPEAT;
    map.transform = transform(texture);
    return map;
  }

  /** Scales and then turns about their pivots, shifts, and perhaps swaps U and V. */
  private static Matrix3x2d transform(FbxObject texture) {
    Properties properties = texture.properties;
    Vector3d shift = vector(texture, "Translation", "ModelUVTranslation", 0);
    Vector3d scale = vector(texture, "Scaling", "ModelUVScaling", 1);
    Vector3d scalePivot = properties.vector("TextureScalingPivot", 0);
    Vector3d turnPivot = properties.vector("TextureRotationPivot", 0);
    Matrix3d turn = RotationOrder.XYZ.matrix(properties.vector("Rotation", 0));
    Matrix3x2d transform =
        properties.number("UVSwap", 0) == 0 ? new Matrix3x2d() : new Matrix3x2d(0, 1, 1, 0, 0, 0);
    return transform
        .mul(
            new Matrix3x2d(
                turn.m00,
                turn.m01,
                turn.m10,
                turn.m11,
                shift.x + turnPivot.x,
                shift.y + turnPivot.y))
        .translate(scalePivot.x - turnPivot.x, scalePivot.y - turnPivot.y)
        .scale(scale.x, scale.y)
        .translate(-scalePivot.x, -scalePivot.y);
  }

  private static Vector3d vector(
      FbxObject texture, String property, String olderName, double fallback) {
    FbxRecord older = texture.element.child(olderName);
    return texture.properties.states(property)
        ? texture.properties.vector(property, fallback)
        : new Vector3d(older.number(0, fallback), older.number(1, fallback), fallback);
  }

  /** Returns the names that a texture or clip has for its file, the most portable first. */
  private static List<String> paths(FbxObject object) {
    var paths = new ArrayList<String>();
    for (String name : List.of("RelativeFilename", "RelativeFileName", "FileName", "Filename")) {
      paths.add(object.element.child(name).text(0));
    }
    paths.add(ShaderParameters.ofPlugIn(object.properties).text("filename"));
    if (!object.is("Video")) {
      object.sources("Video").forEach(video -> paths.addAll(paths(video)));
    }
    // Max writes the project's folder for a map that has no file.
    paths.removeIf(
        path -> path.isEmpty() || path.endsWith("\\") || path.endsWith("/") || path.endsWith("."));
    return paths;
  }

  private static String ownKey(FbxObject video) {
    return "\0" + video.element.id(0);
  }

  /** The content comes in pieces: raw in a binary file, and Base64 in a text file. */
  private byte[] content(FbxObject video) {
    FbxRecord content = video.element.child("Content");
    var bytes = new ByteArrayOutputStream();
    try {
      for (int i = 0; i < content.size(); i++) {
        bytes.writeBytes(
            content.other(i) instanceof byte[] raw
                ? raw
                : Base64.getMimeDecoder().decode(content.text(i)));
      }
    } catch (IllegalArgumentException e) {
      document.leftOut(
          content.place,
          "the image embedded in `" + video.name + "` is not valid Base64, and is left out",
          "");
      return new byte[0];
    }
    return bytes.toByteArray();
  }
}
