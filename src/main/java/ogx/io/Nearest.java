package ogx.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of several namesakes a file most likely means. A query takes time in the depth of the
 * path, however many namesakes there are: a game may have a {@code diffuse.png} in every folder.
 */
public final class Nearest<T> {
  /** A set of items. A null group or stem stands for any. */
  private record Key(
      @Nullable String group, Path folder, boolean directly, @Nullable String stem) {}

  private final List<T> items;
  private final Map<Key, List<T>> sets = new HashMap<>();

  public Nearest(List<T> items, Function<T, Path> file, Function<T, String> group) {
    this.items =
        items.stream()
            .sorted(
                Comparator.comparingInt(item -> Nearness.absolute(file.apply(item)).getNameCount()))
            .toList();
    if (items.size() > 1) {
      for (T item : this.items) {
        for (Key key : keys(file.apply(item), group.apply(item))) {
          sets.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
        }
      }
    }
  }

  /**
   * Returns the items that are equally near, the shallowest first. Those of the file's group come
   * before all others. Then count the folders shared with it, an equal name before the ending, and
   * lying side by side.
   */
  public List<T> to(Path file, String group) {
    if (items.size() > 1) {
      for (Key key : keys(file, group)) {
        List<T> set = sets.get(key);
        if (set != null) {
          return set;
        }
      }
    }
    return items;
  }

  /** Returns the sets that a file belongs to, the narrowest first. */
  private static List<Key> keys(Path file, String group) {
    Path absolute = Nearness.absolute(file);
    var keys = new ArrayList<Key>();
    for (String scope : new String[] {group, null}) {
      for (Path folder = absolute.getParent(); folder != null; folder = folder.getParent()) {
        for (String stem : new String[] {stem(absolute), null}) {
          if (folder.equals(absolute.getParent())) {
            keys.add(new Key(scope, folder, true, stem));
          }
          keys.add(new Key(scope, folder, false, stem));
        }
      }
    }
    return keys;
  }

  /** Returns whether two files lie side by side, or have the same name before the ending. */
  public static boolean areCompanions(Path one, Path other) {
    return stem(one).equals(stem(other))
        || Nearness.absolute(one)
            .resolveSibling("")
            .equals(Nearness.absolute(other).resolveSibling(""));
  }

  private static String stem(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    name = name.endsWith(".xml") ? name.substring(0, name.length() - 4) : name;
    name = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    return name.endsWith(".mesh") ? name.substring(0, name.length() - 5) : name;
  }
}
