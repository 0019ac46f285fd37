package ogx.export.rig;

import java.util.Arrays;
import java.util.TreeSet;
import ogx.scene.Take;

/**
 * When a take is sampled.
 *
 * @param rate samples a second as the user asked, or 0 for every frame and every key
 * @param frameRate the scene's, or 0 if it has none
 */
record SampleTimes(Take take, double rate, double frameRate) {
  private static final double DEFAULT_RATE = 30;

  /** Ogre has no stepped keys, so a jump becomes a ramp of this many seconds. */
  private static final double RAMP = 0.001;

  /** Returns no less than the number of {@link #times}, without making them. */
  double estimate() {
    return frames() + 2 + (rate > 0 ? 0 : take.keyTimes().length) + 3.0 * take.stepTimes().length;
  }

  /** Returns ascending seconds from 0 to the take's length, all distinct as floats. */
  double[] times() {
    var times = new TreeSet<Double>();
    add(times, 0);
    add(times, length());
    Arrays.stream(take.stepTimes()).forEach(step -> add(times, step));
    if (rate == 0) {
      Arrays.stream(take.keyTimes()).forEach(key -> add(times, key));
    }
    for (int frame = 1; frame < frames(); frame++) {
      add(times, frame / framesPerSecond());
    }
    // A value may jump as its key arrives, or as it leaves. Key reduction drops the idle sample.
    for (double step : take.stepTimes()) {
      add(times, step - RAMP);
      add(times, step + RAMP);
    }
    return times.stream().mapToDouble(Double::doubleValue).toArray();
  }

  private double length() {
    return Math.max(0, take.length());
  }

  private double framesPerSecond() {
    return rate > 0 ? rate : frameRate > 0 ? frameRate : DEFAULT_RATE;
  }

  private double frames() {
    return take.keyTimes().length == 0 ? 0 * length() : Math.ceil(length() * framesPerSecond());
  }

  /** Adds a time within the take, unless one that was added before is as good as equal. */
  private void add(TreeSet<Double> times, double time) {
    double gap = Math.max(RAMP / 10, 2 * Math.ulp((float) time));
    Double next = times.ceiling(time - gap);
    if (time >= 0 && time <= length() && (next == null || next > time + gap)) {
      times.add(time);
    }
  }
}
