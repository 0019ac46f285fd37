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

  /** A failure to write, which names the target and not the temporary file. */
  public static final class WriteException extends IOException {
    private static final long serialVersionUID = 1;

    private final String target;
    private final IOException reason;

    WriteException(Path target, IOException reason) {
      super("cannot write " + target, reason);
      this.target = target.toString();
      this.reason = reason;
    }

    public String target() {
      return target;
    }

    public IOException reason() {
      return reason;
    }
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
      throw new WriteException(target, e);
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
