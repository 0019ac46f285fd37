package ogx.input.gltf;

import static ogx.input.gltf.GltfDocument.list;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.io.IntList;
import ogx.scene.AnimatedTransform;
import ogx.scene.Axes;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.KeyCurve;
import ogx.scene.NodeDetails;
import ogx.scene.ReturnMarks;
import ogx.scene.Scene;
import ogx.scene.Skin;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Builds the scene from a glTF file's nodes, meshes and skins. */
final class GltfNodes {
  private static final int NO_PARENT = ogx.scene.SceneNode.NO_PARENT;
  private static final double[] NO_TRANSLATION = {0, 0, 0};
  private static final double[] NO_ROTATION = {0, 0, 0, 1};
  private static final double[] NO_SCALE = {1, 1, 1};

  private final GltfDocument document;
  private final GlTF gltf;
  private final GltfAccessors accessors;
  private final GltfMaterials materials;
  private final List<Node> nodes;
  private final List<AnimatedTransform> rests = new ArrayList<>();
  private final Hierarchy hierarchy;
  private final Map<Integer, List<GltfPart>> meshes = new HashMap<>();

  GltfNodes(GltfDocument document) {
    this.document = document;
    this.gltf = document.gltf;
    this.accessors = new GltfAccessors(document);
    this.materials = new GltfMaterials(document);
    this.nodes =
        gltf.getNodes() != null
            ? gltf.getNodes()
            : IntStream.range(0, list(gltf.getMeshes()).size())
                .mapToObj(GltfNodes::showing)
                .toList();
    int[] parents = new int[nodes.size()];
    Arrays.fill(parents, NO_PARENT);
    for (int index = 0; index < parents.length; index++) {
      Node node = document.element(nodes, index, "node");
      for (Integer child : list(node.getChildren())) {
        document.element(nodes, child, "node");
        if (parents[child] != NO_PARENT && parents[child] != index) {
          throw document.malformed(
              "node " + child + " has two parents, " + parents[child] + " and " + index);
        }
        parents[child] = index;
      }
      JsonNode json = document.json.path("nodes").path(index);
      rests.add(
          json.has("matrix")
              ? AnimatedTransform.of(new Matrix4d().set(numbers(json, "matrix", new double[16])))
              : trs(
                  numbers(json, "translation", NO_TRANSLATION),
                  numbers(json, "rotation", NO_ROTATION),
                  numbers(json, "scale", NO_SCALE)));
    }
    hierarchy =
        new Hierarchy(
            parents, rests.stream().<Matrix4dc>map(rest -> rest.at(0)).toList(), document.place);
  }

  /** A file without nodes is a library of meshes. */
  private static Node showing(int mesh) {
    var node = new Node();
    node.setMesh(mesh);
    return node;
  }

  /** The tree has these in full precision, where jgltf rounds them to floats. */
  private double[] numbers(JsonNode node, String property, double[] otherwise) {
    JsonNode values = node.path(property);
    if (values.isMissingNode()) {
      return otherwise;
    } else if (values.size() != otherwise.length) {
      throw document.malformed(
          "a node's "
              + property
              + " has "
              + values.size()
              + " numbers instead of "
              + otherwise.length);
    }
    return IntStream.range(0, values.size()).mapToDouble(i -> values.path(i).asDouble()).toArray();
  }

  private static AnimatedTransform trs(double[] translation, double[] rotation, double[] scale) {
    return AnimatedTransform.of(
        new Vector3d(translation),
        KeyCurve.unit(rotation),
        new Matrix3d().scaling(scale[0], scale[1], scale[2]));
  }

  Scene scene() {
    BitSet shown = shown();
    List<List<Instance>> instances = new ArrayList<>();
    for (int index = 0; index < nodes.size(); index++) {
      boolean hasMesh = nodes.get(index).getMesh() != null;
      if (hasMesh && !shown.get(index)) {
        document.dropped(
            "`" + name(index) + "` is not in the file's default scene, and is dropped");
      }
      instances.add(hasMesh && shown.get(index) ? instances(index) : List.of());
    }
    var takes = new GltfTakes(document, accessors, hierarchy, rests, instances).read();
    var details = new GltfDetails(document);
    return new Scene(
        document.place.file(),
        hierarchy.nodes(
            this::name,
            instances::get,
            index -> shown.get(index) ? details.read(index) : NodeDetails.ofScaffolding()),
        takes,
        Axes.Y_UP,
        1,
        0);
  }

  private String name(int index) {
    Node node = nodes.get(index);
    String name =
        node.getName() != null || node.getMesh() == null
            ? node.getName()
            : mesh(node.getMesh()).getName();
    return name == null || name.isEmpty() ? "node" + index : name;
  }

  private Mesh mesh(int index) {
    return document.element(gltf.getMeshes(), index, "mesh");
  }

  /** Returns the nodes of the default scene, or all of them if it lists none. */
  private BitSet shown() {
    var shown = new BitSet();
    var waiting = new IntList();
    if (gltf.getScenes() != null) {
      for (Integer root :
          list(
              document
                  .element(gltf.getScenes(), GltfDocument.orZero(gltf.getScene()), "scene")
                  .getNodes())) {
        document.element(nodes, root, "node");
        waiting.add(root);
      }
    }
    shown.set(0, waiting.size() == 0 ? nodes.size() : 0);
    for (int next = 0; next < waiting.size(); next++) {
      if (!shown.get(waiting.get(next))) {
        shown.set(waiting.get(next));
        list(nodes.get(waiting.get(next)).getChildren()).forEach(waiting::add);
      }
    }
    return shown;
  }

