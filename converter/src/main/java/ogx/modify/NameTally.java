package ogx.modify;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Spelling;

/**
 * Notes which of the names that modifiers were given some file has. Of several files, each may lack
 * a name, but a name that none has is a mistake.
 */
final class NameTally {
  private static final int MOST_LISTED = 8;

  private final Map<String, Set<String>> wanted = new TreeMap<>();
  private final Map<String, Set<String>> found = new HashMap<>();

  /** Returns those of the names that a file has. */
  List<String> present(String kind, Collection<String> names, Stream<String> inFile) {
    if (names.isEmpty()) {
      return List.of();
    }
    Set<String> own = inFile.collect(Collectors.toSet());
    add(wanted, kind, names);
    add(found, kind, own);
    return names.stream().filter(own::contains).distinct().toList();
  }

  void addAll(NameTally other) {
    other.wanted.forEach((kind, names) -> add(wanted, kind, names));
    other.found.forEach((kind, names) -> add(found, kind, names));
  }

  private static void add(Map<String, Set<String>> byKind, String kind, Collection<String> names) {
    byKind.computeIfAbsent(kind, unused -> new TreeSet<>()).addAll(names);
  }

  /** Reports each name that no file has, and returns whether there is one. */
  boolean reportMissing(Place place, Diagnostics diagnostics) {
    long errorsBefore = diagnostics.errorCount();
    wanted.forEach(
        (kind, names) -> {
          Set<String> known = found.getOrDefault(kind, Set.of());
          for (String name : names) {
            if (!known.contains(name)) {
              String hint = Spelling.hint(name, known);
              if (hint.isEmpty() && !known.isEmpty()) {
                hint =
                    known.stream()
                        .limit(MOST_LISTED)
                        .collect(
                            Collectors.joining(
                                "`, `",
                                "there is `",
                                known.size() > MOST_LISTED ? "` and more" : "`"));
              }
              diagnostics.error(
                  ModifyCode.NO_SUCH_NAME,
                  place,
                  "there is no "
                      + kind
                      + (name.isEmpty() && known.isEmpty() ? "" : " `" + name + "`"),
                  hint);
            }
          }
        });
    return diagnostics.errorCount() > errorsBefore;
  }
}
