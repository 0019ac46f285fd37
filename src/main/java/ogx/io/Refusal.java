package ogx.io;

import java.util.Optional;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;

/**
 * Unwinds a reader from an error after which the rest of the file means nothing. It never leaves
 * the library: each entry point runs its work through {@link #attempt}.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Code code;
  private final transient Place place;
  private final String hint;

  /** Work that yields a value unless it refuses its input. */
  @FunctionalInterface
  public interface Work<T, E extends Exception> {
    T run() throws E;
  }

  public Refusal(Code code, Place place, String message) {
    this(code, place, message, "");
  }

  public Refusal(Code code, Place place, String message, String hint) {
    super(message);
    this.code = code;
    this.place = place;
    this.hint = hint;
  }

  /** Returns a refusal that adds nothing, for a reader that gives up after errors it reported. */
  public static Refusal alreadyReported() {
    return new Refusal(FileCode.MALFORMED, Place.of(""), "");
  }

  /** Runs the work and returns its value, or nothing if it refused or reported any error. */
  public static <T, E extends Exception> Optional<T> attempt(
      Diagnostics diagnostics, Work<T, E> work) throws E {
    long errorsBefore = diagnostics.errorCount();
    try {
      T value = work.run();
      return diagnostics.errorCount() == errorsBefore ? Optional.of(value) : Optional.empty();
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
      return Optional.empty();
    }
  }

  public void reportTo(Diagnostics diagnostics) {
    if (!"".equals(getMessage())) {
      diagnostics.error(code, place, String.valueOf(getMessage()), hint);
    }
  }
}
