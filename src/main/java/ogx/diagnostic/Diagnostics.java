package ogx.diagnostic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the findings of one piece of work. It is not thread-safe: give each thread its own.
 *
 * <p>Repeats fold into a count: a message that a file already has, and whatever follows a file's
 * first {@value #LISTED_PER_CODE} errors or warnings of one code. Distinct notes are all kept.
 */
public final class Diagnostics {
  private static final int LISTED_PER_CODE = 20;
  private static final int UNFOLDED_PER_CODE = 10_000;

  private final List<Diagnostic> found = new ArrayList<>();
  private final Map<String, Kind> kinds = new HashMap<>();
  private final boolean folds;
  private long errorCount;

  /** The listed findings of one file, severity and code, as positions in {@link #found}. */
  private static final class Kind {
    final Map<String, Integer> byMessage = new HashMap<>();
    int last;
  }

  /** Creates an empty collector. */
  public Diagnostics() {
    this(true);
  }

  private Diagnostics(boolean folds) {
    this.folds = folds;
  }

  /**
   * Returns a collector that keeps each finding apart, for a caller that picks among them. It folds
   * only an exact repeat, and what follows a file's first {@value #UNFOLDED_PER_CODE} of one code.
   */
  public static Diagnostics unfolded() {
    return new Diagnostics(false);
  }

  /** Reports an error that needs no hint. */
  public void error(Code code, Place place, String message) {
    error(code, place, message, "");
  }

  /** Reports an error, with what to do about it. */
  public void error(Code code, Place place, String message, String hint) {
    report(Severity.ERROR, code, place, message, hint);
  }

  /** Reports a warning that needs no hint. */
  public void warning(Code code, Place place, String message) {
    warning(code, place, message, "");
  }

  /** Reports a warning, with what to do about it. */
  public void warning(Code code, Place place, String message, String hint) {
    report(Severity.WARNING, code, place, message, hint);
  }

  /** Reports something done on purpose. */
  public void note(Code code, Place place, String message) {
    report(Severity.NOTE, code, place, message, "");
  }

  /** Reports a finding of any severity. The hint may be empty. */
  public void report(Severity severity, Code code, Place place, String message, String hint) {
    add(new Diagnostic(severity, code.id(), place, message, hint, 1));
  }

  /** Adds a finding from another collector. */
  public void add(Diagnostic diagnostic) {
    if (diagnostic.severity() == Severity.ERROR) {
      errorCount += diagnostic.count();
    }
    String key = diagnostic.severity().name() + diagnostic.code() + ' ' + diagnostic.place().file();
    Kind kind = kinds.computeIfAbsent(key, unused -> new Kind());
    String identity = (folds ? "" : diagnostic.place() + " ") + diagnostic.message();
    Integer repeated = kind.byMessage.get(identity);
    boolean full =
        diagnostic.severity() != Severity.NOTE
            && kind.byMessage.size() >= (folds ? LISTED_PER_CODE : UNFOLDED_PER_CODE);
    if (repeated == null && !full) {
      kind.last = found.size();
      kind.byMessage.put(identity, kind.last);
      found.add(diagnostic);
    } else {
      int at = repeated == null ? kind.last : repeated;
      found.set(at, found.get(at).withCount(found.get(at).count() + diagnostic.count()));
    }
  }

  /** Returns the findings in the order they were reported. */
  public List<Diagnostic> all() {
    return List.copyOf(found);
  }

  /** Returns how many errors were reported, folded ones included. */
  public long errorCount() {
    return errorCount;
  }

  /** Returns whether any error was reported. */
  public boolean hasErrors() {
    return errorCount > 0;
  }

  /** Returns every finding as a report prints it, one after the other. */
  @Override
  public String toString() {
    return String.join("\n", found.stream().map(Diagnostic::toString).toList());
  }
}
