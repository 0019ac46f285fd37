package ogx.binary.v2;

import java.util.List;
import java.util.Optional;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.next.BlendColumns;
import ogx.mesh.next.NextTypes;

/** One entry of a v2 vertex declaration. It has no set number: the nth UV element is set n. */
public record VertexElement(Semantic semantic, int set, ElementType type) {
  // A second set of blend weights or indices has semantics of its own.
  private static final int SECOND_WEIGHTS = 10;
  private static final int SECOND_INDICES = 11;

  public static VertexElement of(Attribute column) {
    return new VertexElement(column.semantic(), column.set(), column.type());
  }

  /** Returns the element that follows some others, or nothing if Ogre-Next has no such element. */
  public static Optional<VertexElement> after(List<VertexElement> earlier, int code) {
    int id = code & 0xFF;
    boolean second = id == SECOND_WEIGHTS || id == SECOND_INDICES;
    int plainId = second ? id - SECOND_WEIGHTS + Semantic.BLEND_WEIGHTS.id() : id;
    for (Semantic semantic : Semantic.values()) {
      if (semantic.id() == plainId) {
        int nth = (int) earlier.stream().filter(other -> other.semantic == semantic).count();
        boolean numbered = !BlendColumns.isBlend(semantic) || nth == (second ? 1 : 0);
        return NextTypes.withId(code >> Byte.SIZE)
            .filter(type -> numbered)
            .map(type -> new VertexElement(semantic, nth, type));
      }
    }
    return Optional.empty();
  }

  /** Returns the file's two bytes as one number: the type, and then the semantic. */
  public int code() {
    boolean second = BlendColumns.isBlend(semantic) && set > 0;
    int id = second ? semantic.id() - Semantic.BLEND_WEIGHTS.id() + SECOND_WEIGHTS : semantic.id();
    return NextTypes.id(type) << Byte.SIZE | id;
  }

  public static List<Integer> codes(Geometry geometry) {
    return geometry.attributes().stream().map(column -> of(column).code()).toList();
  }
}
