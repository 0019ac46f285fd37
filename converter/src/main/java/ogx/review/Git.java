package ogx.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.DiffCode;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;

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

  private String commit(String name) throws IOException {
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

  /** Lists a commit's plain files. */
  public List<Entry> files(String commit) throws IOException {
    var entries = new ArrayList<Entry>();
    for (String record :
        Names.decode(run("ls-tree", "-r", "-z", "--full-tree", commit)).split("\0", -1)) {
      if (record.startsWith("100")) {
        int tab = record.indexOf('\t');
        String id = record.substring(record.lastIndexOf(' ', tab) + 1, tab);
        String path = record.substring(tab + 1);
        entries.add(
            new Entry(
                path,
                id,
                () -> Source.of(commit.substring(0, 7) + ":" + path, run("cat-file", "blob", id))));
      }
    }
    return entries;
  }

  /** Returns the output as text, without its line end. */
  public String line(String... arguments) throws IOException {
    return new String(run(arguments), UTF_8).stripTrailing();
  }

  private byte[] run(String... arguments) throws IOException {
    var command = new ArrayList<>(List.of("git", "-C", folder.toString()));
    command.addAll(List.of(arguments));
    Process process;
    try {
      process = new ProcessBuilder(command).start();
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
      if (process.waitFor() != 0) {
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
