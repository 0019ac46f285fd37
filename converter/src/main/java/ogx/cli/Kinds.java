package ogx.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Nearness;
import ogx.io.Refusal;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Picks the scripts, meshes and skeletons among files. */
final class Kinds {
  private Kinds() {}

  /**
   * Returns the files that were named one by one, whatever they are, and the wanted ones among the
   * rest. It refuses to find none.
   */
  static List<Resource> pickAll(
      Resources resources, List<Path> paths, Predicate<String> wanted, String what) {
    var singles = new HashSet<>(paths);
    // A resources.cfg may list the folder that it lies in.
    singles.removeIf(Resources::isLocation);
    List<Resource> files =
        resources.named().stream()
            .filter(file -> wanted.test(file.name()) || singles.contains(file.path()))
            .toList();
    requireSome(files, paths, what);
    return files;
  }

  /** Picks in the same way, but a file that links give several names comes once. */
  static List<Resource> pick(
      Resources resources, List<Path> paths, Predicate<String> wanted, String what) {
    var seen = new HashSet<Path>();
    return pickAll(resources, paths, wanted, what).stream()
        .filter(file -> seen.add(Nearness.identity(file.path())))
        .toList();
  }

  /** Refuses a folder, for the commands that work on one file. */
  static void requireFile(Path path) {
    if (Files.isDirectory(path)) {
      throw new Refusal(
          FileCode.CANNOT_READ,
          Place.of(path.toString()),
          "it is a folder",
          "name one mesh or skeleton");
    }
  }

  /** Refuses folders in which nothing was found to work on. */
  static void requireSome(List<?> found, List<Path> paths, String what) {
    if (found.isEmpty()) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          Place.of(paths.get(0).toString()),
          "there are no " + what + " here");
    }
  }
}
