package ogx.diff;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diff.report.Finding;
import ogx.diff.subject.Subject;
import ogx.io.Names;
import org.jspecify.annotations.Nullable;

/** One line of a {@link Diff}, as data and in words. The words may change between releases. */
public final class Change {
  /** What happened to the subject. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    /** Only order, storage, spelling, comments or noise changed. */
    STORAGE
  }

  /** How it appears in {@link Diff#changes}. */
  enum Role {
    ITSELF,
    /** As its parts, if it only says the same of each of them. */
    REPEATS,
    EFFECT
  }

  private final Finding finding;
  private final Role role;

  Change(Finding finding) {
    this(finding, Role.ITSELF);
  }

  Change(Finding finding, Role role) {
    this.finding = finding;
    this.role = role;
  }

  /** Returns a change that was found by other means, such as a file that was renamed. */
  public static Change of(Kind kind, Subject about, String description) {
    return new Change(Finding.of(Finding.Kind.valueOf(kind.name()), about, description));
  }

  /** Returns what happened. A later release may add kinds. */
  public Kind kind() {
    return Kind.valueOf(finding.kind().name());
  }

  /** Returns what it is about. */
  public Subject about() {
    return finding.about();
  }

  /** Returns it as a change in a file. */
  public Change inFile(String path) {
    return new Change(finding.inFile(path), role);
  }

  /** Returns the part that changed, such as a submesh's name, or an empty string for the whole. */
  public String subject() {
    return finding.subject();
  }

  /** Returns what happened, such as {@code 38 triangles added}. */
  public String description() {
    return finding.text();
  }

  /** Returns the old value. Of many vertices or keys, it is that of the one that changed most. */
  public Optional<String> oldValue() {
    return Optional.ofNullable(finding.before());
  }

  /** Returns the new value; see {@link #oldValue}. */
  public Optional<String> newValue() {
    return Optional.ofNullable(finding.after());
  }

  /** Returns a copy with another {@link #oldValue} and {@link #newValue}; null stands for none. */
  public Change withValues(@Nullable String before, @Nullable String after) {
    return new Change(finding.withValues(before, after), role);
  }

  /**
   * Returns its size: a {@code count} out of a {@code total}; the largest {@code distance}, {@code
   * degrees}, {@code scale} or other {@code amount}; and the {@code time} at which that is reached.
   */
  public Map<String, Double> measures() {
    return finding.measures();
  }

  /** Returns the items behind it, such as the vertices that moved. Long lists are cut short. */
  public List<String> details() {
    return finding.details();
  }

  /** Returns a copy with other {@link #details}. */
  public Change withDetails(List<String> details) {
    return new Change(finding.withDetails(details), role);
  }

  /** Returns the changes that it sums up, such as each track of an animation. */
  public List<Change> parts() {
    return finding.parts().stream().map(Change::new).toList();
  }

  /** Returns the changes that follow from it, such as those of the materials that inherit it. */
  public List<Change> effects() {
    return finding.effects().stream().map(effect -> new Change(effect, Role.EFFECT)).toList();
  }

  /** Returns whether it is one of the {@link #effects} of another change, and no edit itself. */
  public boolean isEffect() {
    return role == Role.EFFECT;
  }

  /** Returns it, or the repeats that it stands for, and then its effects. */
  Stream<Change> unfolded() {
    boolean repeats =
        role == Role.REPEATS
            && !finding.parts().isEmpty()
            && finding.parts().stream().allMatch(part -> part.text().equals(finding.text()));
    return Stream.concat(repeats ? parts().stream() : Stream.of(this), effects().stream());
  }

  /** Returns whether only order, storage or noise changed, and not the meaning. */
  public boolean isStorageOnly() {
    return finding.kind() == Finding.Kind.STORAGE;
  }

  /** Returns the subject and description, safe to print. */
  @Override
  public String toString() {
    return Names.printable(finding.line());
  }
}
