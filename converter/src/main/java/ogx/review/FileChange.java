package ogx.review;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Severity;
import ogx.diff.Change;
import ogx.resource.Resource;
import ogx.review.git.TreeEntry;

/** What changed in one file of a {@link Review}. */
public final class FileChange {
  private final FilePair pair;
  private final List<Change> changes;
  private final List<Diagnostic> problems;

  FileChange(FilePair pair, List<Change> changes, List<Diagnostic> problems) {
    this.pair = pair;
    this.changes = changes.stream().map(change -> change.inFile(pair.path())).toList();
    this.problems = List.copyOf(problems);
  }

  /** Returns its new path, or its old one if it was removed. */
  public String path() {
    return pair.path();
  }

  /** Returns its path on the old side, or nothing if it was added. */
  public Optional<String> oldPath() {
    return Optional.ofNullable(pair.before()).map(TreeEntry::path);
  }

  /** Returns its path on the new side, or nothing if it was removed. */
  public Optional<String> newPath() {
    return Optional.ofNullable(pair.after()).map(TreeEntry::path);
  }

  /** Returns its old version, which can be read until its {@link Snapshot} is closed. */
  public Optional<Resource> oldFile() {
    return Optional.ofNullable(pair.before()).map(TreeEntry::file);
  }

  /** Returns its new version; see {@link #oldFile}. */
  public Optional<Resource> newFile() {
    return Optional.ofNullable(pair.after()).map(TreeEntry::file);
  }

  /** Returns the edits of it, folded as {@link ogx.diff.Diff#causes} are. */
  public List<Change> changes() {
    return changes;
  }

  /** Returns what was reported while it was read. */
  public List<Diagnostic> problems() {
    return problems;
  }

  /** Returns whether both versions could be read, so that the changes are the whole story. */
  public boolean isComplete() {
    return problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR);
  }

  /** Returns whether ogx reads files of this kind. Of others it says only that they changed. */
  public boolean isKnown() {
    return pair.kind() != FilePair.Content.OTHER;
  }

  /** Returns whether more than order, storage and noise changed. */
  public boolean differs() {
    return !changes.stream().allMatch(Change::isStorageOnly);
  }

  FilePair pair() {
    return pair;
  }

  /** Returns its path, or {@code old -> new} if that changed. */
  @Override
  public String toString() {
    return oldPath().filter(old -> !old.equals(path())).map(old -> old + " -> ").orElse("")
        + path();
  }
}
