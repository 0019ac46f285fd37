package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;

/** The benchmark's meshes: rippled tori with normals, UVs and two triangles for each vertex. */
final class Tori {
  private Tori() {}

  static Mesh torus(int rings, int sides) {
    int count = rings * sides;
    float[] positions = new float[3 * count];
    float[] normals = new float[3 * count];
    float[] uvs = new float[2 * count];
    Indices.Builder corners = Indices.builder(6 * count);
    for (int vertex = 0; vertex < count; vertex++) {
      int ring = vertex / sides;
      int side = vertex % sides;
      double around = 2 * Math.PI * (ring + 0.3) / rings;
      double across = 2 * Math.PI * (side + 0.3) / sides;
      double[] outward = {
        Math.cos(across) * Math.cos(around), Math.sin(across), Math.cos(across) * Math.sin(around)
      };
      double[] centre = {40 * Math.cos(around), 0, 40 * Math.sin(around)};
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * vertex + axis] =
            (float) (centre[axis] + (12 + Math.sin(13 * around + 7 * across)) * outward[axis]);
        normals[3 * vertex + axis] = (float) outward[axis];
      }
      uvs[2 * vertex] = 0.5f + positions[3 * vertex] / 110;
      uvs[2 * vertex + 1] = 0.5f + positions[3 * vertex + 2] / 110;
      int beside = ring * sides + (side + 1) % sides;
      IntStream.of(
              vertex,
              beside,
              (beside + sides) % count,
              vertex,
              (beside + sides) % count,
              (vertex + sides) % count)
          .forEach(corners::add);
    }
    Geometry geometry =
        Geometry.of(
            Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions),
            Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, normals),
            Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, uvs));
    return Mesh.of(List.of(SubMesh.of("Torus", geometry, corners.build(false))));
  }

  static Mesh skinned(Mesh torus) {
    var random = new Random(1);
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < torus.geometries().get(0).vertexCount(); vertex++) {
      float share = random.nextFloat();
      weights.add(vertex, 0, share);
      weights.add(vertex, 1 + random.nextInt(30), 1 - share);
    }
    return torus.withSubMeshes(List.of(torus.subMeshes().get(0).withWeights(weights.build())));
  }

  /**
   * Returns a skeleton for {@link #skinned}, whose bones sway for two seconds, at 30 keys a second.
   */
  static Skeleton swaying() {
    var bones = new ArrayList<Bone>();
    var tracks = new ArrayList<Track>();
    for (int bone = 0; bone <= 30; bone++) {
      bones.add(
          new Bone(
              "bone" + bone, bone == 0 ? Bone.NO_PARENT : 0, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE));
      var keys = new ArrayList<Keyframe>();
      for (int frame = 0; frame <= 60; frame++) {
        var turn = new Quaterniond().rotationX(0.3 * Math.sin(0.1 * frame + bone));
        keys.add(new Keyframe(frame / 30f, Vec3.ZERO, DoublePrecision.quat(turn), Vec3.ONE));
      }
      tracks.add(new Track(bone, keys));
    }
    return Skeleton.of(bones)
        .withAnimations(List.of(new Animation("Sway", 2, Optional.empty(), tracks)));
  }

  /** Returns the same surface with its vertices and triangles in another order. */
  static Mesh shuffled(Mesh torus) {
    SubMesh subMesh = torus.subMeshes().get(0);
    int[] vertices = permutation(torus.geometryOf(subMesh).vertexCount());
    int[] newNumbers = new int[vertices.length];
    IntStream.range(0, vertices.length).forEach(i -> newNumbers[vertices[i]] = i);
    int[] corners =
        IntStream.of(permutation(subMesh.indices().size() / 3))
            .flatMap(face -> IntStream.range(3 * face, 3 * face + 3))
            .map(corner -> newNumbers[subMesh.indices().get(corner)])
            .toArray();
    return torus.withSubMeshes(
        List.of(
            subMesh
                .withGeometry(torus.geometryOf(subMesh).select(vertices))
                .withIndices(Indices.of(corners))));
  }

  private static int[] permutation(int size) {
    var numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, new Random(2));
    return numbers.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Rewrites XML as another exporter might: CRLF, single quotes and another attribute order. */
  static void restyle(Path from, Path to) throws IOException {
    try (var in = Files.newBufferedReader(from);
        var out = Files.newBufferedWriter(to)) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        int x = line.indexOf(" x=");
        int z = line.indexOf(" z=");
        String turned =
            z < 0
                ? line
                : line.substring(0, x)
                    + line.substring(z, line.length() - 2)
                    + line.substring(x, z)
                    + " />";
        out.write(turned.replace('"', '\'') + "\r\n");
      }
    }
  }
}
