package ogx.resource;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileNames;
import ogx.io.IoReasons;
import ogx.io.Names;
import ogx.io.SourceText;

/** Gathers the files of folders, zips and {@code resources.cfg} files, each file once. */
final class Listing {
  private static final int LONGEST_CONFIGURATION = 1 << 20;

  final Set<Resource> files = new LinkedHashSet<>();

  /** The files that were named one by one, whose neighbours can be looked up too. */
  final List<Resource> singles = new ArrayList<>();

  /** The folders and zips that hold files which are not in the listing. */
  final Diagnostics unread = new Diagnostics();

  private final Set<Path> entered = new HashSet<>();
  private final Diagnostics diagnostics;

  Listing(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  static boolean isZip(Path path) {
    return FileNames.ending(path).equals("zip");
  }

  static boolean isConfiguration(Path path) {
    return FileNames.ending(path).equals("cfg");
  }

  /** Adds what a path holds. Only a failure to read that path itself is thrown. */
  void add(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      addTree(path);
    } else if (isZip(path)) {
      files.addAll(ZipEntries.list(Resource.of(path)));
    } else if (isConfiguration(path)) {
      addConfiguration(path);
    } else {
      Resource file = Resource.of(path);
      files.add(file);
      singles.add(file);
    }
  }

  /** Links are followed last, so that a folder is listed under its own name if it can be. */
  private void addTree(Path root) throws IOException {
    Queue<Path> links = new ArrayDeque<>();
    enter(root, root, links);
    while (!links.isEmpty()) {
      enterOrReport(root, links.remove(), links);
    }
  }

  private void enter(Path root, Path folder, Queue<Path> links) throws IOException {
    Path real = folder.toRealPath();
    if (entered.add(real)) {
      for (Path child : children(folder)) {
        if (!Files.isDirectory(child)) {
          addFile(child, root.relativize(child), real, "");
        } else if (Files.isSymbolicLink(child)) {
          links.add(child);
        } else {
          enterOrReport(root, child, links);
        }
      }
    }
  }

  private void enterOrReport(Path root, Path folder, Queue<Path> links) {
    try {
      enter(root, folder, links);
    } catch (IOException e) {
      cannotRead(Place.of(folder.toString()), "folder", e);
    }
  }

  /** Adds the files of a folder, but not those of the folders in it. */
  void addFlat(Path folder, Path root, String group) throws IOException {
    Path real = folder.toRealPath();
    for (Path child : children(folder)) {
      if (!Files.isDirectory(child)) {
        Path below =
            root.toAbsolutePath().normalize().relativize(child.toAbsolutePath().normalize());
        addFile(child, below.startsWith("..") ? child.getFileName() : below, real, group);
      }
    }
  }

  /** A pipe or a device is left out, since reading one may never end. */
  private void addFile(Path file, Path relative, Path realFolder, String group) {
    if (Files.isRegularFile(file) || !Files.exists(file)) {
      files.add(
          new Resource(file, relative, group, realFolder.resolve(file.getFileName()), null, null));
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !String.valueOf(child.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Adds a zip's entries, or notes why it cannot be read. */
  void addZip(Resource zip) {
    try {
      files.addAll(ZipEntries.list(zip));
    } catch (IOException e) {
      cannotRead(Place.of(zip.toString()), "zip", e);
    }
  }

  /** Reads the lines as Ogre's {@code ConfigFile} does: {@code [Group]} and {@code Type=path}. */
  private void addConfiguration(Path file) throws IOException {
    if (Files.size(file) > LONGEST_CONFIGURATION) {
      throw new FileSystemException(file.toString(), null, "such a list may have 1 MiB at most");
    }
    var text = new SourceText(file.toString(), Names.decode(Files.readAllBytes(file)));
    if (text.text().indexOf('\0') >= 0) {
      throw new FileSystemException(
          file.toString(), null, "it is UTF-16, which Ogre does not read either; save it as UTF-8");
    }
    String group = "General";
    for (int number = 1; text.lineStart(number) < text.text().length(); number++) {
      String line =
          text.text().substring(text.lineStart(number), text.lineStart(number + 1)).strip();
      if (line.startsWith("[") && line.endsWith("]")) {
        group = line.substring(1, line.length() - 1);
      } else if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("@")) {
        addLocation(file, line, group, text.place(text.lineStart(number)));
      }
    }
  }

  private void addLocation(Path configuration, String line, String group, Place place) {
    String[] sides = line.split(" *[\t:=][\t:= ]*", 2);
    String type = sides[0].toLowerCase(Locale.ROOT);
    if (sides.length < 2 || !List.of("filesystem", "zip").contains(type)) {
      skip(FileCode.UNKNOWN_FORMAT, place, "`" + line + "` is neither FileSystem= nor Zip=");
      return;
    }
    Path root = configuration.resolveSibling("");
    try {
      Path location = root.resolve(sides[1].replace('\\', '/')).normalize();
      if (!Files.exists(location)) {
        diagnostics.warning(
            FileCode.CANNOT_READ,
            place,
            "`" + sides[1] + "` is not there",
            sides[1].matches(".*[\"#].*")
                ? "Ogre takes quotes, and a `#` after the start of a line, as part of the path"
                : "paths start at the folder of " + configuration.getFileName());
      } else if (type.equals("zip")) {
        addZip(Resource.of(location).inGroup(group));
      } else {
        addFlat(location, root, group);
      }
    } catch (IOException e) {
      cannotRead(place, "folder", e);
    } catch (InvalidPathException e) {
      skip(FileCode.CANNOT_READ, place, "`" + sides[1] + "` is no path on this system");
    }
  }

  void cannotRead(Place place, String what, IOException e) {
    skip(FileCode.CANNOT_READ, place, "cannot read this " + what + ": " + IoReasons.of(e));
  }

  private void skip(FileCode code, Place place, String message) {
    unread.warning(code, place, message);
    diagnostics.warning(code, place, message);
  }
}
