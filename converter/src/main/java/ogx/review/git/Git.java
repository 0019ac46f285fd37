package ogx.review.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.DiffCode;
import ogx.io.Names;
import ogx.io.Refusal;

/** Runs git in a repository. No shell is involved, and no name from a commit is an argument. */
public record Git(Path folder) {
  /** The two commits of a range. */
  public record Range(String before, String after) {}

  /** Resolves {@code A..B}, {@code A...B} (from the merge base) or {@code A} (up to HEAD). */
  public Range range(String text) throws IOException {
    boolean fromBase = text.contains("...");
    String[] ends = text.split(fromBase ? "\\.\\.\\." : "\\.\\.", 2);
    String before = commit(ends[0]);
    String after = commit(ends.length > 1 ? ends[1] : "");
    return new Range(fromBase ? line("merge-base", before, after) : before, after);
  }

  String commit(String name) throws IOException {
    String revision = name.isEmpty() ? "HEAD" : name;
    line("rev-parse", "--git-dir");
    try {
      return line("rev-parse", "--verify", "--end-of-options", revision + "^{commit}");
    } catch (Refusal unknown) {
      throw new Refusal(
          DiffCode.GIT_FAILED,
          Place.of(revision),
          "the repository has no such commit",
          "a shallow clone, as in CI, needs `git fetch --unshallow`");
    }
  }

  /** Returns a git that runs at the top of the working tree. */
  public Git root() throws IOException {
    return new Git(folder.resolve(line("rev-parse", "--show-cdup")));
  }

  /** Returns whether tracked files have changes that are not committed. */
  public boolean isDirty() throws IOException {
    return line("rev-parse", "--is-inside-work-tree").equals("true")
        && !line("--no-optional-locks", "status", "--porcelain", "--untracked-files=no").isEmpty();
  }

  /**
   * Returns the paths that match any pathspec, in the two commits, the index or the working tree.
   */
  public Set<String> matching(Range commits, List<String> pathspecs) throws IOException {
    var paths = new HashSet<String>();
    // Unlike ls-tree, a diff against the empty tree takes every kind of pathspec.
    String nothing = line("hash-object", "-t", "tree", "--stdin");
    for (String commit : List.of(commits.before(), commits.after())) {
      paths.addAll(
          records(with(pathspecs, "diff-tree", "-r", "--name-only", "-z", nothing, commit, "--")));
    }
    paths.addAll(
        records(
            with(
                pathspecs,
                "ls-files",
                "--cached",
                "--others",
                "--exclude-standard",
                "--full-name",
                "-z",
                "--")));
    if (paths.isEmpty()) {
      throw new Refusal(
          DiffCode.GIT_FAILED,
          Place.of(String.join(" ", pathspecs)),
          "no file of the repository has such a path");
    }
    return paths;
  }

  private static String[] with(List<String> last, String... first) {
    return Stream.concat(Stream.of(first), last.stream()).toArray(String[]::new);
  }

  /** Returns git's own patch between two files on disk. */
  byte[] compare(String before, String after, boolean colour) throws IOException {
    return run(
        1,
        "diff",
        "--no-index",
        "--no-ext-diff",
        "--no-textconv",
        colour ? "--color=always" : "--no-color",
        "--",
        before,
        after);
  }

  /** Returns the records of an output in which a zero byte ends each. */
  List<String> records(String... arguments) throws IOException {
    return Stream.of(Names.decode(run(0, arguments)).split("\0", -1))
        .filter(record -> !record.isEmpty())
        .toList();
  }

  ProcessBuilder command(String... arguments) {
    return new ProcessBuilder(with(List.of(arguments), "git", "-C", folder.toString()));
  }

  /** Returns the output as text, without its line end. */
  public String line(String... arguments) throws IOException {
    return new String(run(0, arguments), UTF_8).stripTrailing();
  }

  private byte[] run(int worstStatus, String... arguments) throws IOException {
    Process process;
    try {
      process = command(arguments).start();
    } catch (IOException e) {
      throw new Refusal(
          DiffCode.GIT_FAILED,
          Place.of("git"),
          "it cannot be started",
          "install git and put it on the PATH");
    }
    try (InputStream out = process.getInputStream();
        InputStream err = process.getErrorStream()) {
      process.getOutputStream().close();
      var complaint = new FutureTask<>(err::readAllBytes);
      new Thread(complaint).start();
      byte[] bytes = out.readAllBytes();
      String message = new String(complaint.get(), UTF_8).strip();
      if (process.waitFor() > worstStatus) {
        throw new Refusal(
            DiffCode.GIT_FAILED,
            Place.of("git " + arguments[0]),
            message.lines().findFirst().orElse("it found nothing"));
      }
      return bytes;
    } catch (ExecutionException e) {
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("git was interrupted");
    }
  }
}
