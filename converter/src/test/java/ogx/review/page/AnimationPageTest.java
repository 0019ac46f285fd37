package ogx.review.page;

import static ogx.review.page.Props.COLOURS;
import static ogx.review.page.Props.diff;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.onBone;
import static ogx.review.page.Props.positions;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.view;
import static ogx.review.page.Props.write;
import static ogx.review.page.Shot.BLUE;
import static ogx.review.page.Shot.MODEL;
import static ogx.review.page.Shot.RED;
import static ogx.review.page.Shot.hueOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A figure of a blue body and a red arm, whose animations play, change and travel. */
class AnimationPageTest {
  private static final Predicate<Color> OLD_BONES = hueOf(0xFF7A66);
  private static final Predicate<Color> NEW_BONES = hueOf(0x55C8FF);

  @TempDir static Path folder;
  private static Path changes;
  private static Path figure;

  /** Moves a bone up by each height in turn, a second apart. */
  private static Animation lifts(String name, int bone, float forwards, float... heights) {
    List<Keyframe> keys =
        IntStream.range(0, heights.length)
            .mapToObj(
                at ->
                    new Keyframe(
                        at, new Vec3(at * forwards, heights[at], 0), Quat.IDENTITY, Vec3.ONE))
            .toList();
    return new Animation(
        name, heights.length - 1, Optional.empty(), List.of(new Track(bone, keys)));
  }

  @BeforeAll
  static void writeTwoVersions() throws IOException {
    Attribute wide = positions(-1, 0, 0, 2, 0, 0, 2, 2, 0, -1, 2, 0);
    SubMesh body = onBone(square("Blue", 0, 0, 0, 2), 0);
    SubMesh arm = onBone(square("Red", 2.2f, 0.5f, 0, 1), 1);
    var stretch =
        new VertexAnimation.MorphTrack(
            1,
            List.of(
                new VertexAnimation.MorphKey(
                    0, body.geometry().orElseThrow().attributes().get(0), Optional.empty()),
                new VertexAnimation.MorphKey(1, wide, Optional.empty())));
    Mesh mesh =
        mesh(body, arm)
            .withSkeletonLink("a.skeleton")
            .withAnimations(
                List.of(new VertexAnimation("Stretch", 1, Optional.empty(), List.of(stretch))));
    for (boolean old : List.of(true, false)) {
      Path side = folder.resolve(old ? "old" : "new");
      float[] raised = {0, old ? 0.5f : 1, 0, 0, old ? 0.5f : 1, 0};
      write(side.resolve("a.material"), COLOURS);
      write(
          side.resolve("a.mesh"),
          mesh.withPoses(List.of(Pose.of("Tall", 2, new int[] {2, 3}, raised))));
      write(
          side.resolve("a.skeleton"),
          Skeleton.of(
                  List.of(
                      new Bone("Root", -1, new Vec3(1, 1, 0), Quat.IDENTITY, Vec3.ONE),
                      new Bone("Arm", 0, new Vec3(1.7f, 0, 0), Quat.IDENTITY, Vec3.ONE)))
              .withAnimations(
                  List.of(
                      lifts("Wave", 1, 0, 0, 0, old ? 0 : 0.5f, old ? 0 : 1, 0),
                      lifts(old ? "Shrug" : "Sigh", 1, 0, 0, -0.8f),
                      lifts("Run", 0, 50, 0, 0, 0))));
    }
    changes = diff(folder.resolve("old"), folder.resolve("new"));
    figure = view(folder.resolve("new/a.mesh"));
  }

  /** Returns how far the arm is above the body's middle, in heights of the body. */
  private static double lift(Shot pane) {
    return (pane.centreOf(BLUE).y - pane.centreOf(RED).y) / (double) pane.box(BLUE).height;
  }

  @Test
  void aChangedAnimationShowsOnTheMeshWithItsBonesAndItsSpan() throws IOException {
    try (Tab tab = Tab.open(changes)) {
      Shot shot = tab.choose("Wave").press("1").shot();

      tab.assertText("#clock", "3.00 / 4.00 s").assertText("#jump", "2.00 to 3.00 s");
      assertEquals(0, lift(shot.left()), 0.03);
      assertEquals(0.5, lift(shot.right()), 0.03);
      shot.right().assertHas(20, hueOf(0xFFB52E));
      assertEquals("Arm Arm", tab.text("#labels"));
      Rectangle track = tab.placeOf(".track");
      Rectangle span = tab.placeOf("#span");
      assertEquals(track.x + track.width / 2.0, span.x, 2);
      assertEquals(track.width / 4.0, span.width, 2);
      tab.set("#time", 0.5).click("#jump").assertText("#clock", "3.00 /");

      Shot overlaid = tab.click("#overlay").click("#highlight").set("#surface", "plain").shot();
      assertTrue(
          overlaid.box(NEW_BONES).y + 20
              < overlaid.box(OLD_BONES.and(it -> it.getGreen() < 130 && it.getRed() > 170)).y,
          "the two skeletons have their own colours, and the new arm is higher");
    }
  }

