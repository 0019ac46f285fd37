package ogx.animation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Track;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TrackSamplerTest {
  private static Keyframe lift(float time, float height) {
    return new Keyframe(time, new Vec3(0, height, 0), Quat.IDENTITY, Vec3.ONE);
  }

  @Test
  void keysPlayInOrderOfTimeAndHoldBeyondTheEnds() {
    var track = new TrackSampler(new Track(0, List.of(lift(3, 8), lift(1, 2), lift(2, 4))));

    assertEquals(2, track.at(0).translation().y());
    assertEquals(3, track.at(1.5).translation().y());
    assertEquals(7, track.at(2.75).translation().y());
    assertEquals(8, track.at(9).translation().y());
  }

  @Test
  void twoKeysAtOneTimeMakeAJump() {
    var track =
        new TrackSampler(new Track(0, List.of(lift(0, 0), lift(1, 1), lift(1, 5), lift(2, 7))));

    assertEquals(1, track.at(1).translation().y());
    assertEquals(6, track.at(1.5).translation().y());
  }

  @Test
  void aRotationTakesTheShorterWayWhateverItsSign() {
    float half = (float) Math.sqrt(0.5);
    var quarterTurn = new Keyframe(1, Vec3.ZERO, new Quat(0, 0, -half, -half), Vec3.ONE);
    var track = new TrackSampler(new Track(0, List.of(lift(0, 0), quarterTurn)));

    Vector3d turned = track.at(0.5).rotation().transform(new Vector3d(1, 0, 0));

    assertEquals(0, turned.distance(half, half, 0), 1e-6);
  }

  @Test
  void aTrackWithoutKeysChangesNothing() {
    assertEquals(NodeTransform.IDENTITY, new TrackSampler(new Track(0, List.of())).at(1));
  }
}
