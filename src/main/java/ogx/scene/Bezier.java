package ogx.scene;

/** Cubic Bézier spans, as animation curves use them. */
public final class Bezier {
  private Bezier() {}

  /** Returns one coordinate of a span from {@code a} to {@code d}, for a parameter from 0 to 1. */
  public static double at(double a, double b, double c, double d, double t) {
    double u = 1 - t;
    // Relative to the start, so that a flat span gives exactly its value.
    return a + t * (3 * u * (u * (b - a) + t * (c - a)) + t * t * (d - a));
  }

  /**
   * Returns the parameter at which a span has run a fraction of its time.
   *
   * @param early the time of the first handle, as a fraction too
   * @param late that of the second
   */
  public static double parameterAt(double early, double late, double fraction) {
    // Bisection copes with the flat spots of extreme handles.
    double t = 0.5;
    for (double step = 0.25; step > 1e-12; step /= 2) {
      t += at(0, early, late, 1, t) < fraction ? step : -step;
    }
    return t;
  }
}
