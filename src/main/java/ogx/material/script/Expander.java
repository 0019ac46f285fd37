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

  /** Whether the block is abstract. It keeps the variables that it leaves to its heirs. */
  private boolean template;

  Expander(
      Map<String, Token> globals, Validator validator, Limits limits, Diagnostics diagnostics) {
    this.globals = globals;
    this.validator = validator;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  Resolved expand(PendingBlock top) {
    template = top.node.isAbstract();
    return expand(top, ScriptVocabulary.kind(top.node));
  }

  private Resolved expand(PendingBlock block, String kind) {
    var header = new ArrayList<String>();
    var spellings = new ArrayList<Token>();
    List<Token> values = block.node.values();
    if (!block.name.isEmpty() || values.size() > 1) {
      header.add(block.name);
      spellings.add(values.get(0));
      for (Token token :
          validator.afterName(kind, block.node, words(values.subList(1, values.size()), block))) {
        header.add(token.value());
        spellings.add(token);
      }
    }
    var children = new ArrayList<Resolved>();
    String takes = hasOwnRenderer(block) ? ScriptVocabulary.FOREIGN : kind;
    for (PendingBlock.Property property : block.properties) {
      ScriptNode node = property.node();
      if (property.literal() != null) {
        children.add(property.literal());
        continue;
      }
      incomplete = false;
      List<Token> words = words(node.values(), block);
      if (template && incomplete) {
        children.add(Resolved.of(node, node.keyword().text(), words, List.of()));
      } else {
        validator.property(takes, node, words, incomplete).ifPresent(children::add);
      }
    }
    for (PendingBlock child : block.blocks) {
      if (!child.node.isAbstract()) {
        String inner = ScriptVocabulary.kind(kind, child.kind, child.node.words());
        validator.block(kind, inner, child.node);
        children.add(expand(child, inner));
      }
    }
    return new Resolved(block.node, block.kind, header, spellings, children);
  }

  /** A plugin's renderer adds properties of its own to a particle system. */
  private static boolean hasOwnRenderer(PendingBlock block) {
    return block.kind.equals("particle_system")
        && block.properties.stream()
            .map(PendingBlock.Property::node)
            .anyMatch(node -> node.keyword().is("renderer") && !node.name().equals("billboard"));
  }

  private List<Token> words(List<Token> tokens, PendingBlock scope) {
    var words = new ArrayList<Token>();
    for (Token token : tokens) {
      add(token, token, scope, new ArrayList<>(), words);
    }
    return words;
  }

  /** Adds what a token stands for. {@code within} holds the variables whose values led to it. */
  private void add(
      Token token, Token use, PendingBlock scope, List<String> within, List<Token> words) {
    limits.spend(1 + (token.end() - token.start()) / 64, use);
    String text = token.value();
    if (token.kind() != Token.Kind.VARIABLE) {
      words.add(token);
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
      if (template) {
        words.add(token);
        return;
      }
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

  /** The parts keep their place in the script, unless an escape has shifted them. */
  private static List<Token> split(Token value) {
    int start = value.start() + (value.kind() == Token.Kind.STRING ? 1 : 0);
    boolean verbatim = value.source().text().startsWith(value.value(), start);
    return Lexer.tokens(new SourceText("", value.value()), new Diagnostics()).stream()
        .filter(token -> token.kind() != Token.Kind.NEWLINE && token.kind() != Token.Kind.COMMENT)
        .map(
            token ->
                verbatim
                    ? new Token(
                        value.source(), token.kind(), start + token.start(), start + token.end())
                    : token)
        .toList();
  }

  private static PendingBlock top(PendingBlock block) {
    return block.parent == null ? block : top(block.parent);
  }
}
