package ogx.diagnostic;

import java.util.Locale;

/** How much a {@link Diagnostic} matters. */
public enum Severity {
  /** A value would have to be invented, or the engine would misbehave. No output is produced. */
  ERROR,
  /** The meaning is clear, but something was dropped, guessed, rounded or is likely a mistake. */
  WARNING,
  /** Something done on purpose that the user should know of, such as a rename. */
  NOTE;

  /** Returns the lower-case word that reports print. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
