package ogx.mesh;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bone assignments of a set of vertices: rows of vertex, bone handle and weight. */
public final class BoneWeights {
  /** No assignments. */
  public static final BoneWeights NONE = builder().build();

  /** Three ints a row, the weight as its bits. */
  private final int[] rows;

  private final int size;

  private BoneWeights(int[] rows, int size) {
    this.rows = rows;
    this.size = size;
  }

  /** Starts an empty list. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of rows. They keep the order in which they were stored. */
  public int size() {
    return size;
  }

  /** Returns a row's vertex. */
  public int vertex(int row) {
    return rows[3 * Objects.checkIndex(row, size)];
  }

  /** Returns a row's bone handle. */
  public int bone(int row) {
    return rows[3 * Objects.checkIndex(row, size) + 1];
  }

  /** Returns a row's weight. */
  public float weight(int row) {
    return Float.intBitsToFloat(rows[3 * Objects.checkIndex(row, size) + 2]);
  }

  /** Returns the rows whose numbers pass a test. */
  public BoneWeights filter(IntPredicate keepsRow) {
    if (IntStream.range(0, size).allMatch(keepsRow)) {
      return this;
    }
    Builder kept = builder();
    IntStream.range(0, size)
        .filter(keepsRow)
        .forEach(row -> kept.add(vertex(row), bone(row), weight(row)));
    return kept.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoneWeights that
        && Arrays.equals(rows, 0, 3 * size, that.rows, 0, 3 * that.size);
  }

  @Override
  public int hashCode() {
    return size;
  }

  @Override
  public String toString() {
    return size + " bone weights";
  }

  /** Collects rows. */
  public static final class Builder {
    private int[] rows = new int[0];
    private int size;

    private Builder() {}

    /** Appends a row. */
    public void add(int vertex, int bone, float weight) {
      if (3 * size == rows.length) {
        rows = Arrays.copyOf(rows, 3 * (size + (size >> 1) + 16));
      }
      rows[3 * size] = vertex;
      rows[3 * size + 1] = bone;
      rows[3 * size + 2] = Float.floatToRawIntBits(weight);
      size++;
    }

    /** Returns the number of rows added so far. */
    public int size() {
      return size;
    }

    /** Returns the rows added so far. */
    public BoneWeights build() {
      return new BoneWeights(rows, size);
    }
  }
}
