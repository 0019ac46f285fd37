package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.code.FbxCode;
import ogx.scene.BlendChannel;
import ogx.scene.Skin;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Reads the skin and blend shapes of one geometry. */
final class DeformerReader {
  private static final String DEFORMER = "Deformer";

  /** A blend channel, and the property that holds its weight in percent. */
  record Slider(BlendChannel channel, FbxObject owner, String property) {
    double savedPercent() {
      // Blender writes the weight as a record, and not as a property.
      double recorded = owner.element.child("DeformPercent").number(0, 0);
      return owner.properties.number(property, Double.isFinite(recorded) ? recorded : 0);
    }
  }

  private final ObjectGraph document;
  private final FbxObject geometry;
  private final FbxObject model;
  private final int controlPointCount;

  /** {@code model} is a node that shows the geometry. */
  DeformerReader(ObjectGraph document, FbxObject model, FbxObject geometry, int controlPointCount) {
    this.model = model;
    this.document = document;
    this.geometry = geometry;
    this.controlPointCount = controlPointCount;
  }

  /**
   * Returns all skins as one, or null if there is none.
   *
   * @param world of the mesh's node, for a file that leaves out where the mesh was bound
   */
  @Nullable Skin skin(NodeTree tree, Matrix4dc world, Matrix4dc geometric) {
    var clusters = new ArrayList<Skin.Cluster>();
    boolean dualQuaternion = false;
    List<FbxObject> skins = geometry.sources(DEFORMER, "Skin");
    for (FbxObject skin : skins.isEmpty() ? model.sources(DEFORMER, "Skin") : skins) {
      String type = skin.element.child("SkinningType").text(0);
      dualQuaternion |=
          type.equals("DualQuaternion")
              || (type.equals("Blend")
                  && Arrays.stream(skin.element.child("BlendWeights").doubles())
                      .anyMatch(weight -> weight > 0));
      for (FbxObject cluster : skin.sources(DEFORMER, "Cluster")) {
        List<FbxObject> bones = cluster.sources("Model");
        int node = bones.isEmpty() ? -1 : tree.indexOf(bones.get(0));
        if (node >= 0) {
          clusters.add(cluster(cluster, node, toBone(cluster, bones.get(0), world).mul(geometric)));
        } else if (cluster.element.has("Indexes")) {
          warn(
              cluster.element,
              "the skin cluster `" + cluster.name + "` has no bone, and is ignored");
        }
      }
    }
    return clusters.isEmpty() ? null : new Skin(clusters, dualQuaternion);
  }

  private Skin.Cluster cluster(FbxObject cluster, int node, Matrix4dc toBone) {
    int[] points = cluster.element.child("Indexes").ints();
    double[] weights = LayerReader.finite(cluster.element.child("Weights"), document.diagnostics);
    int[] kept = usable(cluster.element, cluster.name, points, weights.length);
    return new Skin.Cluster(
        node, toBone, Arrays.stream(kept).map(i -> points[i]).toArray(), pick(weights, 1, kept));
  }

  /** In a file, unlike in Autodesk's API, Transform already leads from the mesh to the bone. */
  private Matrix4d toBone(FbxObject cluster, FbxObject bone, Matrix4dc world) {
    Matrix4d stored = matrix(cluster.element.child("Transform"));
    if (stored != null) {
      return stored;
    }
    Matrix4d bound = matrix(cluster.element.child("TransformLink"));
    for (FbxObject pose : bound == null ? document.all("Pose") : List.<FbxObject>of()) {
      for (FbxRecord entry : pose.element.all("PoseNode")) {
        if (bound == null && bone.equals(document.find(entry.child("Node").id(0)))) {
          bound = matrix(entry.child("Matrix"));
        }
      }
    }
    if (bound == null || bound.determinant() == 0) {
      warn(
          cluster.element,
          "the skin cluster `"
              + cluster.name
              + "` has no bind pose, so its bone is taken to be bound at the origin");
      return new Matrix4d(world);
    }
    return bound.invert().mul(world);
  }

  private @Nullable Matrix4d matrix(FbxRecord element) {
    double[] values = LayerReader.finite(element, document.diagnostics);
    if (values.length < 16 || Arrays.stream(values).allMatch(value -> value == 0)) {
      return null;
    }
    return new Matrix4d().set(values).setRow(3, new Vector4d(0, 0, 0, 1)).determineProperties();
  }

