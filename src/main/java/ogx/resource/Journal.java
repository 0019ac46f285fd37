package ogx.resource;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * File operations that can be taken back, and the temporary files and new folders that they need.
 *
 * <p>A shutdown hook closes the journal on Ctrl-C or SIGTERM. It needs the lock that {@link
 * #atomically} holds, so it runs before or after a commit, and never in the middle of one.
 */
final class Journal {
  @FunctionalInterface
  interface FileAction {
    void run() throws IOException;
  }

  private final Set<Path> temporaries = new HashSet<>();
  private final Deque<Path> newFolders = new ArrayDeque<>();
  private final Deque<FileAction> undoing = new ArrayDeque<>();
  private final Thread hook = new Thread(this::cleanUp);
  private boolean closed;

  Journal() {
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The JVM halts during this pause, unless the caller is itself a hook that it waits for.
      LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
    }
  }

  /** Creates an empty hidden file in the target's folder, from where a rename is atomic. */
  synchronized Path temporaryBeside(Path target) throws IOException {
    requireOpen();
    makeFolderOf(target);
    Path temporary = spareName(target);
    Files.newOutputStream(temporary, CREATE_NEW).close();
    return temporary;
  }

  /**
   * Runs calls of {@link #replace}, {@link #copy}, {@link #move} and {@link #delete}; a failure
   * undoes all.
   */
  synchronized void atomically(FileAction work) throws IOException {
    requireOpen();
    boolean done = false;
    try {
      work.run();
      done = true;
      newFolders.clear();
    } finally {
      if (!done) {
        undo();
      }
      undoing.clear();
    }
  }

  void replace(Path target, Path temporary) throws IOException {
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      Path old = spareName(target);
      duplicate(target, old);
      Files.move(temporary, target, ATOMIC_MOVE);
      undoing.push(() -> Files.move(old, target, ATOMIC_MOVE));
    } else {
      Files.move(temporary, target, ATOMIC_MOVE);
      undoing.push(() -> Files.delete(target));
    }
    temporaries.remove(temporary);
  }

  /** Copies a file that is about to be replaced, so the two may share their data. */
  void copy(Path file, Path target) throws IOException {
    Path spare = spareName(target);
    duplicate(file, spare);
    replace(target, spare);
    // A rename does nothing if both names are links to one file.
    temporaries.add(spare);
  }

  /** Goes by way of a spare name, so that a change of letter case works on any file system. */
  void move(Path file, Path newName) throws IOException {
    Path spare = delete(file);
    if (Files.exists(newName, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(newName.toString(), null, newName + " exists");
    }
    makeFolderOf(newName);
    Files.move(spare, newName);
    undoing.push(() -> Files.move(newName, spare));
  }

  /** Returns where the file lies until the journal is closed. */
  Path delete(Path file) throws IOException {
    if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      throw new IOException("it is a folder");
    }
    Path spare = spareName(file);
    Files.move(file, spare, ATOMIC_MOVE);
    undoing.push(() -> Files.move(spare, file, ATOMIC_MOVE));
    return spare;
  }

  void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and finds nothing left to do.
    }
  }

  private void undo() throws IOException {
    // Should this fail too, the spare files are all that is left of the old ones, so they stay.
    var spares = Set.copyOf(temporaries);
    temporaries.clear();
    for (FileAction action : undoing) {
      action.run();
    }
    temporaries.addAll(spares);
  }

  private synchronized void cleanUp() {
    closed = true;
    temporaries.forEach(Journal::deleteIfPossible);
    newFolders.forEach(Journal::deleteIfPossible);
    temporaries.clear();
    newFolders.clear();
  }

  private static void deleteIfPossible(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException inUse) {
      // Such as a new folder in which another program has put a file. The rest must still go.
    }
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("the work was stopped");
    }
  }

  private Path spareName(Path neighbour) {
    String name = ".ogx-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    Path spare = neighbour.resolveSibling(name);
    temporaries.add(spare);
    return spare;
  }

  private void makeFolderOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      makeFolderOf(folder);
      Files.createDirectories(folder);
      newFolders.push(folder);
    }
  }

  /** A second name takes no room on a full disk, but not every file system has them. */
  private static void duplicate(Path file, Path spare) throws IOException {
    try {
      Files.createLink(spare, file);
    } catch (IOException | UnsupportedOperationException e) {
      Files.copy(file, spare, COPY_ATTRIBUTES, NOFOLLOW_LINKS);
    }
  }
}
