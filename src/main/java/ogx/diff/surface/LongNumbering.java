package ogx.diff.surface;

/** Maps 64-bit keys to numbers from 0 up, by open addressing. It never grows. */
public final class LongNumbering {
  static final int ABSENT = -1;

  private final long[] keys;

  /** Each value plus 2, so that 0 marks a free slot and a key can be set to {@link #ABSENT}. */
  private final int[] values;

  public LongNumbering(int capacity) {
    keys = new long[Integer.highestOneBit(capacity + capacity / 2 + 1) * 2];
    values = new int[keys.length];
  }

  /** Folds a value into a hash, with the finaliser of SplitMix64. */
  public static long mix(long hash, long value) {
    long mixed = hash * 0x9E3779B97F4A7C15L + value + 1;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  public int get(long key) {
    return Math.max(ABSENT, values[slot(key)] - 2);
  }

  /** Returns the value that the key had. */
  public int put(long key, int value) {
    int slot = slot(key);
    int old = Math.max(ABSENT, values[slot] - 2);
    keys[slot] = key;
    values[slot] = value + 2;
    return old;
  }

  private int slot(long key) {
    int slot = (int) mix(0, key) & (keys.length - 1);
    while (values[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }
}
