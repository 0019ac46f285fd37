package ogx.io;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds what two sequences have in common, as Bram Cohen's patience diff does: items that occur
 * once in each anchor the rest. Short stretches without such an item are solved exactly.
 */
public final class CommonSubsequence {
  private static final long EXACT_CELLS = 1 << 20;

  /** Keeps the time near linear, whatever the input. */
  private static final int DEPTH = 16;

  private final int[] before;
  private final int[] after;
  private final int[] partners;

  private CommonSubsequence(int[] before, int[] after) {
    this.before = before;
    this.after = after;
    partners = new int[before.length];
    Arrays.fill(partners, -1);
  }

  /** Returns the index in the second list of each item of the first, rising, or -1 for none. */
  public static int[] of(List<?> before, List<?> after) {
    var numbers = new HashMap<Object, Integer>();
    var search =
        new CommonSubsequence(
            before.stream()
                .mapToInt(item -> numbers.computeIfAbsent(item, unused -> numbers.size()))
                .toArray(),
            after.stream().mapToInt(item -> numbers.getOrDefault(item, -1)).toArray());
    search.match(0, before.size(), 0, after.size(), 0);
    return search.partners;
  }

  private void match(int oldStart, int oldLimit, int newStart, int newLimit, int depth) {
    int oldFrom = oldStart;
    int newFrom = newStart;
    int oldTo = oldLimit;
    int newTo = newLimit;
    while (oldFrom < oldTo && newFrom < newTo && before[oldFrom] == after[newFrom]) {
      partners[oldFrom++] = newFrom++;
    }
    while (oldFrom < oldTo && newFrom < newTo && before[oldTo - 1] == after[newTo - 1]) {
      partners[--oldTo] = --newTo;
    }
    if (oldFrom == oldTo || newFrom == newTo || depth == DEPTH) {
      return;
    }
    int[] anchors = anchor(oldFrom, oldTo, newFrom, newTo);
    for (int anchor : anchors) {
      match(oldFrom, anchor, newFrom, partners[anchor], depth + 1);
      oldFrom = anchor + 1;
      newFrom = partners[anchor] + 1;
    }
    if (anchors.length > 0) {
      match(oldFrom, oldTo, newFrom, newTo, depth + 1);
    } else if ((long) (oldTo - oldFrom) * (newTo - newFrom) <= EXACT_CELLS) {
      solve(oldFrom, oldTo - oldFrom, newFrom, newTo - newFrom);
    }
  }

  /** Pairs the longest rising run of the items that are unique, and returns their old indices. */
  private int[] anchor(int oldFrom, int oldTo, int newFrom, int newTo) {
    var oldPlaces = places(before, oldFrom, oldTo);
    var newPlaces = places(after, newFrom, newTo);
    // For each length of run, the old and the new index at which the best one ends.
    int[] ends = new int[oldTo - oldFrom];
    int[] endPartners = new int[ends.length];
    int[] previous = new int[ends.length];
    int longest = 0;
    for (int at = oldFrom; at < oldTo; at++) {
      int partner = newPlaces.getOrDefault(before[at], -1);
      if (partner >= 0 && oldPlaces.getOrDefault(before[at], -1) == at) {
        int length = -Arrays.binarySearch(endPartners, 0, longest, partner) - 1;
        previous[at - oldFrom] = length == 0 ? -1 : ends[length - 1];
        ends[length] = at;
        endPartners[length] = partner;
        longest = Math.max(longest, length + 1);
      }
    }
    int[] anchors = new int[longest];
    for (int i = longest - 1; i >= 0; i--) {
      anchors[i] = i == longest - 1 ? ends[i] : previous[anchors[i + 1] - oldFrom];
      partners[anchors[i]] = newPlaces.getOrDefault(before[anchors[i]], -1);
    }
    return anchors;
  }

  /** Returns where each item is, or -1 for one that repeats. */
  private static Map<Integer, Integer> places(int[] items, int from, int to) {
    var places = new HashMap<Integer, Integer>();
    for (int at = from; at < to; at++) {
      places.merge(items[at], at, (first, second) -> -1);
    }
    return places;
  }

  private void solve(int oldFrom, int rows, int newFrom, int columns) {
    int[][] common = new int[rows + 1][columns + 1];
    for (int row = rows - 1; row >= 0; row--) {
      for (int column = columns - 1; column >= 0; column--) {
        common[row][column] =
            before[oldFrom + row] == after[newFrom + column]
                ? common[row + 1][column + 1] + 1
                : Math.max(common[row + 1][column], common[row][column + 1]);
      }
    }
    int row = 0;
    int column = 0;
    while (row < rows && column < columns) {
      if (before[oldFrom + row] == after[newFrom + column]) {
        partners[oldFrom + row++] = newFrom + column++;
      } else if (common[row + 1][column] >= common[row][column + 1]) {
        row++;
      } else {
        column++;
      }
    }
  }
}
