package ogx.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.export.RigOptions.Cut;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.scene.Axes;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.Skin;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** An arm stands on the origin: `hips`, `arm` 1 above it, and `hand` 1 further along X. */
class CharactersTest {
  private static final List<String> BONES = List.of("hips", "arm", "hand");
  private static final Matrix4dc SAME = new Matrix4d();

  /** Returns the bones with the hips moved along Z, and the arm and the hand turned about it. */
  private static List<Matrix4dc> pose(double travel, double raise, double bend) {
    Matrix4d hips = new Matrix4d().translate(0, 0, travel);
    Matrix4d arm = new Matrix4d(hips).translate(0, 1, 0).rotateZ(raise);
    return List.of(hips, arm, new Matrix4d(arm).translate(1, 0, 0).rotateZ(bend));
  }

  /** Returns a triangle's corners: one near each bone. */
  private static List<Vector3d> corners(List<Matrix4dc> pose) {
    return pose.stream().map(bone -> bone.transformPosition(new Vector3d(0.5, 0.1, 0.2))).toList();
  }

  private static List<Matrix4dc> seen(Matrix4dc world, List<Matrix4dc> pose, Matrix4dc axes) {
    return pose.stream().<Matrix4dc>map(bone -> new Matrix4d(world).mul(bone).mul(axes)).toList();
  }

  private static Stage bones(List<String> names, List<Matrix4dc> pose) {
    var stage = new Stage();
    stage.metresPerUnit = 1;
    for (int bone = 0; bone < names.size(); bone++) {
      stage.add(names.get(bone), bone - 1, pose.get(bone));
    }
    return stage;
  }

  private static Stage character(List<String> names, List<Matrix4dc> bind, Matrix4dc axes) {
    Stage stage = bones(names, seen(SAME, bind, axes));
    double[] points =
        corners(bind).stream()
            .flatMapToDouble(p -> Arrays.stream(new double[] {p.x, p.y, p.z}))
            .toArray();
    var clusters = new ArrayList<Skin.Cluster>();
    for (int bone = 0; bone < names.size(); bone++) {
      clusters.add(
          new Skin.Cluster(
              bone,
              stage.nodes.get(bone).world().invert(new Matrix4d()),
              new int[] {bone},
              new double[] {1}));
    }
    var mesh = new SceneMesh("body", points, new int[] {0, 3}, new int[] {0, 1, 2});
    stage.add(
        "body",
        SceneNode.NO_PARENT,
        SAME,
        new Instance(mesh, SAME, List.of(), new Skin(clusters, false), new double[0]));
    return stage;
  }

  private static Stage hero() {
    return character(BONES, pose(0, 0, 0), SAME);
  }

  private static List<Matrix4dc> walk(double time) {
    return pose(3 * time, time, -time);
  }

  private static Stage walkingHero(String take) {
    Stage hero = hero();
    hero.animate(
        take, time -> List.of(walk(time).get(0), walk(time).get(1), walk(time).get(2), SAME));
    return hero;
  }

  /** Returns a file of the walk alone, saved in a pose that is not the character's. */
  private static Stage clip(List<String> names, Matrix4dc world, Matrix4dc axes) {
    Stage clip = bones(names, seen(world, pose(1, -0.7, Math.PI / 2), axes));
    clip.animate("mixamo.com", time -> seen(world, walk(time), axes));
    return clip;
  }

  private static Stage with(Stage hero, Stage clip) {
    hero.clips.add(
        new ClipFiles.ClipFile(
            Path.of("hero@walk.fbx"),
            new Scene("hero@walk.fbx", clip.nodes, clip.takes, clip.axes, clip.metresPerUnit, 20)));
    return hero;
  }

  private static Export export(Stage stage, RigOptions rig) {
    stage.options = ExportOptions.defaults().withRig(rig);
    return stage.export();
  }

  private static RigOptions onto(Skeleton skeleton) {
    return RigOptions.defaults().withSkeleton(Path.of("game/hero.skeleton.xml"), skeleton);
  }

  private static List<String> animations(Export export) {
    return export.skeleton().orElseThrow().animations().stream().map(Animation::name).toList();
  }

  private static void assertPosed(
      List<Matrix4dc> expected, Export export, String animation, double time) {
    assertEquals(0, Engine.distance(corners(expected), Engine.pose(export, animation, time)), 1e-3);
  }

