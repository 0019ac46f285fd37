package ogx.animation;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the bones of one skeleton in another. */
public final class BoneNames {
  /** The partner of a bone that has none. */
  public static final int NONE = -1;

  private static final int MOST_LISTED = 8;

  /** Maya's {@code hero:} and {@code Rig|}, and Mixamo's prefix where a tool dropped its colon. */
  private static final Pattern NAMESPACE = Pattern.compile("(?s)^.*[:|]|^mixamorig\\d*_?");

  private BoneNames() {}

  /**
   * Returns, for each name, the index of its partner among the others, or {@link #NONE}. Equal
   * names pair first, and then those that are equal apart from a namespace. Repeated names pair in
   * order.
   */
  public static int[] match(List<String> names, List<String> others) {
    int[] partners = new int[names.size()];
    Arrays.fill(partners, NONE);
    var taken = new BitSet();
    for (UnaryOperator<String> key :
        List.<UnaryOperator<String>>of(
            name -> name, name -> NAMESPACE.matcher(name).replaceFirst(""))) {
      Map<String, Queue<Integer>> free = new HashMap<>();
      for (int other = taken.nextClearBit(0);
          other < others.size();
          other = taken.nextClearBit(other + 1)) {
        free.computeIfAbsent(key.apply(others.get(other)), unused -> new ArrayDeque<>()).add(other);
      }
      for (int own = 0; own < partners.length; own++) {
        Queue<Integer> namesakes = free.get(key.apply(names.get(own)));
        if (partners[own] == NONE && namesakes != null && !namesakes.isEmpty()) {
          partners[own] = namesakes.remove();
          taken.set(partners[own]);
        }
      }
    }
    return partners;
  }

  /** Lists names for a message, as in "`hip`, `knee` and 12 more". */
  public static String list(List<String> names) {
    return names.stream()
            .limit(MOST_LISTED)
            .map(name -> "`" + name + "`")
            .collect(Collectors.joining(", "))
        + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
  }
}
