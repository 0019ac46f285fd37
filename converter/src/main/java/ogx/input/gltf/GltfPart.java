package ogx.input.gltf;

import static ogx.input.gltf.GltfDocument.list;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.appearance.ColourSpace;
import ogx.diagnostic.code.FileCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.MorphTargets;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.Skin;
import ogx.scene.UvSet;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Those primitives of a glTF mesh that share all their vertex data, as one scene mesh. */
final class GltfPart {
  final SceneMesh mesh;
  final List<SceneMaterial> materials;

  private final GltfDocument document;
  private final GltfAccessors accessors;
  private final String name;
  private final Map<String, Integer> attributes;
  private final int vertexCount;
  private final IntList faceStarts = new IntList();
  private final IntList corners = new IntList();

  GltfPart(
      GltfDocument document,
      GltfAccessors accessors,
      GltfMaterials library,
      String name,
      List<MeshPrimitive> primitives,
      JsonNode targetNames) {
    this.document = document;
    this.accessors = accessors;
    this.name = name;
    this.attributes = new TreeMap<>(primitives.get(0).getAttributes());
    double[] positions = accessors.read(attributes.get("POSITION"), 3);
    vertexCount = positions.length / 3;
    Map<SceneMaterial, Integer> used = new LinkedHashMap<>();
    var materialIds = new IntList();
    for (MeshPrimitive primitive : primitives) {
      addFaces(primitive);
      int id =
          primitive.getMaterial() == null
              ? -1
              : used.computeIfAbsent(library.get(primitive.getMaterial()), unused -> used.size());
      while (materialIds.size() < faceStarts.size()) {
        materialIds.add(id);
      }
    }
    faceStarts.add(corners.size());
    materials = List.copyOf(used.keySet());
    mesh = new SceneMesh(name, positions, faceStarts.toArray(), corners.toArray());
    mesh.materialIds =
        Arrays.stream(materialIds.toArray()).map(id -> id < 0 ? used.size() : id).toArray();
    attributes.keySet().forEach(this::addLayer);
    mesh.uvSets.sort((a, b) -> Integer.compare(a.channel(), b.channel()));
    if (mesh.normals == null) {
      // The specification asks for flat shading, and for tangents to be ignored.
      mesh.smoothingGroups = new int[mesh.faceCount()];
      mesh.tangents = null;
    }
    for (Map<String, Integer> target : list(primitives.get(0).getTargets())) {
      int index = mesh.blendChannels.size();
      addTarget(
          targetNames.path(index).asText(name + "_" + index),
          document.required(target, "a morph target"));
    }
  }

  private void addFaces(MeshPrimitive primitive) {
    int[] at = indices(primitive);
    int mode = primitive.getMode() == null ? GltfConstants.GL_TRIANGLES : primitive.getMode();
    int size = mode == GltfConstants.GL_POINTS ? 1 : mode < GltfConstants.GL_TRIANGLES ? 2 : 3;
    int step = mode == GltfConstants.GL_LINES || mode == GltfConstants.GL_TRIANGLES ? size : 1;
    if ((at.length > 0 && at.length < size) || at.length % step != 0) {
      document.dropped(
          "a primitive of `" + name + "` ends with an incomplete face, which is dropped");
    }
    for (int i = 0; i + size <= at.length; i += step) {
      switch (mode) {
        case GltfConstants.GL_TRIANGLE_STRIP -> {
          // Strips are joined by triangles with a repeated vertex.
          if (at[i] != at[i + 1] && at[i + 1] != at[i + 2] && at[i] != at[i + 2]) {
            addFace(at[i], at[i + 1 + i % 2], at[i + 2 - i % 2]);
          }
        }
        case GltfConstants.GL_TRIANGLE_FAN -> addFace(at[i + 1], at[i + 2], at[0]);
        default -> addFace(Arrays.copyOfRange(at, i, i + size));
      }
    }
    if (mode == GltfConstants.GL_LINE_LOOP && at.length > 2) {
      addFace(at[at.length - 1], at[0]);
    }
  }

  private int[] indices(MeshPrimitive primitive) {
    if (primitive.getIndices() == null) {
      accessors.spend(vertexCount);
      return IntStream.range(0, vertexCount).toArray();
    }
    return Arrays.stream(accessors.read(primitive.getIndices(), 1))
        .mapToInt(index -> (int) index)
        .toArray();
  }

  private void addFace(int... vertices) {
    for (int vertex : vertices) {
      if (vertex < 0 || vertex >= vertexCount) {
        document.dropped(
            "a face of `"
                + name
                + "` uses a vertex past the last of its "
                + vertexCount
                + ", and is dropped");
        return;
      }
    }
    faceStarts.add(corners.size());
    for (int vertex : vertices) {
      corners.add(vertex);
    }
  }

