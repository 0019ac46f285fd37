package ogx.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import ogx.material.script.TokenSpelling;
import org.jspecify.annotations.Nullable;

/**
 * A property or a block of any kind, with no variable, quote or inheritance left in it. The typed
 * classes are views of these, so what they have no method for is still held, compared and written.
 *
 * <pre>{@code
 * pass.plus(Statement.block("rtshader_system")
 *     .plus(Statement.property("lighting_stage", "normal_map", "wall normal.png")));
 * }</pre>
 */
public final class Statement {
  private static final String INDENT = "    ";

  private final String keyword;
  private final List<String> arguments;
  private final @Nullable List<Statement> children;

  Statement(String keyword, List<String> arguments, @Nullable List<Statement> children) {
    this.keyword = keyword;
    this.arguments = List.copyOf(arguments);
    this.children = children == null ? null : List.copyOf(children);
  }

  /**
   * Returns a property.
   *
   * @param arguments strings, integers, finite floats and doubles, booleans, enum constants (which
   *     are written in lower case) and {@link Colour}s
   * @throws IllegalArgumentException for a keyword that is no plain word, or a string that no token
   *     can hold: one that needs quotes and has a backslash at its end or before a backslash or a
   *     quote
   */
  public static Statement property(String keyword, Object... arguments) {
    return checked(keyword, PropertyValues.words(arguments), null);
  }

  /** Returns an empty block. Its first argument is its name; see {@link #property}. */
  public static Statement block(String keyword, Object... arguments) {
    return checked(keyword, PropertyValues.words(arguments), List.of());
  }

  private static Statement checked(
      String keyword, List<String> arguments, @Nullable List<Statement> children) {
    if (!TokenSpelling.isKeyword(keyword)) {
      throw new IllegalArgumentException("`" + keyword + "` cannot be a keyword");
    }
    for (String argument : arguments) {
      if (!TokenSpelling.canSpell(argument)) {
        throw new IllegalArgumentException("a script cannot hold the backslashes in " + argument);
      }
    }
    return new Statement(keyword, arguments, children);
  }

  /** Returns its first word, such as {@code diffuse} or {@code pass}. */
  public String keyword() {
    return keyword;
  }

  /** Returns the words after the keyword. */
  public List<String> arguments() {
    return arguments;
  }

  /** Returns the first argument, which is a block's name, or an empty string. */
  public String name() {
    return arguments.isEmpty() ? "" : arguments.get(0);
  }

  /**
   * Returns a copy with another first argument. An empty name with nothing after it is left out.
   */
  public Statement withName(String name) {
    var renamed =
        new ArrayList<>(arguments.subList(Math.min(1, arguments.size()), arguments.size()));
    if (!name.isEmpty() || !renamed.isEmpty()) {
      renamed.add(0, name);
    }
    return checked(keyword, renamed, children);
  }

  /** Returns whether it has braces. */
  public boolean isBlock() {
    return children != null;
  }

  /** Returns what stands between its braces, in the order that Ogre applies it. */
  public List<Statement> children() {
    return children == null ? List.of() : children;
  }

  /** Returns a block with the same header and other children. */
  public Statement withChildren(List<Statement> children) {
    return new Statement(keyword, arguments, children);
  }

  /** Returns its properties that have a keyword. */
  public List<Statement> properties(String keyword) {
    return children().stream()
        .filter(child -> !child.isBlock() && child.keyword.equals(keyword))
        .toList();
  }

  /** Returns its child blocks that have a keyword. */
  public List<Statement> blocks(String keyword) {
    return children().stream()
        .filter(child -> child.isBlock() && child.keyword.equals(keyword))
        .toList();
  }

  /** Returns a block with one more child: a property after the properties, a block at the end. */
  public Statement plus(Statement child) {
    var more = new ArrayList<>(children());
    int at = more.size();
    while (!child.isBlock() && at > 0 && more.get(at - 1).isBlock()) {
      at--;
    }
    more.add(at, child);
    return withChildren(more);
  }

  /**
   * Returns the block in a form for comparing: properties sorted, numbers and switches spelled one
   * way, and those that are overridden or at their default left out. What ogx does not know stays.
   */
  public Statement normalised() {
    return isBlock() ? Normaliser.normalise(this) : this;
  }

  Statement require(String blockKeyword) {
    if (!isBlock() || !keyword.equals(blockKeyword)) {
      throw new IllegalArgumentException("`" + keyword + "` is not a " + blockKeyword + " block");
    }
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Statement that
        && keyword.equals(that.keyword)
        && arguments.equals(that.arguments)
        && Objects.equals(children, that.children);
  }

  @Override
  public int hashCode() {
    return Objects.hash(keyword, arguments, children);
  }

  /** Returns it as script text, laid out as {@code ogx fmt} does, with a line feed at the end. */
  @Override
  public String toString() {
    var text = new StringBuilder();
    print("", text);
    return text.toString();
  }

  private void print(String indent, StringBuilder text) {
    text.append(indent).append(keyword);
    arguments.forEach(argument -> text.append(' ').append(TokenSpelling.spell(argument)));
    text.append('\n');
    if (children != null) {
      text.append(indent).append("{\n");
      for (int i = 0; i < children.size(); i++) {
        text.append(i > 0 && children.get(i).isBlock() ? "\n" : "");
        children.get(i).print(indent + INDENT, text);
      }
      text.append(indent).append("}\n");
    }
  }
}
