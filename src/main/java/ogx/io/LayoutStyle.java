package ogx.io;

import java.util.Optional;

/**
 * How a project wants its text laid out. What is absent is left to the format, or to the file.
 *
 * @param indent one level of indentation
 */
public record LayoutStyle(Optional<String> indent, Optional<String> lineEnd, boolean finalLineEnd) {
  public static final LayoutStyle DEFAULT =
      new LayoutStyle(Optional.empty(), Optional.empty(), true);

  /** Returns the style with this indentation, unless it has one. */
  public LayoutStyle orIndent(String usual) {
    return new LayoutStyle(indent.or(() -> Optional.of(usual)), lineEnd, finalLineEnd);
  }

  /** Returns a comment with the style's line ends. */
  public String inComment(String text) {
    return lineEnd.map(end -> text.replaceAll("\r\n?|\n", end)).orElse(text);
  }
}
