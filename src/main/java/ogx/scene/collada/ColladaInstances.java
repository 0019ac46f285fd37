package ogx.scene.collada;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.scene.BlendChannel;
import ogx.scene.Instance;
import ogx.scene.Layer;
import ogx.scene.MorphTargets;
import ogx.scene.SceneMesh;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Makes what nodes show: geometries, with the morphs and skins that control them. */
final class ColladaInstances {
  /** How far the corners of a control point may disagree about the turn of their normals. */
  private static final double NORMAL_TOLERANCE = 1e-3;

  private final ColladaDocument document;
  private final ColladaNodes nodes;
  private final ColladaMaterials materials;
  private final Map<ColladaElement, ColladaElement> morphsByBase = new HashMap<>();

  /** By their {@code <morph>} where they have one, or else by their {@code <geometry>}. */
  private final Map<ColladaElement, ColladaGeometry> geometries = new HashMap<>();

  private final Map<ColladaElement, List<Instance>> byWeights = new HashMap<>();

  ColladaInstances(ColladaDocument document, ColladaNodes nodes, ColladaMaterials materials) {
    this.document = document;
    this.nodes = nodes;
    this.materials = materials;
    // Blender instances the base geometry, and leaves its morph unmentioned.
    for (ColladaElement controller : document.library("controllers", "controller")) {
      ColladaElement morph = controller.child("morph");
      if (morph.exists()) {
        morphsByBase.putIfAbsent(document.find("geometry", morph.get("source")), morph);
      }
    }
  }

  List<Instance> of(ColladaElement node) {
    return node.children.stream().flatMap(child -> instance(child).stream()).toList();
  }

  /** Returns the instances whose morph takes its weights from a {@code <source>}. */
  List<Instance> weightedBy(ColladaElement source) {
    return byWeights.getOrDefault(source, List.of());
  }

  private Optional<Instance> instance(ColladaElement use) {
    ColladaElement skin = ColladaElement.ABSENT;
    ColladaElement morph = ColladaElement.ABSENT;
    ColladaElement shape = ColladaElement.ABSENT;
    if (use.tag.equals("instance_controller")) {
      ColladaElement controller = document.follow(use, "url", "controller");
      skin = controller.child("skin");
      morph =
          controller
              .child("morph")
              .or(document.find("controller", skin.get("source")).child("morph"));
      shape = document.follow(morph.or(skin), "source", "geometry");
    } else if (use.tag.equals("instance_geometry")) {
      shape = document.follow(use, "url", "geometry");
    }
    if (!shape.exists()) {
      return Optional.empty();
    }
    morph = morph.or(morphsByBase.getOrDefault(shape, ColladaElement.ABSENT));
    ColladaGeometry geometry = geometry(shape, morph);
    SceneMesh mesh = geometry.mesh;
    if (mesh.faceCount() == 0) {
      return Optional.empty();
    }
    ColladaElement weights = morph.child("targets").input("MORPH_WEIGHT");
    var instance =
        new Instance(
            mesh,
            new Matrix4d(),
            materials.of(use, geometry),
            skin.exists() ? new ColladaSkin(document, skin).bind(mesh, nodes, use) : null,
            Arrays.copyOf(document.source(weights).numbers(), mesh.blendChannels.size()));
    if (weights.exists()) {
      byWeights
          .computeIfAbsent(
              document.find("source", weights.get("source")), unused -> new ArrayList<>())
          .add(instance);
    }
    return Optional.of(instance);
  }

  private ColladaGeometry geometry(ColladaElement shape, ColladaElement morph) {
    return geometries.computeIfAbsent(
        morph.or(shape),
        unused -> {
          var geometry = new ColladaGeometry(document, shape);
          for (String id : document.source(morph.child("targets").input("MORPH_TARGET")).names()) {
            geometry.mesh.blendChannels.add(channel(geometry.mesh, morph, id));
          }
          return geometry;
        });
  }

  private BlendChannel channel(SceneMesh base, ColladaElement morph, String id) {
    ColladaElement shape = document.find("geometry", id);
    SceneMesh target = shape.exists() ? new ColladaGeometry(document, shape).mesh : null;
    if (target == null || target.controlPoints.length != base.controlPoints.length) {
      document.dropped(
          morph,
          "morph target `" + id + "` does not have the vertices of its mesh, and moves none");
      return MorphTargets.channel(id, new double[0], null);
    }
    double baseShare = morph.get("method").equals("RELATIVE") ? 0 : 1;
    double[] offsets = new double[base.controlPoints.length];
    Arrays.setAll(offsets, i -> target.controlPoints[i] - baseShare * base.controlPoints[i]);
    return MorphTargets.channel(
        target.name, offsets, normalOffsets(base, target, baseShare, morph));
  }

  /** Returns an offset for each control point, which at a hard edge is the mean of its sides'. */
  private double @Nullable [] normalOffsets(
      SceneMesh base, SceneMesh target, double baseShare, ColladaElement morph) {
    Layer from = base.normals;
    Layer to = target.normals;
    if (from == null || to == null || !Arrays.equals(base.corners, target.corners)) {
      return null;
    }
    double[] means = new double[base.controlPoints.length];
    int[] counts = new int[base.controlPointCount()];
    boolean differ = false;
    for (int corner = 0; corner < base.corners.length; corner++) {
      int point = base.corners[corner];
      counts[point]++;
      for (int axis = 0; axis < 3; axis++) {
        double change =
            to.get(corner, axis) - baseShare * from.get(corner, axis) - means[3 * point + axis];
        differ |= counts[point] > 1 && Math.abs(change) > NORMAL_TOLERANCE;
        means[3 * point + axis] += change / counts[point];
      }
    }
    if (differ) {
      document.guessed(
          morph,
          "the morph targets of `"
              + base.name
              + "` turn the normals on both sides of a hard edge by their mean");
    }
    return means;
  }
}
