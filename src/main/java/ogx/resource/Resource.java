package ogx.resource;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ogx.io.FileNames;
import ogx.io.Nearness;
import org.jspecify.annotations.Nullable;

/**
 * One file of a project, wherever it is kept: on disk, in a zip or in a commit. Two are equal if
 * they are the same entry of the same folder or zip, by whatever path each was reached.
 */
public final class Resource {
  /** Fetches a file that is not on disk. It may be called again, and from any thread. */
  @FunctionalInterface
  public interface Content {
    /** Returns the whole file. */
    byte[] read() throws IOException;
  }

  /** Where the bytes are. */
  interface Store {
    InputStream open() throws IOException;

    long size() throws IOException;
  }

  private final Path path;
  private final Path relative;
  private final String group;
  private final Object identity;
  private final @Nullable Store store;
  private final @Nullable Resource archive;

  Resource(
      Path path,
      Path relative,
      String group,
      Object identity,
      @Nullable Store store,
      @Nullable Resource archive) {
    this.path = path;
    this.relative = relative;
    this.group = group;
    this.identity = identity;
    this.store = store;
    this.archive = archive;
  }

  /** Returns a file on disk, which need not exist. */
  public static Resource of(Path file) {
    Path name = file.getFileName() == null ? file : file.getFileName();
    return new Resource(
        file, name, "", Nearness.identity(file.resolveSibling("")).resolve(name), null, null);
  }

  /**
   * Returns a file that is kept elsewhere, such as in a commit.
   *
   * @param path under which reports mention it
   * @param relative its path below the root of its tree
   */
  public static Resource of(Path path, Path relative, Content content) {
    return new Resource(path, relative, "", new Object(), new Fetched(content), null);
  }

  /** Returns the path that reports show. That of a zip's entry leads through the zip. */
  public Path path() {
    return path;
  }

  /** Returns its path below the folder, zip or tree that it was found in, or else its name. */
  public Path relative() {
    return relative;
  }

  /** Returns its name without any folder. */
  public String name() {
    return String.valueOf(path.getFileName());
  }

  /** Returns its section of a {@code resources.cfg}, or an empty string if it came from none. */
  public String group() {
    return group;
  }

  /** Returns its path if it is a file of its own on disk, which alone can be changed. */
  public Optional<Path> file() {
    return store == null ? Optional.of(path) : Optional.empty();
  }

  /** Returns the zip that holds it. */
  public Optional<Resource> archive() {
    return Optional.ofNullable(archive);
  }

  /** Returns a buffered stream, which the caller closes. */
  public InputStream open() throws IOException {
    return new BufferedInputStream(store == null ? Files.newInputStream(path) : store.open());
  }

  /** Returns its length in bytes. */
  public long size() throws IOException {
    return store == null ? Files.size(path) : store.size();
  }

  /** Returns its whole content. */
  public byte[] readAllBytes() throws IOException {
    try (InputStream in = open()) {
      return in.readAllBytes();
    }
  }

  /**
   * Returns whether a name, with any folders that it has, is how this file's path ends.
   *
   * @param anyCase whether letter case is ignored, as on Windows
   */
  public boolean isNamed(String name, boolean anyCase) {
    if (FileNames.baseName(name).equals(name)) {
      return anyCase ? name.equalsIgnoreCase(name()) : name.equals(name());
    }
    String tail = "/" + name.replace('\\', '/').replaceFirst("^(?:\\.\\.?/|/)++", "");
    String whole = Nearness.absolute(path).toString().replace('\\', '/');
    return whole.regionMatches(anyCase, whole.length() - tail.length(), tail, 0, tail.length());
  }

  Resource inGroup(String other) {
    return new Resource(path, relative, other, identity, store, archive);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Resource that && identity.equals(that.identity);
  }

  @Override
  public int hashCode() {
    return identity.hashCode();
  }

  /** Returns its path. */
  @Override
  public String toString() {
    return path.toString();
  }

  /** Keeps what was fetched while memory allows, since readers ask for the size and the bytes. */
  static final class Fetched implements Store {
    private final Content content;
    private SoftReference<byte[]> kept = new SoftReference<>(null);

    Fetched(Content content) {
      this.content = content;
    }

    private synchronized byte[] bytes() throws IOException {
      byte[] bytes = kept.get();
      if (bytes == null) {
        bytes = content.read();
        kept = new SoftReference<>(bytes);
      }
      return bytes;
    }

    @Override
    public InputStream open() throws IOException {
      return new ByteArrayInputStream(bytes());
    }

    @Override
    public long size() throws IOException {
      return bytes().length;
    }
  }
}
