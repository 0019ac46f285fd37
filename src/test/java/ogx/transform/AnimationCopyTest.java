package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;

class AnimationCopyTest {
  private static final float HALF = (float) Math.sqrt(0.5);
  private static final Quat QUARTER_TURN_Z = new Quat(0, 0, HALF, HALF);
  private static final Keyframe STEP =
      new Keyframe(1, new Vec3(1, 0, 0), new Quat(HALF, 0, 0, HALF), Vec3.ONE);

  final Diagnostics diagnostics = new Diagnostics();

  @Test
  void tracksFollowTheirBonesNamesAndAMissingBoneIsNamed() {
    Skeleton source = animated(List.of(bone("arm"), bone("tail"), bone("leg")), 0, 1);

    Skeleton copy = copy(source, Skeleton.of(List.of(bone("leg"), bone("arm")))).orElseThrow();

    assertEquals(List.of(new Track(1, List.of(STEP))), copy.animations().get(0).tracks());
    assertTrue(diagnostics.toString().contains("no bone `tail`"));
    assertEquals(Optional.empty(), copy(source, Skeleton.of(List.of(bone("wing")))));
  }

  @Test
  void aBoneWithAnotherBindPoseStillGoesWhereItDidInTheSource() {
    Skeleton source = animated(List.of(bone("arm")), 0);
    var raised =
        new Bone("arm", Bone.NO_PARENT, new Vec3(0, 2, 0), QUARTER_TURN_Z, new Vec3(2, 2, 2));

    Keyframe key =
        copy(source, Skeleton.of(List.of(raised)))
            .orElseThrow()
            .animations()
            .get(0)
            .tracks()
            .get(0)
            .keys()
            .get(0);

    assertEquals(new Vec3(1, -2, 0), key.translation());
    assertEquals(new Vec3(0.5f, 0.5f, 0.5f), key.scale());
    // A quarter turn back about Z, times a quarter turn about X.
    Quat turn = key.rotation();
    assertArrayEquals(
        new float[] {0.5f, -0.5f, -0.5f, 0.5f},
        new float[] {turn.x(), turn.y(), turn.z(), turn.w()},
        1e-6f);
  }

  private Optional<Skeleton> copy(Skeleton source, Skeleton target) {
    return AnimationCopy.of(source, target, Place.of("a"), diagnostics);
  }

  private static Skeleton animated(List<Bone> bones, int... moving) {
    List<Track> tracks =
        IntStream.of(moving).mapToObj(bone -> new Track(bone, List.of(STEP))).toList();
    return Skeleton.of(bones)
        .withAnimations(List.of(new Animation("walk", 1, Optional.empty(), tracks)));
  }

  private static Bone bone(String name) {
    return new Bone(name, Bone.NO_PARENT, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);
  }
}
