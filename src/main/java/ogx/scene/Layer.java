package ogx.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Values, and which of them each corner uses. Every mapping mode of every format ends up as this.
 *
 * @param values {@code components} numbers for each value
 * @param indices one for each corner, or {@link #MISSING} where the file gives that corner none
 */
public record Layer(int components, double[] values, int[] indices) {
  public static final int MISSING = -1;

  /**
   * Returns a layer of directions, or null if no corner has one. Files write zero or NaN for a
   * direction that they do not have.
   */
  public static @Nullable Layer ofDirections(double[] vectors, int[] indices) {
    double[] values =
        Arrays.stream(vectors).map(value -> Double.isFinite(value) ? value : 0).toArray();
    int[] kept =
        Arrays.stream(indices)
            .map(
                i ->
                    i == MISSING
                            || (values[3 * i] == 0
                                && values[3 * i + 1] == 0
                                && values[3 * i + 2] == 0)
                        ? MISSING
                        : i)
            .toArray();
    return Arrays.stream(kept).allMatch(index -> index == MISSING)
        ? null
        : new Layer(3, values, kept);
  }

  /** Returns one component of a corner's value, or 0 if the corner has none. */
  public double get(int corner, int component) {
    return indices[corner] == MISSING ? 0 : values[indices[corner] * components + component];
  }
}
