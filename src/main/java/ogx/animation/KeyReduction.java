package ogx.animation;

import ogx.io.IntList;

/** Chooses the samples that become keys. */
public final class KeyReduction {
  /** Says whether interpolation restores one sample. */
  @FunctionalInterface
  public interface Restores {
    /** Tests the sample that lies a fraction of the way between two others. */
    boolean test(int from, int to, double fraction, int sample);
  }

  private KeyReduction() {}

  /**
   * Returns the first and the last sample, and enough between them to restore all the rest. Each
   * span is found by doubling and then halving, so a long straight one costs n log n.
   */
  public static int[] keys(double[] times, Restores restores) {
    var keys = new IntList();
    if (times.length > 0) {
      keys.add(0);
    }
    int last = times.length - 1;
    for (int from = 0; from < last; ) {
      int good = from + 1;
      int bad = last + 1;
      while (good + 1 < bad) {
        int trial = bad > last ? Math.min(last, 2 * good - from) : (good + bad) >>> 1;
        if (spans(times, from, trial, restores)) {
          good = trial;
        } else {
          bad = trial;
        }
      }
      keys.add(good);
      from = good;
    }
    return keys.toArray();
  }

  private static boolean spans(double[] times, int from, int to, Restores restores) {
    for (int sample = from + 1; sample < to; sample++) {
      if (!restores.test(
          from, to, (times[sample] - times[from]) / (times[to] - times[from]), sample)) {
        return false;
      }
    }
    return true;
  }
}
