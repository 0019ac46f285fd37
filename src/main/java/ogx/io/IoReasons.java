package ogx.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;

/** Says why reading or writing failed, without the file's name. */
public final class IoReasons {
  private IoReasons() {}

  public static String of(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof NotDirectoryException) {
      return "it is no folder";
    } else if (e instanceof FileSystemException system) {
      return Objects.requireNonNullElse(system.getReason(), "a file is in the way");
    }
    return Objects.requireNonNullElse(e.getMessage(), e.toString());
  }

  /** Reports a failure at the file that it names, or else at the given one. */
  public static void report(IOException e, String file, Diagnostics diagnostics) {
    if (e instanceof WriteFailure failed) {
      diagnostics.error(
          FileCode.CANNOT_WRITE,
          Place.of(failed.target()),
          "cannot write it: " + of(failed.reason()));
    } else {
      String culprit =
          e instanceof FileSystemException named && named.getFile() != null
              ? named.getFile()
              : file;
      diagnostics.error(FileCode.CANNOT_READ, Place.of(culprit), "cannot read it: " + of(e));
    }
  }
}
