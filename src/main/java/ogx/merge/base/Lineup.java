package ogx.merge.base;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diff.report.Pairing;
import org.jspecify.annotations.Nullable;

/** Three versions of a list, lined up as one list of {@link Slot}s. */
public final class Lineup<T> {
  /** Says which items of one side stand for which of another. */
  @FunctionalInterface
  public interface Pairer<T> {
    /**
     * Pairs the base with a side, or else what we added with what they added.
     *
     * @param from the side that the items before come from
     */
    Pairing<T> pair(List<T> before, List<T> after, Side from, Side to);
  }

  private final List<Slot<T>> slots = new ArrayList<>();

  /** The position in {@link #slots} of each side's items. */
  private final Sides<int[]> numbers;

  private Lineup(Sides<List<T>> lists, Pairer<T> pairer) {
    numbers = lists.map(list -> new int[list.size()]);
    Pairing<T> ours = pairer.pair(lists.base(), lists.ours(), BASE, OURS);
    Pairing<T> theirs = pairer.pair(lists.base(), lists.theirs(), BASE, THEIRS);
    for (int index = 0; index < lists.base().size(); index++) {
      add(new Slot<>(lists, index, ours.newIndex(index), theirs.newIndex(index)));
    }
    int[] ourNew = ours.added();
    int[] theirNew = theirs.added();
    Pairing<T> twins = pairer.pair(ours.addedItems(), theirs.addedItems(), OURS, THEIRS);
    for (int at = 0; at < ourNew.length; at++) {
      int twin = twins.newIndex(at);
      add(new Slot<>(lists, -1, ourNew[at], twin < 0 ? -1 : theirNew[twin]));
    }
    for (int at : twins.added()) {
      add(new Slot<>(lists, -1, -1, theirNew[at]));
    }
  }

  public static <T> Lineup<T> of(Sides<List<T>> lists, Pairer<T> pairer) {
    return new Lineup<>(lists, pairer);
  }

  /** Lines up items that are told by one key. */
  public static <T> Lineup<T> byKey(Sides<List<T>> lists, Function<T, @Nullable Object> key) {
    return of(lists, (before, after, from, to) -> new Pairing<>(before, after).by(key));
  }

  private void add(Slot<T> slot) {
    for (Side side : Side.values()) {
      if (slot.has(side)) {
        numbers.get(side)[slot.index(side)] = slots.size();
      }
    }
    slots.add(slot);
  }

  /** Returns a number for a side's item that is the same for its versions on the other sides. */
  public int number(Side side, int index) {
    return numbers.get(side)[index];
  }

  public int number(Slot<T> slot) {
    return number(slot.holder(), slot.index(slot.holder()));
  }

  /** Returns every slot, at its {@link #number}. */
  public List<Slot<T>> all() {
    return slots;
  }

  /** Returns the slots that either side has, in our order. */
  public List<Slot<T>> inOurOrder() {
    return inOrderOf(OURS);
  }

  /** Returns the slots that either side has, in the order of the side that changed it. */
  public List<Slot<T>> inMergedOrder(Referee referee, String subject, String words) {
    return inOrderOf(referee.side(subject, orders(), Gap::exact, (before, after) -> words));
  }

  /** Returns whether they changed the order of the items and we did not. */
  public boolean onlyTheyReordered() {
    Sides<List<Integer>> orders = orders();
    return orders.ours().equals(orders.base()) && !orders.theirs().equals(orders.base());
  }

  /** Returns the numbers of the items that all three versions have, in each side's order. */
  private Sides<List<Integer>> orders() {
    return numbers.map(
        side -> Arrays.stream(side).filter(at -> slots.get(at).isComplete()).boxed().toList());
  }

  /** Puts what only the other side has after the item that it follows there, or else last. */
  private List<Slot<T>> inOrderOf(Side lead) {
    var following = new HashMap<Integer, List<Slot<T>>>();
    var waiting = new ArrayList<Slot<T>>();
    int anchor = -1;
    for (int number : numbers.get(lead.other())) {
      if (!slots.get(number).has(lead)) {
        waiting.add(slots.get(number));
      } else {
        following.put(anchor, List.copyOf(waiting));
        waiting.clear();
        anchor = number;
      }
    }
    var ordered = new ArrayList<Slot<T>>();
    List<Slot<T>> due = following.getOrDefault(-1, List.of());
    for (int number : numbers.get(lead)) {
      if (slots.get(number).has(lead.other())) {
        ordered.addAll(due);
        due = following.getOrDefault(number, List.of());
      }
      ordered.add(slots.get(number));
    }
    ordered.addAll(due);
    ordered.addAll(waiting);
    return ordered;
  }

  /** Returns, for each {@link #number}, its slot's index among those kept, or -1. */
  public int[] renumbering(List<Slot<T>> kept) {
    int[] indices = new int[slots.size()];
    Arrays.fill(indices, -1);
    IntStream.range(0, kept.size()).forEach(index -> indices[number(kept.get(index))] = index);
    return indices;
  }
}