  private void addLayer(String attribute) {
    if (attribute.equals("NORMAL")) {
      mesh.normals = layer(attribute, 3, 3);
    } else if (attribute.equals("TANGENT")) {
      // Although glTF's V runs down the image, its bitangent points up, as the scene's does.
      mesh.tangents = layer(attribute, 3, 4);
    } else if (attribute.equals("COLOR_0")) {
      mesh.colours = layer(attribute, 3, 4);
      mesh.colourSpace = ColourSpace.LINEAR;
    } else if (attribute.matches("TEXCOORD(_\\d{1,4})?")) {
      Layer layer = layer(attribute, 2, 2);
      if (layer != null) {
        for (int v = 1; v < layer.values().length; v += 2) {
          layer.values()[v] = 1 - layer.values()[v];
        }
        mesh.uvSets.add(
            new UvSet(
                "",
                attribute.contains("_")
                    ? Integer.parseInt(attribute.substring("TEXCOORD_".length()))
                    : 0,
                layer));
      }
    } else if (!attribute.matches("POSITION|(JOINTS|WEIGHTS)_\\d+")) {
      document.dropped("attribute " + attribute + " is dropped");
    }
  }

  private @Nullable Layer layer(String attribute, int fewestComponents, int mostComponents) {
    var values =
        accessors.read(
            attributes.get(attribute),
            fewestComponents,
            mostComponents,
            !attribute.startsWith("TEXCOORD"));
    if (values.count() < vertexCount) {
      document.dropped(
          attribute
              + " of `"
              + name
              + "` has "
              + values.count()
              + " values for "
              + vertexCount
              + " vertices, and is dropped");
      return null;
    }
    return new Layer(values.components(), values.numbers(), mesh.corners);
  }

  private void addTarget(String targetName, Map<String, Integer> target) {
    double[] offsets =
        target.containsKey("POSITION")
            ? perVertex(target.get("POSITION"), 3, false)
            : accessors.allocate(3L * vertexCount);
    double[] normalOffsets =
        target.containsKey("NORMAL") && mesh.normals != null
            ? perVertex(target.get("NORMAL"), 3, true)
            : null;
    mesh.blendChannels.add(MorphTargets.channel(targetName, offsets, normalOffsets));
    for (String attribute : target.keySet()) {
      if (!List.of("POSITION", "NORMAL", "TANGENT").contains(attribute)) {
        document.dropped("the morphing of " + attribute + " is dropped");
      }
    }
  }

  private double[] perVertex(@Nullable Integer accessor, int components, boolean fractions) {
    var values = accessors.read(accessor, components, components, fractions);
    if (values.count() < vertexCount) {
      throw document.malformed(
          "accessor "
              + accessor
              + " has "
              + values.count()
              + " values for the "
              + vertexCount
              + " vertices of `"
              + name
              + "`");
    }
    return values.count() == vertexCount
        ? values.numbers()
        : Arrays.copyOf(values.numbers(), components * vertexCount);
  }

  /** Returns the part's weights on a skin's joints, which are given as nodes of the scene. */
  @Nullable Skin skin(int[] joints, List<Matrix4dc> inverseBinds) {
    if (!attributes.containsKey("JOINTS_0") || !attributes.containsKey("WEIGHTS_0")) {
      return null;
    }
    accessors.spend(joints.length);
    List<IntList> points =
        IntStream.range(0, joints.length).mapToObj(joint -> new IntList()).toList();
    List<DoubleList> weights =
        IntStream.range(0, joints.length).mapToObj(joint -> new DoubleList()).toList();
    for (int set = 0;
        attributes.containsKey("JOINTS_" + set) && attributes.containsKey("WEIGHTS_" + set);
        set++) {
      double[] which = perVertex(attributes.get("JOINTS_" + set), 4, false);
      double[] amounts = perVertex(attributes.get("WEIGHTS_" + set), 4, true);
      for (int i = 0; i < amounts.length; i++) {
        int joint = (int) which[i];
        if (amounts[i] <= 0) {
          continue;
        } else if (joint < 0 || joint >= joints.length) {
          throw new Refusal(
              FileCode.INDEX_OUT_OF_RANGE,
              document.place,
              "vertex "
                  + i / 4
                  + " of `"
                  + name
                  + "` uses joint "
                  + joint
                  + ", but its skin has only "
                  + joints.length);
        }
        points.get(joint).add(i / 4);
        weights.get(joint).add(amounts[i]);
      }
    }
    List<Skin.Cluster> clusters = new ArrayList<>();
    for (int joint = 0; joint < joints.length; joint++) {
      clusters.add(
          new Skin.Cluster(
              joints[joint],
              inverseBinds.get(joint),
              points.get(joint).toArray(),
              weights.get(joint).toArray()));
    }
    return new Skin(clusters, false);
  }
}
