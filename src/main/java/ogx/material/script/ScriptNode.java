package ogx.material.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property, a {@code set}, an {@code import} or a block, as it is written.
 *
 * @param first the word {@code abstract} if it has it, or else the keyword
 * @param values what follows the keyword, up to a block's colon; a block's name comes first
 * @param open a block's opening brace
 * @param last a block's closing brace if it has one, or else the last token that belongs to it
 */
public record ScriptNode(
    Token first,
    Token keyword,
    List<Token> values,
    List<Token> bases,
    @Nullable Token open,
    List<ScriptNode> children,
    Token last) {
  public boolean isBlock() {
    return open != null;
  }

  public boolean isAbstract() {
    return !first.equals(keyword);
  }

  public List<String> words() {
    return values.stream().map(Token::value).toList();
  }

  public String name() {
    return values.isEmpty() ? "" : values.get(0).value();
  }
}
