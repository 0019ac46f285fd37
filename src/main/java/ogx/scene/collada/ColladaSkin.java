package ogx.scene.collada;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.geometry.RowMatrices;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.scene.SceneMesh;
import ogx.scene.Skin;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Reads a {@code <skin>}, which lists for each vertex its joints and their weights. */
final class ColladaSkin {
  private final ColladaDocument document;
  private final ColladaElement skin;
  private final ColladaSource joints;
  private final List<String> names;
  private final List<IntList> pointsByJoint = new ArrayList<>();
  private final List<DoubleList> weightsByJoint = new ArrayList<>();

  ColladaSkin(ColladaDocument document, ColladaElement skin) {
    this.document = document;
    this.skin = skin;
    joints = document.source(skin.child("joints").input("JOINT"));
    names = joints.names();
    for (int joint = 0; joint < names.size(); joint++) {
      pointsByJoint.add(new IntList());
      weightsByJoint.add(new DoubleList());
    }
  }

  /** Binds the mesh to the joints that an {@code <instance_controller>} leads to, if any. */
  @Nullable Skin bind(SceneMesh mesh, ColladaNodes nodes, ColladaElement use) {
    readWeights(skin.child("vertex_weights"), mesh.controlPointCount());
    ColladaElement stated = skin.child("bind_shape_matrix");
    Matrix4dc shape =
        stated.text.isBlank()
            ? new Matrix4d()
            : RowMatrices.affine(document.numbers(stated, 16), 0);
    double[] inverses = document.source(skin.child("joints").input("INV_BIND_MATRIX")).numbers();
    if (inverses.length < 16L * names.size()) {
      throw document.malformed(
          skin,
          "the skin has "
              + names.size()
              + " joints, but "
              + inverses.length / 16
              + " bind matrices");
    }
    Set<ColladaElement> skeletons =
        use.children("skeleton").stream()
            .map(root -> document.find("node", root.value()))
            .collect(Collectors.toSet());
    List<Skin.Cluster> clusters = new ArrayList<>();
    for (int joint = 0; joint < names.size(); joint++) {
      Optional<Integer> node = nodes.joint(names.get(joint), joints.holdsIds(), skeletons);
      int[] points = pointsByJoint.get(joint).toArray();
      if (node.isPresent()) {
        Matrix4d toBone = RowMatrices.affine(inverses, 16 * joint).mul(shape);
        clusters.add(
            new Skin.Cluster(node.get(), toBone, points, weightsByJoint.get(joint).toArray()));
      } else if (points.length > 0) {
        document.dropped(
            use, "joint `" + names.get(joint) + "` has no node, so its weights are dropped");
      }
    }
    return clusters.isEmpty() ? null : new Skin(clusters, false);
  }

  private void readWeights(ColladaElement table, int pointCount) {
    int jointOffset = document.natural(table.input("JOINT"), "offset", 0);
    int weightOffset = document.natural(table.input("WEIGHT"), "offset", 1);
    long stride = Math.max(jointOffset, weightOffset) + 1L;
    double[] weights = document.source(table.input("WEIGHT")).numbers();
    int[] counts = document.integers(table.child("vcount"));
    int[] pairs = document.integers(table.child("v"));
    int at = 0;
    for (int point = 0; point < counts.length; point++) {
      if (counts[point] * stride > pairs.length - at) {
        throw document.malformed(table, "<vcount> counts more weights than <v> holds");
      }
      for (int i = 0; i < counts[point]; i++, at += (int) stride) {
        int joint = pairs[at + jointOffset];
        double weight =
            weights[document.checked(pairs[at + weightOffset], weights.length, "weight", table)];
        if (joint == -1 && weight > 0 && counts[point] > 1) {
          document.dropped(
              table, "weights that hold a vertex to the bind shape, and to no joint, are dropped");
        } else if (joint != -1 && weight > 0) {
          document.checked(joint, names.size(), "joint", table);
          pointsByJoint.get(joint).add(document.checked(point, pointCount, "vertex", table));
          weightsByJoint.get(joint).add(weight);
        }
      }
    }
  }
}
