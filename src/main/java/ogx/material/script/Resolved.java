package ogx.material.script;

import java.util.List;
import ogx.diagnostic.Place;

/**
 * A property or block as Ogre applies it, after imports, inheritance, variables and aliases.
 *
 * @param node where it is written, perhaps in a base in another file
 * @param spellings the token of each word, which for a variable lies where that is set
 */
public record Resolved(
    ScriptNode node,
    String keyword,
    List<String> words,
    List<Token> spellings,
    List<Resolved> children) {
  static Resolved of(
      ScriptNode node, String keyword, List<Token> spellings, List<Resolved> children) {
    return new Resolved(
        node, keyword, spellings.stream().map(Token::value).toList(), spellings, children);
  }

  public boolean isBlock() {
    return node.isBlock();
  }

  public String name() {
    return words.isEmpty() ? "" : words.get(0);
  }

  /** Returns where its first value is, or its keyword if it has none. */
  public Place place() {
    return (node.values().isEmpty() ? node.keyword() : node.values().get(0)).place();
  }

  public List<Resolved> blocks(String kind) {
    return children.stream()
        .filter(child -> child.isBlock() && child.keyword.equals(kind))
        .toList();
  }

  public List<Resolved> properties(String kind) {
    return children.stream()
        .filter(child -> !child.isBlock() && child.keyword.equals(kind))
        .toList();
  }

  Resolved withChildren(List<Resolved> others) {
    return new Resolved(node, keyword, words, spellings, others);
  }
}
