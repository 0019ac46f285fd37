package ogx.scene;

import java.util.function.DoubleFunction;

/**
 * An animation. Its reader evaluates the curves, so the exporter knows no format's rules.
 *
 * @param start where it begins on its file's timeline, in seconds
 * @param length in seconds
 * @param keyTimes the distinct times of its keys, ascending, in seconds from its start
 * @param stepTimes those of them at which a value jumps
 * @param sampler gives the scene at so many seconds from its start
 */
public record Take(
    String name,
    double start,
    double length,
    double[] keyTimes,
    double[] stepTimes,
    DoubleFunction<Frame> sampler) {
  /** Makes a take that begins where its file's timeline does. */
  public Take(
      String name,
      double length,
      double[] keyTimes,
      double[] stepTimes,
      DoubleFunction<Frame> sampler) {
    this(name, 0, length, keyTimes, stepTimes, sampler);
  }

  /** Returns whether the artist set any key. Tools save an empty take with every scene. */
  public boolean hasKeys() {
    return keyTimes.length > 0;
  }

  public Take withName(String changed) {
    return new Take(changed, start, length, keyTimes, stepTimes, sampler);
  }

  public Take withSampler(DoubleFunction<Frame> changed) {
    return new Take(name, start, length, keyTimes, stepTimes, changed);
  }
}
