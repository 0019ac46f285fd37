package ogx.resource;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;

/**
 * A plan to write, rename and delete files, which is carried out whole or not at all.
 *
 * <pre>{@code
 * var changes = new ChangeSet();
 * changes.watch(script);
 * changes.write(script, tidy(Files.readAllBytes(script)));
 * changes.rename(Path.of("old.png"), Path.of("new.png"));
 * System.out.print(changes);
 * boolean done = changes.commit(diagnostics);
 * }</pre>
 *
 * <p>No file is touched before {@link #commit}. Steps take effect in the order of the calls, so to
 * change and rename one file, write it under its old name first. A change set is not thread-safe:
 * give each thread its own, and join them in a {@link Staging}.
 */
public final class ChangeSet {
  /** What goes into a file. It is asked for when the file is staged, and need not fit in memory. */
  @FunctionalInterface
  public interface Content {
    /** Writes to a stream that the caller closes. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Looks at a file that is about to get other bytes. It may be called from any thread. */
  @FunctionalInterface
  public interface Guard {
    /** Returns why the file is worth a backup, if it is. */
    Optional<String> backupReason() throws IOException;
  }

  /** What a step does. */
  public enum Action {
    WRITE,
    RENAME,
    DELETE
  }

  /** One line of the plan. */
  public static final class Step {
    private final Action action;
    private final Path file;
    private final Optional<Path> newName;
    final Content content;
    final boolean text;

    private Step(Action action, Path file, Optional<Path> newName, Content content, boolean text) {
      this.action = action;
      this.file = file;
      this.newName = newName;
      this.content = content;
      this.text = text;
    }

    /** Returns what is done. */
    public Action action() {
      return action;
    }

    /** Returns the file that is written, renamed or deleted. */
    public Path file() {
      return file;
    }

    /** Returns where a renamed file goes. */
    public Optional<Path> newName() {
      return newName;
    }

    /** Returns what is written, which for a rename or a deletion is nothing. */
    public Content content() {
      return content;
    }

    /** Returns a line such as {@code rename a.png to b.png}. */
    @Override
    public String toString() {
      String verb = action.name().toLowerCase(Locale.ROOT);
      return Diagnostic.printable(verb + " " + file + newName.map(to -> " to " + to).orElse(""));
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final Diagnostics holds = new Diagnostics();
  final List<WatchedFile> watched = new ArrayList<>();
  final Map<Path, List<Guard>> guards = new HashMap<>();

  /** Creates an empty plan. */
  public ChangeSet() {}

  /** Plans to write these bytes, which the caller must leave as they are. */
  public ChangeSet write(Path file, byte[] bytes) {
    return write(file, out -> out.write(bytes));
  }

  /**
   * Plans to create or replace a file. Missing folders are made, a symbolic link to a file is
   * followed, and a replaced file keeps its permissions. A device or pipe is written to as soon as
   * it is staged.
   */
  public ChangeSet write(Path file, Content content) {
    steps.add(new Step(Action.WRITE, file, Optional.empty(), content, false));
    return this;
  }

  /** Plans to write text whose lines end in LF. It takes the line ends of the file it replaces. */
  public ChangeSet writeText(Path file, Content content) {
    steps.add(new Step(Action.WRITE, file, Optional.empty(), content, true));
    return this;
  }

  /** Plans to rename or move a file. The commit fails if the new name is taken by then. */
  public ChangeSet rename(Path file, Path newName) {
    steps.add(new Step(Action.RENAME, file, Optional.of(newName), out -> {}, false));
    return this;
  }

  /** Plans to delete a file. */
  public ChangeSet delete(Path file) {
    steps.add(new Step(Action.DELETE, file, Optional.empty(), out -> {}, false));
    return this;
  }

  /**
   * Keeps a file as {@code NAME~}, with a warning, if this plan writes other bytes over it. An
   * earlier backup moves on to {@code NAME.~1~} or the next free number.
   *
   * @param reason why it may hold somebody's work, such as "it was edited after it was exported"
   */
  public ChangeSet keepBackup(Path file, String reason) {
    return guard(file, () -> Optional.of(reason));
  }

  /** Decides on a backup only when the file turns out to differ, which spares a rerun the work. */
  public ChangeSet guard(Path file, Guard guard) {
    guards.computeIfAbsent(file, unused -> new ArrayList<>()).add(guard);
    return this;
  }

  /** Refuses the commit if the file changes from now on. Call it before you read the file. */
  public ChangeSet watch(Path input) {
    watched.add(WatchedFile.fromNowOn(input));
    return this;
  }

  /** Refuses the commit unless the file still holds the bytes that were read from it. */
  public ChangeSet watch(Path input, byte[] read) {
    watched.add(WatchedFile.holding(input, read));
    return this;
  }

  /**
   * Forbids the whole plan, which can still be printed. A commit reports each reason as an error.
   *
   * @param place the file that is in the way, such as one that could not be read
   * @param hint what to do about it, or an empty string
   */
  public ChangeSet holdBack(Place place, String reason, String hint) {
    holds.error(FileCode.HELD_BACK, place, "nothing is changed: " + reason, hint);
    return this;
  }

  /** Appends another plan, with what it watches and whatever holds it back. */
  public ChangeSet addAll(ChangeSet other) {
    steps.addAll(other.steps);
    watched.addAll(other.watched);
    other.guards.forEach((file, all) -> all.forEach(guard -> guard(file, guard)));
    other.holds().forEach(holds::add);
    return this;
  }

  /** Returns the steps in order. */
  public List<Step> steps() {
    return List.copyOf(steps);
  }

  /** Returns whether there are no steps. */
  public boolean isEmpty() {
    return steps.isEmpty();
  }

  /** Returns why the plan is held back, or an empty list if it may be committed. */
  public List<Diagnostic> holds() {
    return holds.all();
  }

  /**
   * Carries out the plan, and returns whether it did. If it did not, an error says why: the plan is
   * held back, a watched file has changed, or a content reported an error to these diagnostics.
   *
   * @throws IOException if a file cannot be written; then too, every file is as it was
   */
  public boolean commit(Diagnostics diagnostics) throws IOException {
    try (var staging = new Staging()) {
      return staging.add(this, diagnostics) && staging.commit(diagnostics);
    }
  }

  /** Returns the plan, one step a line. */
  @Override
  public String toString() {
    var text = new StringBuilder();
    steps.forEach(step -> text.append(step).append('\n'));
    return text.toString();
  }
}
