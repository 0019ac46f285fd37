package ogx.input.assimp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import ogx.appearance.ColourSpace;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.scene.Instance;
import ogx.scene.Layer;
import ogx.scene.MorphTargets;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SharedPoints;
import ogx.scene.Skin;
import ogx.scene.UvSet;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * One of Assimp's meshes, most of which have a vertex for each corner, over control points again.
 */
final class ImportedMesh {
  private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  final SceneMesh mesh;

  private final ImportedScene scene;
  private final AssimpScene.Mesh source;
  private final int vertexCount;
  private final int[] vertices;
  private final SharedPoints shared;
  private final @Nullable Skin skin;

  ImportedMesh(ImportedScene scene, AssimpScene.Mesh source) {
    this.scene = scene;
    this.source = source;
    vertexCount = source.positions().length / 3;
    boolean cloud = source.corners().length == 0;
    vertices = cloud ? IntStream.range(0, vertexCount).toArray() : source.corners();
    Arrays.stream(vertices).forEach(vertex -> scene.check(vertex, vertexCount, "vertex"));
    double[] positions = scene.finite(source.positions());
    shared = new SharedPoints(positions, deformations());
    int[] starts =
        cloud
            ? IntStream.rangeClosed(0, vertexCount).toArray()
            : withoutEmptyFaces(source.faceStarts());
    mesh =
        new SceneMesh(
            scene.name(source.name()),
            shared.gather(positions),
            starts,
            Arrays.stream(vertices).map(shared::pointOf).toArray());
    mesh.normals = directions(source.normals());
    mesh.tangents = directions(source.tangents());
    mesh.binormals = directions(source.bitangents());
    if (!source.colours().isEmpty()) {
      mesh.colours = new Layer(4, scene.finite(source.colours().get(0)), vertices);
      mesh.colourSpace = scene.isGltf() ? ColourSpace.LINEAR : ColourSpace.DISPLAY;
    }
    if (source.colours().size() > 1) {
      scene.dropped("all but the first colour set of `" + mesh.name + "` are dropped");
    }
    for (int channel = 0; channel < source.uvs().size(); channel++) {
      double[] uvw = scene.finite(source.uvs().get(channel));
      if (uvw.length > 0) {
        mesh.uvSets.add(
            new UvSet(
                "",
                channel,
                new Layer(
                    2,
                    IntStream.range(0, 2 * vertexCount)
                        .mapToDouble(i -> uvw[i / 2 * 3 + i % 2])
                        .toArray(),
                    vertices)));
      }
    }
    source.targets().forEach(this::addTarget);
    skin = skin();
  }

  private static int[] withoutEmptyFaces(int[] starts) {
    return IntStream.range(0, starts.length)
        .filter(face -> face == 0 || starts[face] > starts[face - 1])
        .map(face -> starts[face])
        .toArray();
  }

  /** Returns a hash of each vertex's weights and targets. */
  private long[] deformations() {
    long[] hashes = new long[vertexCount];
    for (int index = 0; index < source.bones().size(); index++) {
      AssimpScene.Bone bone = source.bones().get(index);
      for (int i = 0; i < bone.vertices().length; i++) {
        scene.check(bone.vertices()[i], vertexCount, "vertex");
        mix(
            hashes,
            bone.vertices()[i],
            (long) index << 32 | Integer.toUnsignedLong(Float.floatToIntBits(bone.weights()[i])));
      }
    }
    for (AssimpScene.Target target : source.targets()) {
      for (int i = 0; i < Math.min(target.positions().length, 3 * vertexCount); i++) {
        mix(hashes, i / 3, Float.floatToIntBits(target.positions()[i]));
      }
      // A control point has one normal offset, so the sides of a hard edge stay apart.
      for (int i = 0; i < Math.min(target.normals().length, source.normals().length); i++) {
        mix(hashes, i / 3, Float.floatToIntBits(target.normals()[i] - source.normals()[i]));
      }
    }
    return hashes;
  }

  private static void mix(long[] hashes, int vertex, long value) {
    hashes[vertex] = Long.rotateLeft((hashes[vertex] + value + 1) * HASH_MULTIPLIER, 29);
  }

  private @Nullable Layer directions(float[] vectors) {
    double[] values = new double[vectors.length];
    Arrays.setAll(values, i -> vectors[i]);
    return vectors.length == 0 ? null : Layer.ofDirections(values, vertices);
  }

  private void addTarget(AssimpScene.Target target) {
    String name =
        target.name().isEmpty()
            ? mesh.name + "_" + mesh.blendChannels.size()
            : scene.name(target.name());
    boolean fits = target.positions().length == source.positions().length;
    if (!fits && (target.positions().length > 0 || target.normals().length == 0)) {
      scene.dropped(
          "morph target `"
              + name
              + "` has another number of vertices than its mesh, and moves none");
    }
    double[] offsets =
        fits
            ? offsets(target.positions(), source.positions())
            : new double[mesh.controlPoints.length];
    boolean turns = mesh.normals != null && target.normals().length == source.normals().length;
    mesh.blendChannels.add(
        MorphTargets.channel(
            name, offsets, turns ? offsets(target.normals(), source.normals()) : null));
  }

  private double[] offsets(float[] target, float[] base) {
    return shared.gather(
        scene.finite(
            IntStream.range(0, base.length)
                .mapToDouble(i -> (double) target[i] - base[i])
                .toArray()));
  }

  private @Nullable Skin skin() {
    List<Skin.Cluster> clusters = new ArrayList<>();
    for (AssimpScene.Bone bone : source.bones()) {
      Integer node = scene.nodesByName.get(bone.node());
      if (node == null) {
        scene.dropped(
            "bone `" + scene.name(bone.node()) + "` has no node, so its weights are dropped");
        continue;
      }
      var points = new IntList();
      var weights = new DoubleList();
      double[] amounts = scene.finite(bone.weights());
      for (int i = 0; i < amounts.length; i++) {
        if (amounts[i] > 0 && shared.isFirst(bone.vertices()[i])) {
          points.add(shared.pointOf(bone.vertices()[i]));
          weights.add(amounts[i]);
        }
      }
      clusters.add(
          new Skin.Cluster(node, scene.matrix(bone.offset()), points.toArray(), weights.toArray()));
    }
    return clusters.isEmpty() ? null : new Skin(clusters, false);
  }

  Instance instance(List<SceneMaterial> materials) {
    return new Instance(
        mesh,
        new Matrix4d(),
        materials,
        skin,
        scene.finite(source.targets().stream().mapToDouble(AssimpScene.Target::weight).toArray()));
  }
}
