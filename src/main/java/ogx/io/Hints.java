package ogx.io;

import java.util.Collection;
import java.util.Optional;

/** Gives spelling hints until it has made a million comparisons, so that work stays linear. */
public final class Hints {
  private long left = 1_000_000;

  /** Returns what {@link Spelling#closest} does, or nothing. */
  public Optional<String> closest(String typed, Collection<String> known) {
    left -= known.size();
    return left < 0 ? Optional.empty() : Spelling.closest(typed, known);
  }

  /** Returns what {@link Spelling#hint} does, or an empty string. */
  public String spelling(String typed, Collection<String> known) {
    left -= known.size();
    return left < 0 ? "" : Spelling.hint(typed, known);
  }
}
