package ogx.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Tells which of several files another one most likely belongs with. */
public final class Nearness {
  private Nearness() {}

  /**
   * Returns the items whose files are nearest: by the folders that they share, then by an equal
   * name before the ending, then by lying side by side.
   */
  public static <T> List<T> nearest(Path from, Collection<T> items, Function<T, Path> file) {
    if (items.size() < 2) {
      return List.copyOf(items);
    }
    var nearest = new ArrayList<T>();
    int best = 0;
    for (T item : items) {
      int score = score(from, file.apply(item));
      if (score > best) {
        best = score;
        nearest.clear();
      }
      if (score == best) {
        nearest.add(item);
      }
    }
    return nearest;
  }

  /** Returns whether two files lie side by side, or have the same name before the ending. */
  public static boolean areCompanions(Path one, Path other) {
    return score(one, other) % 4 > 0;
  }

  /** Returns one path for all the names of a file, links included, whether it exists yet or not. */
  public static Path identity(Path file) {
    Path absolute = file.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null
          ? absolute
          : identity(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  /** Returns a path from the root, with no dots in it. */
  public static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static int score(Path one, Path other) {
    Path a = absolute(one);
    Path b = absolute(other);
    int shared = 0;
    while (shared < Math.min(a.getNameCount(), b.getNameCount()) - 1
        && a.getName(shared).equals(b.getName(shared))) {
      shared++;
    }
    boolean beside = shared == a.getNameCount() - 1 && shared == b.getNameCount() - 1;
    return 4 * shared + (stem(a).equals(stem(b)) ? 2 : 0) + (beside ? 1 : 0);
  }

  private static String stem(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    name = name.endsWith(".xml") ? name.substring(0, name.length() - 4) : name;
    name = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    return name.endsWith(".mesh") ? name.substring(0, name.length() - 5) : name;
  }
}
