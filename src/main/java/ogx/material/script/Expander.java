package ogx.material.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.Refusal;
import ogx.io.SourceText;

/** Replaces variables with their values, and leaves out the properties that Ogre refuses. */
final class Expander {
  private final Map<String, Token> globals;
  private final Validator validator;
  private final Limits limits;
  private final Diagnostics diagnostics;
  private final Map<Token, List<Token>> valueTokens = new HashMap<>();
  private boolean incomplete;

  Expander(
      Map<String, Token> globals, Validator validator, Limits limits, Diagnostics diagnostics) {
    this.globals = globals;
    this.validator = validator;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  Resolved expand(PendingBlock top) {
    return expand(top, ScriptVocabulary.isBlock(top.kind));
  }

  /** Within a compositor or a plugin's block, words such as {@code pass} mean something else. */
  private Resolved expand(PendingBlock block, boolean known) {
    String kind = known ? block.kind : ScriptVocabulary.FOREIGN;
    var header = new ArrayList<String>();
    List<Token> values = block.node.values();
    if (!block.name.isEmpty() || values.size() > 1) {
      header.add(block.name);
      header.addAll(
          validator.afterName(kind, block.node, words(values.subList(1, values.size()), block)));
    }
    var children = new ArrayList<Resolved>();
    for (PendingBlock.Property property : block.properties) {
      if (property.literal() != null) {
        children.add(property.literal());
      } else {
        incomplete = false;
        List<String> words = words(property.node().values(), block);
        validator.property(kind, property.node(), words, incomplete).ifPresent(children::add);
      }
    }
    for (PendingBlock child : block.blocks) {
      if (!child.node.isAbstract()) {
        validator.block(kind, child.node);
        children.add(expand(child, known && ScriptVocabulary.isBlock(child.kind)));
      }
    }
    return new Resolved(block.node, block.kind, header, children);
  }

  private List<String> words(List<Token> tokens, PendingBlock scope) {
    var words = new ArrayList<String>();
    for (Token token : tokens) {
      add(token, token, scope, new ArrayList<>(), words);
    }
    return words;
  }

  /** Adds what a token stands for. {@code within} holds the variables whose values led to it. */
  private void add(
      Token token, Token use, PendingBlock scope, List<String> within, List<String> words) {
    limits.spend(1 + (token.end() - token.start()) / 64, use);
    String text = token.value();
    if (token.kind() != Token.Kind.VARIABLE) {
      words.add(text);
      if (words.size() > Limits.WORDS) {
        throw new Refusal(
            FileCode.LIMIT_EXCEEDED,
            use.place(),
            "this line expands to more than " + Limits.WORDS + " words");
      }
      return;
    }
    Token value = scope.variable(text);
    value = value == null ? globals.get(text) : value;
    if (value == null || within.contains(text)) {
      incomplete = true;
      diagnostics.error(
          ScriptCode.UNDEFINED_VARIABLE,
          use.place(),
          "the variable `"
              + text
              + (value == null ? "` is not set for `" : "` is set in terms of itself for `")
              + top(scope).name
              + "`",
          "add a line such as `set " + text + " \"1 0 0\"`");
      return;
    }
    Limits.requireDepth(within.size(), "variables", use);
    within.add(text);
    for (Token part : valueTokens.computeIfAbsent(value, Expander::split)) {
      add(part, use, scope, within, words);
    }
    within.remove(within.size() - 1);
  }

  private static List<Token> split(Token value) {
    return Lexer.tokens(new SourceText("", value.value()), new Diagnostics()).stream()
        .filter(token -> token.kind() != Token.Kind.NEWLINE && token.kind() != Token.Kind.COMMENT)
        .toList();
  }

  private static PendingBlock top(PendingBlock block) {
    return block.parent == null ? block : top(block.parent);
  }
}