  private static void assertAtRest(Mesh mesh) {
    float[] positions = mesh.geometries().get(0).positions();
    for (int corner = 0; corner < 3; corner++) {
      Vector3d expected = corners(pose(0, 0, 0)).get(corner);
      assertEquals(
          0,
          expected.distance(
              positions[3 * corner], positions[3 * corner + 1], positions[3 * corner + 2]),
          1e-5);
    }
  }

  @Test
  void aClipInOtherUnitsAxesAndRestPoseMovesBonesThatLackItsNamespace() {
    Stage clip =
        clip(
            List.of("mixamorig:hips", "mixamorig:arm", "mixamorig:hand"),
            new Matrix4d().rotateX(Math.PI / 2).scale(100),
            new Matrix4d().scale(0.01));
    clip.axes = Axes.Z_UP;
    clip.metresPerUnit = 0.01;
    Stage hero = with(hero(), clip);

    Export export = hero.export();

    assertEquals(List.of("walk"), animations(export));
    assertPosed(walk(0.5), export, "walk", 0.5);
    assertEquals(List.of(), hero.diagnostics.all());
    assertEquals(List.of(hero.file, Path.of("hero@walk.fbx")), export.sources());
  }

  @Test
  void aClipWhoseBonesHaveOtherAxesOrAnUnstatedUnitIsFitted() {
    Stage hero =
        with(
            hero(),
            clip(
                BONES,
                new Matrix4d().scale(2.54),
                new Matrix4d().rotateZ(Math.PI / 2).rotateX(Math.PI)));

    assertPosed(walk(0.75), hero.export(), "walk", 0.75);
    hero.assertSaid("clip-fitted", "2.54 times");
  }

  @Test
  void bonesThatDoNotMatchAreNamedAndFollowTheirParents() {
    Stage hero = with(hero(), clip(List.of("hips", "arm", "claw"), SAME, SAME));

    assertPosed(pose(3, 1, 0), hero.export(), "walk", 1);
    hero.assertSaid("bones-unmatched", "it animates `claw`");
    hero.assertSaid("bones-unmatched", "it lacks `hand`");
  }

  @Test
  void aClipOfAnotherCreatureAddsNothing() {
    Stage hero = with(hero(), clip(List.of("a", "b", "c"), SAME, SAME));

    assertEquals(List.of(), animations(hero.export()));
    hero.assertSaid("bones-unmatched", "none of its bones");
  }

  @Test
  void aFileOfOnlyAnimationBecomesASkeleton() {
    Export export = clip(BONES, SAME, SAME).export();

    assertEquals(Map.of(), export.meshes());
    assertEquals(BONES, export.skeleton().orElseThrow().bones().stream().map(Bone::name).toList());
    assertEquals(List.of("stage"), animations(export));
  }

  @Test
  void animationAloneOnAGivenSkeletonHasThatSkeletonsBones() {
    Export hero = hero().export();
    Skeleton given = hero.skeleton().orElseThrow();

    Skeleton played = export(clip(BONES, SAME, SAME), onto(given)).skeleton().orElseThrow();

    assertEquals(given.bones(), played.bones());
    assertEquals(
        0,
        Engine.distance(
            corners(walk(0.5)), Engine.pose(hero.mesh(), Optional.of(played), "stage", 0.5)),
        1e-3);
  }

  @Test
  void clipsAreCutByFramesAndReplaceTheirTake() {
    Export export =
        export(
            walkingHero("Rig|All"),
            RigOptions.defaults()
                .withCuts(List.of(new Cut("start", "", 0, 5), new Cut("end", "All", 10, 20))));

    assertEquals(List.of("start", "end"), animations(export));
    assertEquals(0.5f, export.skeleton().orElseThrow().animations().get(1).length());
    assertPosed(walk(0.75), export, "end", 0.25);
  }

  @Test
  void aClipPastTheEndOfItsTakeIsRefused() {
    Stage hero = walkingHero("All");
    hero.options =
        ExportOptions.defaults()
            .withRig(RigOptions.defaults().withCuts(List.of(new Cut("late", "", 10, 21))));

    assertTrue(hero.attempt().isEmpty());
    hero.assertSaid("bad-clip", "has frames 0 to 20");
  }

