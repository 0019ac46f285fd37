package ogx.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file beside its target and renames it into place, so that a failure loses nothing. */
public final class AtomicFiles {
  /** What goes into a file. The stream is unbuffered, and is closed by the caller. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFiles() {}

  public static void write(Path target, byte[] bytes) throws IOException {
    write(target, out -> out.write(bytes));
  }

  /** Creates missing folders, follows a symbolic link, and keeps an old file's permissions. */
  public static void write(Path target, Content content) throws IOException {
    try {
      if (!Files.exists(target)) {
        Path folder = target.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        replace(target, content);
      } else if (Files.isRegularFile(target)) {
        replace(target.toRealPath(), content);
      } else {
        // A device or a pipe must not be replaced; a folder fails here with the system's message.
        try (OutputStream out = Files.newOutputStream(target)) {
          content.writeTo(out);
        }
      }
    } catch (IOException e) {
      throw new WriteFailure(target, e);
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    Path partial =
        target.resolveSibling(
            ".ogx-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    try {
      try (OutputStream out = Files.newOutputStream(partial, CREATE_NEW, WRITE)) {
        content.writeTo(out);
      }
      var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(partial, old.readAttributes().permissions());
      }
      Files.move(partial, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
