package ogx.resource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.FileNames;
import ogx.io.Nearest;
import org.jspecify.annotations.Nullable;

/**
 * The files of a project, which find one another by name as they do in Ogre. They are listed once,
 * so make one for a whole run. It is thread-safe.
 *
 * <pre>{@code
 * Resources media = Resources.open(List.of(Path.of("resources.cfg")), diagnostics);
 * for (Resource file : media.named()) {
 *   Optional<Resource> image = media.find("wood.png", file);
 * }
 * }</pre>
 */
public final class Resources {
  private final List<Resource> named;
  private final List<Resource> others;
  private final List<Resource> singles;
  private final List<Diagnostic> unread;
  private final Map<List<String>, Nearest<Resource>> namesakes = new ConcurrentHashMap<>();
  private @Nullable Index index;

  /** All that can be looked up. It is made on first need, since many commands look nothing up. */
  private record Index(
      List<Resource> all, Map<String, List<Resource>> byLowerName, List<Diagnostic> unread) {}

  private Resources(
      List<Resource> named,
      List<Resource> others,
      List<Resource> singles,
      List<Diagnostic> unread) {
    this.named = List.copyOf(named);
    this.others = List.copyOf(others);
    this.singles = List.copyOf(singles);
    this.unread = List.copyOf(unread);
  }

  /** Lists some paths, with no further places to look in. */
  public static Resources open(List<Path> paths, Diagnostics diagnostics) throws IOException {
    return open(paths, List.of(), diagnostics);
  }

  /**
   * Lists files, folders at any depth, zips and {@code resources.cfg} files. Hidden files are left
   * out, and a linked folder is entered once. Whatever inside them cannot be read is a warning.
   *
   * @param paths what a command works on
   * @param lookIn further folders, zips and {@code resources.cfg} files, in which names are only
   *     looked up
   * @throws IOException if one of these folders, zips or lists cannot itself be read
   */
  public static Resources open(List<Path> paths, List<Path> lookIn, Diagnostics diagnostics)
      throws IOException {
    var listing = new Listing(diagnostics);
    for (Path path : paths) {
      listing.add(path);
    }
    List<Resource> named = List.copyOf(listing.files);
    for (Path path : lookIn) {
      if (!Files.exists(path)) {
        throw new NoSuchFileException(path.toString());
      }
      listing.add(path);
    }
    return new Resources(named, List.copyOf(listing.files), listing.singles, listing.unread.all());
  }

  /** Returns files that were listed elsewhere, such as those of a commit. */
  public static Resources of(List<Resource> files) {
    return new Resources(files, List.of(), List.of(), List.of());
  }

  /** Returns whether a path stands for many files: a folder, a zip or a {@code resources.cfg}. */
  public static boolean isLocation(Path path) {
    return Files.isDirectory(path) || Listing.isZip(path) || Listing.isConfiguration(path);
  }

  /** Returns the same named files, which now also find all those of {@code more}. */
  public Resources lookingIn(Resources more) {
    return new Resources(
        named,
        Stream.of(others, more.named, more.others).flatMap(List::stream).toList(),
        Stream.concat(singles.stream(), more.singles.stream()).toList(),
        Stream.concat(unread.stream(), more.unread.stream()).toList());
  }

  /** Returns these resources but for some files, which no name then finds. */
  public Resources without(Predicate<Resource> unwanted) {
    return new Resources(
        named.stream().filter(unwanted.negate()).toList(),
        all().stream().filter(unwanted.negate()).toList(),
        List.of(),
        unread());
  }

  /**
   * Returns the files to work on, in sorted order within each path. A zip that lies in a folder is
   * one of them, and its entries are not.
   */
  public List<Resource> named() {
    return named;
  }

  /**
   * Returns all that a name can find: the named files, those beside a file that was named alone,
   * those in the places to look in, and the entries of every zip among them.
   */
  public List<Resource> all() {
    return index().all;
  }

  /** Returns a warning for each folder, zip or line of a list whose files are missing from all. */
  public List<Diagnostic> unread() {
    return index().unread;
  }

