package ogx.mesh;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An index buffer: vertex numbers, and the width at which they are stored. */
public final class Indices {
  /** No indices: a submesh with these draws its vertices in order. */
  public static final Indices NONE = of();

  private static final int LARGEST_16_BIT = 0xFFFF;

  private final int[] values;
  private final int size;
  private final boolean is32Bit;

  private Indices(int[] values, int size, boolean wide) {
    this.values = values;
    this.size = size;
    this.is32Bit = wide || max() > LARGEST_16_BIT;
  }

  /** Returns a copy of the values, 32 bits wide only if one of them needs it. */
  public static Indices of(int... values) {
    return new Indices(values.clone(), values.length, false);
  }

  /** Starts a buffer with room for some indices. It grows past them when needed. */
  public static Builder builder(int capacity) {
    return new Builder(capacity);
  }

  /** Returns the number of indices. */
  public int size() {
    return size;
  }

  /** Returns one index. */
  public int get(int position) {
    return values[Objects.checkIndex(position, size)];
  }

  /** Returns the largest index, or -1 when there are none. */
  public int max() {
    int max = -1;
    for (int i = 0; i < size; i++) {
      max = Math.max(max, values[i]);
    }
    return max;
  }

  /** Returns a copy of the indices. */
  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** Returns whether a binary file spends 32 bits on each, and not 16. */
  public boolean is32Bit() {
    return is32Bit;
  }

  /** Returns the same indices at that width. They stay 32 bits wide if one of them needs it. */
  public Indices with32Bit(boolean wide) {
    return new Indices(values, size, wide);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Indices that
        && is32Bit == that.is32Bit
        && Arrays.equals(values, 0, size, that.values, 0, that.size);
  }

  @Override
  public int hashCode() {
    return 31 * size + max();
  }

  @Override
  public String toString() {
    return size + (is32Bit ? " 32-bit" : " 16-bit") + " indices";
  }

  /** Fills a buffer in place, so that a large one is never copied. */
  public static final class Builder {
    private int[] values;
    private int size;

    private Builder(int capacity) {
      values = new int[capacity];
    }

    /** Appends an index. */
    public void add(int index) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size + (size >> 1) + 16);
      }
      values[size++] = index;
    }

    /** Returns the indices, 32 bits wide if asked or needed, and starts afresh. */
    public Indices build(boolean wide) {
      var indices = new Indices(values, size, wide);
      values = new int[0];
      size = 0;
      return indices;
    }
  }
}
