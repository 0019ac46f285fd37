package ogx.input.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import ogx.io.Floats;
import ogx.scene.Aim;
import ogx.scene.NodeDetails;
import ogx.scene.ReturnMarks;
import ogx.scene.Scene;
import ogx.scene.SceneCamera;
import ogx.scene.SceneLight;
import ogx.scene.SceneLight.Shape;
import ogx.scene.SceneNode;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads a node's light, camera, visibility and extras. */
record GltfDetails(GltfDocument document) {
  private static final String LIGHTS = "KHR_lights_punctual";
  private static final String BLENDER = "Khronos glTF Blender I/O v";
  private static final double LUMENS_PER_WATT = 683;

  /** Gives the nodes that Assimp made of this file their details, going by name. */
  Scene addTo(Scene scene) {
    Map<String, ArrayDeque<Integer>> byName = new HashMap<>();
    JsonNode json = document.json.path("nodes");
    for (int index = 0; index < json.size(); index++) {
      byName
          .computeIfAbsent(
              json.path(index).path("name").asText("nodes[" + index + "]"),
              unused -> new ArrayDeque<>())
          .add(index);
    }
    var nodes = new ArrayList<SceneNode>();
    for (SceneNode node : scene.nodes()) {
      Integer index = byName.getOrDefault(node.name(), new ArrayDeque<>()).poll();
      nodes.add(
          node.with(node.instances(), index == null ? NodeDetails.ofScaffolding() : read(index)));
    }
    return scene.with(nodes, scene.takes());
  }

  NodeDetails read(int index) {
    JsonNode node = document.json.path("nodes").path(index);
    var details = new NodeDetails();
    if (node.has("mesh")) {
      JsonNode json = document.json.path("meshes").path(node.path("mesh").asInt(-1));
      addExtras("", json.path("extras"), details.properties);
      details.properties.remove("targetNames");
    }
    JsonNode light = node.path("extensions").path(LIGHTS).path("light");
    if (!light.isMissingNode()) {
      JsonNode json =
          document.json.path("extensions").path(LIGHTS).path("lights").path(light.asInt(-1));
      details.light = light(json, index);
      addExtras("", json.path("extras"), details.properties);
    }
    if (node.has("camera")) {
      JsonNode json = document.json.path("cameras").path(node.path("camera").asInt(-1));
      details.camera = camera(json, index);
      addExtras("", json.path("extras"), details.properties);
    }
    addExtras("", node.path("extras"), details.properties);
    details.properties.remove(ReturnMarks.BONE_HANDLE);
    if (!node.path("extensions").path("KHR_node_visibility").path("visible").asBoolean(true)) {
      details.visibility = NodeDetails.Visibility.HIDDEN_WITH_CHILDREN;
    }
    return details;
  }

  private @Nullable SceneLight light(JsonNode json, int node) {
    Shape shape =
        switch (json.path("type").asText()) {
          case "point" -> Shape.POINT;
          case "directional" -> Shape.DIRECTIONAL;
          case "spot" -> Shape.SPOT;
          default -> null;
        };
    if (shape == null) {
      document.dropped(
          "the light of node " + node + " is missing or of no known type, and is dropped");
      return null;
    }
    var light = new SceneLight(shape);
    JsonNode colour = json.path("color");
    light.colour =
        new Vector3d(
            colour.path(0).asDouble(1), colour.path(1).asDouble(1), colour.path(2).asDouble(1));
    light.range = json.path("range").asDouble(0);
    light.innerAngle = 2 * json.path("spot").path("innerConeAngle").asDouble(0);
    light.outerAngle = 2 * json.path("spot").path("outerConeAngle").asDouble(Math.PI / 4);
    // The format states no exposure. Viewers show 1 lux as Blender shows 1 watt, and Blender wrote
    // plain watts before 3.4.
    double intensity = json.path("intensity").asDouble(1);
    String generator = document.json.path("asset").path("generator").asText();
    if (generator.matches(BLENDER + "([0-2]|3\\.[0-3])\\..*")) {
      light.setBlenderWatts(intensity, 1);
    } else {
      light.setIrradiance(
          generator.startsWith(BLENDER) ? intensity / LUMENS_PER_WATT : intensity, 1);
    }
    return light;
  }

  private @Nullable SceneCamera camera(JsonNode json, int node) {
    boolean orthographic = json.path("type").asText().equals("orthographic");
    JsonNode view = json.path(orthographic ? "orthographic" : "perspective");
    if (!view.isObject()) {
      document.dropped(
          "the camera of node " + node + " is missing or has no projection, and is dropped");
      return null;
    }
    double halfHeight = view.path("ymag").asDouble(1);
    return new SceneCamera(
        Aim.MINUS_Z,
        orthographic,
        orthographic ? 2 * halfHeight : view.path("yfov").asDouble(Math.PI / 4),
        orthographic
            ? view.path("xmag").asDouble(1) / halfHeight
            : view.path("aspectRatio").asDouble(0),
        view.path("znear").asDouble(0),
        view.path("zfar").asDouble(0));
  }

  /** The members of an inner object are named as in {@code loot.gold}. */
  private static void addExtras(String prefix, JsonNode extras, Map<String, Object> found) {
    for (Map.Entry<String, JsonNode> member : extras.properties()) {
      if (member.getValue().isObject()) {
        addExtras(prefix + member.getKey() + ".", member.getValue(), found);
      } else if (!member.getValue().isNull()) {
        found.put(prefix + member.getKey(), value(member.getValue()));
      }
    }
  }

  /** A list of numbers is spelt as Ogre parses a vector or a colour, and any other stays JSON. */
  private static Object value(JsonNode json) {
    if (json.isBoolean()) {
      return json.asBoolean();
    } else if (json.isInt()) {
      return json.asInt();
    } else if (json.isFloatingPointNumber()) {
      return json.asDouble();
    } else if (!json.isArray()) {
      return json.asText();
    }
    var numbers = new StringJoiner(" ");
    for (JsonNode item : json) {
      if (!item.isNumber()) {
        return json.toString();
      }
      numbers.add(item.isIntegralNumber() ? item.asText() : Floats.format(item.floatValue()));
    }
    return numbers.toString();
  }
}
