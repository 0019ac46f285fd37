package ogx.diff.report;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the items of an old list with those of a new one, by one rule after another. */
public final class Pairing<T> {
  /** How many unpaired items {@link #byCost} weighs for each item, so that it stays linear. */
  private static final int CANDIDATES = 256;

  /** A block under a new name is the old one if this share of at least so many lines is kept. */
  private static final double KEPT_SHARE = 0.7;

  private static final int TELLING_LINES = 4;

  /** Two items that stand for each other, and their indices. */
  public record Pair<T>(int oldIndex, int newIndex, T before, T after) {}

  private final List<T> before;
  private final List<T> after;
  private final int[] newOfOld;
  private final int[] oldOfNew;

  public Pairing(List<T> before, List<T> after) {
    this.before = before;
    this.after = after;
    newOfOld = new int[before.size()];
    oldOfNew = new int[after.size()];
    Arrays.fill(newOfOld, -1);
    Arrays.fill(oldOfNew, -1);
  }

  /** Pairs what is left by equal keys, repeats in their order. A null key pairs with nothing. */
  public Pairing<T> by(Function<T, @Nullable Object> key) {
    return by(key, key);
  }

  public Pairing<T> by(Function<T, @Nullable Object> oldKey, Function<T, @Nullable Object> newKey) {
    var waiting = new HashMap<Object, ArrayDeque<Integer>>();
    for (int index : added()) {
      Object key = newKey.apply(after.get(index));
      if (key != null) {
        waiting.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(index);
      }
    }
    for (int index : waiting.isEmpty() ? new int[0] : removed()) {
      ArrayDeque<Integer> candidates = waiting.get(oldKey.apply(before.get(index)));
      if (candidates != null && !candidates.isEmpty()) {
        pair(index, candidates.remove());
      }
    }
    return this;
  }

  /** Pairs each old item left with the new one of the least cost, if that is finite. */
  public Pairing<T> byCost(ToDoubleBiFunction<T, T> cost) {
    int[] free = added();
    int first = 0;
    for (int index : removed()) {
      int best = -1;
      double least = Double.POSITIVE_INFINITY;
      for (int at = first; at < Math.min(free.length, first + CANDIDATES) && least > 0; at++) {
        double price = cost.applyAsDouble(before.get(index), after.get(free[at]));
        if (price < least) {
          least = price;
          best = at;
        }
      }
      if (best >= 0) {
        pair(index, free[best]);
        System.arraycopy(free, first, free, first + 1, best - first);
        first++;
      }
    }
    return this;
  }

  /** Returns the share of a block's lines that changed, or infinity if it is another block. */
  public static <L> double costOfRename(List<L> oldLines, List<L> newLines) {
    int kept = new Pairing<>(oldLines, newLines).by(line -> line).pairs().size();
    double share = kept / (double) Math.max(oldLines.size(), newLines.size());
    return kept >= TELLING_LINES && share >= KEPT_SHARE ? 1 - share : Double.POSITIVE_INFINITY;
  }

  /** In lists of one length, pairs what is left at one index, if both items qualify. */
  public Pairing<T> byPlace(Predicate<T> qualifies) {
    for (int index : before.size() == after.size() ? removed() : new int[0]) {
      if (oldOfNew[index] < 0
          && qualifies.test(before.get(index))
          && qualifies.test(after.get(index))) {
        pair(index, index);
      }
    }
    return this;
  }

  /** Takes apart the pairs that do not qualify. */
  public Pairing<T> keeping(Predicate<Pair<T>> qualifies) {
    for (Pair<T> pair : pairs().stream().filter(qualifies.negate()).toList()) {
      newOfOld[pair.oldIndex()] = -1;
      oldOfNew[pair.newIndex()] = -1;
    }
    return this;
  }

  private void pair(int oldIndex, int newIndex) {
    newOfOld[oldIndex] = newIndex;
    oldOfNew[newIndex] = oldIndex;
  }

  /** Returns the new index of an old one, or -1 if it has none or is out of range. */
  public int newIndex(int oldIndex) {
    return oldIndex >= 0 && oldIndex < newOfOld.length ? newOfOld[oldIndex] : -1;
  }

  /** Returns the pairs, in the new list's order. */
  public List<Pair<T>> pairs() {
    return IntStream.range(0, after.size())
        .filter(index -> oldOfNew[index] >= 0)
        .mapToObj(
            index ->
                new Pair<>(oldOfNew[index], index, before.get(oldOfNew[index]), after.get(index)))
        .toList();
  }

  public int[] removed() {
    return unpaired(newOfOld);
  }

  public int[] added() {
    return unpaired(oldOfNew);
  }

  public List<T> removedItems() {
    return Arrays.stream(removed()).mapToObj(before::get).toList();
  }

  public List<T> addedItems() {
    return Arrays.stream(added()).mapToObj(after::get).toList();
  }

  private static int[] unpaired(int[] partners) {
    return IntStream.range(0, partners.length).filter(index -> partners[index] < 0).toArray();
  }

  /** Returns whether the paired items come in another order. */
  public boolean reordered() {
    return !keepsOrder(newOfOld);
  }

  /** Returns whether the new indices of some items ascend. An item that has none is given as -1. */
  public static boolean keepsOrder(int[] newIndices) {
    int last = -1;
    for (int index : newIndices) {
      if (index >= 0 && index < last) {
        return false;
      }
      last = Math.max(last, index);
    }
    return true;
  }
}
