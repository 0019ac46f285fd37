package ogx.merge.script;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.SyntaxTree;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.text.LineMerge;
import ogx.merge.text.Piece;
import ogx.merge.text.TextNode;
import ogx.merge.text.TreeMerge;

/** Merges scripts as they are written: imports, inheritance and variables are not resolved. */
public final class ScriptMerge {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final StringBuilder out = new StringBuilder();
  private final String lineEnd;

  /** Whether the line holds a property, or a comment that runs to its end. */
  private boolean inProperty;

  private boolean inComment;

  private ScriptMerge(String lineEnd) {
    this.lineEnd = lineEnd;
  }

  public static String merge(Sides<String> given, Referee referee) {
    if (given.theirs().equals(given.base()) || given.theirs().equals(given.ours())) {
      return given.ours();
    } else if (given.ours().equals(given.base())) {
      return given.theirs();
    }
    Sides<Boolean> marked = given.map(text -> text.startsWith(BYTE_ORDER_MARK));
    String start =
        referee.pick("", "byte order mark", marked, String::valueOf) ? BYTE_ORDER_MARK : "";
    Sides<String> texts =
        LineMerge.withOurLineEnds(
            Sides.of(side -> given.get(side).substring(marked.get(side) ? 1 : 0)));
    boolean json = HlmsMerge.isJson(texts);
    Sides<Optional<TextNode>> trees = Sides.of(side -> parse(side, texts.get(side), json, referee));
    if (trees.base().isEmpty() || trees.ours().isEmpty() || trees.theirs().isEmpty()) {
      return start
          + LineMerge.merge(
              texts,
              (line, lines) ->
                  lines.get(referee.conflict("the base's line " + line, side -> "changed")));
    } else if (json) {
      return start + HlmsMerge.merge(trees.map(Optional::orElseThrow), referee);
    }
    var printer = new ScriptMerge(new SourceText("", texts.ours()).lineEnd());
    printer.print(TreeMerge.merge(trees.map(Optional::orElseThrow), referee));
    return start + printer.out;
  }

  private static Optional<TextNode> parse(Side side, String text, boolean json, Referee referee) {
    var found = new Diagnostics();
    // The base is empty if both sides added the file.
    var source = new SourceText("", json && text.isEmpty() && side == Side.BASE ? "{}" : text);
    Optional<TextNode> tree =
        json
            ? Refusal.attempt(found, () -> HlmsFile.parse(source)).map(HlmsTree::of)
            : Refusal.attempt(found, () -> SyntaxTree.parse(source, found)).map(ScriptTree::of);
    Optional<Diagnostic> error =
        found.all().stream().filter(each -> each.severity() == Severity.ERROR).findFirst();
    error.ifPresent(
        first ->
            referee.note(
                "merged line by line, because of an error at line "
                    + first.place().line()
                    + " of "
                    + (side == Side.BASE ? "the base" : side == Side.OURS ? "ours" : "theirs")
                    + ": "
                    + first.message()));
    return tree;
  }

  /** Pieces from two sides may meet on one line, where Ogre would read them as one statement. */
  private void print(TextNode node) {
    String start = String.join("", node.opening().stream().map(Piece::text).toList());
    // A file's last line may have no end, and the other side may have added more after it.
    boolean afterBrace = !out.isEmpty() && out.charAt(out.length() - 1) == '}';
    if (inProperty || (afterBrace && !start.startsWith(" ") && !start.startsWith("\t"))) {
      append(lineEnd);
    }
    print(node.opening());
    inProperty = node.identity().sort() == TextNode.Sort.PROPERTY && !isDirective(node);
    node.children().forEach(this::print);
    inProperty &= node.children().isEmpty();
    print(node.closing());
  }

  /** These have a fixed number of words, so another statement may follow on their line. */
  private static boolean isDirective(TextNode node) {
    return List.of("set", "import").contains(node.identity().kind());
  }

  private void print(List<Piece> pieces) {
    for (Piece piece : pieces) {
      String text = piece.text();
      if (inComment && !text.isEmpty() && text.charAt(0) != '\n' && text.charAt(0) != '\r') {
        append(lineEnd);
      }
      append(text);
      String lastLine =
          text.substring(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
      inComment |=
          piece.role() == Piece.Role.FILLER
              && lastLine.replaceAll("/\\*.*?\\*/", "").contains("//");
    }
  }

  private void append(String text) {
    out.append(text);
    if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
      inProperty = false;
      inComment = false;
    }
  }
}
