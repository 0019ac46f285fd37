package ogx.material.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A block while its bases are laid under it. Its properties still hold their variables. */
final class PendingBlock {
  /**
   * A property. Of two with one key, the later undoes the earlier.
   *
   * @param literal what it resolves to, if it has no variable and Ogre takes it without complaint
   */
  record Property(ScriptNode node, String key, @Nullable Resolved literal) {}

  final ScriptNode node;
  final String kind;

  /** Its kind in the vocabulary, where it is written. */
  private final String written;

  final @Nullable PendingBlock parent;

  /** Collections start as the shared empty ones, since inheritance may make millions of blocks. */
  Map<String, Token> variables = Map.of();

  String name;

  /** While it is paired: the first of the base's children that it may match, or -1 for none. */
  int earliestPartner;

  List<Token> bases = List.of();
  List<PendingBlock> blocks = List.of();
  List<Property> properties = List.of();

  /** From the bases so far. They join {@link #properties} when the block is settled. */
  private List<Property> inherited = List.of();

  private PendingBlock(
      ScriptNode node, String kind, String written, String name, @Nullable PendingBlock parent) {
    this.node = node;
    this.kind = kind;
    this.name = name;
    this.parent = parent;
    this.written = written;
  }

  static PendingBlock of(ScriptNode node, @Nullable PendingBlock parent) {
    String keyword = node.keyword().text();
    String written =
        parent == null
            ? ScriptVocabulary.kind(node)
            : ScriptVocabulary.kind(parent.written, keyword, node.words());
    var draft = new PendingBlock(node, keyword, written, node.name(), parent);
    draft.bases = node.bases();
    draft.blocks = new ArrayList<>();
    draft.properties = new ArrayList<>();
    for (ScriptNode child : node.children()) {
      if (child.isBlock()) {
        draft.blocks.add(of(child, draft));
      } else if (child.keyword().is("set")) {
        draft.define(child.name(), child.values().get(1));
      } else {
        draft.properties.add(property(written, child));
      }
    }
    return draft;
  }

  private static Property property(String block, ScriptNode node) {
    String keyword = node.keyword().text();
    List<String> words = node.words();
    Rule rule = ScriptVocabulary.rule(block, keyword);
    boolean literal =
        rule != null
            && node.values().stream().allMatch(Token::isWordOrString)
            && Validator.isFlawless(keyword, rule, words);
    return rule != null && literal
        ? new Property(
            node, rule.key(words), new Resolved(node, keyword, words, node.values(), List.of()))
        : new Property(
            node, keyword + "=" + node.values().stream().map(Token::text).toList(), null);
  }

  /** Copies it as Ogre does, which is without its bases and what they have not yet settled. */
  PendingBlock copy(PendingBlock newParent, Limits limits) {
    limits.spend(Limits.BLOCK + properties.size() + variables.size(), newParent.node.keyword());
    newParent.requireRoomBelow();
    var copy = new PendingBlock(node, kind, written, name, newParent);
    variables.forEach(copy::define);
    copy.properties = properties;
    copy.blocks =
        List.of(
            blocks.stream().map(block -> block.copy(copy, limits)).toArray(PendingBlock[]::new));
    return copy;
  }

  void define(String variable, Token value) {
    variables = variables.isEmpty() ? new HashMap<>() : variables;
    variables.put(variable, value);
  }

  void inherit(List<Property> fromBase) {
    inherited = inherited.isEmpty() ? new ArrayList<>() : inherited;
    inherited.addAll(fromBase);
  }

  private void requireRoomBelow() {
    int depth = 1;
    for (PendingBlock outer = parent; outer != null; outer = outer.parent) {
      depth++;
    }
    Limits.requireDepth(depth, "blocks", node.keyword());
  }

  /** Returns the value of a variable of this block or of one around it. */
  @Nullable Token variable(String variable) {
    Token value = variables.get(variable);
    return value != null || parent == null ? value : parent.variable(variable);
  }

  /** Puts the inherited properties first, less those undone, so that long chains stay small. */
  void settle() {
    if (inherited.isEmpty()) {
      return;
    }
    inherited.addAll(properties);
    var seen = new HashSet<String>();
    properties = new ArrayList<>();
    for (int i = inherited.size() - 1; i >= 0; i--) {
      Property property = inherited.get(i);
      // The first alias wins, and a mistake is kept to be reported.
      if (seen.add(property.key()) || property.node().keyword().is("set_texture_alias")) {
        properties.add(property);
      }
    }
    Collections.reverse(properties);
    inherited = List.of();
  }
}
