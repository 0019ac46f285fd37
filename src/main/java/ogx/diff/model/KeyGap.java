package ogx.diff.model;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Keyframe;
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
      Quaterniond a = quaternion(before.rotation());
      Quaterniond b = quaternion(after.rotation());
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
    int next = 0;
    for (Keyframe key : other.isEmpty() ? List.<Keyframe>of() : keys) {
      while (next < other.size() - 1 && other.get(next).time() < key.time()) {
        next++;
      }
      Keyframe from = other.get(Math.max(0, next - 1));
      Keyframe to = other.get(next);
      float share =
          to.time() > from.time()
              ? Math.min(1, (key.time() - from.time()) / (to.time() - from.time()))
              : 1;
      Quaterniond q = quaternion(from.rotation()).nlerp(quaternion(to.rotation()), share);
      add(
          key,
          new Keyframe(
              0,
              mix(from.translation(), to.translation(), share),
              new Quat((float) q.x, (float) q.y, (float) q.z, (float) q.w),
              mix(from.scale(), to.scale(), share)));
    }
  }

  private static Vec3 mix(Vec3 a, Vec3 b, float share) {
    return new Vec3(
        a.x() + (b.x() - a.x()) * share,
        a.y() + (b.y() - a.y()) * share,
        a.z() + (b.z() - a.z()) * share);
  }

  private static Quaterniond quaternion(Quat rotation) {
    return new Quaterniond(rotation.x(), rotation.y(), rotation.z(), rotation.w());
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
