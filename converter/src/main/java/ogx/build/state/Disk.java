package ogx.build.state;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.io.Sha256;
import ogx.resource.ChangeSet;

/**
 * The files as one build first saw them. All that the build asks goes through here, so its stamps
 * are the whole of what the result depends on. It is thread-safe.
 *
 * <p>A file is known by its key: its path from the project's folder, which may thus be moved.
 */
public final class Disk {
  /** The digest of a file that is not there. */
  public static final String MISSING = "-";

  private static final int DIGEST_BYTES = 16;

  /** A stamp, and the digest that the file then had, if anybody asked. */
  public record Mark(String stamp, String digest) {}

  private final Path root;
  private final List<String> prefixes;
  private final Map<String, Mark> earlier = new HashMap<>();
  private final Map<String, String> glanced = new ConcurrentHashMap<>();
  private final Map<String, String> stamps = new ConcurrentHashMap<>();
  private final Map<String, String> digests = new ConcurrentHashMap<>();
  private final Map<String, List<String>> listings = new ConcurrentHashMap<>();
  private final Map<String, Map<String, List<String>>> byLowerName = new ConcurrentHashMap<>();

  private final Set<String> unreadable = new ConcurrentSkipListSet<>();

  public Disk(Path root) {
    this.root = root;
    this.prefixes =
        List.of(slashed(root.toAbsolutePath()) + "/", slashed(Nearness.absolute(root)) + "/");
  }

  /** Keeps any {@code ..}, which leads elsewhere after a linked folder. */
  public String key(Path path) {
    String whole = slashed(path.toAbsolutePath());
    whole = whole.endsWith("/.") ? whole.substring(0, whole.length() - 2) : whole;
    for (String prefix : prefixes) {
      if ((whole + "/").startsWith(prefix)) {
        return whole.substring(Math.min(prefix.length(), whole.length()));
      }
    }
    return whole;
  }

  public static String child(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  /** Returns the path by which the working folder reaches a file. */
  public Path path(String key) {
    return root.resolve(key);
  }

  private static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  public String stamp(String key) {
    String stamp = stamps.get(key);
    if (stamp == null) {
      String found = glanced.containsKey(key) ? glanced.getOrDefault(key, "") : stampNow(key);
      stamp = stamps.putIfAbsent(key, found);
      return stamp == null ? found : stamp;
    }
    return stamp;
  }

  /** Returns a stamp that does not tell how recent it was. */
  public String settledStamp(String key) {
    return Stamps.settled(stamp(key));
  }

  private String stampNow(String key) {
    try {
      return Stamps.of(path(key));
    } catch (InvalidPathException e) {
      return Stamps.ABSENT;
    }
  }

  /** Returns what stands for a file's content. It is read only if its stamp has changed. */
  public String digest(String key) {
    return digests.computeIfAbsent(key, this::findDigest);
  }

  private String findDigest(String key) {
    String stamp = stamp(key);
    Mark mark = earlier.get(key);
    if (!Stamps.isFile(stamp)) {
      return MISSING;
    } else if (mark != null && !mark.digest.isEmpty() && Stamps.prove(mark.stamp, stamp)) {
      return mark.digest;
    }
    try (InputStream in = Files.newInputStream(path(key))) {
      return copy(in::transferTo, OutputStream.nullOutputStream());
    } catch (IOException e) {
      return "unreadable";
    }
  }

  /** Writes some content, and returns its digest. */
  public static String copy(ChangeSet.Content content, OutputStream out) throws IOException {
    var digesting = new DigestOutputStream(out, Sha256.start());
    content.writeTo(digesting);
    return HexFormat.of().formatHex(digesting.getMessageDigest().digest(), 0, DIGEST_BYTES);
  }

  public static String digestOf(String text) {
    return Sha256.hex(Names.encode(text)).substring(0, 2 * DIGEST_BYTES);
  }

  /** Returns the names in a folder that are this one in any letter case. */
  public List<String> namesakes(String folder, String name) {
    return byLowerName
        .computeIfAbsent(
            folder, unused -> listing(folder).stream().collect(Collectors.groupingBy(Disk::lower)))
        .getOrDefault(lower(name), List.of());
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** Returns the names in a folder, sorted, without the hidden ones. */
  public List<String> names(String folder) {
    return listing(folder).stream().filter(name -> !name.startsWith(".")).toList();
  }

  /** Returns the folders in or below one that a walk could not list or enter. */
  public List<String> unreadableIn(String folder) {
    return unreadable.stream().filter(key -> (key + "/").startsWith(child(folder, ""))).toList();
  }

  private List<String> listing(String folder) {
    return listings.computeIfAbsent(folder, this::list);
  }

  /** The old API, which makes no path of each name, takes a fraction of the time. */
  private List<String> list(String folder) {
    String[] names =
        Stamps.isFolder(stamp(folder)) ? path(folder).toAbsolutePath().toFile().list() : null;
    if (names == null) {
      if (Stamps.isFolder(stamp(folder))) {
        unreadable.add(folder);
      }
      return List.of();
    }
    Arrays.sort(names);
    return Arrays.asList(names);
  }

  /**
   * Returns the files down to some depth in a folder, in order. A linked folder is entered once.
   */
  public List<String> walk(String folder, int depth) {
    var files = new ArrayList<String>();
    walk(folder, depth, new HashSet<>(), files);
    return files;
  }

  private void walk(String folder, int depth, Set<Path> entered, List<String> files) {
    if (depth > 0 && entered.add(Nearness.identity(path(folder)))) {
      for (String name : names(folder)) {
        String key = child(folder, name);
        if (Stamps.isFolder(stamp(key))) {
          walk(key, depth - 1, entered, files);
        } else if (Stamps.isFile(stamp(key))) {
          files.add(key);
        } else if (!Files.isExecutable(path(folder).toAbsolutePath())) {
          // It can be listed but not entered, so all its files seem to be gone.
          unreadable.add(folder);
        }
      }
    }
  }

  /** Looks again at what the build itself has just written or removed. */
  public void wrote(String key, String digest) {
    stamps.put(key, Stamps.settled(stampNow(key)));
    digests.put(key, digest);
    listings.remove(key);
    byLowerName.remove(key);
  }

  /** Takes the marks of the last build, which spare reading the files that still have them. */
  public void recall(Map<String, Mark> marks) {
    earlier.putAll(marks);
  }

  /** Returns whether all files of the last build are as they were. If so, they are this one's. */
  public boolean isAsRecalled() {
    for (Map.Entry<String, Mark> file : earlier.entrySet()) {
      String now = stampNow(file.getKey());
      glanced.put(file.getKey(), now);
      if (!Stamps.prove(file.getValue().stamp, now)) {
        return false;
      }
    }
    stamps.putAll(glanced);
    return true;
  }

  /** Drops the stamps that only {@link #isAsRecalled} took, since they may be old by now. */
  public void forgetGlances() {
    glanced.clear();
  }

  /** Returns all that was looked at. */
  public Map<String, Mark> marks() {
    var marks = new HashMap<String, Mark>();
    stamps.forEach((key, stamp) -> marks.put(key, new Mark(stamp, digests.getOrDefault(key, ""))));
    return marks;
  }

  /** Returns the new stamp of all that has changed since it was looked at. */
  public Map<String, String> changes() {
    var changes = new HashMap<String, String>();
    stamps.forEach(
        (key, stamp) -> {
          String now = Stamps.settled(stampNow(key));
          if (!now.equals(Stamps.settled(stamp))) {
            changes.put(key, now);
          }
        });
    return changes;
  }
}
