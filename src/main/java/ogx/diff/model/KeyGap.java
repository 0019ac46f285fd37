package ogx.diff.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import ogx.animation.NodeTransform;
import ogx.animation.TrackSampler;
import ogx.diff.report.Finding;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** The largest differences between bone transforms, as far as they are more than noise. */
public final class KeyGap {
  /** Exporters leave quaternions a little off unit length, and XML restores it. */
  private static final double LENGTH_NOISE = 0.01;

  private final NoiseLimits noise;
  private double angle;
  private double distance;
  private double scale;
  private float from = Float.POSITIVE_INFINITY;
  private float to = Float.NEGATIVE_INFINITY;
  private @Nullable Peak peak;

  /** The two keys that differ most: in rotation if any do, or else in position or scale. */
  private record Peak(Keyframe before, Keyframe after, double angle, double rest) {
    boolean exceeds(@Nullable Peak other) {
      return other == null || angle > other.angle || (angle == other.angle && rest > other.rest);
    }
  }

  public KeyGap(NoiseLimits noise) {
    this.noise = noise;
  }

  /** Returns whether a track only holds the bind pose. Ogre's converter drops such tracks. */
  public static boolean isAtRest(Track track, NoiseLimits noise) {
    var gap = new KeyGap(noise);
    track
        .keys()
        .forEach(key -> gap.add(new Keyframe(key.time(), Vec3.ZERO, Quat.IDENTITY, Vec3.ONE), key));
    return !gap.any();
  }

  public KeyGap add(Keyframe before, Keyframe after) {
    var one = new KeyGap(noise);
    one.measure(before, after);
    if (one.any()) {
      one.from = after.time();
      one.to = after.time();
      one.peak = new Peak(before, after, one.angle, one.distance + one.scale);
      include(one);
    }
    return this;
  }

  private void measure(Keyframe before, Keyframe after) {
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
  }

  /** Compares sorted keys one to one or, if their times differ, each with the other's motion. */
  public void addTracks(List<Keyframe> before, List<Keyframe> after, boolean retimed) {
    if (retimed) {
      sample(before, after, this::add);
      sample(after, before, (key, sample) -> add(sample, key));
    }
    for (int key = 0; !retimed && key < before.size(); key++) {
      add(before.get(key), after.get(key));
    }
  }

  private static void sample(
      List<Keyframe> keys, List<Keyframe> other, BiConsumer<Keyframe, Keyframe> next) {
    var motion = new TrackSampler(new Track(0, other));
    for (Keyframe key : other.isEmpty() ? List.<Keyframe>of() : keys) {
      NodeTransform sample = motion.at(key.time());
      next.accept(
          key,
          new Keyframe(
              key.time(),
              DoublePrecision.vec3(sample.translation()),
              DoublePrecision.quat(sample.rotation()),
              DoublePrecision.vec3(sample.scale())));
    }
  }

  void include(KeyGap other) {
    angle = Math.max(angle, other.angle);
    distance = Math.max(distance, other.distance);
    scale = Math.max(scale, other.scale);
    from = Math.min(from, other.from);
    to = Math.max(to, other.to);
    peak = other.peak != null && other.peak.exceeds(peak) ? other.peak : peak;
  }

  /** Returns whether its largest difference is also that of a total that includes it. */
  boolean isPeakOf(KeyGap total) {
    return peak != null && peak.equals(total.peak);
  }

  /** Returns when the difference is largest, as in {@code at 0.5 s}. */
  String when() {
    return peak == null ? "" : "at " + Phrases.number(peak.after().time()) + " s";
  }

  /** Gives a finding the sizes and the values; one about an animation gets the times too. */
  Finding describe(Finding finding) {
    if (peak == null) {
      return finding;
    }
    var measures =
        new HashMap<>(
            Map.of("degrees", Math.toDegrees(angle), "distance", distance, "scale", scale));
    measures.values().removeIf(size -> size == 0);
    Subject about = finding.about();
    if (about.animation().isPresent()) {
      measures.put("time", (double) peak.after().time());
      about = about.withTimes(from, to);
    }
    return finding
        .withAbout(about)
        .withMeasures(measures)
        .withValues(words(peak.before()), words(peak.after()));
  }

  private static String words(Keyframe key) {
    Quat turn = key.rotation();
    return "position "
        + Phrases.vector(key.translation())
        + ", rotation "
        + Phrases.vector(4, turn.x(), turn.y(), turn.z(), turn.w())
        + ", scale "
        + Phrases.vector(key.scale());
  }

  public boolean any() {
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
