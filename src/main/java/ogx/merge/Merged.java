package ogx.merge;

import java.util.List;

/** The result of a merge, and its conflicts. */
public final class Merged<T> {
  private final T value;
  private final List<Conflict> conflicts;
  private final List<String> warnings;
  private final boolean settled;

  Merged(T value, List<Conflict> conflicts, List<String> warnings, boolean settled) {
    this.value = value;
    this.conflicts = conflicts;
    this.warnings = warnings;
    this.settled = settled;
  }

  /** Returns a result that needed no merging, as when one side changed nothing. */
  public static <T> Merged<T> of(T value) {
    return new Merged<>(value, List.of(), List.of(), true);
  }

  /** Returns the merged model or text. A model is valid even if there are conflicts. */
  public T value() {
    return value;
  }

  /** Returns the same merge with its value in another form, such as the bytes of a file. */
  public <R> Merged<R> withValue(R other) {
    return new Merged<>(other, conflicts, warnings, settled);
  }

  /** Returns the conflicts, those that a preference settled included. */
  public List<Conflict> conflicts() {
    return conflicts;
  }

  /** Returns whether no conflict is left open. */
  public boolean isClean() {
    return settled || conflicts.isEmpty();
  }

  /** Returns what is no conflict but should be known, such as that bones got other numbers. */
  public List<String> warnings() {
    return warnings;
  }
}