  @Test
  void takesLoseTheirPrefixAndAreRenamedWithOrWithoutIt() {
    Stage hero = walkingHero("Rig|Walk");
    hero.takes.add(hero.takes.get(0).withName("Rig|Action"));

    Export export =
        export(
            hero,
            RigOptions.defaults()
                .withDropsPrefix(true)
                .withRenames(Map.of("Action", "Run", "Jmp", "Jump")));

    assertEquals(List.of("Walk", "Run"), animations(export));
    hero.assertSaid("bad-clip", "no take `Jmp`");
  }

  @Test
  void withoutRootMotionTheHipsStayAndTheArmStillSwings() {
    Stage hero = walkingHero("Walk");

    Export export =
        export(hero, RigOptions.defaults().withRootMotion(RigOptions.RootMotion.REMOVE));

    assertPosed(pose(0, 0.6, -0.6), export, "Walk", 0.6);
    hero.assertSaid("root-motion-removed", "`hips`");
  }

  @Test
  void armourTakesTheLinkAndNumbersOfAGivenSkeleton() {
    List<Bone> bones = hero().export().skeleton().orElseThrow().bones();
    var reversed = new ArrayList<Bone>();
    for (int bone = 2; bone >= 0; bone--) {
      Bone old = bones.get(bone);
      reversed.add(
          new Bone(
              old.name(),
              bone == 0 ? Bone.NO_PARENT : 3 - bone,
              old.position(),
              old.rotation(),
              old.scale()));
    }
    // Blender gives bones other axes on import, which is no other pose.
    Stage armour = character(BONES, pose(0, 0, 0), new Matrix4d().rotateZ(-Math.PI / 2));

    Export export = export(armour, onto(Skeleton.of(reversed)));

    assertEquals(Optional.empty(), export.skeleton());
    assertEquals(Optional.of("hero.skeleton"), export.mesh().skeletonLink());
    for (int row = 0; row < 3; row++) {
      assertEquals(2 - row, export.mesh().subMeshes().get(0).weights().bone(row));
    }
    assertAtRest(export.mesh());
    assertEquals(List.of(), armour.diagnostics.all());
  }

  @Test
  void armourBoundInAnotherPoseIsCarriedOver() {
    Stage armour = character(BONES, pose(0, -0.8, Math.PI / 2), SAME);

    assertAtRest(export(armour, onto(hero().export().skeleton().orElseThrow())).mesh());
    armour.assertSaid("bind-pose-differs", "another pose");
  }

  @Test
  void armourIsToldThatItMissesTheShearOfItsBones() {
    Stage hero = hero();
    hero.animate(
        "Lean",
        time ->
            seen(
                new Matrix4d().m10(time),
                List.of(SAME, walk(0).get(1), walk(0).get(2), SAME),
                SAME));
    Stage armour = hero();

    export(armour, onto(hero.export().skeleton().orElseThrow()));

    armour.assertSaid("inexact-motion", "through helper bones");
  }

  @Test
  void armourForOtherBonesIsRefused() {
    Stage armour = character(List.of("a", "b", "c"), pose(0, 0, 0), SAME);
    armour.options =
        ExportOptions.defaults().withRig(onto(hero().export().skeleton().orElseThrow()));

    assertTrue(armour.attempt().isEmpty());
    armour.assertSaid("skeleton-mismatch", "`a`, `b`, `c`");
  }

  @Test
  void aSwordInTheHandBecomesAMeshInTheHandsSpace() {
    List<Matrix4dc> bind = pose(0, 0.4, 0.3);
    Stage hero = character(BONES, bind, SAME);
    hero.add("sword", 2, new Matrix4d(bind.get(2)).translate(0, 0, 2), Stage.rigid(Stage.square()));

    Export export = export(hero, RigOptions.defaults().withAttachments(true));

    assertEquals(Map.of("sword.mesh", "hand"), export.attachments());
    assertEquals(3, export.mesh().geometries().get(0).vertexCount());
    Mesh sword = export.meshes().get("sword.mesh");
    assertEquals(Optional.empty(), sword.skeletonLink());
    assertEquals(0, sword.bounds().min().distance(new Vec3(0, 0, 2)), 1e-6);
    assertEquals(0, sword.bounds().max().distance(new Vec3(1, 1, 2)), 1e-6);
    hero.assertSaid("attachment", "`sword.mesh` to the bone `hand`");
  }
}
