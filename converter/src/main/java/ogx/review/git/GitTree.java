package ogx.review.git;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ogx.io.Names;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** The files of a commit, of the index or of the working tree, with those in Git LFS resolved. */
public final class GitTree implements Closeable {
  private static final int MOST_LINKS = 8;

  private final Map<String, TreeEntry> entries = new TreeMap<>();
  private final BlobReader blobs;
  private final LfsStore lfs;
  private final String commit;

  private GitTree(Git git, String commit) {
    blobs = new BlobReader(git);
    lfs = new LfsStore(git);
    this.commit = commit;
  }

  public static GitTree ofCommit(Git git, String revision) throws IOException {
    var tree = new GitTree(git, git.commit(revision));
    for (String record : git.records("ls-tree", "-r", "-z", "--full-tree", tree.commit)) {
      tree.addStored(record, 2);
    }
    return tree;
  }

  public static GitTree ofIndex(Git git) throws IOException {
    var tree = new GitTree(git, "HEAD");
    for (String record : git.root().records("ls-files", "--stage", "-z")) {
      tree.addStored(record, 1);
      // A stage other than 0 is one of the versions of a file in conflict.
      if (record.charAt(record.indexOf('\t') - 1) != '0') {
        tree.add(record.substring(record.indexOf('\t') + 1), "", "", GitTree::unresolved);
      }
    }
    return tree;
  }

  private static byte[] unresolved() throws IOException {
    throw new IOException("it has a conflict that is not resolved");
  }

  /** Returns the index with what differs from it on disk, and new files that are not ignored. */
  public static GitTree ofWorkTree(Git git) throws IOException {
    Git root = git.root();
    GitTree tree = ofIndex(git);
    // Each record is `:oldmode newmode oldid newid status`, and then a path.
    List<String> dirty = root.records("diff", "--raw", "-z", "--no-renames", "--ignore-submodules");
    for (int at = 0; at + 1 < dirty.size(); at += 2) {
      tree.addFromDisk(root, dirty.get(at + 1), dirty.get(at).split(" ", -1)[1]);
    }
    for (String path : root.records("ls-files", "--others", "--exclude-standard", "-z")) {
      tree.addFromDisk(root, path, TreeEntry.PLAIN);
    }
    return tree;
  }

  /** Adds a record of fields, a tab and a path. */
  private void addStored(String record, int idField) {
    int tab = record.indexOf('\t');
    String[] fields = record.substring(0, tab).split(" ", -1);
    String id = fields[idField];
    add(
        record.substring(tab + 1),
        fields[0],
        id,
        () ->
            fields[0].equals(TreeEntry.SUBMODULE)
                ? Names.encode(id)
                : lfs.resolve(blobs.read(id), commit));
  }

  private void addFromDisk(Git root, String path, String mode) {
    Path file = root.folder().resolve(pathOf(path));
    if (Files.isSymbolicLink(file)) {
      add(path, TreeEntry.LINK, "", () -> Names.encode(Files.readSymbolicLink(file).toString()));
    } else if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      add(
          path,
          mode.startsWith("1") ? mode : "",
          "",
          () -> lfs.resolve(Files.readAllBytes(file), commit));
    } else {
      entries.remove(path);
    }
  }

  private void add(String path, String mode, String id, Resource.Content content) {
    entries.put(path, new TreeEntry(path, mode, id, resource(path, content)));
  }

  /** Returns a file that is called by its path in a repository, wherever its content is. */
  public static Resource resource(String path, Resource.Content content) {
    return Resource.of(pathOf(path), pathOf(path), content);
  }

  /** A repository may hold names that this system cannot spell. Such a file is still compared. */
  static Path pathOf(String path) {
    try {
      return Path.of(path);
    } catch (InvalidPathException e) {
      return Path.of(path.replaceAll("[^\\w./-]", "_"));
    }
  }

  /** Returns all its entries, links and submodules too, sorted by path. */
  public List<TreeEntry> entries() {
    return List.copyOf(entries.values());
  }

  /** Returns the files that a checkout would show to Ogre. A link stands for its target. */
  public Resources resources() throws IOException {
    var files = new ArrayList<Resource>();
    for (TreeEntry entry : entries.values()) {
      boolean hidden = ("/" + entry.path()).contains("/.");
      if (!hidden && entry.isPlain()) {
        files.add(entry.file());
      } else if (!hidden && entry.isLink()) {
        target(entry).ifPresent(file -> files.add(resource(entry.path(), file::readAllBytes)));
      }
    }
    return Resources.of(files);
  }

  /** Follows a link within the tree only, so that no commit can have another file read. */
  private Optional<Resource> target(TreeEntry link) throws IOException {
    TreeEntry at = link;
    for (int step = 0; step < MOST_LINKS && at != null && at.isLink(); step++) {
      Path target =
          pathOf(at.path()).resolveSibling(pathOf(Names.decode(at.file().readAllBytes())));
      at = entries.get(target.normalize().toString().replace('\\', '/'));
    }
    return Optional.ofNullable(at).filter(TreeEntry::isPlain).map(TreeEntry::file);
  }

  @Override
  public void close() {
    blobs.close();
  }
}
