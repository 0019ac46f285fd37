package ogx.diff.model;

import java.util.Arrays;
import java.util.List;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Recognises a skeleton that was scaled as a whole, as by a change of units. */
public final class SkeletonScaling {
  private static final double CLOSE = 1e-4;

  private SkeletonScaling() {}

  /** Returns the factor by which two or more bones, and nine in ten, grew; otherwise 1. */
  public static double factor(Skeleton before, Skeleton after, NoiseLimits noise) {
    List<Pair<Bone>> bones = new Pairing<>(before.bones(), after.bones()).by(Bone::name).pairs();
    double longest =
        bones.stream()
            .mapToDouble(pair -> NoiseLimits.finite(pair.before().position().length()))
            .max()
            .orElse(0);
    double[] ratios =
        bones.stream()
            .filter(pair -> pair.before().position().length() > CLOSE * longest)
            .mapToDouble(
                pair -> pair.after().position().length() / pair.before().position().length())
            .sorted()
            .toArray();
    if (ratios.length < 2) {
      return 1;
    }
    double median = ratios[ratios.length / 2];
    long agreeing =
        Arrays.stream(ratios).filter(ratio -> Math.abs(ratio / median - 1) < CLOSE).count();
    boolean noticed =
        Math.abs(median - 1) > CLOSE
            && Math.abs(median - 1) * longest > noise.forSize(longest).distance();
    return noticed && 10 * agreeing >= 9L * ratios.length ? median : 1;
  }

  /** Returns a skeleton with the offsets of its bones and keys multiplied by a factor. */
  public static Skeleton scaled(Skeleton skeleton, double factor) {
    return skeleton
        .withBones(
            skeleton.bones().stream()
                .map(
                    bone ->
                        new Bone(
                            bone.name(),
                            bone.parent(),
                            scaled(bone.position(), factor),
                            bone.rotation(),
                            bone.scale()))
                .toList())
        .withAnimations(
            skeleton.animations().stream()
                .map(
                    it ->
                        new Animation(
                            it.name(),
                            it.length(),
                            it.base(),
                            it.tracks().stream().map(track -> scaled(track, factor)).toList()))
                .toList());
  }

  private static Track scaled(Track track, double factor) {
    return new Track(
        track.bone(),
        track.keys().stream()
            .map(
                key ->
                    new Keyframe(
                        key.time(), scaled(key.translation(), factor), key.rotation(), key.scale()))
            .toList());
  }

  private static Vec3 scaled(Vec3 offset, double factor) {
    return new Vec3(
        (float) (offset.x() * factor),
        (float) (offset.y() * factor),
        (float) (offset.z() * factor));
  }
}
