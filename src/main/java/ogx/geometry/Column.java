package ogx.geometry;

/**
 * One attribute of some rows, such as corners. Rows refer to values, so choosing or reordering rows
 * copies no value.
 *
 * @param values {@code width} numbers for each value
 * @param indices the value of each row
 */
public record Column(int width, float[] values, int[] indices) {
  /** Returns a column with one row for each value. */
  public static Column of(int width, float[] values) {
    return new Column(width, values, sequence(values.length / width));
  }

  /** Returns 0, 1, 2 and so on. */
  public static int[] sequence(int length) {
    int[] numbers = new int[length];
    for (int i = 0; i < length; i++) {
      numbers[i] = i;
    }
    return numbers;
  }

  /** Returns {@code values[i]} for each i of {@code positions}. */
  public static int[] gather(int[] values, int[] positions) {
    int[] chosen = new int[positions.length];
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = values[positions[i]];
    }
    return chosen;
  }

  /** Does the same, but returns the array itself where all of it is chosen, in its own order. */
  public static int[] gatherOrShare(int[] values, int[] positions) {
    int same = 0;
    while (same < positions.length && positions[same] == same) {
      same++;
    }
    return same == positions.length && same == values.length ? values : gather(values, positions);
  }

  public int rowCount() {
    return indices.length;
  }

  public float get(int row, int component) {
    return values[indices[row] * width + component];
  }

  /** Returns these rows, in this order. */
  public Column select(int[] rows) {
    return new Column(width, values, gatherOrShare(indices, rows));
  }

  /** Returns {@code width} numbers for each row. */
  public float[] flatten() {
    float[] flat = new float[indices.length * width];
    for (int row = 0; row < indices.length; row++) {
      for (int component = 0; component < width; component++) {
        flat[row * width + component] = get(row, component);
      }
    }
    return flat;
  }
}
