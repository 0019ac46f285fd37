package ogx.scene;

/**
 * Values, and which of them each corner uses. Every mapping mode of every format ends up as this.
 *
 * @param values {@code components} numbers for each value
 * @param indices one for each corner, or {@link #MISSING} where the file gives that corner none
 */
public record Layer(int components, double[] values, int[] indices) {
  public static final int MISSING = -1;

  /** Returns one component of a corner's value, or 0 if the corner has none. */
  public double get(int corner, int component) {
    return indices[corner] == MISSING ? 0 : values[indices[corner] * components + component];
  }
}
