package ogx.diagnostic;

import java.util.Locale;

/** A kind of problem. Enums implement it, and a constant's name gives its stable id. */
public interface Code {
  /** Returns the constant's name, such as {@code INDEX_OUT_OF_RANGE}. */
  String name();

  /** Returns one sentence on what the code means. */
  String summary();

  /** Returns the id that reports print, such as {@code index-out-of-range}. */
  default String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
