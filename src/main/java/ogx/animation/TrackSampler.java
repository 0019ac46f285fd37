package ogx.animation;

import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Gives the change from its bind pose that a track makes to a bone at any time. */
public final class TrackSampler {
  private final Timeline<Keyframe> timeline;

  public TrackSampler(Track track) {
    timeline = new Timeline<>(track.keys(), Keyframe::time);
  }

  /**
   * Returns the moment that the engine subtracts from a bone's keys in an additive animation, and
   * no change for any other animation.
   */
  public static NodeTransform baseKey(Skeleton skeleton, Animation animation, int bone) {
    if (animation.base().isEmpty()) {
      return NodeTransform.IDENTITY;
    }
    BaseKey base = animation.base().get();
    String name = base.animation().isEmpty() ? animation.name() : base.animation();
    return skeleton.animations().stream()
        .filter(other -> other.name().equals(name))
        .flatMap(other -> other.tracks().stream())
        .filter(track -> track.bone() == bone && !track.keys().isEmpty())
        .findFirst()
        .map(track -> new TrackSampler(track).at(base.time()))
        .orElse(NodeTransform.IDENTITY);
  }

  /** Returns the times of the keys, in order. */
  public double[] times() {
    return timeline.times();
  }

  /** Returns the change at a time in seconds. A track without keys changes nothing. */
  public NodeTransform at(double time) {
    return timeline.keys().isEmpty()
        ? NodeTransform.IDENTITY
        : timeline.at(time, TrackSampler::between);
  }

  /** Returns the change that lies a fraction of the way from one key to another. */
  public static NodeTransform between(Keyframe from, Keyframe to, double fraction) {
    return NodeTransform.of(from).towards(NodeTransform.of(to), fraction);
  }
}