  List<Slider> sliders() {
    var sliders = new ArrayList<Slider>();
    for (FbxObject deformer : geometry.sources(DEFORMER, "BlendShape")) {
      for (FbxObject channel : deformer.sources(DEFORMER, "BlendShapeChannel")) {
        List<BlendChannel.Shape> shapes = shapes(channel);
        if (!shapes.isEmpty()) {
          // Maya names a channel "deformer.target".
          String name =
              channel.name.startsWith(deformer.name + ".")
                  ? channel.name.substring(deformer.name.length() + 1)
                  : channel.name;
          sliders.add(new Slider(new BlendChannel(name, shapes), channel, "DeformPercent"));
        }
      }
    }
    // Up to version 7100 a shape lies in its geometry, and a property of its name is its weight.
    for (FbxRecord inline : geometry.element.all("Shape")) {
      String name = inline.text(0);
      boolean onGeometry =
          geometry.properties.has(name)
              || geometry.links.stream().anyMatch(link -> link.property().equals(name));
      sliders.add(
          new Slider(
              new BlendChannel(name, List.of(shape(inline, name, 1, new double[0]))),
              onGeometry ? geometry : model,
              name));
    }
    return sliders;
  }

  private List<BlendChannel.Shape> shapes(FbxObject channel) {
    List<FbxObject> targets = channel.sources("Geometry", "Shape");
    double[] percents =
        LayerReader.finite(channel.element.child("FullWeights"), document.diagnostics);
    // Blender stores a weight for each control point where others store one for each shape.
    boolean byControlPoint = targets.size() == 1 && (document.fromBlender || percents.length > 1);
    var shapes = new ArrayList<BlendChannel.Shape>();
    for (FbxObject target : targets) {
      double fullWeight =
          !byControlPoint && shapes.size() < percents.length ? percents[shapes.size()] / 100 : 1;
      shapes.add(
          shape(
              target.element, target.name, fullWeight, byControlPoint ? percents : new double[0]));
    }
    shapes.sort(Comparator.comparingDouble(BlendChannel.Shape::fullWeight));
    return shapes;
  }

  private BlendChannel.Shape shape(
      FbxRecord element, String name, double fullWeight, double[] percents) {
    int[] points = element.child("Indexes").ints();
    double[] stored = LayerReader.finite(element.child("Vertices"), document.diagnostics);
    double[] normals = LayerReader.finite(element.child("Normals"), document.diagnostics);
    int[] kept = usable(element, name, points, stored.length / 3);
    double[] offsets = pick(stored, 3, kept);
    if (percents.length == points.length) {
      Arrays.setAll(offsets, i -> offsets[i] * (percents[kept[i / 3]] / 100));
    }
    // Most exporters fill the normals with zeros.
    boolean hasNormals =
        normals.length == stored.length && Arrays.stream(normals).anyMatch(value -> value != 0);
    return new BlendChannel.Shape(
        name,
        fullWeight,
        Arrays.stream(kept).map(i -> points[i]).toArray(),
        offsets,
        hasNormals ? pick(normals, 3, kept) : null);
  }

  /** Returns the places in {@code points} that name a control point and have a value. */
  private int[] usable(FbxRecord element, String name, int[] points, int valueCount) {
    int[] kept =
        IntStream.range(0, Math.min(points.length, valueCount))
            .filter(i -> points[i] >= 0 && points[i] < controlPointCount)
            .toArray();
    int lost = Math.max(points.length, valueCount) - kept.length;
    if (lost > 0) {
      warn(
          element,
          lost
              + " entries of `"
              + name
              + "` lack a value or a control point of `"
              + geometry.name
              + "`, and are ignored");
    }
    return kept;
  }

  private static double[] pick(double[] values, int components, int[] kept) {
    double[] picked = new double[components * kept.length];
    Arrays.setAll(picked, i -> values[components * kept[i / components] + i % components]);
    return picked;
  }

  private void warn(FbxRecord element, String message) {
    document.diagnostics.warning(FbxCode.FBX_BAD_DEFORMER, element.place, message);
  }
}
