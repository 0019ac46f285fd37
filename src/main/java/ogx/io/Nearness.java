package ogx.io;

import java.io.IOException;
import java.nio.file.Path;

/** The forms of a path in which files can be compared. */
public final class Nearness {
  private Nearness() {}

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
}
