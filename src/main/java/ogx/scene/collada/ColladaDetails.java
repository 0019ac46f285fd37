package ogx.scene.collada;

import ogx.scene.Aim;
import ogx.scene.NodeDetails;
import ogx.scene.SceneCamera;
import ogx.scene.SceneLight;
import ogx.scene.SceneLight.Shape;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads a node's light and camera, as far as the common profile describes them. */
record ColladaDetails(ColladaDocument document) {
  NodeDetails read(ColladaElement node) {
    if (node.tag.equals("visual_scene") || node.get("type").equals("JOINT")) {
      return NodeDetails.ofScaffolding();
    }
    var details = new NodeDetails();
    details.light = light(document.find("light", node.child("instance_light").get("url")));
    details.camera = camera(document.find("camera", node.child("instance_camera").get("url")));
    return details;
  }

  private @Nullable SceneLight light(ColladaElement element) {
    ColladaElement common = element.child("technique_common");
    ColladaElement kind =
        common.child("point").or(common.child("spot")).or(common.child("directional"));
    if (!kind.exists()) {
      return null;
    }
    var light =
        new SceneLight(
            switch (kind.tag) {
              case "point" -> Shape.POINT;
              case "spot" -> Shape.SPOT;
              default -> Shape.DIRECTIONAL;
            });
    // The colour has the brightness in it.
    var colour = new Vector3d(1);
    for (int channel = 0; channel < Math.min(3, kind.child("color").words().size()); channel++) {
      colour.setComponent(channel, lenient(kind.child("color").words().get(channel), 1));
    }
    light.power = Math.max(1, colour.get(colour.maxComponent()));
    light.colour = colour.div(light.power);
    light.outerAngle = Math.toRadians(number(kind, "falloff_angle", 180));
    light.innerAngle = number(kind, "falloff_exponent", 0) > 0 ? 0 : light.outerAngle;
    double linear = number(kind, "linear_attenuation", 0);
    double quadratic = number(kind, "quadratic_attenuation", 0);
    light.constant = number(kind, "constant_attenuation", 1);
    light.decay = quadratic > 0 ? 2 : linear > 0 ? 1 : 0;
    light.reference = quadratic > 0 ? 1 / Math.sqrt(quadratic) : linear > 0 ? 1 / linear : 1;
    ColladaElement watts = element.child("extra", "technique");
    if (watts.get("profile").equals("blender") && light.power > 1) {
      light.setBlenderWatts(number(watts, "energy", light.power), 1);
    }
    return light;
  }

  private static @Nullable SceneCamera camera(ColladaElement element) {
    ColladaElement common = element.child("optics", "technique_common");
    ColladaElement view = common.child("perspective").or(common.child("orthographic"));
    if (!view.exists()) {
      return null;
    }
    boolean orthographic = view.tag.equals("orthographic");
    // Half the view's width and height, for a perspective one at a distance of 1.
    double x = orthographic ? number(view, "xmag", 0) : slope(number(view, "xfov", 0));
    double y = orthographic ? number(view, "ymag", 0) : slope(number(view, "yfov", 0));
    double aspect = x > 0 && y > 0 ? x / y : number(view, "aspect_ratio", 0);
    double half = y > 0 ? y : aspect > 0 ? x / aspect : x;
    return new SceneCamera(
        Aim.MINUS_Z,
        orthographic,
        2 * (orthographic ? half : StrictMath.atan(half)),
        aspect,
        number(view, "znear", 0),
        number(view, "zfar", 0));
  }

  private static double slope(double degrees) {
    return StrictMath.tan(Math.toRadians(degrees) / 2);
  }

  private static double number(ColladaElement parent, String tag, double otherwise) {
    return lenient(parent.child(tag).value(), otherwise);
  }

  /** A slip in a light or camera must not cost the scene its meshes. */
  private static double lenient(String word, double otherwise) {
    try {
      return Double.parseDouble(word.replace(',', '.'));
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }
}
