package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;

/** Small models for the tests of operations. */
final class Figures {
  static final Place PLACE = Place.of("figure");
  static final int SIDES = 4;
  static final int RINGS = 4;
  static final int VERTICES = (SIDES + 1) * RINGS;

  private Figures() {}

  /** Two triangles folded at a right angle along the Z axis, with the ridge's vertices shared. */
  static Mesh roof() {
    return mesh(
        new int[] {0, 1, 2, 1, 0, 3},
        floats(Semantic.POSITION, 3, 0, 1, 0, 0, 1, 1, 1, 0, 0, -1, 0, 0));
  }

  static Mesh mesh(int[] triangles, Attribute... attributes) {
    return Mesh.of(List.of(SubMesh.of("m", Geometry.of(attributes), Indices.of(triangles))));
  }

  static Attribute floats(Semantic semantic, int components, float... values) {
    return Attribute.of(semantic, 0, ElementType.floats(components), values);
  }

  static float[] values(Mesh mesh, Semantic semantic) {
    return mesh.geometries().get(0).find(semantic).orElseThrow().toFloats();
  }

  static List<String> codes(Diagnostics diagnostics) {
    return diagnostics.all().stream().map(Diagnostic::code).distinct().toList();
  }

  /**
   * Four skinned square tubes with all that refers to vertices. Submeshes 0 and 1 share a posed
   * one, 2 morphs, and 3 and 4 (a strip) have one material. Two levels of detail share their
   * buffers.
   */
  static Mesh tubes() {
    Indices strip =
        Indices.of(
            IntStream.range(0, 2 * SIDES + 2).map(i -> i / 2 + i % 2 * (SIDES + 1)).toArray());
    List<SubMesh> subMeshes =
        List.of(
            SubMesh.of("skin", bands(0, 1)),
            SubMesh.of("cloth", bands(1, 3)).withExtremes(List.of(new Vec3(1, 3, 0))),
            SubMesh.of("skin", tube(3), bands(0, 3)).withWeights(weights()),
            SubMesh.of("metal", tube(6), bands(0, 3)).withWeights(weights()),
            SubMesh.of("metal", tube(9), strip)
                .withWeights(weights())
                .withOperation(Operation.TRIANGLE_STRIP));
    Pose bulge =
        Pose.of("bulge", 0, new int[] {5, 9, 12}, new float[] {.5f, 0, 0, .5f, 0, 0, 0, .25f, -1})
            .withNormals(new float[] {0, 1, 0, 0, 1, 0, 0, 0, -1});
    Pose dent =
        Pose.of("dent", 0, new int[] {17}, new float[] {.25f, 0, 0})
            .withNormals(new float[] {1, 0, 0});
    var talk =
        new PoseTrack(
            0,
            List.of(
                new PoseKey(0, List.of()),
                new PoseKey(1, List.of(new PoseRef(1, .5f), new PoseRef(0, 1)))));
    var slide =
        new MorphTrack(
            3,
            Stream.of(0, 1)
                .map(
                    time ->
                        new MorphKey(time, tube(3 + time).attributes().get(0), Optional.empty()))
                .toList());
    return Mesh.of(subMeshes)
        .withSharedGeometry(tube(0))
        .withSharedWeights(weights())
        .withSubMeshNames(
            List.of(
                new SubMeshName(4, "rim"), new SubMeshName(0, "foot"), new SubMeshName(3, "pipe")))
        .withSkeletonLink("tubes.skeleton")
        .withLod(
            new Lod("distance_sphere", List.of(level(subMeshes, 10, 0), level(subMeshes, 20, 1))))
        .withPoses(List.of(bulge, dent))
        .withAnimations(
            List.of(
                new VertexAnimation("talk", 1, Optional.empty(), List.of(talk)),
                new VertexAnimation("slide", 1, Optional.empty(), List.of(slide))))
        .withFreshEdgeLists()
        .refreshed();
  }

  private static Lod.Level level(List<SubMesh> subMeshes, float distance, int earlier) {
    return new Lod.Generated(
        distance,
        subMeshes.stream()
            .map(SubMesh::indices)
            .map(all -> new Lod.Faces(all, 6 * earlier, all.size() - 6, earlier))
            .toList());
  }

  private static Geometry tube(float x) {
    float[][] around = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Attribute.Builder positions = Attribute.builder(Semantic.POSITION, 0, ElementType.FLOAT3, 0);
    Attribute.Builder normals = Attribute.builder(Semantic.NORMAL, 0, ElementType.FLOAT3, 0);
    Attribute.Builder uvs = Attribute.builder(Semantic.TEXCOORD, 0, ElementType.FLOAT2, 0);
    for (int vertex = 0; vertex < VERTICES; vertex++) {
      int side = vertex % (SIDES + 1);
      int ring = vertex / (SIDES + 1);
      float[] out = around[side % SIDES];
      positions.set(vertex, 0, x + out[0]);
      positions.set(vertex, 1, ring);
      positions.set(vertex, 2, out[1]);
      normals.set(vertex, 0, out[0]);
      normals.set(vertex, 2, out[1]);
      // The texture is mirrored half way round, so the first and last vertices of a ring are equal.
      uvs.set(vertex, 0, Math.abs(side - 2) / 2f);
      uvs.set(vertex, 1, ring / 4f);
    }
    return Geometry.of(positions.build(VERTICES), normals.build(VERTICES), uvs.build(VERTICES));
  }

