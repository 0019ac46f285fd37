package ogx.merge.text;

import ogx.merge.base.Gap;

/**
 * A stretch of text that merges by itself.
 *
 * @param meaning what is left without layout, such as a statement's words with one space between
 */
public record Piece(Role role, String text, String meaning) {
  /** What a piece is for. */
  public enum Role {
    /** What a property says, or the header of an object. */
    STATEMENT,
    /** Whole lines of comment, to which both sides can add. */
    COMMENT_LINES,
    /** Spacing and punctuation, and any comment within a line. */
    FILLER
  }

  public static Piece filler(String text) {
    return new Piece(Role.FILLER, text, squeezed(text));
  }

  public static Piece commentLines(String text) {
    return new Piece(Role.COMMENT_LINES, text, squeezed(text));
  }

  private static String squeezed(String text) {
    return text.isBlank() ? "" : text.strip().replaceAll("\\s+", " ");
  }

  Gap gap(Piece other) {
    return text.equals(other.text)
        ? Gap.NONE
        : meaning.equals(other.meaning) ? Gap.NOISE : Gap.CHANGE;
  }
}
