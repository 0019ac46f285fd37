package ogx.export.base;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import ogx.diagnostic.code.RigCode;
import ogx.scene.Take;

/**
 * A take with the frame rate of the file that it came from.
 *
 * @param frameRate frames a second, or 0 where the format does not say
 */
public record TimedTake(Take take, double frameRate) {
  private static final double[] COMMON_RATES = {24, 25, 30, 48, 50, 60, 120};
  private static final double DEFAULT_RATE = 30;

  /** Times are floats in most files, so they miss their frames by up to this share of one. */
  private static final double FRAME_NOISE = 0.02;

  public TimedTake with(Take changed) {
    return new TimedTake(changed, frameRate);
  }

  /**
   * Returns the part between two frames of the file's timeline, both included.
   *
   * @param askedRate the frames a second for a file that does not say, or 0 to go by its keys
   */
  public TimedTake cut(String name, int first, int last, double askedRate, Report report) {
    double rate = frameRate > 0 ? frameRate : askedRate > 0 ? askedRate : guessRate(report);
    double firstHeld = take.start() * rate;
    double lastHeld = (take.start() + take.length()) * rate;
    if (first < firstHeld - FRAME_NOISE || last > lastHeld + FRAME_NOISE) {
      throw report.refusal(
          RigCode.BAD_CLIP,
          "the clip `"
              + name
              + "` wants frames "
              + first
              + " to "
              + last
              + ", but take `"
              + take.name()
              + "` has frames "
              + Math.round(Math.ceil(firstHeld - FRAME_NOISE))
              + " to "
              + Math.round(Math.floor(lastHeld + FRAME_NOISE)),
          "frames are numbered as in the file, which may start at 0 where your tool shows 1");
    }
    double from = first / rate - take.start();
    double length = (last - (double) first) / rate;
    double[] keys =
        DoubleStream.concat(DoubleStream.of(0, length), within(take.keyTimes(), from, length))
            .distinct()
            .sorted()
            .toArray();
    double[] steps = within(take.stepTimes(), from, length).toArray();
    return new TimedTake(
        new Take(
            name, first / rate, length, keys, steps, time -> take.sampler().apply(from + time)),
        rate);
  }

  private static DoubleStream within(double[] times, double from, double length) {
    return Arrays.stream(times)
        .map(time -> time - from)
        .filter(time -> time >= 0 && time <= length);
  }

  /** Baked keys lie on frames. Sparse ones suit several rates, and then the usual one wins. */
  private double guessRate(Report report) {
    double rate =
        DoubleStream.concat(DoubleStream.of(DEFAULT_RATE), Arrays.stream(COMMON_RATES))
            .filter(
                each ->
                    Arrays.stream(take.keyTimes())
                        .map(time -> (take.start() + time) * each)
                        .allMatch(frame -> Math.abs(frame - Math.rint(frame)) < FRAME_NOISE))
            .findFirst()
            .orElse(DEFAULT_RATE);
    report.note(
        RigCode.CLIP_FITTED,
        "the file states no frame rate, so take `"
            + take.name()
            + "` is cut at "
            + Math.round(rate)
            + " frames a second; --fps sets another");
    return rate;
  }
}
