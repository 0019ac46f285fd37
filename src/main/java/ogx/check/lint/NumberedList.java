package ogx.check.lint;

import java.util.BitSet;
import java.util.stream.Collectors;

/** Names a set of numbered things in a message, without listing thousands. */
final class NumberedList {
  private static final int LISTED = 8;

  private NumberedList() {}

  static String vertices(BitSet numbers) {
    return of(numbers, "vertex", "vertices");
  }

  /** Returns {@code vertex 3}, {@code vertices 3, 4} or {@code 20 vertices (3, 4, ...)}. */
  static String of(BitSet numbers, String one, String many) {
    int count = numbers.cardinality();
    String first =
        numbers.stream()
            .limit(LISTED)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    return count > LISTED
        ? count + " " + many + " (" + first + ", ...)"
        : (count == 1 ? one : many) + " " + first;
  }
}
