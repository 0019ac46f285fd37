package ogx.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.next.QTangentColumns;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.RandomSkeletons;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static final Quat TURNED =
      new Quat(0, (float) Math.sin(Math.toRadians(2.1)), 0, (float) Math.cos(Math.toRadians(2.1)));

  /** A bumpy sheet of 10 by 10 vertices, with a weight and a pose. */
  private static Mesh sheet() {
    var random = new Random(1);
    float[] positions = new float[300];
    float[] uvs = new float[200];
    var indices = Indices.builder(0);
    var weights = BoneWeights.builder();
    for (int v = 0; v < 100; v++) {
      uvs[2 * v] = positions[3 * v] = v % 10;
      uvs[2 * v + 1] = positions[3 * v + 1] = v / 10;
      positions[3 * v + 2] = random.nextFloat();
      weights.add(v, v % 3, 1);
      for (int step : v % 10 < 9 && v < 90 ? new int[] {0, 1, 11, 0, 11, 10} : new int[0]) {
        indices.add(v + step);
      }
    }
    Geometry geometry =
        Geometry.of(
            Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions),
            Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, uvs));
    return Mesh.of(
            List.of(
                SubMesh.of("Steel", geometry, indices.build(false)).withWeights(weights.build())))
        .withSubMeshNames(List.of(new SubMeshName(0, "Hull")));
  }

  private static Mesh part(Mesh mesh, UnaryOperator<SubMesh> edit) {
    return mesh.withSubMeshes(List.of(edit.apply(mesh.subMeshes().get(0))));
  }

  private static Mesh values(Mesh mesh, Semantic semantic, Consumer<float[]> edit) {
    Geometry geometry = mesh.geometries().get(0);
    Attribute column = geometry.find(semantic).orElseThrow();
    float[] values = column.toFloats();
    edit.accept(values);
    return part(
            mesh,
            it -> it.withGeometry(geometry.with(Attribute.of(semantic, 0, column.type(), values))))
        .refreshed();
  }

  /** Shuffles triangles, start corners and vertices, and perhaps gives each corner its own. */
  private static Mesh shuffled(Mesh mesh, Random random, boolean unweld) {
    SubMesh old = mesh.subMeshes().get(0);
    int[] corners = mesh.trianglesOf(old);
    int[] triangles = permutation(corners.length / 3, random);
    int[] slots = permutation(unweld ? corners.length : 100, random);
    int[] rows = new int[slots.length];
    int[] indices = new int[corners.length];
    for (int triangle = 0; triangle < triangles.length; triangle++) {
      int start = random.nextInt(3);
      for (int corner = 0; corner < 3; corner++) {
        int from = 3 * triangles[triangle] + (start + corner) % 3;
        indices[3 * triangle + corner] = slots[unweld ? from : corners[from]];
        rows[indices[3 * triangle + corner]] = corners[from];
      }
    }
    var weights = BoneWeights.builder();
    for (int row = 0; row < rows.length; row++) {
      weights.add(row, old.weights().bone(rows[row]), 1);
    }
    return part(
        mesh,
        it ->
            it.withGeometry(mesh.geometryOf(old).select(rows))
                .withIndices(Indices.of(indices))
                .withWeights(weights.build()));
  }

  private static int[] permutation(int size, Random random) {
    return random.ints(0, size).distinct().limit(size).toArray();
  }

  private static List<String> said(Diff diff) {
    return diff.changes().stream()
        .filter(change -> !change.isStorageOnly())
        .map(Change::toString)
        .toList();
  }

  @Test
  void orderWeldingAndNoiseNeverCountAndOneMovedVertexIsOne() {
    for (int seed = 0; seed < 100; seed++) {
      var random = new Random(seed);
      Mesh noisy =
          values(
              sheet(),
              Semantic.POSITION,
              all -> {
                for (int i = 0; i < all.length; i++) {
                  all[i] *= 1 + 5e-6f * (2 * random.nextFloat() - 1);
                }
              });
      assertEquals(List.of(), said(Diff.of(sheet(), shuffled(noisy, random, seed % 2 == 0))));
      int vertex = seed;
      Mesh moved = values(sheet(), Semantic.POSITION, all -> all[3 * vertex + 2] += 0.031f);
      assertEquals(
          List.of("Hull: 1 of 100 vertices moved, at most 0.031"),
          said(Diff.of(sheet(), shuffled(moved, random, seed % 2 == 0))));
    }
  }

  @Test
  void modelsWithEveryFeatureMeanTheSameInAnotherFormat() {
    for (int seed = 0; seed < 200; seed++) {
      Mesh mesh = RandomMeshes.mesh(new Random(seed));
      Skeleton skeleton = RandomSkeletons.skeleton(new Random(seed));
      assertEquals("", Diff.of(mesh, mesh).toString(), "seed " + seed);
      assertEquals("", Diff.of(skeleton, skeleton).toString(), "seed " + seed);
      assertEquals(
          List.of(),
          said(Diff.of(mesh, mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_20)))));
      Mesh other = RandomMeshes.mesh(new Random(-1 - seed));
      assertEquals(mesh.equals(other), Diff.of(mesh, other).changes().isEmpty());
    }
  }

  @Test
  void meshChangesAreSaidAsAPersonWould() {
    Mesh mesh = sheet();
    int[] indices = mesh.subMeshes().get(0).indices().toArray();
    Mesh scaled =
        values(
            mesh, Semantic.POSITION, all -> IntStream.range(0, 300).forEach(i -> all[i] *= 2.54f));
    assertEquals(
        List.of("whole mesh scaled by 2.54"),
        said(Diff.of(mesh, shuffled(scaled, new Random(1), true))));
    assertEquals(
        List.of("Hull: 2 triangles added"),
        said(
            Diff.of(
                part(
                    mesh,
                    it -> it.withIndices(Indices.of(Arrays.copyOf(indices, indices.length - 6)))),
                mesh)));
    int[] reversed =
        IntStream.range(0, indices.length).map(i -> indices[indices.length - 1 - i]).toArray();
    assertEquals(
        List.of("Hull: winding flipped"),
        said(Diff.of(mesh, part(mesh, it -> it.withIndices(Indices.of(reversed))))));
    assertEquals(
        List.of("Hull: UV set 0 removed"),
        said(
            Diff.of(
                mesh,
                part(
                    mesh,
                    it -> it.withGeometry(mesh.geometryOf(it).without(Semantic.TEXCOORD, 0))))));
    assertEquals(List.of("edge lists dropped"), said(Diff.of(mesh.withFreshEdgeLists(), mesh)));
    assertEquals(
        List.of("submesh Hull renamed to Keel"),
        said(Diff.of(mesh, mesh.withSubMeshNames(List.of(new SubMeshName(0, "Keel"))))));
  }

  @Test
  void oneChangeToManySubMeshesIsOneLine() {
    Mesh mesh = Mesh.of(Collections.nCopies(5, sheet().subMeshes().get(0).withMaterial("")));
    Mesh bare =
        Mesh.of(mesh.subMeshes().stream().map(it -> it.withWeights(BoneWeights.NONE)).toList());
    assertEquals(
        List.of("submesh 0, submesh 1 and 3 more: bone weights lost"), said(Diff.of(mesh, bare)));
  }

  @Test
  void boundsCountUnlessOgrePaddedThemOrTheUnitsChanged() {
    Mesh fit =
        values(
            sheet(),
            Semantic.POSITION,
            all -> IntStream.range(0, 100).forEach(v -> all[3 * v + 2] = v % 2));
    Mesh padded =
        fit.withBounds(
            new Bounds(
                new Vec3(-0.09f, -0.09f, -0.01f),
                new Vec3(9.09f, 9.09f, 1.01f),
                fit.bounds().radius()));
    assertEquals(
        "the surface is the same; it differs only in Ogre's padding of the bounds\n",
        Diff.of(padded, fit).toString());
    Mesh roomy = fit.withBounds(new Bounds(Vec3.ZERO, new Vec3(20, 20, 20), 40));
    assertEquals(
        List.of("bounds changed in size from (9, 9, 1) to (20, 20, 20)"),
        said(Diff.of(fit, roomy)));
    Mesh doubled =
        values(fit, Semantic.POSITION, all -> IntStream.range(0, 300).forEach(i -> all[i] *= 2))
            .withBounds(new Bounds(Vec3.ZERO, new Vec3(40, 40, 40), 80));
    assertEquals(List.of("whole mesh scaled by 2"), said(Diff.of(roomy, doubled)));
  }

  /** Five bones with a track each, of which the first turns as given. */
  private static Skeleton hand(String finger, int parent, String animation, Quat turn) {
    var bones = new ArrayList<Bone>();
    var tracks = new ArrayList<Track>();
    for (int bone = 0; bone < 5; bone++) {
      bones.add(
          new Bone(
              bone == 4 ? finger : "B" + bone,
              bone == 4 ? parent : bone - 1,
              new Vec3(bone, 1, 0),
              Quat.IDENTITY,
              Vec3.ONE));
      tracks.add(
          new Track(
              bone,
              List.of(new Keyframe(0, Vec3.ZERO, bone == 0 ? turn : Quat.IDENTITY, Vec3.ONE))));
    }
    return Skeleton.of(bones)
        .withAnimations(List.of(new Animation(animation, 1, Optional.empty(), tracks)));
  }

  @Test
  void aRenameIsOneLineBesideOtherChanges() {
    assertEquals(
        List.of(
            "bone Thumb renamed to Claw",
            "bone Claw reparented: B0 -> B1",
            "animation Run renamed to Walk",
            "Walk: 1 track changed, at most 4.2° (B0 at 0 s)"),
        said(Diff.of(hand("Thumb", 0, "Run", Quat.IDENTITY), hand("Claw", 1, "Walk", TURNED))));
  }

  private static Skeleton limb(float unit) {
    var key = new Keyframe(0, new Vec3(unit, 0, 0), TURNED, Vec3.ONE);
    return Skeleton.of(
            List.of(
                new Bone("Arm", -1, new Vec3(0, unit, 0), TURNED, Vec3.ONE),
                new Bone("Hand", 0, new Vec3(0, 0, 3 * unit), TURNED, Vec3.ONE)))
        .withAnimations(
            List.of(
                new Animation("Wave", 1, Optional.empty(), List.of(new Track(1, List.of(key))))));
  }

  private static Mesh twoUnnamed(float unit, String material) {
    var parts = new ArrayList<SubMesh>();
    for (int shift : new int[] {0, 20}) {
      parts.add(
          values(
                  sheet(),
                  Semantic.POSITION,
                  all -> IntStream.range(0, 300).forEach(i -> all[i] = (all[i] + shift) * unit))
              .subMeshes()
              .get(0)
              .withMaterial(material));
    }
    return Mesh.of(parts);
  }

  @Test
  void aChangeOfUnitsIsOneLineAndHidesNothingElse() {
    assertEquals(List.of("whole skeleton scaled by 2.54"), said(Diff.of(limb(1), limb(2.54f))));
    assertEquals(
        List.of(
            "whole mesh scaled by 2.54",
            "submesh 0 (B): material A -> B",
            "submesh 1 (B): material A -> B"),
        said(Diff.of(twoUnnamed(1, "A"), twoUnnamed(2.54f, "B"))));
  }

  @Test
  void qtangentsAreComparedAsTheNormalsAndTangentsThatTheyHold() {
    Geometry plain =
        Geometry.of(
            Attribute.of(
                Semantic.POSITION, 0, ElementType.FLOAT3, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}),
            Attribute.of(
                Semantic.NORMAL, 0, ElementType.FLOAT3, new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}),
            Attribute.of(
                Semantic.TANGENT,
                0,
                ElementType.FLOAT4,
                new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}));
    Geometry packed = plain.with(QTangentColumns.pack(plain)).without(Semantic.TANGENT, 0);
    Mesh before = Mesh.of(List.of(SubMesh.of("Steel", plain, Indices.of(0, 1, 2))));
    Mesh after = Mesh.of(List.of(SubMesh.of("Steel", packed, Indices.of(0, 1, 2))));

    assertEquals("normals and tangents packed as qtangents\n", Diff.of(before, after).toString());
    assertEquals("qtangents unpacked\n", Diff.of(after, before).toString());
  }
}
