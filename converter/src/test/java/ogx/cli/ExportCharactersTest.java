package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.geometry.DoublePrecision;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports characters as artists deliver them, and has the real engine pose the results. */
class ExportCharactersTest {
  private static final Path CASES = Path.of("testdata/cases/characters");
  private static final Path KNIGHT = Path.of("testdata/characters");
  private static final double TOLERANCE = 0.002;

  @TempDir Path out;

  private Mesh mesh(String name) throws IOException {
    return AssetFiles.readMesh(out.resolve(name), new Diagnostics()).orElseThrow();
  }

  private Skeleton skeleton(String name) throws IOException {
    return AssetFiles.readSkeleton(out.resolve(name), new Diagnostics()).orElseThrow();
  }

  private List<String> animations(String name) throws IOException {
    return skeleton(name).animations().stream().map(Animation::name).toList();
  }

  private List<String> files() throws IOException {
    return new Media(out)
        .snapshot().keySet().stream()
            .map(Path::toString)
            .filter(name -> !name.endsWith(".xml"))
            .toList();
  }

  private void assertAsInBlender(String what, String mesh, String animation) throws Exception {
    for (int frame : new int[] {2, 6, 11}) {
      Posed expected = Posed.inTable(KNIGHT.resolve("knight.tsv"), what + " " + frame);
      double error = expected.error(Posed.byEngine(out.resolve(mesh), animation, frame / 24.0));
      assertEquals(0, error, TOLERANCE, animation + " at frame " + frame);
    }
  }

  @Test
  void aFileNamedAfterTheHeroAddsItsTakeToHisSkeleton() throws Exception {
    Cli.Result result =
        Cli.ok(
            "export", CASES.resolve("hero@walk.fbx"), CASES.resolve("hero.fbx"), "--out-dir", out);

    assertEquals("", result.err());
    assertEquals(List.of("hero.material", "hero.mesh", "hero.skeleton"), files());
    assertEquals(List.of("walk"), animations("hero.skeleton"));
    Path hero = out.resolve("hero.mesh");
    assertTrue(Posed.byEngine(hero, "", 0).error(Posed.byEngine(hero, "walk", 0.5)) > 0.01);
  }

  @Test
  void theFlagIsHalfWayUpHalfWayThroughItsClip() throws Exception {
    Cli.ok(
        "export",
        CASES.resolve("flag.fbx"),
        "--animations",
        CASES.resolve("flag-hoist.fbx"),
        "--out-dir",
        out);

    assertEquals(1, skeleton("flag.skeleton").animations().get(0).length());
    assertEquals(
        0,
        Posed.byEngine(out.resolve("flag.mesh"), "flag-hoist", 0.5)
            .points()
            .get(0)
            .distance(0, 2, 0),
        1e-5);
  }

  @Test
  void aClipAloneBecomesASkeleton() throws IOException {
    Cli.Result result = Cli.ok("export", CASES.resolve("hero@walk.fbx"), "--out-dir", out);

    assertEquals(List.of("hero@walk.skeleton"), files());
    assertEquals(List.of("walk"), animations("hero@walk.skeleton"));
    assertTrue(result.out().contains("hero@walk.skeleton: "), result.out());
  }

  @Test
  void aClipThatCannotBeReadHoldsItsCharacterBack(@TempDir Path art) throws IOException {
    Files.copy(CASES.resolve("hero.fbx"), art.resolve("hero.fbx"));
    Files.write(
        art.resolve("hero@run.fbx"),
        Arrays.copyOf(Files.readAllBytes(CASES.resolve("hero@walk.fbx")), 999));

    Cli.Result result = Cli.run("export", art, "--out-dir", out);

    assertEquals(1, result.status());
    assertTrue(result.err().contains("hero@run.fbx` cannot be read [bad-clip]"), result.err());
    assertEquals(List.of(), files());
  }

  @Test
  void theBracerSharesTheHerosSkeleton() throws Exception {
    Cli.ok("export", CASES.resolve("hero.fbx"), CASES.resolve("hero@walk.fbx"), "--out-dir", out);
    Map<Path, String> before = new Media(out).snapshot();

    Cli.Result result =
        Cli.ok(
            "export",
            CASES.resolve("bracer.fbx"),
            "--skeleton",
            out.resolve("hero.skeleton"),
            "--out-dir",
            out);

    assertEquals("", result.err());
    assertEquals(
        List.of("bracer.material", "bracer.mesh", "hero.material", "hero.mesh", "hero.skeleton"),
        files());
    assertTrue(new Media(out).snapshot().entrySet().containsAll(before.entrySet()));
    assertEquals(Optional.of("hero.skeleton"), mesh("bracer.mesh").skeletonLink());
    BoneWeights weights = mesh("bracer.mesh").subMeshes().get(0).weights();
    List<Bone> bones = skeleton("hero.skeleton").bones();
    assertEquals(
        List.of("armR"),
        IntStream.range(0, weights.size())
            .mapToObj(row -> bones.get(weights.bone(row)).name())
            .distinct()
            .toList());
    assertBoundsHold("bracer.mesh", "walk", 0.4);
  }

