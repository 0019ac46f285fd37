package ogx.geometry;

import java.util.Arrays;

/**
 * Items grouped by a small key, in their own order within each group (a counting sort).
 *
 * @param starts the items of key k are {@code items[starts[k]]} to {@code items[starts[k + 1] - 1]}
 */
public record Buckets(int[] starts, int[] items) {
  /** Groups the items 0, 1, 2… by their keys, which are below {@code keyCount}. */
  public static Buckets of(int[] keys, int keyCount) {
    int[] starts = new int[keyCount + 1];
    for (int key : keys) {
      starts[key]++;
    }
    for (int key = 1; key <= keyCount; key++) {
      starts[key] += starts[key - 1];
    }
    int[] items = new int[keys.length];
    for (int item = keys.length - 1; item >= 0; item--) {
      items[--starts[keys[item]]] = item;
    }
    return new Buckets(starts, items);
  }

  public int[] itemsOf(int key) {
    return Arrays.copyOfRange(items, starts[key], starts[key + 1]);
  }
}
