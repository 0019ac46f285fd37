package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import ogx.review.Snapshot;
import ogx.review.git.Git;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code diff} that choose two trees of a repository. */
final class GitRangeOptions {
  /** The two sides, which the caller closes. */
  record Sides(Snapshot before, Snapshot after) {}

  @Option(
      names = "--git",
      paramLabel = "A..B",
      description =
          "Compare two commits. A...B starts at their merge base, and A alone ends at HEAD.")
  @Nullable String range;

  @Option(names = "--worktree", description = "With --git REV, compare REV with the working tree.")
  boolean worktree;

  @Option(names = "--staged", description = "With --git REV, compare REV with what is staged.")
  boolean staged;

  @Option(
      names = "-C",
      paramLabel = "DIR",
      description = "The repository for --git, if it is not here.")
  Path repository = Path.of(".");

  /** Returns what is wrong with them, if anything is. */
  Optional<String> mistake() {
    if (worktree && staged) {
      return Optional.of("choose one of --worktree and --staged");
    } else if ((worktree || staged)
        && (range == null || (range.contains("..") && !range.endsWith("...")))) {
      return Optional.of(
          "--worktree and --staged need one commit, as in --git HEAD, or --git main... for the merge base");
    }
    return Optional.empty();
  }

  /** Lists both trees, of which only those files are compared that match any given pathspecs. */
  Sides open(String text, List<String> paths, Console console) throws IOException {
    var git = new Git(repository);
    Git.Range commits = git.range(text);
    var diagnostics = new Diagnostics();
    Optional<Snapshot> before = Snapshot.ofCommit(repository, commits.before(), diagnostics);
    Optional<Snapshot> after =
        worktree
            ? Snapshot.ofWorkTree(repository, diagnostics)
            : staged
                ? Snapshot.ofIndex(repository, diagnostics)
                : Snapshot.ofCommit(repository, commits.after(), diagnostics);
    console.report(diagnostics);
    var sides =
        new Sides(
            before.orElseThrow(Refusal::alreadyReported),
            after.orElseThrow(Refusal::alreadyReported));
    if (paths.isEmpty()) {
      return sides;
    }
    Set<String> matching = git.matching(commits, paths);
    return new Sides(sides.before.only(matching::contains), sides.after.only(matching::contains));
  }

  /** Returns what a page calls the old and the new side. */
  List<String> namesOf(String text) {
    String[] ends = text.split("\\.{2,3}", 2);
    String first = ends[0].isEmpty() ? "HEAD" : ends[0];
    String second = ends.length < 2 || ends[1].isEmpty() ? "HEAD" : ends[1];
    return List.of(
        text.contains("...") ? "merge base with " + first : first,
        worktree ? "working tree" : staged ? "staged" : second);
  }

  /** Tells someone who compared two equal commits how to see the edits that they probably meant. */
  void hintAtUncommitted(Console console) throws IOException {
    if (range != null && !worktree && !staged && new Git(repository).isDirty()) {
      console
          .err()
          .print(
              "nothing changed between these commits\n  hint: for changes that are not committed, run `ogx diff --git HEAD --worktree` or `--staged`\n");
    }
  }
}
