package ogx.scene;

import java.util.Arrays;
import ogx.io.DoubleList;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** Values at key times, which hold before the first key and after the last. */
public final class KeyCurve {
  private final double[] times;
  private final double[] values;
  private final int components;
  private final boolean steps;
  private final double @Nullable [] slopes;

  private KeyCurve(double[] times, double[] values, boolean steps, double @Nullable [] slopes) {
    this.times = times;
    this.values = values;
    this.components = values.length / times.length;
    this.steps = steps;
    this.slopes = slopes;
  }

  /**
   * Returns a curve that runs straight from key to key.
   *
   * @param times at least one, in seconds, never falling
   * @param values equally many for each time
   */
  public static KeyCurve linear(double[] times, double[] values) {
    return new KeyCurve(times, values, false, null);
  }

  public static KeyCurve stepped(double[] times, double[] values) {
    return new KeyCurve(times, values, true, null);
  }

  /**
   * Returns a cubic Hermite spline.
   *
   * @param slopes for each key, the change a second of each component on arriving, then on leaving
   */
  public static KeyCurve cubic(double[] times, double[] values, double[] slopes) {
    return new KeyCurve(times, values, false, slopes);
  }

  /** Returns whether times suit a curve. */
  public static boolean ascend(double[] times) {
    for (int key = 0; key < times.length; key++) {
      if (!Double.isFinite(times[key]) || (key > 0 && times[key] < times[key - 1])) {
        return false;
      }
    }
    return times.length > 0;
  }

  public double[] times() {
    return times;
  }

  /** Returns the times at which the value jumps. */
  double[] stepTimes() {
    var jumps = new DoubleList();
    for (int key = 1; key < times.length; key++) {
      if ((steps || times[key] == times[key - 1]) && !Arrays.equals(key(key), key(key - 1))) {
        jumps.add(times[key]);
      }
    }
    return jumps.toArray();
  }

  /** Returns the last key at or before a time, or the first key. */
  public int keyAt(double time) {
    int low = 0;
    for (int high = times.length - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (times[middle] <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  public double[] key(int key) {
    return Arrays.copyOfRange(values, key * components, (key + 1) * components);
  }

  public double[] at(double time) {
    int key = keyAt(time);
    double[] value = key(key);
    double u = progress(key, time);
    for (int i = 0; u > 0 && i < components; i++) {
      double change = values[(key + 1) * components + i] - value[i];
      if (slopes == null) {
        value[i] += u * change;
      } else {
        double leaving = slopes[(2 * key + 1) * components + i];
        double arriving = slopes[(2 * key + 2) * components + i];
        double span = times[key + 1] - times[key];
        value[i] +=
            u * u * (3 - 2 * u) * change + span * u * (1 - u) * ((1 - u) * leaving - u * arriving);
      }
    }
    return value;
  }

  /** Reads keys as quaternions x, y, z, w. A linear curve turns evenly, the short way round. */
  public Quaterniond rotationAt(double time) {
    int key = keyAt(time);
    double u = progress(key, time);
    if (u == 0 || slopes != null) {
      return unit(at(time));
    }
    Quaterniond from = unit(key(key));
    Quaterniond to = unit(key(key + 1));
    double cosine = from.dot(to);
    // JOML's slerp would use Math.sin, whose last bit differs between platforms.
    double angle = StrictMath.acos(Math.min(1, Math.abs(cosine)));
    double a = angle < 1e-6 ? 1 - u : StrictMath.sin((1 - u) * angle);
    double b = Math.copySign(angle < 1e-6 ? u : StrictMath.sin(u * angle), cosine);
    return unit(
        new double[] {
          a * from.x + b * to.x, a * from.y + b * to.y, a * from.z + b * to.z, a * from.w + b * to.w
        });
  }

  /** Returns x, y, z, w normalised; zero becomes no rotation. */
  public static Quaterniond unit(double[] xyzw) {
    var rotation = new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3]);
    return rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity();
  }

  private double progress(int key, double time) {
    return steps || key == times.length - 1 || time <= times[key]
        ? 0
        : (time - times[key]) / (times[key + 1] - times[key]);
  }
}
