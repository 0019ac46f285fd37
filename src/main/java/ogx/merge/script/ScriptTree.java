package ogx.merge.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ogx.material.script.ScriptNode;
import ogx.material.script.SyntaxTree;
import ogx.material.script.Token;
import ogx.material.script.Token.Kind;
import ogx.merge.text.Piece;
import ogx.merge.text.TextNode;
import ogx.merge.text.TextNode.Identity;
import ogx.merge.text.TextNode.Sort;

/**
 * Cuts a script of any kind into {@link TextNode}s, so that every character is in one piece. A node
 * owns the blank lines and the comment right above it, and the rest of its last line.
 */
final class ScriptTree {
  /** Properties of which a block has one for each first word, such as a parameter's name. */
  private static final Set<String> NAMED =
      Set.of(
          "set",
          "set_texture_alias",
          "param_named",
          "param_indexed",
          "shared_param_named",
          "shared_params_ref",
          "wave_xform",
          "glyph",
          "delegate",
          "attach",
          "in",
          "out");

  /** The same, but only in blocks of these kinds: a compositor's techniques, passes and nodes. */
  private static final Map<String, Set<String>> NAMED_IN =
      Map.of(
          "texture", Set.of("technique", "compositor_node", "compositor_node_shadow", "workspace"),
          "texture_ref", Set.of("technique"),
          "input", Set.of("pass"));

  /** Properties of which a block may have any number. */
  private static final Set<String> LISTED =
      Set.of("import", "gpu_vendor_rule", "gpu_device_rule", "connect", "connect_output");

  /** Keywords that are another way to set the same thing. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "param_named_auto", "param_named",
          "param_indexed_auto", "param_indexed",
          "anim_texture", "texture",
          "cubic_texture", "texture",
          "separate_scene_blend", "scene_blend",
          "separate_scene_blend_op", "scene_blend_op",
          "lod_distances", "lod_values");

  private static final Identity COMMENT = new Identity(Sort.COMMENT, "", "", false);

  private final String text;
  private final List<Token> tokens;

  /** The first character, and the first token, that no piece has yet. */
  private int offset;

  private int next;

  private ScriptTree(SyntaxTree tree) {
    text = tree.source().text();
    tokens = tree.tokens();
  }

  static TextNode of(SyntaxTree tree) {
    var cutter = new ScriptTree(tree);
    var children = new ArrayList<TextNode>();
    List<Piece> closing = cutter.body("", tree.nodes(), tree.source().text().length(), children);
    return new TextNode(
        new Identity(Sort.OBJECT, "", "", false), List.of(), List.of(), children, closing);
  }

  /** Adds the nodes and comments up to a closing brace, and returns the spacing before it. */
  private List<Piece> body(String block, List<ScriptNode> nodes, int end, List<TextNode> into) {
    for (ScriptNode node : nodes) {
      List<Piece> lead = lead(node.first().start(), true, into);
      into.add(node(block, node, lead));
    }
    return lead(end, false, into);
  }

  /**
   * Takes the text up to an offset, and returns its last blank lines, comment and indent. Earlier
   * paragraphs of comment become nodes, and so does the last unless it is to be attached.
   */
  private List<Piece> lead(int end, boolean attach, List<TextNode> into) {
    var blank = new StringBuilder();
    var comment = new StringBuilder();
    for (int at = next; at < tokens.size() && tokens.get(at).start() < end; at++) {
      if (tokens.get(at).kind() == Kind.NEWLINE) {
        String line = take(tokens.get(at).end());
        if (line.isBlank()) {
          endParagraph(blank, comment, into);
        }
        (line.isBlank() ? blank : comment).append(line);
      }
    }
    if (!attach) {
      endParagraph(blank, comment, into);
    }
    return List.of(
        Piece.filler(blank.toString()),
        Piece.commentLines(comment.toString()),
        Piece.filler(take(end)));
  }

  private static void endParagraph(
      StringBuilder blank, StringBuilder comment, List<TextNode> into) {
    if (!comment.isEmpty()) {
      List<Piece> pieces =
          List.of(Piece.filler(blank.toString()), Piece.commentLines(comment.toString()));
      into.add(new TextNode(COMMENT, List.of(), pieces, List.of(), List.of()));
      blank.setLength(0);
      comment.setLength(0);
    }
  }

  private TextNode node(String block, ScriptNode node, List<Piece> lead) {
    var opening = new ArrayList<>(lead);
    Token open = node.open();
    opening.add(statement(open == null ? node.last().end() : open.start()));
    Identity identity = identity(block, node);
    List<String> uses =
        Stream.concat(
                node.values().stream().skip(identity.defines() ? 1 : 0), node.bases().stream())
            .map(Token::value)
            .toList();
    if (open == null) {
      return new TextNode(identity, uses, opening, List.of(), restOfLine());
    }
    opening.add(Piece.filler(take(open.start())));
    opening.add(brace(open));
    opening.addAll(restOfLine());
    var children = new ArrayList<TextNode>();
    var closing =
        new ArrayList<>(
            body(node.keyword().text(), node.children(), node.last().start(), children));
    closing.add(brace(node.last()));
    closing.addAll(restOfLine());
    return new TextNode(identity, uses, opening, children, closing);
  }

  private Piece brace(Token brace) {
    return new Piece(Piece.Role.FILLER, take(brace.end()), "");
  }

  /** Takes the words that come before an offset. */
  private Piece statement(int limit) {
    int last = next;
    for (int at = next; at < tokens.size() && tokens.get(at).start() < limit; at++) {
      last =
          tokens.get(at).kind() == Kind.NEWLINE || tokens.get(at).kind() == Kind.COMMENT
              ? last
              : at;
    }
    List<String> words =
        tokens.subList(next, last + 1).stream()
            .filter(token -> token.kind() != Kind.NEWLINE)
            .map(Token::text)
            .toList();
    return new Piece(Piece.Role.STATEMENT, take(tokens.get(last).end()), String.join(" ", words));
  }

  /** Takes a comment and the line end, if nothing else follows on this line. */
  private List<Piece> restOfLine() {
    int at = next;
    while (at < tokens.size() && tokens.get(at).kind() == Kind.COMMENT) {
      at++;
    }
    boolean atEnd = at == tokens.size();
    if (!atEnd && tokens.get(at).kind() != Kind.NEWLINE) {
      return List.of(Piece.filler(""), Piece.filler(""));
    }
    Piece remark = Piece.filler(take(atEnd ? text.length() : tokens.get(at).start()));
    return List.of(remark, Piece.filler(atEnd ? "" : take(tokens.get(at).end())));
  }

  private String take(int end) {
    String taken = text.substring(offset, end);
    offset = end;
    while (next < tokens.size() && tokens.get(next).start() < end) {
      next++;
    }
    return taken;
  }

  private static Identity identity(String block, ScriptNode node) {
    String keyword = node.keyword().text();
    if (node.isBlock()) {
      return new Identity(Sort.OBJECT, keyword, blockName(node), block.isEmpty());
    }
    String kind = SYNONYMS.getOrDefault(keyword, keyword);
    boolean named = NAMED.contains(kind) || NAMED_IN.getOrDefault(kind, Set.of()).contains(block);
    String name = LISTED.contains(kind) ? String.join(" ", node.words()) : named ? node.name() : "";
    return new Identity(Sort.PROPERTY, kind, name, kind.equals("set"));
  }

  /** Older overlays write {@code template container Panel(Name)}, where the name comes last. */
  private static String blockName(ScriptNode node) {
    return node.keyword().is("template") ? String.join(" ", node.words()) : node.name();
  }
}
