package ogx.merge.script;

import java.util.ArrayList;
import java.util.List;
import ogx.io.Floats;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.HlmsVocabulary;
import ogx.material.hlms.JsonItem;
import ogx.material.hlms.JsonItem.Kind;
import ogx.merge.text.Piece;
import ogx.merge.text.TextNode;
import ogx.merge.text.TextNode.Identity;
import ogx.merge.text.TextNode.Sort;

/**
 * Cuts a {@code .material.json} into the pieces that merge, and joins them again. The commas
 * between members are in no piece, since they depend on what comes to be last.
 */
final class HlmsTree {
  private final String text;

  private HlmsTree(String text) {
    this.text = text;
  }

  static TextNode of(HlmsFile file) {
    String text = file.source().text();
    return new HlmsTree(text)
        .node(file.root(), new Identity(Sort.OBJECT, "", "", false), 0, text.length(), 0);
  }

  /** Takes an item, and the stretch from the comma before it to the one after. */
  private TextNode node(JsonItem item, Identity identity, int from, int to, int depth) {
    JsonItem.Extent at = item.at();
    Piece lead = Piece.filler(text.substring(from, at.keyStart()));
    Piece trail = Piece.filler(text.substring(at.end(), to));
    if (!item.is(Kind.OBJECT)) {
      boolean namesState = HlmsVocabulary.STATE_SECTIONS.contains(item.key() + "s");
      return new TextNode(
          identity,
          namesState ? item.elements().stream().map(JsonItem::text).toList() : List.of(),
          List.of(lead, statement(at.keyStart(), at.end(), item.key() + " " + meaning(item))),
          List.of(),
          List.of(trail));
    }
    var children = new ArrayList<TextNode>();
    int next = at.start() + 1;
    for (JsonItem member : item.members()) {
      boolean last = children.size() == item.members().size() - 1;
      int end = last ? member.at().end() : text.indexOf(',', member.at().end());
      children.add(node(member, identity(member, item.key(), depth), next, end, depth + 1));
      next = last ? end : end + 1;
    }
    return new TextNode(
        identity,
        List.of(),
        List.of(lead, statement(at.keyStart(), at.start() + 1, item.key())),
        children,
        List.of(Piece.filler(text.substring(next, at.end())), trail));
  }

  private static Identity identity(JsonItem member, String parent, int depth) {
    if (!member.is(Kind.OBJECT)) {
      // Two exports differ in their checksums, which is no conflict.
      boolean remark = depth == 0 && HlmsFile.isRemark(member.key());
      return new Identity(remark ? Sort.COMMENT : Sort.PROPERTY, member.key(), "", false);
    }
    String kind = HlmsFile.isSystem(parent) ? "material" : parent.replaceFirst("s$", "");
    return depth == 1
        ? new Identity(Sort.OBJECT, kind, member.key(), true)
        : new Identity(Sort.OBJECT, member.key(), "", false);
  }

  private Piece statement(int start, int end, String meaning) {
    return new Piece(Piece.Role.STATEMENT, text.substring(start, end), meaning);
  }

  /** The engine ignores a UV set with a decimal point, so that spelling is kept apart. */
  private static String meaning(JsonItem value) {
    if (value.is(Kind.ARRAY)) {
      return value.children().stream().map(HlmsTree::meaning).toList().toString();
    }
    return value.is(Kind.NUMBER) && !value.key().equals("uv")
        ? Floats.format(Float.parseFloat(value.text()))
        : value.json();
  }

  static String print(TextNode root) {
    var out = new StringBuilder();
    print(root, out);
    return out.toString();
  }

  private static void print(TextNode node, StringBuilder out) {
    node.opening().forEach(piece -> out.append(piece.text()));
    String comma = "";
    for (TextNode child : node.children()) {
      out.append(comma);
      print(child, out);
      comma = ",";
    }
    node.closing().forEach(piece -> out.append(piece.text()));
  }
}