  private List<Instance> instances(int index) {
    Node node = nodes.get(index);
    List<Float> saved =
        list(node.getWeights() != null ? node.getWeights() : mesh(node.getMesh()).getWeights());
    List<Matrix4dc> copies =
        copies(
            document
                .json
                .path("nodes")
                .path(index)
                .path("extensions")
                .path("EXT_mesh_gpu_instancing")
                .path("attributes"));
    List<Instance> instances = new ArrayList<>();
    for (GltfPart part : meshes.computeIfAbsent(node.getMesh(), this::parts)) {
      double[] weights = accessors.allocate(part.mesh.blendChannels.size());
      Arrays.setAll(
          weights, i -> i < saved.size() ? document.required(saved.get(i), "a morph weight") : 0);
      Skin skin = node.getSkin() == null ? null : skin(part, node.getSkin());
      accessors.spend(16L * copies.size());
      copies.forEach(
          copy -> instances.add(new Instance(part.mesh, copy, part.materials, skin, weights)));
    }
    return instances;
  }

  /** Returns where EXT_mesh_gpu_instancing puts the copies of a node's mesh. */
  private List<Matrix4dc> copies(JsonNode attributes) {
    double[] translations = column(attributes.path("TRANSLATION"), 3);
    double[] rotations = column(attributes.path("ROTATION"), 4);
    double[] scales = column(attributes.path("SCALE"), 3);
    int count =
        Math.max(
            1, Math.max(rotations.length / 4, Math.max(translations.length, scales.length) / 3));
    return IntStream.range(0, count)
        .<Matrix4dc>mapToObj(
            copy ->
                trs(
                        row(translations, copy, NO_TRANSLATION),
                        row(rotations, copy, NO_ROTATION),
                        row(scales, copy, NO_SCALE))
                    .at(0))
        .toList();
  }

  private double[] column(JsonNode accessor, int components) {
    return accessor.isMissingNode()
        ? new double[0]
        : accessors.read(accessor.asInt(-1), components);
  }

  private static double[] row(double[] column, int row, double[] otherwise) {
    int from = row * otherwise.length;
    return from < column.length
        ? Arrays.copyOfRange(column, from, from + otherwise.length)
        : otherwise;
  }

  private List<GltfPart> parts(int index) {
    Mesh mesh = mesh(index);
    String name = mesh.getName() == null ? "mesh" + index : mesh.getName();
    Map<List<?>, List<MeshPrimitive>> sharing = new LinkedHashMap<>();
    for (MeshPrimitive primitive : list(mesh.getPrimitives())) {
      if (primitive == null
          || primitive.getAttributes() == null
          || !primitive.getAttributes().containsKey("POSITION")) {
        document.dropped("a primitive of `" + name + "` has no positions, and is dropped");
      } else {
        sharing
            .computeIfAbsent(
                List.of(primitive.getAttributes(), list(primitive.getTargets())),
                unused -> new ArrayList<>())
            .add(primitive);
      }
    }
    // The names are a convention, which some exporters follow on the primitive.
    JsonNode json = document.json.path("meshes").path(index);
    JsonNode targetNames =
        (json.path("extras").has("targetNames") ? json : json.path("primitives").path(0))
            .path("extras")
            .path("targetNames");
    return sharing.values().stream()
        .map(
            primitives ->
                new GltfPart(document, accessors, materials, name, primitives, targetNames))
        .filter(part -> part.mesh.faceCount() > 0)
        .toList();
  }

  private @Nullable Skin skin(GltfPart part, int index) {
    var skin = document.element(gltf.getSkins(), index, "skin");
    List<Integer> joints = list(skin.getJoints());
    joints.forEach(joint -> document.element(nodes, joint, "node"));
    double[] matrices =
        skin.getInverseBindMatrices() == null
            ? null
            : accessors.read(skin.getInverseBindMatrices(), 16);
    if (matrices != null && matrices.length < 16L * joints.size()) {
      throw document.malformed(
          "skin "
              + index
              + " has "
              + joints.size()
              + " joints, but "
              + matrices.length / 16
              + " inverse bind matrices");
    }
    List<Matrix4dc> inverseBinds =
        IntStream.range(0, joints.size())
            .<Matrix4dc>mapToObj(
                joint ->
                    matrices == null ? new Matrix4d() : new Matrix4d().set(matrices, 16 * joint))
            .toList();
    Skin bound = part.skin(joints.stream().mapToInt(hierarchy::nodeOf).toArray(), inverseBinds);
    return bound == null ? null : inOrderOfHandles(bound, joints);
  }

  /** Blender lists joints in an order of its own, but may keep the handles that they came with. */
  private Skin inOrderOfHandles(Skin skin, List<Integer> joints) {
    JsonNode json = document.json.path("nodes");
    return new Skin(
        IntStream.range(0, joints.size())
            .boxed()
            .sorted(
                Comparator.comparingInt(
                    joint ->
                        json.path(joints.get(joint))
                            .path("extras")
                            .path(ReturnMarks.BONE_HANDLE)
                            .asInt(Integer.MAX_VALUE)))
            .map(skin.clusters()::get)
            .toList(),
        skin.dualQuaternion());
  }
}
