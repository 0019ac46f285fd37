package ogx.geometry;

/** Disjoint sets of the numbers below a count (union-find). A set's least member leads it. */
public final class Partition {
  private final int[] parents;

  public Partition(int count) {
    parents = Column.sequence(count);
  }

  public int leader(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  public void join(int a, int b) {
    int first = leader(a);
    int second = leader(b);
    parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Returns the set of each member, with sets numbered from 0 in the order of their leaders. */
  public int[] numbered() {
    int[] sets = new int[parents.length];
    int count = 0;
    for (int member = 0; member < sets.length; member++) {
      sets[member] = parents[member] == member ? count++ : sets[parents[member]];
    }
    return sets;
  }
}
