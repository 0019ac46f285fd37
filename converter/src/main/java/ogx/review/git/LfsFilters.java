package ogx.review.git;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.DiffCode;
import ogx.io.Refusal;

/**
 * Runs the filters of Git LFS in the current repository. Git gives a merge driver the pointers that
 * it stores, and stores what the driver leaves as it is.
 */
final class LfsFilters {
  private LfsFilters() {}

  /** Returns the file that a pointer stands for. Git LFS fetches it, as it would for a checkout. */
  static byte[] smudge(String path, byte[] pointer) throws IOException {
    return filter("smudge", path, pointer);
  }

  /** Stores a file in LFS, and returns its pointer. */
  static byte[] clean(String path, byte[] content) throws IOException {
    return filter("clean", path, content);
  }

  private static byte[] filter(String filter, String path, byte[] input) throws IOException {
    var builder =
        new ProcessBuilder("git", "lfs", filter, "--", path)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().remove("GIT_LFS_SKIP_SMUDGE");
    Process process = builder.start();
    try (InputStream output = process.getInputStream()) {
      // Both filters read all of their input before they write.
      try (OutputStream in = process.getOutputStream()) {
        in.write(input);
      }
      byte[] bytes = output.readAllBytes();
      if (process.waitFor() != 0) {
        throw new Refusal(
            DiffCode.GIT_FAILED,
            Place.of(path),
            "`git lfs " + filter + "` failed",
            "install Git LFS, run `git lfs fetch --all`, and merge again");
      }
      return bytes;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("git was interrupted");
    }
  }
}
