package ogx.merge.base;

import java.util.List;
import java.util.function.Function;

/** One item of a list through the three versions, of which some may lack it. */
public final class Slot<T> {
  private final Sides<List<T>> lists;
  private final Sides<Integer> indices;

  Slot(Sides<List<T>> lists, int base, int ours, int theirs) {
    this.lists = lists;
    indices = new Sides<>(base, ours, theirs);
  }

  /** Returns its index in one side's list, or -1. */
  public int index(Side side) {
    return indices.get(side);
  }

  public boolean has(Side side) {
    return index(side) >= 0;
  }

  public T get(Side side) {
    return lists.get(side).get(index(side));
  }

  /** Returns whether all three versions have it. */
  public boolean isComplete() {
    return has(Side.BASE) && has(Side.OURS) && has(Side.THEIRS);
  }

  /** Returns the first of ours, theirs and the base that has it. */
  public Side holder() {
    return has(Side.OURS) ? Side.OURS : has(Side.THEIRS) ? Side.THEIRS : Side.BASE;
  }

  /** Returns the item as the {@link #holder} has it. */
  public T any() {
    return get(holder());
  }

  /** Returns a property of an item that {@link #isComplete}. */
  public <R> Sides<R> map(Function<T, R> property) {
    return Sides.of(side -> property.apply(get(side)));
  }
}
