package ogx.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;

/** Recognises the small text file that Git LFS leaves in place of one that it has not fetched. */
public final class LfsPointer {
  /** How many of a file's first bytes tell. */
  public static final int TELLING_BYTES = 64;

  public static final String MESSAGE = "this is a Git LFS pointer, not the file itself";
  public static final String HINT = "run `git lfs pull`";

  private LfsPointer() {}

  /** Returns whether a file that starts with these bytes is a pointer. */
  public static boolean isStartOf(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, TELLING_BYTES), ISO_8859_1);
    return start.startsWith("version http") && start.contains("git-lfs");
  }

  /** Throws a {@link Refusal} if a file that starts with these bytes is a pointer. */
  public static void refuse(String file, byte[] bytes) {
    if (isStartOf(bytes)) {
      throw new Refusal(FileCode.UNKNOWN_FORMAT, Place.of(file), MESSAGE, HINT);
    }
  }

  /** Throws a {@link Refusal} for a pointer, and consumes nothing. */
  public static void refuse(Source source) throws IOException {
    refuse(source.name(), source.peek(TELLING_BYTES));
  }
}
