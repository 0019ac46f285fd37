package ogx.export;

import static ogx.scene.SceneNode.NO_PARENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.BoneWeights;
import ogx.mesh.Pose;
import ogx.scene.Axes;
import ogx.scene.BlendChannel;
import ogx.scene.Deformation;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.Skin;
import ogx.scene.Take;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MotionTest {
  private static final int[] ALL_POINTS = {0, 1, 2, 3};

  private Stage stage = new Stage();

  /** Checks every frame of a take against the scene's own deformation, and returns the export. */
  private Export assertMovesAsTheScene(Take take, Matrix4dc toOutput) {
    Export export = stage.export();
    for (int frame = 0; frame <= 20; frame++) {
      var expected = new ArrayList<Vector3d>();
      for (int node = 0; node < stage.nodes.size(); node++) {
        for (Instance instance : stage.nodes.get(node).instances()) {
          double[] points =
              Deformation.of(instance, node, take.sampler().apply(frame / 20.0)).controlPoints();
          for (int at = 0; at < points.length; at += 3) {
            expected.add(
                toOutput.transformPosition(
                    new Vector3d(points[at], points[at + 1], points[at + 2])));
          }
        }
      }
      assertEquals(
          0,
          Engine.distance(expected, Engine.pose(export, take.name(), frame / 20.0)),
          0.004,
          "frame " + frame + "\n" + stage.diagnostics);
    }
    return export;
  }

  private Skeleton assertMoves(DoubleFunction<List<Matrix4dc>> worlds) {
    return assertMovesAsTheScene(stage.animate("Take 001", worlds), new Matrix4d())
        .skeleton()
        .orElseThrow();
  }

  private static Skin.Cluster cluster(int node, Matrix4dc bound, double... weights) {
    return new Skin.Cluster(node, bound.invert(new Matrix4d()), ALL_POINTS, weights);
  }

  private static Instance skinned(Skin.Cluster... clusters) {
    return new Instance(
        Stage.tetrahedron(),
        new Matrix4d(),
        List.of(),
        new Skin(List.of(clusters), false),
        new double[0]);
  }

  private static List<String> names(Skeleton skeleton) {
    return skeleton.bones().stream().map(Bone::name).toList();
  }

  private static List<Keyframe> onlyTrack(Skeleton skeleton) {
    assertEquals(1, skeleton.animations().get(0).tracks().size());
    return skeleton.animations().get(0).tracks().get(0).keys();
  }

  @Test
  void theWormWigglesAsItDoesInBlender() throws IOException {
    var diagnostics = new Diagnostics();
    Export worm =
        Exporter.of(ExportOptions.defaults())
            .export(Path.of("testdata/worm.fbx"), diagnostics)
            .orElseThrow();
    List<double[]> rows =
        Files.readAllLines(Path.of("testdata/worm.tsv")).stream()
            .skip(1)
            .map(line -> Arrays.stream(line.split("\t")).mapToDouble(Double::parseDouble).toArray())
            .toList();

    for (int frame : new int[] {5, 8, 19}) {
      List<Vector3d> expected =
          rows.stream()
              .filter(row -> row[0] == frame)
              .map(row -> new Vector3d(row[1], row[2], row[3]))
              .toList();
      // The worm is 345 cm tall.
      assertEquals(0, Engine.distance(expected, Engine.pose(worm, "Wiggle", frame / 24.0)), 0.15);
    }
    assertEquals(List.of("Rig", "Tail", "Body", "Head"), names(worm.skeleton().orElseThrow()));
    assertEquals(List.of("Gulp"), worm.mesh().poses().stream().map(Pose::name).toList());
    assertEquals("", diagnostics.toString());
  }

  @Test
  void aSlidingObjectIsOneBoneWithTwoKeys() {
    stage.with(Stage.tetrahedron());
    Skeleton skeleton = assertMoves(time -> List.of(new Matrix4d().translate(3 * time, 0, 0)));

    assertEquals(List.of("object0"), names(skeleton));
    assertEquals("Take 001", skeleton.animations().get(0).name());
    assertEquals(2, onlyTrack(skeleton).size());
  }

  @Test
  void aTinyModelKeepsAsManyKeysAsALargeOne() {
    stage.with(Stage.tetrahedron());
    stage.animate(
        "bob", time -> List.of(new Matrix4d().translate(0.02 * Math.sin(3 * time), 0, 0)));
    int keys = onlyTrack(stage.export().skeleton().orElseThrow()).size();
    stage.options = stage.options.withScale(1e-5);

    assertTrue(keys > 3 && keys < 21);
    assertEquals(keys, onlyTrack(stage.export().skeleton().orElseThrow()).size());
  }

  @Test
  void aStepStaysAStepBetweenFramesAndAtAnyRate() {
    stage.with(Stage.tetrahedron()).options = stage.options.withSampleRate(2);
    stage.animate(
        "jump", time -> List.of(new Matrix4d().translate(time < 0.33 ? 0 : 5, 0, 0)), 0.33);
    Export export = stage.export();

    assertEquals(0, Engine.pose(export, "jump", 0.32).get(0).x, 1e-4);
    assertEquals(5, Engine.pose(export, "jump", 0.33).get(0).x, 1e-4);
  }

  @Test
  void stillObjectsBesideAMovingOneShareARootBone() {
    stage.with(Stage.tetrahedron()).with(Stage.square()).with(Stage.square());
    Skeleton skeleton =
        assertMoves(
            time ->
                List.of(
                    new Matrix4d().rotateY(7 * time),
                    stage.nodes.get(1).world(),
                    stage.nodes.get(2).world()));

    assertEquals(List.of("object0", "root"), names(skeleton));
  }

  @Test
  void randomHierarchiesThatShearAndMirrorAreExactInAnyAxes() {
    var random = new Random(5);
    for (int round = 0; round < 20; round++) {
      stage = new Stage();
      stage.axes = Axes.Z_UP;
      stage.options = stage.options.withAxes(ExportOptions.Axes.LEFT_HANDED).withScale(0.5);
      double[] r = random.doubles(6 * 3, -1, 1).toArray();
      DoubleFunction<List<Matrix4dc>> worlds =
          time -> {
            var chain = new ArrayList<Matrix4dc>();
            var world = new Matrix4d();
            for (int at = 0; at < r.length; at += 6) {
              world =
                  new Matrix4d(world)
                      .translate(r[at], time, 1)
                      .rotateXYZ(r[at + 1] + time, 4 * r[at + 2] * time, r[at + 3])
                      .scale(1 + 0.5 * r[at + 4] * time, Math.signum(r[at + 5]), 1.2);
              chain.add(world);
            }
            return chain;
          };
      for (int node = 0; node < 3; node++) {
        stage.add("link", node - 1, worlds.apply(0.4).get(node), Stage.rigid(Stage.tetrahedron()));
      }
      assertMovesAsTheScene(
          stage.animate("writhe", worlds),
          new Matrix4d().scale(0.5, 0.5, -0.5).rotateX(-Math.PI / 2));
      stage.assertSaid("hierarchy-reshaped", "shears");
      stage.assertSaid("renamed", "`link_2`");
    }
  }

  @Test
  void twoBonesThatStretchAslantInOnePlaneShareAVertexExactly() {
    Matrix4dc slant = new Matrix4d().rotateZ(0.5);
    stage.add("a", NO_PARENT, slant);
    stage.add("b", 0, slant, skinned(cluster(0, slant, 1, 1, 1, 0), cluster(1, slant, 0, 1, 3, 1)));

    assertMoves(
        time ->
            List.of(
                new Matrix4d(slant).scale(1 + time, 1, 1),
                new Matrix4d(slant).scale(1, 1 + time, 1)));
  }

  @Test
  void aShearWithNoWeightsToSpareIsAWarning() {
    Matrix4dc slant = new Matrix4d().rotateXYZ(0.5, 0.6, 0.7);
    IntStream.range(0, 3).forEach(bone -> stage.add("bone" + bone, NO_PARENT, slant));
    stage.add(
        "skin",
        NO_PARENT,
        new Matrix4d(),
        skinned(
            cluster(0, slant, 1, 1, 1, 1),
            cluster(1, slant, 1, 1, 1, 1),
            cluster(2, slant, 1, 1, 1, 1)));
    stage.animate(
        "stretch",
        time -> List.of(new Matrix4d(slant).scale(1 + time, 1, 1), slant, slant, new Matrix4d()));
    stage.export();

    stage.assertSaid("inexact-motion", "`bone0`");
  }

  @Test
  void aChildThatOutlastsItsShrinkingParentMovesUp() {
    stage.add("parent", NO_PARENT, new Matrix4d(), Stage.rigid(Stage.tetrahedron()));
    stage.add("child", 0, new Matrix4d().translate(2, 0, 0), Stage.rigid(Stage.tetrahedron()));
    Skeleton skeleton =
        assertMoves(time -> List.of(new Matrix4d().scale(1 - time), stage.nodes.get(1).world()));

    assertEquals(Bone.NO_PARENT, skeleton.bones().get(1).parent());
    stage.assertSaid("hierarchy-reshaped", "shrinks to nothing");
  }

  @Test
  void objectsSavedAtAScaleOfZeroCanGrow() {
    stage.add("bud", NO_PARENT, new Matrix4d().scale(0), Stage.rigid(Stage.tetrahedron()));
    stage.add("leaf", 0, new Matrix4d().scale(0), Stage.rigid(Stage.tetrahedron()));
    Skeleton skeleton =
        assertMoves(
            time ->
                List.of(
                    new Matrix4d().scale(time),
                    new Matrix4d().scale(time).translate(2, 0, 0).rotateX(time)));

    assertEquals(0, skeleton.bones().get(1).parent());
  }

  @Test
  void skinsBoundInDifferentPosesAndAnUnweightedPointAllFollow() {
    Matrix4dc up = new Matrix4d().translate(0, 1, 0);
    stage.add("hip", NO_PARENT, new Matrix4d());
    stage.add("knee", 0, up);
    stage.add(
        "body",
        NO_PARENT,
        new Matrix4d(),
        skinned(cluster(0, new Matrix4d(), 1, 1, 0, 0), cluster(1, up, 0, 1, 1, 0)));
    stage.add(
        "coat",
        NO_PARENT,
        new Matrix4d(),
        skinned(
            cluster(0, new Matrix4d(), 1, 1, 0, 0),
            cluster(1, new Matrix4d(up).rotateX(1), 0, 1, 1, 1)));
    Skeleton skeleton =
        assertMoves(
            time ->
                List.of(
                    new Matrix4d().rotateY(time),
                    new Matrix4d().rotateY(time).mul(up).rotateZ(time),
                    new Matrix4d().translate(time, 0, 0),
                    new Matrix4d()));

    assertEquals(List.of("hip", "knee", "body", "knee.bind2"), names(skeleton));
  }

  @Test
  void theFourHeaviestWeightsAreKeptAndRenormalised() {
    var clusters = new ArrayList<Skin.Cluster>();
    for (double weight : new double[] {2, 5, 0.5, 1, 2}) {
      clusters.add(
          cluster(
              stage.add("bone" + weight, NO_PARENT, new Matrix4d().translate(weight, 0, 0)),
              new Matrix4d(),
              weight,
              0,
              0,
              0));
    }
    stage.add(
        "skin",
        NO_PARENT,
        new Matrix4d(),
        new Instance(
            Stage.square(), new Matrix4d(), List.of(), new Skin(clusters, true), new double[0]));
    BoneWeights weights = stage.export().mesh().subMeshes().get(0).weights();

    assertEquals(List.of(1, 0, 4, 3), IntStream.range(0, 4).map(weights::bone).boxed().toList());
    assertEquals(
        List.of(0.5f, 0.2f, 0.2f, 0.1f), IntStream.range(0, 4).mapToObj(weights::weight).toList());
    stage.assertSaid("weights-dropped", "1 of 4 vertices");
    stage.assertSaid("dual-quaternion-skin", "`skin`");
    stage.assertSaid("saved-pose-dropped", "--static");
  }

  @Test
  void pastTheLimitOnlyBonesThatMoveVerticesStay() {
    IntStream.range(0, 300).forEach(bone -> stage.add("bone" + bone, bone - 1, new Matrix4d()));
    stage.add(
        "skin",
        NO_PARENT,
        new Matrix4d(),
        skinned(cluster(5, new Matrix4d(), 1, 1, 0, 0), cluster(290, new Matrix4d(), 0, 1, 1, 1)));
    Skeleton skeleton =
        assertMoves(
            time ->
                IntStream.range(0, 301)
                    .<Matrix4dc>mapToObj(bone -> new Matrix4d().rotateZ(time * bone / 100))
                    .toList());

    assertEquals(List.of("bone5", "bone290"), names(skeleton));
    stage.assertSaid("bones-dropped", "299 of 301");
  }

  @Test
  void tooManyMovingObjectsAreRefusedUnlessStatic() {
    IntStream.range(0, 257).forEach(node -> stage.with(Stage.square()));
    stage.animate(
        "all",
        time ->
            stage.nodes.stream()
                .<Matrix4dc>map(node -> new Matrix4d(node.world()).rotateZ(time))
                .toList());

    assertFalse(stage.attempt().isPresent());
    stage.assertSaid("too-many-bones", "257");
    stage.options = stage.options.withStatic(true);
    assertFalse(stage.export().skeleton().isPresent());
  }

  @Test
  void aTakeOfYearsIsRefusedBeforeItIsSampled() {
    stage
        .with(Stage.square())
        .takes
        .add(new Take("long", 1e8, new double[] {0, 1e8}, new double[0], time -> null));

    assertFalse(stage.attempt().isPresent());
    stage.assertSaid("limit-exceeded", "`long`");
  }

  @Test
  void aTakeThatMovesOnlyACameraMakesNoSkeleton() {
    stage.with(Stage.square()).add("camera", NO_PARENT, new Matrix4d());
    stage.animate("fly", time -> List.of(new Matrix4d(), new Matrix4d().rotateY(time)));

    assertFalse(stage.export().skeleton().isPresent());
    stage.assertSaid("take-dropped", "`fly`");
  }

  private static BlendChannel.Shape shape(double fullWeight, int point, double... offset) {
    return new BlendChannel.Shape("shape", fullWeight, new int[] {point}, offset, null);
  }

  @Test
  void inBetweensBecomePosesAndClosedLipsStayApart() {
    // Points 2 and 3 coincide at rest, and only one of them moves.
    var lips =
        new SceneMesh(
            "lips",
            new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0},
            new int[] {0, 3, 6},
            new int[] {0, 1, 2, 0, 1, 3});
    lips.blendChannels.add(
        new BlendChannel("open", List.of(shape(0.5, 3, 1, 0, 0), shape(1, 3, 0, 0, 2))));
    lips.blendChannels.add(new BlendChannel("idle", List.of(shape(1, 0, 0, 0, 0))));
    Instance instance = Stage.rigid(lips);
    stage.add("mouth", NO_PARENT, new Matrix4d().rotateY(1).scale(2), instance);
    var take =
        new Take(
            "speak",
            1,
            new double[] {0, 1},
            new double[0],
            time -> {
              var weights = new IdentityHashMap<Instance, double[]>();
              weights.put(instance, new double[] {time, 0});
              return new Frame(stage.nodes.stream().map(SceneNode::world).toList(), weights);
            });
    stage.takes.add(take);
    Export export = assertMovesAsTheScene(take, new Matrix4d());

    assertEquals(
        List.of("open@50", "open"), export.mesh().poses().stream().map(Pose::name).toList());
    assertFalse(export.skeleton().isPresent());
    stage.assertSaid("empty-shape-dropped", "`idle`");
  }

  @Test
  void staticBakesTheSavedSkinAndShapes() {
    SceneMesh mesh = Stage.square();
    mesh.blendChannels.add(new BlendChannel("lift", List.of(shape(1, 0, 0, -2, 0))));
    stage.add("bone", NO_PARENT, new Matrix4d().translate(5, 0, 0));
    stage.add(
        "skin",
        NO_PARENT,
        new Matrix4d(),
        new Instance(
            mesh,
            new Matrix4d(),
            List.of(),
            new Skin(List.of(cluster(0, new Matrix4d(), 1, 1, 1, 1)), false),
            new double[] {0.5}));
    stage.options = stage.options.withStatic(true);
    Export export = stage.export();

    assertEquals(new Vector3d(5, -1, 0), Engine.pose(export, "", 0).get(0));
    assertTrue(export.skeleton().isEmpty() && export.mesh().poses().isEmpty());
  }
}
