package ogx.io;

import java.util.Arrays;

/** A growing array of ints. A long one grows by blocks, and so leaves no copies behind. */
public final class IntList {
  private static final int SHIFT = 14;
  private static final int BLOCK = 1 << SHIFT;

  private int[] last = new int[16];
  private int[][] blocks = {last};
  private int size;
  private int capacity = last.length;

  public void add(int value) {
    if (size == capacity) {
      grow();
    }
    last[size++ & (BLOCK - 1)] = value;
  }

  public void addAll(IntList more) {
    for (int done = 0, step; done < more.size; done += step, size += step) {
      if (size == capacity) {
        grow();
      }
      step = Math.min(capacity - size, more.size - done);
      more.copy(done, last, size & (BLOCK - 1), step);
    }
  }

  private void grow() {
    last = size < BLOCK ? Arrays.copyOf(last, 2 * size) : new int[BLOCK];
    if (size >> SHIFT == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * blocks.length);
    }
    blocks[size >> SHIFT] = last;
    capacity = Math.addExact(size & -BLOCK, last.length);
  }

  public int get(int index) {
    return blocks[index >> SHIFT][index & (BLOCK - 1)];
  }

  public int size() {
    return size;
  }

  public boolean hasSameValuesAs(IntList other) {
    boolean same = size == other.size;
    for (int at = 0; same && at < size; at += BLOCK) {
      int count = Math.min(BLOCK, size - at);
      same = Arrays.equals(blocks[at >> SHIFT], 0, count, other.blocks[at >> SHIFT], 0, count);
    }
    return same;
  }

  public int[] toArray() {
    int[] all = new int[size];
    copy(0, all, 0, size);
    return all;
  }

  /** Copies a stretch into an array, as {@link System#arraycopy} does. */
  public void copy(int from, int[] into, int at, int count) {
    for (int done = 0, step; done < count; done += step) {
      int offset = (from + done) & (BLOCK - 1);
      step = Math.min(BLOCK - offset, count - done);
      System.arraycopy(blocks[(from + done) >> SHIFT], offset, into, at + done, step);
    }
  }
}