  private static Indices bands(int from, int to) {
    return Indices.of(
        IntStream.range(from * SIDES, to * SIDES)
            .map(quad -> quad + quad / SIDES)
            .flatMap(
                v -> IntStream.of(v, v + SIDES + 1, v + 1, v + 1, v + SIDES + 1, v + SIDES + 2))
            .toArray());
  }

  private static BoneWeights weights() {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < VERTICES; vertex++) {
      int ring = vertex / (SIDES + 1);
      weights.add(vertex, Math.min(ring, 2), ring == 0 ? 1 : .75f);
      if (ring > 0) {
        weights.add(vertex, Math.min(ring, 2) - 1, .25f);
      }
    }
    return weights.build();
  }

  /** A chain of three turned bones, in which every bone moves, turns and scales. */
  static Skeleton chain(Vec3 keyScale) {
    var bones = new ArrayList<Bone>();
    var tracks = new ArrayList<Track>();
    for (int bone = 0; bone < 3; bone++) {
      bones.add(
          new Bone(
              "bone" + bone,
              bone - 1,
              new Vec3(.2f, 1, -.1f * bone),
              turn(.4 + bone, 1, 2, bone),
              bone == 1 ? new Vec3(1, 1.5f, 2) : Vec3.ONE));
      tracks.add(
          new Track(
              bone,
              List.of(
                  new Keyframe(0, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE),
                  new Keyframe(1, new Vec3(.3f, -.2f, bone), turn(.7, bone, 1, -1), keyScale))));
    }
    return Skeleton.of(bones)
        .withAnimations(List.of(new Animation("bend", 1, Optional.empty(), tracks)));
  }

  static Quat turn(double radians, double x, double y, double z) {
    return DoublePrecision.quat(new Quaterniond().rotationAxis(radians, x, y, z));
  }

  /**
   * Describes each triangle that a level draws by all that decides how its corners look and move,
   * and not by any number of a vertex, pose or submesh. The list is sorted.
   */
  static List<String> drawn(Mesh mesh, int level, Semantic... ignored) {
    var triangles = new ArrayList<String>();
    for (int i = 0; i < mesh.subMeshes().size(); i++) {
      SubMesh subMesh = mesh.subMeshes().get(i);
      Indices indices =
          level == 0
              ? subMesh.indices()
              : ((Lod.Generated) mesh.lod().orElseThrow().levels().get(level - 1))
                  .faces()
                  .get(i)
                  .indices();
      int[] corners = mesh.trianglesOf(subMesh.withIndices(indices));
      for (int first = 0; first < corners.length; first += 3) {
        var described = new ArrayList<String>();
        for (int corner = first; corner < first + 3; corner++) {
          described.add(vertex(mesh, i, corners[corner], List.of(ignored)));
        }
        if (new HashSet<>(described).size() == 3) {
          Collections.rotate(described, -described.indexOf(Collections.min(described)));
          triangles.add(subMesh.material() + described);
        }
      }
    }
    return triangles.stream().sorted().toList();
  }

  static void assertDrawsTheSame(Mesh expected, Mesh actual, Semantic... ignored) {
    for (int level = 0; level <= expected.lod().orElseThrow().levels().size(); level++) {
      assertEquals(
          drawn(expected, level, ignored), drawn(actual, level, ignored), "level " + level);
    }
    assertEquals(actual.withFreshEdgeLists().edgeLists(), actual.edgeLists());
  }

  private static String vertex(Mesh mesh, int index, int vertex, List<Semantic> ignored) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    int target = subMesh.geometry().isPresent() ? index + 1 : 0;
    var facts = new TreeSet<String>();
    mesh.geometryOf(subMesh).attributes().stream()
        .filter(column -> !ignored.contains(column.semantic()))
        .forEach(column -> facts.add(column + cell(column, vertex)));
    BoneWeights weights = mesh.weightsOf(subMesh);
    IntStream.range(0, weights.size())
        .filter(row -> weights.vertex(row) == vertex)
        .forEach(row -> facts.add("bone " + weights.bone(row) + " " + weights.weight(row)));
    for (VertexAnimation animation : mesh.animations()) {
      for (VertexAnimation.Track track : animation.tracks()) {
        if (track.target() == target && track instanceof MorphTrack morph) {
          morph
              .keys()
              .forEach(
                  key -> facts.add(animation.name() + key.time() + cell(key.positions(), vertex)));
        } else if (track.target() == target) {
          ((PoseTrack) track)
              .keys()
              .forEach(
                  key ->
                      key.poses()
                          .forEach(
                              ref -> {
                                Pose pose = mesh.poses().get(ref.pose());
                                assertEquals(target, pose.target());
                                IntStream.range(0, pose.vertices().size())
                                    .filter(row -> pose.vertices().get(row) == vertex)
                                    .forEach(
                                        row ->
                                            facts.add(
                                                animation.name()
                                                    + key.time()
                                                    + pose.name()
                                                    + ref.influence()
                                                    + cell(pose.offsets(), row)
                                                    + pose.normals()
                                                        .map(normals -> cell(normals, row))));
                              }));
        }
      }
    }
    return facts.toString();
  }

  private static String cell(Attribute column, int vertex) {
    return IntStream.range(0, column.type().components())
        .mapToObj(i -> column.get(vertex, i) + 0f)
        .toList()
        .toString();
  }
}