  private void assertBoundsHold(String mesh, String animation, double... times) throws Exception {
    Bounds bounds = mesh(mesh).bounds();
    for (double time : times) {
      Posed posed = Posed.byEngine(out.resolve(mesh), animation, time);
      Vector3d min = DoublePrecision.vector(bounds.min());
      Vector3d max = DoublePrecision.vector(bounds.max());
      assertEquals(
          0, posed.min().min(min).distance(min) + posed.max().max(max).distance(max), 1e-3);
      assertTrue(
          posed.points().stream().allMatch(point -> point.length() <= bounds.radius() + 1e-3));
    }
  }

  @Test
  void theBoundsFollowRootMotionUnlessItIsRemoved() throws Exception {
    Cli.ok("export", CASES.resolve("root-motion.fbx"), "--out-dir", out);
    assertBoundsHold("root-motion.mesh", "Rig|RigAction", 0, 0.33, 0.999);
    Posed rest = Posed.byEngine(out.resolve("root-motion.mesh"), "", 0);
    assertTrue(
        rest.error(Posed.byEngine(out.resolve("root-motion.mesh"), "Rig|RigAction", 0.7)) > 1);

    Cli.ok(
        "export",
        CASES.resolve("root-motion.fbx"),
        "--root-motion",
        "remove",
        "--drop-animation-prefix",
        "--out-dir",
        out);

    assertEquals(
        0, rest.error(Posed.byEngine(out.resolve("root-motion.mesh"), "RigAction", 0.7)), 1e-5);
  }

  @Test
  void aTriangleComesBackFromGlbOntoTheGamesSkeleton(@TempDir Path work) throws Exception {
    Cli.ok("convert", CASES.resolve("tri.mesh.xml"), work.resolve("tri.glb"));
    Cli.ok("convert", CASES.resolve("game.skeleton.xml"), out.resolve("game.skeleton"));

    Cli.ok(
        "export",
        work.resolve("tri.glb"),
        "--skeleton",
        CASES.resolve("game.skeleton.xml"),
        "--out-dir",
        out);

    assertEquals(
        List.of(new Vector3d(0, 1, 0), new Vector3d(1, 1, 0), new Vector3d(0, 2, 0)),
        Posed.byEngine(out.resolve("tri.mesh"), "Up", 0.5).points());
  }

  @Test
  void clipsWithAnotherRestPoseUnitAxesOrFormatPoseAsInBlender() throws Exception {
    Cli.Result result =
        Cli.ok(
            "export",
            KNIGHT.resolve("knight.fbx"),
            "--animations",
            KNIGHT.resolve("clips"),
            "--out-dir",
            out);

    assertFalse(result.err().contains("warning"), result.err());
    assertEquals(List.of("collada", "gltf", "metres", "other-axes"), animations("knight.skeleton"));
    for (String animation : animations("knight.skeleton")) {
      assertAsInBlender("body", "knight.mesh", animation);
    }
    assertBoundsHold("knight.mesh", "gltf", 0.01, 0.23, 0.27, 0.49);
  }

  @Test
  void armourBoundInAnotherPoseMovesAsIfBoundInTheSkeletons() throws Exception {
    Cli.ok(
        "export",
        KNIGHT.resolve("knight.fbx"),
        "--animations",
        KNIGHT.resolve("clips/gltf.glb"),
        "--out-dir",
        out);

    Cli.Result result =
        Cli.ok(
            "export",
            KNIGHT.resolve("plate.fbx"),
            "--skeleton",
            out.resolve("knight.skeleton"),
            "--out-dir",
            out);

    assertTrue(result.err().contains("[bind-pose-differs]"), result.err());
    assertAsInBlender("plate", "plate.mesh", "gltf");
  }

  @Test
  void aCutOfAGltfClipFindsItsFrames() throws Exception {
    Cli.ok(
        "export",
        KNIGHT.resolve("knight.fbx"),
        "--animations",
        KNIGHT.resolve("clips/gltf.glb"),
        "--clip",
        "late=6-12",
        "--out-dir",
        out);

    assertEquals(List.of("late"), animations("knight.skeleton"));
    Posed expected = Posed.inTable(KNIGHT.resolve("knight.tsv"), "body 11");
    assertEquals(
        0, expected.error(Posed.byEngine(out.resolve("knight.mesh"), "late", 5 / 24.0)), TOLERANCE);
  }

  @Test
  void checkNamesTheAnimationThatLeavesTheBounds() {
    Cli.ok("export", CASES.resolve("root-motion.fbx"), "--out-dir", out);

    assertFalse(Cli.ok("check", out).err().contains("bounds"));
    String found = Cli.ok("check", CASES.resolve("tri.mesh.xml")).err();
    assertTrue(
        found.contains(
            "the animation `Up` takes vertices up to 2 outside the stored bounds [motion-out-of-bounds]"),
        found);
  }

  @Test
  void optionsThatMeanNothingAreUsageErrors() {
    Path hero = CASES.resolve("hero.fbx");
    assertEquals(2, Cli.run("export", hero, "--out-dir", out, "--clip", "walk").status());
    assertEquals(2, Cli.run("export", hero, "--out-dir", out, "--clip", "walk=9-1").status());
    assertEquals(
        2, Cli.run("export", hero, "--out-dir", out, "--static", "--attachments").status());
  }
}
