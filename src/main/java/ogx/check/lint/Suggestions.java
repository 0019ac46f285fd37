package ogx.check.lint;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import ogx.io.Spelling;

/**
 * Finds the name that a typo was meant to be, in a time that hardly grows with the names. A typo
 * leaves a name's start or its end intact, so the right one is a neighbour in one of two orders.
 */
final class Suggestions {
  private static final int NEIGHBOURS = 12;

  private final NavigableMap<String, String> byStart = new TreeMap<>();
  private final NavigableMap<String, String> byEnd = new TreeMap<>();

  Suggestions(Collection<String> names) {
    for (String name : names) {
      byStart.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
      byEnd.putIfAbsent(reversed(name), name);
    }
  }

  Optional<String> closest(String typed) {
    var near = new ArrayList<String>();
    addAround(byStart, typed.toLowerCase(Locale.ROOT), near);
    addAround(byEnd, reversed(typed), near);
    return Spelling.closest(typed, near);
  }

  private static void addAround(
      NavigableMap<String, String> names, String key, Collection<String> into) {
    addFirst(names.tailMap(key, true), into);
    addFirst(names.headMap(key, false).descendingMap(), into);
  }

  /** A stream would count the whole view first. */
  private static void addFirst(NavigableMap<String, String> names, Collection<String> into) {
    var next = names.values().iterator();
    for (int taken = 0; taken < NEIGHBOURS && next.hasNext(); taken++) {
      into.add(next.next());
    }
  }

  private static String reversed(String name) {
    return new StringBuilder(name.toLowerCase(Locale.ROOT)).reverse().toString();
  }
}
