package ogx.cli;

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
 * Notes which of the names on a command line some file has. Of several files, each may lack a name,
 * but a name that none has is a mistake.
 */
final class NameTally {
  private static final int MOST_LISTED = 8;

  private final Map<String, Set<String>> wanted = new TreeMap<>();
  private final Map<String, Set<String>> found = new HashMap<>();

  synchronized void expect(String kind, Collection<String> names) {
    wanted.computeIfAbsent(kind, unused -> new TreeSet<>()).addAll(names);
  }

  /** Returns those of the names that a file has. */
  synchronized List<String> present(String kind, Collection<String> names, Stream<String> inFile) {
    Set<String> own = inFile.collect(Collectors.toSet());
    found.computeIfAbsent(kind, unused -> new TreeSet<>()).addAll(own);
    return names.stream().filter(own::contains).distinct().toList();
  }

  /** Returns those of the renames whose old name a file has. */
  Map<String, String> present(String kind, Map<String, String> renames, Stream<String> inFile) {
    var present = new TreeMap<>(renames);
    present.keySet().retainAll(present(kind, renames.keySet(), inFile));
    return present;
  }

  synchronized void reportMissing(Place place, Diagnostics diagnostics) {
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
                  ModifyCode.NO_SUCH_NAME, place, "there is no " + kind + " `" + name + "`", hint);
            }
          }
        });
  }
}
