package ogx.io;

import java.util.Arrays;

/**
 * A growing array of coordinates or other doubles. A long one grows by blocks, and so leaves no
 * copies behind.
 */
public final class DoubleList {
  private static final int SHIFT = 14;
  private static final int BLOCK = 1 << SHIFT;

  private double[] last = new double[16];
  private double[][] blocks = {last};
  private int size;
  private int capacity = last.length;

  public void add(double value) {
    if (size == capacity) {
      grow();
    }
    last[size++ & (BLOCK - 1)] = value;
  }

  public void addAll(double[] more) {
    for (double value : more) {
      add(value);
    }
  }

  public void addAll(DoubleList more) {
    for (int done = 0, step; done < more.size; done += step, size += step) {
      if (size == capacity) {
        grow();
      }
      int offset = done & (BLOCK - 1);
      step = Math.min(capacity - size, Math.min(BLOCK - offset, more.size - done));
      System.arraycopy(more.blocks[done >> SHIFT], offset, last, size & (BLOCK - 1), step);
    }
  }

  private void grow() {
    last = size < BLOCK ? Arrays.copyOf(last, 2 * size) : new double[BLOCK];
    if (size >> SHIFT == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * blocks.length);
    }
    blocks[size >> SHIFT] = last;
    capacity = Math.addExact(size & -BLOCK, last.length);
  }

  public double get(int index) {
    return blocks[index >> SHIFT][index & (BLOCK - 1)];
  }

  public int size() {
    return size;
  }

  public double[] toArray() {
    double[] all = new double[size];
    for (int at = 0; at < size; at += BLOCK) {
      System.arraycopy(blocks[at >> SHIFT], 0, all, at, Math.min(BLOCK, size - at));
    }
    return all;
  }
}
