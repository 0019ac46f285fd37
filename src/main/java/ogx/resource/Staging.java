package ogx.resource;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.WriteFailure;
import ogx.resource.Journal.FileAction;

/**
 * Commits many change sets as one. Each is written to hidden files as it is added, so a batch need
 * not fit in memory. Threads may add sets at the same time, if these touch different files.
 *
 * <pre>{@code
 * try (var staging = new Staging()) {
 *   for (Path mesh : meshes) {
 *     staging.add(plan(mesh), diagnostics);
 *   }
 *   staging.commit(diagnostics);
 * }
 * }</pre>
 *
 * <p>Closing it, Ctrl-C and SIGTERM all leave the batch wholly done or wholly undone, with no
 * temporary file.
 */
public final class Staging implements AutoCloseable {
  private final Journal journal = new Journal();
  private final List<StagedSet> sets = new ArrayList<>();
  private final boolean sparesUnchanged;

  /** Creates an empty staging area, which the caller must close. */
  public Staging() {
    this(false);
  }

  private Staging(boolean sparesUnchanged) {
    this.sparesUnchanged = sparesUnchanged;
  }

  /** Creates one in which a file that already has the right bytes is left alone, with its date. */
  public static Staging sparingUnchanged() {
    return new Staging(true);
  }

  /**
   * Stages a change set, and returns whether it did. One that is held back, or whose content
   * reports an error or throws, is left out whole; the other sets can still be committed.
   */
  public boolean add(ChangeSet changes, Diagnostics diagnostics) throws IOException {
    if (!changes.holds().isEmpty()) {
      changes.holds().forEach(diagnostics::add);
      return false;
    }
    Optional<StagedSet> staged = Refusal.attempt(diagnostics, () -> stage(changes));
    synchronized (sets) {
      staged.ifPresent(sets::add);
    }
    return staged.isPresent();
  }

  /**
   * Puts all that is staged in place and returns true, unless a watched file has changed.
   *
   * @throws IOException if a file cannot be put in place; then every file is as it was
   */
  public boolean commit(Diagnostics diagnostics) throws IOException {
    List<StagedSet> all;
    synchronized (sets) {
      all = List.copyOf(sets);
      sets.clear();
    }
    var changed = new ArrayList<Path>();
    var warnings = new ArrayList<Diagnostic>();
    for (StagedSet set : all) {
      warnings.addAll(set.warnings.all());
      for (WatchedFile input : set.watched) {
        if (!input.unchanged().getAsBoolean()) {
          changed.add(input.file());
        }
      }
    }
    if (!changed.isEmpty()) {
      changed.stream().sorted().distinct().forEach(file -> reportChanged(file, diagnostics));
      return false;
    }
    journal.atomically(
        () -> {
          for (StagedSet set : all) {
            set.putInPlace();
          }
        });
    // Threads add their sets in no fixed order.
    warnings.sort(Comparator.comparing(warning -> warning.place().file()));
    warnings.forEach(diagnostics::add);
    return true;
  }

  /** Removes the temporary files, and with them whatever was not committed. */
  @Override
  public void close() {
    journal.close();
  }

  private static void reportChanged(Path file, Diagnostics diagnostics) {
    diagnostics.error(
        FileCode.INPUT_CHANGED,
        Place.of(file.toString()),
        "another program changed it meanwhile, so nothing is written",
        "run the command again");
  }

  private StagedSet stage(ChangeSet changes) throws IOException {
    var set = new StagedSet(List.copyOf(changes.watched));
    for (ChangeSet.Step step : changes.steps()) {
      Path file = step.file();
      try {
        switch (step.action()) {
          case WRITE -> set.write(step, changes.guards.getOrDefault(file, List.of()));
          case RENAME -> set.alter(file, () -> journal.move(file, step.newName().orElseThrow()));
          case DELETE -> set.alter(file, () -> journal.delete(file));
        }
      } catch (IOException e) {
        throw new WriteFailure(file, e);
      }
    }
    return set;
  }

  private record Pending(Path file, FileAction action) {}

  /** What is left to do for one change set, and what to say once that is done. */
  private final class StagedSet {
    final List<WatchedFile> watched;
    final List<Pending> pending = new ArrayList<>();
    final Diagnostics warnings = new Diagnostics();

    StagedSet(List<WatchedFile> watched) {
      this.watched = watched;
    }

    void write(ChangeSet.Step step, List<ChangeSet.Guard> guards) throws IOException {
      Path file = step.file();
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        // A device or a pipe must not be replaced; a folder fails here with the system's message.
        try (OutputStream out = open(file)) {
          step.content.writeTo(out);
        }
        return;
      }
      Path target = exists ? file.toRealPath() : file;
      Path fresh = journal.temporaryBeside(target);
      try (OutputStream out = open(fresh)) {
        step.content.writeTo(exists && step.text ? LineEnds.like(target, out) : out);
      }
      if (exists) {
        boolean spared = sparesUnchanged || isReadOnly(target);
        boolean same = (spared || !guards.isEmpty()) && Files.mismatch(target, fresh) < 0;
        if (same && spared) {
          return;
        } else if (!same) {
          consult(guards, file);
        }
        copyPermissions(target, fresh);
      }
      alter(file, () -> journal.replace(target, fresh));
    }

    void alter(Path file, FileAction action) throws IOException {
      if (Files.exists(file) && isReadOnly(file)) {
        warnings.warning(
            FileCode.READ_ONLY_REPLACED,
            Place.of(file.toString()),
            "it is marked read-only, and was changed all the same",
            "if your version control locks files, check it out");
      }
      pending.add(new Pending(file, action));
    }

    private void consult(List<ChangeSet.Guard> guards, Path file) throws IOException {
      var reasons = new ArrayList<String>();
      for (ChangeSet.Guard guard : guards) {
        guard.backupReason().ifPresent(reasons::add);
      }
      if (!reasons.isEmpty()) {
        backUp(file, reasons.get(0));
      }
    }

    private void backUp(Path file, String reason) throws IOException {
      Path backup = file.resolveSibling(file.getFileName() + "~");
      if (Files.exists(backup) && Files.mismatch(backup, file) >= 0) {
        Path older = firstFreeNumber(file);
        pending.add(new Pending(backup, () -> journal.move(backup, older)));
      }
      Path real = file.toRealPath();
      pending.add(new Pending(backup, () -> journal.copy(real, backup)));
      warnings.warning(
          FileCode.BACKUP_KEPT,
          Place.of(file.toString()),
          reason + ", so the old file is kept as " + backup);
    }

    void putInPlace() throws IOException {
      for (Pending each : pending) {
        try {
          each.action().run();
        } catch (IOException e) {
          throw new WriteFailure(each.file(), e);
        }
      }
    }
  }

  /** Never creates the file, since a shutdown may just have removed it. */
  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file, WRITE));
  }

  private static Path firstFreeNumber(Path file) {
    for (int number = 1; ; number++) {
      Path numbered = file.resolveSibling(file.getFileName() + ".~" + number + "~");
      if (!Files.exists(numbered)) {
        return numbered;
      }
    }
  }

  /** Looks at the mark itself, since the superuser may write to any file. */
  private static boolean isReadOnly(Path file) throws IOException {
    var posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return posix == null
        ? !Files.isWritable(file)
        : !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE);
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    var posix = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (posix != null) {
      Files.setPosixFilePermissions(to, posix.readAttributes().permissions());
    }
  }
}
