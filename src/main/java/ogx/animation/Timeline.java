package ogx.animation;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The keys of one track, of any kind, in the order in which Ogre plays them.
 *
 * @param <K> a key
 */
public final class Timeline<K> {
  /** Gives the value that lies a fraction of the way from one key to the next. */
  @FunctionalInterface
  public interface Interpolation<K, V> {
    V between(K from, K to, double fraction);
  }

  private final List<K> keys;
  private final double[] times;

  /** Sorts keys by their time, as Ogre does on loading. */
  public Timeline(List<K> stored, ToDoubleFunction<K> time) {
    keys = stored.stream().sorted(Comparator.comparingDouble(time)).toList();
    times = keys.stream().mapToDouble(time).toArray();
  }

  /** Returns the numbers that lie a fraction of the way from one row to another. */
  public static float[] mix(float[] from, float[] to, double fraction) {
    float[] mixed = new float[from.length];
    for (int i = 0; i < mixed.length; i++) {
      mixed[i] = from[i] + (to[i] - from[i]) * (float) fraction;
    }
    return mixed;
  }

  public List<K> keys() {
    return keys;
  }

  public double[] times() {
    return times.clone();
  }

  /**
   * Returns the value at a time. The first and last keys hold beyond the ends, and of several keys
   * at the very time the first counts. There must be a key.
   */
  public <V> V at(double time, Interpolation<K, V> interpolation) {
    int next = 0;
    for (int end = times.length - 1; next < end; ) {
      int middle = (next + end) >>> 1;
      if (times[middle] < time) {
        next = middle + 1;
      } else {
        end = middle;
      }
    }
    if (next == 0 || !(times[next] > time)) {
      return interpolation.between(keys.get(next), keys.get(next), 0);
    }
    double fraction = (time - times[next - 1]) / (times[next] - times[next - 1]);
    return interpolation.between(keys.get(next - 1), keys.get(next), fraction);
  }
}
