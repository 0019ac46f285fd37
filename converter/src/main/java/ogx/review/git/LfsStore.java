package ogx.review.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.io.LfsPointer;
import org.jspecify.annotations.Nullable;

/** The objects that Git LFS has fetched. They are read directly, so nothing is ever downloaded. */
final class LfsStore {
  private static final Pattern ID = Pattern.compile("(?m)^oid sha256:([0-9a-f]{64})\r?$");
  private static final int LONGEST_POINTER = 1024;

  private final Git git;
  private @Nullable Path objects;

  LfsStore(Git git) {
    this.git = git;
  }

  /** Returns the content that a pointer in a commit stands for, and any other bytes as they are. */
  byte[] resolve(byte[] stored, String commit) throws IOException {
    if (stored.length > LONGEST_POINTER || !LfsPointer.isStartOf(stored)) {
      return stored;
    }
    Matcher pointer = ID.matcher(new String(stored, ISO_8859_1));
    if (!pointer.find()) {
      return stored;
    }
    String id = pointer.group(1);
    Path object = objects().resolve(Path.of(id.substring(0, 2), id.substring(2, 4), id));
    if (!Files.isRegularFile(object)) {
      List<String> remotes = git.line("remote").lines().toList();
      String remote = remotes.isEmpty() || remotes.contains("origin") ? "origin" : remotes.get(0);
      throw new IOException(
          "Git LFS has not fetched it; run `git lfs fetch " + remote + " " + commit + "`");
    }
    return Files.readAllBytes(object);
  }

  private synchronized Path objects() throws IOException {
    if (objects == null) {
      objects =
          git.folder()
              .resolve(git.line("rev-parse", "--git-common-dir"))
              .resolve(git.line("config", "--default", "lfs", "--get", "lfs.storage"))
              .resolve("objects");
    }
    return objects;
  }
}
