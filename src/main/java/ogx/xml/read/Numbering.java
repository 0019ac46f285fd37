package ogx.xml.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which element of a list each number means. The elements may have been deleted, moved, added or
 * copied since they were numbered.
 *
 * <p>The first element with a number keeps it, and later ones are its copies. Elements without a
 * number get the free ones from {@code next} on, and after them the copies do.
 */
final class Numbering {
  /** The answer for a number that was given out, and that no element has any more. */
  static final int DELETED = -1;

  /** The answer for a number that no element ever had. */
  static final int UNKNOWN = -2;

  private static final int[] EMPTY = new int[0];

  /** For a numbered list that was deleted as a whole. */
  static final Numbering ALL_DELETED = new Numbering(0, Integer.MAX_VALUE, true);

  /** For a list that could not be read: it accepts any number, so that no errors follow. */
  static final Numbering UNCHECKED = byPosition(Integer.MAX_VALUE);

  private final int size;
  private final int next;
  private final boolean written;

  /** The number at each position. It is empty while each number is its position. */
  private int[] numbers = EMPTY;

  /** The position + 1 of each small number. Large ones are rare, and are in the map. */
  private int[] near = EMPTY;

  private final Map<Integer, Integer> far = new HashMap<>();
  private final Map<Integer, Integer> originals = new TreeMap<>();
  private final Map<Integer, List<Integer>> copies = new HashMap<>();
  private int survivors;

  private Numbering(int size, int next, boolean written) {
    this.written = written;
    this.size = size;
    this.next = next;
    this.survivors = Math.min(size, next);
  }

  /** Returns the numbering of plain XML. */
  static Numbering byPosition(int size) {
    return new Numbering(size, size, false);
  }

  /** Numbers below {@code next} were given out when the file was written. */
  static Numbering of(WrittenNumbers written, int next) {
    var numbering = new Numbering(written.size(), next, true);
    if (!written.countsUp()) {
      numbering.assign(written);
    }
    return numbering;
  }

  private void assign(WrittenNumbers written) {
    numbers = new int[size];
    near = new int[2 * size];
    survivors = 0;
    var waiting = new ArrayList<Integer>();
    for (int position = 0; position < size; position++) {
      int number = written.get(position);
      if (number == WrittenNumbers.NONE) {
        waiting.add(position);
      } else if (find(number) >= 0) {
        originals.put(position, find(number));
        copies.computeIfAbsent(find(number), unused -> new ArrayList<>()).add(position);
      } else {
        give(number, position);
        survivors += number < next ? 1 : 0;
      }
    }
    waiting.addAll(originals.keySet());
    int free = next;
    for (int position : waiting) {
      while (find(free) >= 0) {
        free++;
      }
      give(free, position);
    }
    int[] positions = new int[size];
    Arrays.setAll(positions, position -> position);
    if (Arrays.equals(numbers, positions)) {
      numbers = EMPTY;
    }
  }

  private void give(int number, int position) {
    numbers[position] = number;
    if (number < near.length) {
      near[number] = position + 1;
    } else {
      far.put(number, position);
    }
  }

  int size() {
    return size;
  }

  /** Returns the first number that was not given out when the file was written. */
  int next() {
    return next;
  }

  /** Returns whether a tool that knows nothing of numbers reads references as we do. */
  boolean isIntact() {
    return numbers.length == 0 && !hasLosses() && originals.isEmpty();
  }

  /** Returns whether the numbers are the file's, and not just positions. */
  boolean isWritten() {
    return written;
  }

  /** Returns whether a parallel list must be matched by its numbers, and not row by row. */
  boolean isNeededFor(WrittenNumbers rows) {
    return written && rows.hasAny() && !(isIntact() && rows.countsUp() && rows.size() == size);
  }

  boolean hasLosses() {
    return survivors < next;
  }

  /** Returns the position of the element with a number, {@link #DELETED} or {@link #UNKNOWN}. */
  int find(int number) {
    int position;
    if (numbers.length == 0) {
      position = number < size ? number : -1;
    } else {
      position = number < near.length ? near[number] - 1 : far.getOrDefault(number, -1);
    }
    return position >= 0 ? position : number < next ? DELETED : UNKNOWN;
  }

  int numberAt(int position) {
    return numbers.length == 0 ? position : numbers[position];
  }

  /** Returns whether an element was added or copied after the list was numbered. */
  boolean isNew(int position) {
    return numberAt(position) >= next;
  }

  /** Returns the position of each copy's original, by the position of the copy. */
  Map<Integer, Integer> originals() {
    return originals;
  }

  List<Integer> copiesOf(int position) {
    return copies.isEmpty() ? List.of() : copies.getOrDefault(position, List.of());
  }

  /**
   * Returns, for each element, its position in a parallel list such as a second vertex buffer, or a
   * negative number. A copy that was not made there too gets its original's.
   */
  int[] positionsIn(Numbering other) {
    int[] partners = new int[size];
    for (int position = 0; position < size; position++) {
      int partner = other.find(numberAt(position));
      partners[position] = other.originals.containsKey(partner) ? UNKNOWN : partner;
    }
    copies.forEach(
        (original, ours) -> {
          List<Integer> theirs = other.copiesOf(partners[original]);
          for (int i = 0; i < ours.size(); i++) {
            if (i < theirs.size() || partners[ours.get(i)] < 0) {
              partners[ours.get(i)] = i < theirs.size() ? theirs.get(i) : partners[original];
            }
          }
        });
    return partners;
  }
}
