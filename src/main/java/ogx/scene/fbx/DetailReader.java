package ogx.scene.fbx;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import ogx.scene.Aim;
import ogx.scene.NodeDetails;
import ogx.scene.SceneCamera;
import ogx.scene.SceneLight;
import ogx.scene.SceneLight.Shape;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Reads a model's light, camera, LOD group, visibility and custom properties. */
final class DetailReader {
  private static final Aim LIGHT_AIM = new Aim(new Vector3d(0, -1, 0), new Vector3d(0, 0, -1));
  private static final Aim CAMERA_AIM = new Aim(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
  private static final List<String> SCAFFOLDING = List.of("LimbNode", "Limb", "CameraSwitcher");
  private static final double MM_PER_INCH = 25.4;

  /** The width that Maya gives an orthographic view at a zoom of 1. */
  private static final double ORTHO_WIDTH = 30;

  private final ObjectGraph document;
  private final NodeTree tree;
  private final List<Matrix4dc> worlds;
  private final Settings settings;

  DetailReader(ObjectGraph document, NodeTree tree, List<Matrix4dc> worlds, Settings settings) {
    this.document = document;
    this.tree = tree;
    this.worlds = worlds;
    this.settings = settings;
  }

  NodeDetails read(FbxObject model) {
    if (SCAFFOLDING.contains(model.subtype)
        || (model.subtype.equals("Camera") && model.name.startsWith("Producer "))) {
      return NodeDetails.ofScaffolding();
    }
    var details = new NodeDetails();
    // Version 6100 mostly has an attribute's properties in the model itself.
    Properties attribute =
        model.sources("NodeAttribute").stream().findFirst().orElse(model).properties;
    switch (model.subtype) {
      case "Light" -> details.light = light(model, attribute);
      case "Camera" -> details.camera = camera(model, attribute);
      case "LodGroup" -> details.lodGroup = lodGroup(attribute);
      default -> {}
    }
    if (details.holdsAnything()) {
      UserProperties.read(attribute, details.properties);
    }
    UserProperties.read(model.properties, details.properties);
    if (model.properties.number("Visibility", 1) == 0 || model.properties.number("Show", 1) == 0) {
      details.visibility =
          document.fromBlender
              ? NodeDetails.Visibility.HIDDEN
              : NodeDetails.Visibility.HIDDEN_WITH_CHILDREN;
    }
    return details;
  }

  private SceneLight light(FbxObject model, Properties own) {
    var light =
        new SceneLight(
            switch ((int) own.number("LightType", 0)) {
              case 1 -> Shape.DIRECTIONAL;
              case 2 -> Shape.SPOT;
              case 3 -> Shape.AREA;
              default -> Shape.POINT;
            });
    light.aim = towardsTarget(model).orElse(LIGHT_AIM);
    light.colour = own.vector("Color", 1);
    light.power = own.number("Intensity", 100) / 100;
    light.castsShadows = own.number("CastShadows", 1) != 0;
    light.outerAngle = Math.toRadians(own.number("OuterAngle", own.number("Cone angle", 45)));
    light.innerAngle = Math.toRadians(own.number("InnerAngle", own.number("HotSpot", 0)));
    if (own.number("EnableFarAttenuation", 0) != 0) {
      light.range = own.number("FarAttenuationEnd", 0);
    }
    if (countsWatts()) {
      light.setBlenderWatts(light.power, metre());
    } else if (light.shape != Shape.DIRECTIONAL) {
      light.decay = (int) Math.max(0, Math.min(2, own.number("DecayType", 0)));
      // Old versions of Blender state only the range, which is twice the distance of half power.
      double start = own.number("DecayStart", document.fromBlender ? light.range / 2 : 0);
      light.reference = start > 0 ? start : 1;
      light.constant = start > 0 ? 1 : 0;
    }
    return light;
  }

  /** Before 2.80, a lamp of Blender's had an energy of about 1, as in other tools. */
  private boolean countsWatts() {
    return document.fromBlender
        && !document
            .file
            .root()
            .child("FBXHeaderExtension")
            .child("Creator")
            .text(0)
            .matches(".*\\b2\\.[4-7]\\d.*")
        && !document.file.isLegacy();
  }

  private double metre() {
    return settings.metresPerUnit() > 0 ? 1 / settings.metresPerUnit() : 1;
  }

  private SceneCamera camera(FbxObject model, Properties own) {
    double filmWidth = own.number("FilmWidth", 0.816);
    double filmHeight = own.number("FilmHeight", 0.612);
    double aspect =
        own.number("AspectRatioMode", own.number("AspectType", 0)) == 0
            ? filmWidth / filmHeight
            : own.number("AspectWidth", own.number("AspectW", 4))
                / own.number("AspectHeight", own.number("AspectH", 3))
                * own.number("PixelAspectRatio", 1);
    boolean orthographic = own.number("CameraProjectionType", 0) == 1;
    double angle = Math.toRadians(own.number("FieldOfView", 40));
    double focal = own.number("FocalLength", 35) / MM_PER_INCH;
    double height =
        orthographic
            ? own.number("OrthoZoom", 1) * (document.fromBlender ? metre() : ORTHO_WIDTH) / aspect
            : switch ((int) own.number("ApertureMode", 2)) {
              case 0 -> Math.toRadians(own.number("FieldOfViewY", 40));
              case 1 -> SceneCamera.verticalAngle(angle, aspect);
              case 3 -> 2 * StrictMath.atan(filmWidth / aspect / (2 * focal));
              default -> angle;
            };
    return new SceneCamera(
        towardsTarget(model).orElse(CAMERA_AIM),
        orthographic,
        height,
        aspect,
        own.number("NearPlane", 10),
        own.number("FarPlane", 4000));
  }

  /** A target overrides the model's own rotation. */
  private Optional<Aim> towardsTarget(FbxObject model) {
    Matrix4d toLocal = worlds.get(tree.indexOf(model)).invertAffine(new Matrix4d());
    return model.links.stream()
        .filter(
            link -> link.property().equals("LookAtProperty") && tree.indexOf(link.source()) >= 0)
        .map(link -> worlds.get(tree.indexOf(link.source())).getTranslation(new Vector3d()))
        .map(toLocal::transformPosition)
        .filter(forward -> forward.isFinite() && forward.length() > 0)
        .findFirst()
        .map(
            forward ->
                new Aim(forward, toLocal.transformDirection(new Vector3d(settings.axes().up()))));
  }

  private static NodeDetails.LodGroup lodGroup(Properties own) {
    DoubleStream thresholds =
        IntStream.iterate(0, level -> own.has("Thresholds|Level" + level), level -> level + 1)
            .mapToDouble(level -> own.number("Thresholds|Level" + level, 0));
    return new NodeDetails.LodGroup(
        thresholds.toArray(), own.number("ThresholdsUsedAsPercentage", 0) != 0);
  }
}
