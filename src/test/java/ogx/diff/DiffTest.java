package ogx.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BaseKey;
import ogx.skeleton.BlendMode;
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
        List.of("Hull: winding flipped on 162 triangles"),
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

  /** Builds a value in which field number {@code edited} alone differs, or none for -1. */
  private static final class Fields {
    final int edited;
    int count;

    Fields(int edited) {
      this.edited = edited;
    }

    <T> T or(T usual, T other) {
      return count++ == edited ? other : usual;
    }

    Mesh mesh() {
      Mesh mesh =
          values(
              values(sheet(), Semantic.TEXCOORD, all -> all[7] += or(0f, 0.01f)),
              Semantic.POSITION,
              all -> all[100] += or(0f, 0.01f));
      Attribute morph =
          values(sheet(), Semantic.POSITION, all -> all[5] += or(0f, 1f))
              .geometries()
              .get(0)
              .attributes()
              .get(0);
      var poseKey =
          new VertexAnimation.PoseKey(
              or(0f, 0.5f), List.of(new VertexAnimation.PoseRef(0, or(1f, 0.5f))));
      var morphKey = new VertexAnimation.MorphKey(or(0f, 0.5f), morph, Optional.empty());
      return part(
              mesh,
              it ->
                  it.withMaterial(or("A", "B"))
                      .withOperation(or(Operation.TRIANGLE_LIST, Operation.LINE_LIST))
                      .withWeights(or(it.weights(), it.weights().filter(row -> row > 0)))
                      .withTextureAliases(
                          List.of(new TextureAlias(or("a", "b"), or("a.png", "b.png"))))
                      .withExtremes(List.of(or(Vec3.ZERO, Vec3.ONE))))
          .withSkeletonLink(or("a", "b"))
          .withBounds(new Bounds(or(Vec3.ZERO, Vec3.ONE), or(Vec3.ONE, Vec3.ZERO), or(1f, 2f)))
          .withLod(
              new Lod(
                  or("distance_box", "pixel_count"),
                  List.of(
                      new Lod.Manual(or(1f, 2f), or("a", "b")),
                      new Lod.Generated(
                          or(3f, 4f), List.of(Lod.Faces.of(Indices.of(0, 9, or(99, 98))))))))
          .withPoses(
              List.of(
                  Pose.of(or("a", "b"), 1, new int[] {or(3, 4)}, new float[] {0, 0, or(1f, 2f)})
                      .withNormals(new float[] {or(0f, 1f), 0, 1})))
          .withAnimations(
              List.of(
                  new VertexAnimation(
                      or("a", "b"),
                      or(1f, 2f),
                      base(),
                      List.of(new VertexAnimation.PoseTrack(1, List.of(poseKey)))),
                  new VertexAnimation(
                      "m",
                      1,
                      Optional.empty(),
                      List.of(new VertexAnimation.MorphTrack(1, List.of(morphKey))))));
    }

    Optional<BaseKey> base() {
      return Optional.of(new BaseKey(or("", "b"), or(0f, 1f)));
    }

    Skeleton skeleton() {
      var root = new Bone("Root", -1, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);
      var arm =
          new Bone(
              or("Arm", "Leg"),
              or(0, -1),
              or(Vec3.ONE, Vec3.ZERO),
              or(Quat.IDENTITY, TURNED),
              or(Vec3.ONE, Vec3.ZERO));
      var key =
          new Keyframe(
              or(0f, 1f),
              or(Vec3.ZERO, Vec3.ONE),
              or(Quat.IDENTITY, TURNED),
              or(Vec3.ONE, Vec3.ZERO));
      return Skeleton.of(List.of(root, arm))
          .withBlendMode(or(BlendMode.AVERAGE, BlendMode.CUMULATIVE))
          .withLinks(List.of(new AnimationLink(or("a", "b"), or(1f, 2f))))
          .withAnimations(
              List.of(
                  new Animation(
                      or("Walk", "Run"),
                      or(1f, 2f),
                      base(),
                      List.of(new Track(or(0, 1), List.of(key))))));
    }
  }

  @Test
  void oneEditToAnyFieldIsADifference() {
    var usual = new Fields(-1);
    Mesh mesh = usual.mesh();
    for (int field = 0; field < usual.count; field++) {
      assertFalse(Diff.of(mesh, new Fields(field).mesh()).sameMeaning(), "field " + field);
    }
    usual = new Fields(-1);
    Skeleton skeleton = usual.skeleton();
    var lines = new ArrayList<String>();
    for (int field = 0; field < usual.count; field++) {
      Diff diff = Diff.of(skeleton, new Fields(field).skeleton());
      assertFalse(diff.sameMeaning(), "field " + field);
      lines.add(diff.toString().strip());
    }
    assertTrue(
        lines.containsAll(
            List.of(
                "bone Arm renamed to Leg",
                "bone Arm reparented: Root -> (none)",
                "Walk: 1 track changed, at most 4.2°",
                "animation Walk renamed to Run")),
        lines.toString());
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

  private static MaterialScript deck(String base) throws IOException {
    String text =
        "abstract material Base {\ntechnique {\npass {\ntexture_unit {\n}\ntexture_unit {\n"
            + base
            + "\n}\n}\n}\n}\nmaterial Deck : Base {\n}\n";
    return MaterialScript.resolve(
        new ScriptText("a.material", text), Imports.none(), new Diagnostics());
  }

  @Test
  void aChangedBaseShowsInWhatInheritsIt() throws IOException {
    assertEquals(
        List.of("Deck, unit 1: tex_coord_set 0 -> 1"),
        said(Diff.of(deck(""), deck("tex_coord_set 1"))));
    assertEquals(
        List.of("Deck, unit 1: sparkle 1 -> 2"),
        said(Diff.of(deck("sparkle 1"), deck("sparkle 2"))));
    assertTrue(Diff.of(deck(""), deck("tex_coord_set 0")).sameMeaning());
  }
}
