package ogx.scene.fbx;

/**
 * Works out the slopes that a file leaves to its reader. Autodesk does not document these rules;
 * they are those that the ufbx project measured against MotionBuilder and the FBX SDK.
 */
final class CurveSlopes {
  /** The slope is flat beside a key of the same value. */
  static final int CLAMP = 0x1000;

  /** The slope is that from the key before to the key after, wherever this one lies between. */
  static final int TIME_INDEPENDENT = 0x2000;

  /** The slope is limited so that the curve does not overshoot its neighbours. */
  static final int CLAMP_PROGRESSIVE = 0x4000;

  private CurveSlopes() {}

  /**
   * Sets automatic slopes, once the key's weights are known.
   *
   * @param biasIn in percent, how far the slope leans to the chord after the key, or if negative to
   *     the one before
   */
  static void automatic(Curve curve, int key, int flags, double biasIn, double biasOut) {
    boolean hasBefore = key > 0 && curve.times[key] > curve.times[key - 1];
    boolean hasAfter = key < curve.last() && curve.times[key + 1] > curve.times[key];
    if (hasBefore && hasAfter) {
      curve.slopesIn[key] = between(curve, key, flags, biasIn);
      curve.slopesOut[key] = between(curve, key, flags, biasOut);
      return;
    }
    double slope = curve.chord(hasBefore ? key - 1 : key);
    double bias = hasBefore ? biasIn : biasOut;
    if ((flags & CLAMP_PROGRESSIVE) != 0 || ((flags & CLAMP) != 0 && slope == 0)) {
      slope = 0;
    } else if ((flags & TIME_INDEPENDENT) == 0) {
      slope += Math.signum(bias) * excess(bias);
    }
    curve.slopesIn[key] = slope;
    curve.slopesOut[key] = slope;
  }

  private static double between(Curve curve, int key, int flags, double bias) {
    double before = curve.chord(key - 1);
    double after = curve.chord(key);
    if ((flags & CLAMP) != 0 && (before == 0 || after == 0)) {
      return 0;
    }
    double length = curve.times[key + 1] - curve.times[key - 1];
    double slope = (curve.values[key + 1] - curve.values[key - 1]) / length;
    if ((flags & TIME_INDEPENDENT) == 0) {
      // The mean of that slope and a parabola's comes to the mean of the two chords.
      slope = (before + after) / 2;
      double lean = (bias > 0 ? after : before) - slope;
      slope +=
          lean * Math.abs(bias) / 100
              + Math.signum(Math.abs(lean) > 1e-5 ? lean : bias) * excess(bias);
    }
    if ((flags & CLAMP_PROGRESSIVE) != 0) {
      double sign = Math.signum(slope);
      double steepest =
          Math.min(sign * before / curve.weightsIn[key], sign * after / curve.weightsOut[key]);
      slope = steepest > 0 ? sign * Math.min(Math.abs(slope), steepest) : 0;
    }
    return slope;
  }

  /** A bias beyond 500 adds to the slope outright. */
  private static double excess(double bias) {
    double beyond = Math.max(0, Math.abs(bias) / 100 - 5);
    return 40 * beyond * beyond;
  }

  /** Sets slopes from tension, continuity and bias (Kochanek and Bartels, 1984). */
  static void tcb(Curve curve, int key, double tension, double continuity, double bias) {
    double share = (1 - tension) * (key == 0 || key == curve.last() ? 1 : 0.5);
    double before = share * (1 + bias) * curve.chord(key - 1);
    double after = share * (1 - bias) * curve.chord(key);
    curve.slopesIn[key] = before * (1 - continuity) + after * (1 + continuity);
    curve.slopesOut[key] = before * (1 + continuity) + after * (1 - continuity);
  }
}
