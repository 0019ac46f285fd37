package ogx.scene.fbx;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import ogx.scene.Bezier;

/** One number over time, in seconds. Its reader fills the arrays, which have an entry a key. */
final class Curve {
  static final double DEFAULT_WEIGHT = 1.0 / 3;

  /** Times closer than this are one moment; it is far below a frame and above rounding errors. */
  static final double INSTANT = 1e-9;

  /** The most keys that are listed on each side of a repeating curve. */
  private static final int MAX_LISTED_KEYS = 100_000;

  /** How a curve gets from a key to the next. */
  enum Span {
    HOLD,
    /** It takes the next key's value at once. */
    HOLD_NEXT,
    LINEAR,
    CUBIC
  }

  /**
   * What a curve does before its first key or after its last.
   *
   * @param mode the format's letter: Constant, Keep slope, Repeat, Mirror, or Add up repeats
   * @param repeats how often, where a negative number means for ever
   */
  record Extrapolation(char mode, double repeats) {
    static Extrapolation of(FbxRecord element) {
      return new Extrapolation(
          (char) element.child("Type").number(0, 'C'), element.child("Repetition").number(0, -1));
    }

    boolean cycles() {
      return repeats != 0 && (mode == 'R' || mode == 'M' || mode == 'A');
    }
  }

  final double[] times;
  final double[] values;
  final Span[] spans;

  /** The slopes at which the curve arrives at a key and leaves it, in units a second. */
  final double[] slopesIn;

  final double[] slopesOut;

  /** How far the Bézier handles reach, as fractions of their spans. */
  final double[] weightsIn;

  final double[] weightsOut;

  private final Extrapolation before;
  private final Extrapolation after;

  /** Makes a linear curve of at least one key. {@code source} holds its extrapolation. */
  Curve(double[] times, double[] values, FbxRecord source) {
    this.times = times;
    this.values = values;
    spans = new Span[times.length];
    slopesIn = new double[times.length];
    slopesOut = new double[times.length];
    weightsIn = new double[times.length];
    Arrays.fill(spans, Span.LINEAR);
    Arrays.fill(weightsIn, DEFAULT_WEIGHT);
    weightsOut = weightsIn.clone();
    before = Extrapolation.of(source.child("Pre-Extrapolation"));
    after = Extrapolation.of(source.child("Post-Extrapolation"));
  }

  int last() {
    return times.length - 1;
  }

  boolean varies() {
    for (int key = 0; key < last(); key++) {
      if (values[key] != values[key + 1]
          || (spans[key] == Span.CUBIC && (slopesOut[key] != 0 || slopesIn[key + 1] != 0))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the slope of the straight line from a key to the next, or 0 if there is none. */
  double chord(int key) {
    return key >= 0 && key < last() && times[key + 1] > times[key]
        ? (values[key + 1] - values[key]) / (times[key + 1] - times[key])
        : 0;
  }

  double valueAt(double time) {
    if (time < times[0] - INSTANT) {
      return outside(time, before, 0, -1);
    }
    return time > times[last()] + INSTANT ? outside(time, after, last(), 1) : inside(time);
  }

  private double inside(double time) {
    int key = 0;
    for (int high = last(); key < high; ) {
      int middle = (key + high + 1) >>> 1;
      if (times[middle] <= time + INSTANT) {
        key = middle;
      } else {
        high = middle - 1;
      }
    }
    if (key == last() || time <= times[key] + INSTANT) {
      return values[key];
    }
    return switch (spans[key]) {
      case HOLD -> values[key];
      case HOLD_NEXT -> values[key + 1];
      case LINEAR -> values[key] + chord(key) * (time - times[key]);
      case CUBIC -> cubic(key, time);
    };
  }

  private double cubic(int key, double time) {
    double length = times[key + 1] - times[key];
    double out = weightsOut[key];
    double in = weightsIn[key + 1];
    double fraction = (time - times[key]) / length;
    double t =
        out == DEFAULT_WEIGHT && in == DEFAULT_WEIGHT
            ? fraction
            : Bezier.parameterAt(out, 1 - in, fraction);
    return Bezier.at(
        values[key],
        values[key] + slopesOut[key] * out * length,
        values[key + 1] - slopesIn[key + 1] * in * length,
        values[key + 1],
        t);
  }

  /** Extrapolates from the first key ({@code direction} -1) or the last (1). */
  private double outside(double time, Extrapolation how, int end, int direction) {
    double period = times[last()] - times[0];
    if (how.mode == 'K' && last() > 0) {
      int span = direction < 0 ? 0 : end - 1;
      double slope =
          switch (spans[span]) {
            case HOLD, HOLD_NEXT -> 0;
            case LINEAR -> chord(span);
            case CUBIC -> direction < 0 ? slopesOut[end] : slopesIn[end];
          };
      return values[end] + slope * (time - times[end]);
    }
    if (!how.cycles() || period < INSTANT) {
      return values[end];
    }
    double distance = Math.abs(time - times[end]);
    double cycle = Math.floor((distance + INSTANT) / period);
    double into = Math.max(0, distance - cycle * period);
    if (how.repeats > 0 && cycle >= how.repeats) {
      cycle = how.repeats - 1;
      into = period;
    }
    boolean backwards = (how.mode == 'M' && cycle % 2 == 0) != (direction < 0);
    double value = inside(backwards ? times[last()] - into : times[0] + into);
    return how.mode == 'A' ? value + direction * (cycle + 1) * (values[last()] - values[0]) : value;
  }

  /** Lists the times of keys and of jumps, with their repeats between two times. */
  void listKeys(double from, double to, DoubleConsumer keys, DoubleConsumer jumps) {
    double period = times[last()] - times[0];
    long most = period < INSTANT ? 0 : MAX_LISTED_KEYS / times.length;
    long first =
        before.cycles() ? Math.max(-most, (long) Math.floor((from - times[0]) / period)) : 0;
    long end = after.cycles() ? Math.min(most, (long) Math.floor((to - times[0]) / period)) : 0;
    for (long cycle = Math.min(first, 0); cycle <= Math.max(end, 0); cycle++) {
      char mode = cycle == 0 ? 'C' : cycle < 0 ? before.mode : after.mode;
      boolean mirrored = mode == 'M' && cycle % 2 != 0;
      for (int key = 0; key <= last(); key++) {
        double time =
            cycle * period + (mirrored ? times[0] + times[last()] - times[key] : times[key]);
        keys.accept(time);
        boolean restarts =
            mode == 'R' && key == (cycle < 0 ? last() : 0) && values[0] != values[last()];
        if (restarts || jumpsAt(key)) {
          jumps.accept(time);
        }
      }
    }
  }

  private boolean jumpsAt(int key) {
    boolean arriving =
        key > 0
            && values[key] != values[key - 1]
            && (spans[key - 1] == Span.HOLD || times[key] == times[key - 1]);
    return arriving
        || (key < last() && values[key] != values[key + 1] && spans[key] == Span.HOLD_NEXT);
  }
}
