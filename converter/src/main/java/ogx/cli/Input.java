package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A file to work on.
 *
 * @param relative its path below the folder that the user named, or else just its name
 */
record Input(Path path, Path relative) {
  /**
   * Lists the files named, whatever they are, and those in the folders named whose file name is
   * wanted. A folder is listed in sorted order, without its hidden files and folders.
   */
  static List<Input> expand(List<Path> paths, Predicate<String> wanted) throws IOException {
    var inputs = new ArrayList<Input>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        addFolder(path, Path.of(""), wanted, inputs);
      } else {
        inputs.add(new Input(path, path.getFileName()));
      }
    }
    return inputs;
  }

  private static void addFolder(
      Path folder, Path below, Predicate<String> wanted, List<Input> inputs) throws IOException {
    List<Path> children;
    try (Stream<Path> listing = Files.list(folder)) {
      children = listing.sorted().toList();
    }
    for (Path child : children) {
      String name = child.getFileName().toString();
      Path relative = below.resolve(child.getFileName());
      if (name.startsWith(".")) {
        continue;
      }
      if (!Files.isDirectory(child)) {
        if (wanted.test(name)) {
          inputs.add(new Input(child, relative));
        }
      } else if (!Files.isSymbolicLink(child)) {
        addFolder(child, relative, wanted, inputs);
      }
    }
  }

  /** Returns the name under which reports mention it. */
  String name() {
    return path.toString();
  }
}
