package ogx.merge.base;

import java.util.function.Supplier;
import ogx.diff.report.NoiseLimits;
import org.jspecify.annotations.Nullable;

/** How far two values are apart. */
public enum Gap {
  NONE,
  /** They differ by rounding or layout, or by less than a diff reports. */
  NOISE,
  CHANGE;

  /** Returns the gap between values that have no noise. */
  public static Gap exact(Object a, Object b) {
    return a.equals(b) ? NONE : CHANGE;
  }

  /** Returns the gap between two times, weights or other plain numbers. */
  public static Gap between(float a, float b) {
    return Float.compare(a, b) == 0 ? NONE : NoiseLimits.DEFAULT.differ(a, b) ? CHANGE : NOISE;
  }

  public Gap max(Gap other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /**
   * Returns the side whose value a merge takes, or null for a conflict. Noise gives way to a
   * change. It is kept where the other side did nothing, since it may be a very small edit.
   *
   * @param ours how far our value is from the base
   * @param between how far ours is from theirs
   */
  public static @Nullable Side decide(Gap ours, Gap theirs, Supplier<Gap> between) {
    if (ours == CHANGE && theirs == CHANGE && between.get() == CHANGE) {
      return null;
    }
    return theirs.compareTo(ours) > 0 ? Side.THEIRS : Side.OURS;
  }
}