  @Test
  void aRenamedAnimationPlaysOnBothSidesAndAPoseIsHeld() throws IOException {
    try (Tab tab = Tab.open(changes)) {
      Shot shot = tab.choose("Shrug renamed").set("#time", 1).press("1").shot();
      assertEquals("Shrug → Sigh", tab.run("return $('#animation :checked').text").asText());
      assertEquals(-0.4, lift(shot.left()), 0.03);
      assertEquals(-0.4, lift(shot.right()), 0.03);

      Shot posed = tab.choose("pose Tall").assertText("#clock", "weight 1.00").press("1").shot();
      Predicate<Color> marked = hueOf(0xFFB52E);
      assertEquals(
          2 / 1.5,
          posed.right().box(marked).height / (double) posed.left().box(marked).height,
          0.1);
    }
  }

  @Test
  void thePlayerPlaysHoldsWhileDraggedAndSurvivesAClickInTheList() throws IOException {
    try (Tab tab = Tab.openPlaying(changes)) {
      tab.choose("Wave").await("!$('#clock').innerText.startsWith('3.00')");
      assertTrue(tab.is("#play", "[aria-pressed=true]"));

      Rectangle slider = tab.placeOf("#time");
      var quarter = new Point(slider.width / 4, slider.height / 2);
      String held = tab.mouse("mousePressed", "#time", quarter).text("#clock");
      assertEquals(1, Double.parseDouble(held.split(" ")[0]), 0.3);
      tab.run("for (let n = 0; n < 10; n++) await frame();");
      assertEquals(held, tab.text("#clock"));
      tab.mouse("mouseReleased", "#time", quarter)
          .await("$('#clock').innerText !== '" + held + "'");

      tab.choose("a.mesh");
      assertTrue(tab.is("#play", "[aria-pressed=true]"));
      tab.click("#play")
          .set("#time", 2.5)
          .choose("a.skeleton")
          .assertText("#clock", "2.50 / 4.00 s");
    }
  }

  @Test
  void theCameraFollowsATravellerAndTheSliderHoldsPosesAndMorphs() throws IOException {
    try (Tab tab = Tab.open(figure)) {
      Shot rest = tab.press("1").shot();

      Shot far = tab.set("#animation", "animation Run").set("#time", 2).shot();
      assertEquals(rest.count(BLUE), far.count(BLUE), rest.count(BLUE) / 20.0);
      assertNotEquals(rest.centreOf(BLUE), far.centreOf(BLUE));

      Shot half = tab.set("#animation", "pose Tall").set("#time", 0.5).shot();
      assertEquals(1.5, half.box(RED).height / (double) rest.box(RED).height, 0.05);
      tab.assertText("#clock", "weight 0.50");
      assertTrue(tab.is("#play", ":disabled"));

      Shot morphed = tab.set("#animation", "animation Stretch").set("#time", 0.2).shot();
      assertEquals(1.1, morphed.box(BLUE).width / (double) rest.box(BLUE).width, 0.03);
    }
  }

  @Test
  void bonesHaveNames() throws IOException {
    try (Tab tab = Tab.open(figure)) {
      tab.assertText(".totals", "2 bones", "4 animations");
      Shot bare = tab.press("1").shot();
      tab.click("#names").assertText("#labels", "Root", "Arm");
      tab.clickAt(bare.centreOf(RED)).assertText("#facts", "Bone Arm", "Number 1", "Parent Root");

      tab.click("#names").click(".bones summary").choose("Arm");
      assertEquals("Arm", tab.text("#labels"));
    }
  }

  @Test
  void aSkeletonPlaysTheAnimationsThatItBorrows(@TempDir Path other) throws IOException {
    Skeleton lender =
        Skeleton.of(List.of(new Bone("Root", -1, new Vec3(0, 0, 0), Quat.IDENTITY, Vec3.ONE)));
    write(
        other.resolve("moves.skeleton"), lender.withAnimations(List.of(lifts("Hop", 0, 0, 0, 1))));
    Path own =
        write(
            other.resolve("own.skeleton"),
            lender.withLinks(List.of(new AnimationLink("moves.skeleton", 1))));

    try (Tab tab = Tab.open(view(own))) {
      tab.assertText("#animation", "Hop").shot().assertHas(10, MODEL);
      assertTrue(tab.is("#wireframe", ":disabled") && tab.is("#skeleton", ":checked"));
    }
  }
}
