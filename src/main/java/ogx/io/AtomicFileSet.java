package ogx.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files that belong together, so that a failure leaves every one of them as it was. */
public final class AtomicFileSet {
  /**
   * A file on its way into place.
   *
   * @param old a copy of what the target held, or nothing if it is new
   */
  private record Staged(Path target, Path fresh, Optional<Path> old) {}

  private AtomicFileSet() {}

  public static void write(Map<Path, byte[]> files) throws IOException {
    var contents = new LinkedHashMap<Path, AtomicFiles.Content>();
    files.forEach((path, bytes) -> contents.put(path, out -> out.write(bytes)));
    writeAll(contents);
  }

  /** Writes all beside their targets before it renames any, and undoes the renames if one fails. */
  public static void writeAll(Map<Path, AtomicFiles.Content> files) throws IOException {
    var staged = new ArrayList<Staged>();
    var leftovers = new ArrayList<Path>();
    try {
      for (Map.Entry<Path, AtomicFiles.Content> file : files.entrySet()) {
        staged.add(stage(file.getKey(), file.getValue(), leftovers));
      }
      for (int done = 0; done < staged.size(); done++) {
        try {
          Files.move(
              staged.get(done).fresh(), staged.get(done).target(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
          undo(staged.subList(0, done), leftovers);
          throw new WriteFailure(staged.get(done).target(), e);
        }
      }
    } finally {
      for (Path leftover : leftovers) {
        Files.deleteIfExists(leftover);
      }
    }
  }

  private static Staged stage(Path named, AtomicFiles.Content content, List<Path> leftovers)
      throws IOException {
    try {
      boolean exists = Files.exists(named);
      if (exists && !Files.isRegularFile(named)) {
        throw new IOException("it is not a plain file");
      }
      Path target = exists ? named.toRealPath() : named.toAbsolutePath();
      if (!Files.isDirectory(target.resolveSibling(""))) {
        Files.createDirectories(target.resolveSibling(""));
      }
      String stem = ".ogx-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
      Path fresh = target.resolveSibling(stem + ".tmp");
      leftovers.add(fresh);
      try (OutputStream out = Files.newOutputStream(fresh, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(out);
      }
      if (!exists) {
        return new Staged(target, fresh, Optional.empty());
      }
      Path old = target.resolveSibling(stem + ".old");
      leftovers.add(old);
      keep(target, old);
      var posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (posix != null) {
        Files.setPosixFilePermissions(fresh, posix.readAttributes().permissions());
      }
      return new Staged(target, fresh, Optional.of(old));
    } catch (IOException e) {
      throw new WriteFailure(named, e);
    }
  }

  /** A second name takes no room on a full disk, but not every file system has them. */
  private static void keep(Path file, Path spare) throws IOException {
    try {
      Files.createLink(spare, file);
    } catch (IOException | UnsupportedOperationException e) {
      Files.copy(file, spare, StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  private static void undo(List<Staged> moved, List<Path> leftovers) throws IOException {
    // Should this fail too, the copies are all that is left of the old files.
    moved.forEach(file -> file.old().ifPresent(leftovers::remove));
    for (Staged file : moved) {
      if (file.old().isPresent()) {
        Files.move(file.old().get(), file.target(), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.delete(file.target());
      }
    }
  }
}
