package ogx.diff.model;

import java.util.ArrayList;
import java.util.List;
import ogx.animation.NodeTransform;
import ogx.animation.TrackSampler;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.geometry.DoublePrecision;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Track;
import org.joml.Quaterniond;

/** The largest differences between bone transforms, as far as they are more than noise. */
final class KeyGap {
  /** Exporters leave quaternions a little off unit length, and XML restores it. */
  private static final double LENGTH_NOISE = 0.01;

  private final NoiseLimits noise;
  private double angle;
  private double distance;
  private double scale;

  KeyGap(NoiseLimits noise) {
    this.noise = noise;
  }

  KeyGap add(Keyframe before, Keyframe after) {
    double moved = NoiseLimits.gap(before.translation(), after.translation());
    distance = Math.max(distance, moved > noise.distance() ? moved : 0);
    scale =
        Math.max(
            scale,
            noise.differ(before.scale(), after.scale())
                ? NoiseLimits.gap(before.scale(), after.scale())
                : 0);
    if (!before.rotation().equals(after.rotation())) {
      Quaterniond a = DoublePrecision.quaternion(before.rotation());
      Quaterniond b = DoublePrecision.quaternion(after.rotation());
      double stretched =
          NoiseLimits.gap(Math.sqrt(a.lengthSquared()), Math.sqrt(b.lengthSquared()));
      Quaterniond turn = a.conjugate().mul(b);
      double turned =
          2
              * StrictMath.atan2(
                  Math.sqrt(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z), Math.abs(turn.w));
      angle = Math.max(angle, Double.isNaN(turned) ? Math.PI : turned > noise.angle() ? turned : 0);
      scale = Math.max(scale, stretched > LENGTH_NOISE ? stretched : 0);
    }
    return this;
  }

  /** Compares sorted keys one to one or, if their times differ, each with the other's motion. */
  void addTracks(List<Keyframe> before, List<Keyframe> after, boolean retimed) {
    if (retimed) {
      addSamples(before, after);
      addSamples(after, before);
    }
    for (int key = 0; !retimed && key < before.size(); key++) {
      add(before.get(key), after.get(key));
    }
  }

  private void addSamples(List<Keyframe> keys, List<Keyframe> other) {
    var motion = new TrackSampler(new Track(0, other));
    for (Keyframe key : other.isEmpty() ? List.<Keyframe>of() : keys) {
      NodeTransform sample = motion.at(key.time());
      add(
          key,
          new Keyframe(
              0,
              DoublePrecision.vec3(sample.translation()),
              DoublePrecision.quat(sample.rotation()),
              DoublePrecision.vec3(sample.scale())));
    }
  }

  void include(KeyGap other) {
    angle = Math.max(angle, other.angle);
    distance = Math.max(distance, other.distance);
    scale = Math.max(scale, other.scale);
  }

  boolean any() {
    return angle + distance + scale > 0;
  }

  @Override
  public String toString() {
    var parts = new ArrayList<String>();
    if (angle > 0) {
      parts.add(Phrases.degrees(angle));
    }
    if (distance > 0) {
      parts.add(Phrases.amount(distance) + " in position");
    }
    if (scale > 0) {
      parts.add(Phrases.amount(scale) + " in scale");
    }
    return Phrases.list(parts);
  }
}
