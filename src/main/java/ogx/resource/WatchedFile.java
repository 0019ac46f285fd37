package ogx.resource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** An input that a plan relies on, and a test of whether it is still as it was read. */
record WatchedFile(Path file, BooleanSupplier unchanged) {
  static WatchedFile fromNowOn(Path file) {
    List<?> before = stamp(file);
    return new WatchedFile(file, () -> before.equals(stamp(file)));
  }

  static WatchedFile holding(Path file, byte[] bytes) {
    return new WatchedFile(file, () -> holds(file, bytes));
  }

  /** Returns what changes along with a file's content. A missing file or a pipe has none. */
  private static List<?> stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return now.isRegularFile()
          ? Arrays.asList(now.size(), now.lastModifiedTime(), now.fileKey())
          : List.of();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static boolean holds(Path file, byte[] bytes) {
    try {
      return Arrays.equals(bytes, Files.readAllBytes(file));
    } catch (IOException e) {
      return false;
    }
  }
}
