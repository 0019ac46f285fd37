package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.skeleton.Animation;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;

class KeysTest {
  @Test
  void onlyTheCornersOfAPathStay() {
    assertEquals(
        List.of(0f, 3f, 5f, 7f), times(Keys.reduce(sliding(0, 1, 2, 3, 3, 3, 1, -1), 1e-4)));
  }

  @Test
  void aSlowCurveStaysWithinTheTolerance() {
    List<Keyframe> keys =
        IntStream.range(0, 1000)
            .mapToObj(
                i ->
                    new Keyframe(
                        i, Vec3.ZERO, Figures.turn(Math.sin(i / 100.0), 0, 0, 1), Vec3.ONE))
            .toList();

    List<Float> kept = times(Keys.reduce(animated(keys), .001));

    assertTrue(kept.size() < 120, kept.size() + " keys");
    for (int span = 1; span < kept.size(); span++) {
      float from = kept.get(span - 1);
      float to = kept.get(span);
      double middle = Math.floor((from + to) / 2);
      double line =
          Math.sin(from / 100.0)
              + (Math.sin(to / 100.0) - Math.sin(from / 100.0)) * (middle - from) / (to - from);
      assertEquals(Math.sin(middle / 100), line, .0011);
    }
  }

  @Test
  void aStepKeepsBothOfItsKeys() {
    List<Keyframe> step = List.of(key(0, 0), key(1, 0), key(1, 5), key(2, 5));

    assertEquals(animated(step), Keys.reduce(animated(step), .01));
  }

  @Test
  void aTrackAtRestGoes() {
    assertEquals(List.of(), Keys.reduce(sliding(0, 0, 0), 0).animations().get(0).tracks());
    assertEquals(List.of(), Keys.dropRepeats(sliding(0, .0005f)).animations().get(0).tracks());
  }

  @Test
  void ogresRuleKeepsTwoKeysAtEachEndOfARun() {
    assertEquals(
        List.of(0f, 1f, 4f, 5f, 6f, 7f, 8f),
        times(Keys.dropRepeats(sliding(1, 1, 1, 1, 1, 1, 2, 3, 4))));
  }

  @Test
  void poseKeysOnALineGo() {
    List<PoseKey> keys =
        List.of(
            new PoseKey(0, List.of()),
            new PoseKey(1, List.of(new PoseRef(0, .25f))),
            new PoseKey(4, List.of(new PoseRef(0, 1))));
    Mesh mesh =
        Figures.tubes()
            .withAnimations(
                List.of(
                    new VertexAnimation(
                        "a", 4, Optional.empty(), List.of(new PoseTrack(0, keys)))));

    assertEquals(
        List.of(new PoseTrack(0, List.of(keys.get(0), keys.get(2)))),
        Keys.reduce(mesh, 0).animations().get(0).tracks());
  }

  private static Skeleton sliding(float... xs) {
    return animated(IntStream.range(0, xs.length).mapToObj(time -> key(time, xs[time])).toList());
  }

  private static Keyframe key(float time, float x) {
    return new Keyframe(time, new Vec3(x, 0, 0), Quat.IDENTITY, Vec3.ONE);
  }

  private static Skeleton animated(List<Keyframe> keys) {
    return Figures.chain(Vec3.ONE)
        .withAnimations(
            List.of(
                new Animation("a", keys.size(), Optional.empty(), List.of(new Track(0, keys)))));
  }

  private static List<Float> times(Skeleton skeleton) {
    return skeleton.animations().get(0).tracks().get(0).keys().stream()
        .map(Keyframe::time)
        .toList();
  }
}
