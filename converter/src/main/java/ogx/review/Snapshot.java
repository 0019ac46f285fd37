package ogx.review;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.review.git.Git;
import ogx.review.git.GitTree;
import ogx.review.git.TreeEntry;

/** One side of a {@link Review}. One from git reads its files on demand, until it is closed. */
public final class Snapshot implements Closeable {
  private final List<TreeEntry> entries;
  private final Resources resources;
  private final Predicate<String> chosen;
  private final Runnable closer;
  private final boolean oneFile;

  private Snapshot(
      List<TreeEntry> entries,
      Resources resources,
      Predicate<String> chosen,
      Runnable closer,
      boolean oneFile) {
    this.oneFile = oneFile;
    this.entries = entries;
    this.resources = resources;
    this.chosen = chosen;
    this.closer = closer;
  }

  /** Returns the {@linkplain Resources#named named} files of a folder, zip or resources.cfg. */
  public static Snapshot of(Resources resources) {
    List<TreeEntry> entries =
        resources.named().stream()
            .map(file -> new TreeEntry(slashed(file.relative()), "", "", file))
            .toList();
    return new Snapshot(entries, resources, path -> true, () -> {}, false);
  }

  /**
   * Returns one file. Two such snapshots are compared whatever the names of their files.
   *
   * @param path what the review calls the file
   * @param around where its skeleton, imports and images are looked up
   */
  public static Snapshot ofFile(String path, Resource file, Resources around) {
    return new Snapshot(
        List.of(new TreeEntry(path, "", "", file)), around, any -> true, () -> {}, true);
  }

  /** Returns the side that lacks a file which was added or removed. */
  public static Snapshot ofNoFile(Resources around) {
    return new Snapshot(List.of(), around, any -> true, () -> {}, true);
  }

  /**
   * Returns the same files with a mode as git spells it, such as {@code 100755}. A change of mode
   * or path is then reported, as it is between commits.
   */
  public Snapshot withGitMode(String mode) {
    return new Snapshot(
        entries.stream().map(it -> new TreeEntry(it.path(), mode, it.id(), it.file())).toList(),
        resources,
        chosen,
        closer,
        oneFile);
  }

  /** Lists a commit. Files in Git LFS come from the local store. It is empty after an error. */
  public static Optional<Snapshot> ofCommit(
      Path repository, String revision, Diagnostics diagnostics) throws IOException {
    return Refusal.attempt(
        diagnostics, () -> ofTree(GitTree.ofCommit(new Git(repository), revision)));
  }

  /** Lists what is staged. */
  public static Optional<Snapshot> ofIndex(Path repository, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(diagnostics, () -> ofTree(GitTree.ofIndex(new Git(repository))));
  }

  /** Lists the working tree, with new files unless git ignores them. */
  public static Optional<Snapshot> ofWorkTree(Path repository, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(diagnostics, () -> ofTree(GitTree.ofWorkTree(new Git(repository))));
  }

  private static Snapshot ofTree(GitTree tree) throws IOException {
    return new Snapshot(tree.entries(), tree.resources(), path -> true, tree::close, false);
  }

  /** Returns the same files, whose skeletons, imports and images may also be among others. */
  public Snapshot lookingIn(Resources more) {
    return new Snapshot(entries, resources.lookingIn(more), chosen, closer, oneFile);
  }

  /** Returns one of which only some paths are compared. The other files are still looked up. */
  public Snapshot only(Predicate<String> paths) {
    return new Snapshot(entries, resources, chosen.and(paths), closer, oneFile);
  }

  /** Returns its files, and those that are only looked up. */
  public Resources resources() {
    return resources;
  }

  boolean isOneFile() {
    return oneFile;
  }

  List<TreeEntry> entries() {
    return entries;
  }

  List<TreeEntry> chosen() {
    return entries.stream().filter(entry -> chosen.test(entry.path())).toList();
  }

  static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  @Override
  public void close() {
    closer.run();
  }
}