  /** Returns every file whose name is the last part of this one, in any letter case. */
  public List<Resource> findAll(String name) {
    return index().byLowerName.getOrDefault(lower(FileNames.baseName(name)), List.of());
  }

  /**
   * Returns the file that a name in another file means. The best spelling wins: the exact one, then
   * any letter case, then the name without its folders. Of equal spellings the nearest file wins.
   * {@link Resource#isNamed} tells whether Ogre would accept the spelling too.
   */
  public Optional<Resource> find(String name, Resource from) {
    Optional<Resource> found = nearest(List.of(name), from);
    return found
        .filter(file -> file.isNamed(name, false))
        .or(() -> byPath(name, from))
        .or(() -> found);
  }

  /**
   * Finds a mesh or skeleton, which may be there as XML. To a binary the XML is a last resort. XML
   * is compiled together with its neighbours, so it takes the nearest in either form, XML first.
   */
  public Optional<Resource> findAsset(String name, Resource from) {
    return lower(from.name()).endsWith(".xml")
        ? nearest(List.of(name + ".xml", name), from).or(() -> find(name, from))
        : find(name, from).or(() -> find(name + ".xml", from));
  }

  private Optional<Resource> nearest(List<String> names, Resource from) {
    return namesakes
        .computeIfAbsent(
            names, unused -> new Nearest<>(bestSpelt(names), Resource::path, Resource::group))
        .to(from.path(), from.group())
        .stream()
        .findFirst();
  }

  private List<Resource> bestSpelt(List<String> names) {
    List<Resource> files = names.stream().flatMap(name -> findAll(name).stream()).toList();
    for (boolean anyCase : List.of(false, true)) {
      Predicate<Resource> spelt =
          file -> names.stream().anyMatch(name -> file.isNamed(name, anyCase));
      if (files.stream().anyMatch(spelt)) {
        return files.stream().filter(spelt).toList();
      }
    }
    return files;
  }

  /**
   * Follows a name with folders from the file that has it, as Ogre does within a location. What is
   * found may be quoted or embedded, so a name leads upwards only to a script of materials.
   */
  private static Optional<Resource> byPath(String name, Resource from) {
    if (from.file().isEmpty() || name.indexOf('/') < 0) {
      return Optional.empty();
    }
    try {
      Path steps = from.path().getFileSystem().getPath(name).normalize();
      boolean script = List.of("material", "program").contains(FileNames.ending(steps));
      return Optional.of(from.path().resolveSibling(steps))
          .filter(file -> steps.getRoot() == null && (script || !steps.startsWith("..")))
          .filter(Files::isRegularFile)
          .map(file -> Resource.of(file).inGroup(from.group()));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private synchronized Index index() {
    if (index == null) {
      var listing = new Listing(new Diagnostics());
      unread.forEach(listing.unread::add);
      listing.files.addAll(named);
      listing.files.addAll(others);
      addNeighbours(listing);
      listing.files.removeIf(file -> file.file().filter(path -> !Files.exists(path)).isPresent());
      for (Resource file : List.copyOf(listing.files)) {
        if (Listing.isZip(file.path()) && file.archive().isEmpty() && file.group().isEmpty()) {
          listing.addZip(file);
        }
      }
      var byLowerName = new HashMap<String, List<Resource>>();
      for (Resource file : listing.files) {
        byLowerName.computeIfAbsent(lower(file.name()), unused -> new ArrayList<>()).add(file);
      }
      byLowerName.replaceAll((name, files) -> List.copyOf(files));
      index = new Index(List.copyOf(listing.files), byLowerName, listing.unread.all());
    }
    return index;
  }

  private void addNeighbours(Listing listing) {
    var folders = new HashSet<Path>();
    for (Resource single : singles) {
      Path folder = single.path().resolveSibling("");
      if (folders.add(folder) && Files.isDirectory(folder)) {
        try {
          listing.addFlat(folder, folder, "");
        } catch (IOException e) {
          listing.cannotRead(Place.of(folder.toString()), "folder", e);
        }
      }
    }
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
