package ogx.merge.text;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An object, a property or a paragraph of comment, in any syntax. Its text is that of its opening
 * pieces, its children and its closing pieces. Nodes of one sort have the same roles of pieces.
 *
 * @param uses the names of objects that it may refer to
 */
public record TextNode(
    Identity identity,
    List<String> uses,
    List<Piece> opening,
    List<TextNode> children,
    List<Piece> closing) {
  /** What a node is. */
  public enum Sort {
    OBJECT,
    PROPERTY,
    COMMENT
  }

  /**
   * What tells a node from its siblings. Several may have the same, as unnamed passes do.
   *
   * @param kind such as {@code material} or {@code ambient}
   * @param name which of its kind it is, or ""
   * @param defines whether other nodes can refer to it by that name
   */
  public record Identity(Sort sort, String kind, String name, boolean defines) {
    String title() {
      return (kind + " " + name).strip();
    }
  }

  /** Returns what it says itself, without its children. */
  String statement() {
    return opening.stream()
        .filter(piece -> piece.role() == Piece.Role.STATEMENT || identity.sort == Sort.COMMENT)
        .map(Piece::meaning)
        .collect(Collectors.joining());
  }

  /** Returns what its children say, without comments and layout. */
  String content() {
    return children.stream()
        .filter(child -> child.identity.sort != Sort.COMMENT)
        .map(TextNode::meaning)
        .collect(Collectors.joining("\n"));
  }

  /** Returns all that it says, without comments and layout. */
  String meaning() {
    return identity.sort == Sort.OBJECT ? statement() + "{" + content() + "}" : statement();
  }

  /** Returns itself and all below it. */
  Stream<TextNode> flattened() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(TextNode::flattened));
  }

  Stream<Piece> pieces() {
    return Stream.concat(opening.stream(), closing.stream());
  }
}
