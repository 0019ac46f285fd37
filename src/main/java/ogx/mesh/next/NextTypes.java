package ogx.mesh.next;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Semantic;

/** The element types that Ogre-Next has, and its numbers for them. */
public final class NextTypes {
  // Ogre 14 gives these two numbers to other types.
  private static final int HALF2 = 35;
  private static final int HALF4 = 36;

  private static final Set<ElementType> ABSENT =
      Set.of(
          ElementType.SHORT1,
          ElementType.SHORT3,
          ElementType.USHORT1,
          ElementType.USHORT3,
          ElementType.INT_10_10_10_2_NORM,
          ElementType.HALF1,
          ElementType.HALF3);

  private NextTypes() {}

  public static boolean exists(ElementType type) {
    return !ABSENT.contains(type);
  }

  /** Returns Ogre-Next's number for a type that it has. */
  public static int id(ElementType type) {
    return type == ElementType.HALF2 ? HALF2 : type == ElementType.HALF4 ? HALF4 : type.id();
  }

  public static Optional<ElementType> withId(int id) {
    for (ElementType type : ElementType.values()) {
      if (exists(type) && id(type) == id) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  public static boolean isHalf(ElementType type) {
    return type.id() >= ElementType.HALF1.id();
  }

  /** Returns whether the type is a colour as one 32-bit word, whose channel order varies. */
  public static boolean isPackedColour(ElementType type) {
    return type == ElementType.COLOUR
        || type == ElementType.COLOUR_ARGB
        || type == ElementType.COLOUR_ABGR;
  }

  /** Returns the column's type if Ogre-Next has it, and else one that holds the same values. */
  public static ElementType nearest(Attribute column) {
    ElementType type = column.type();
    if (exists(type)) {
      return type;
    } else if (column.semantic() == Semantic.POSITION && type == ElementType.HALF3) {
      return ElementType.HALF4;
    }
    return ElementType.floats(column.semantic() == Semantic.NORMAL ? 3 : type.components());
  }

  /** Returns the column in another type. A position that gains a fourth component has w = 1. */
  public static Attribute converted(Attribute column, ElementType type) {
    if (type == column.type()) {
      return column;
    }
    float[] values = column.toFloats(type.components());
    if (column.semantic() == Semantic.POSITION
        && type.components() == 4
        && column.type().components() < 4) {
      for (int w = 3; w < values.length; w += 4) {
        values[w] = 1;
      }
    }
    return Attribute.of(column.semantic(), column.set(), type, values);
  }

  /** Returns half positions without their w if that is only padding, and other columns as given. */
  public static Attribute withoutPadding(Attribute column) {
    boolean padded =
        column.semantic() == Semantic.POSITION
            && column.type() == ElementType.HALF4
            && IntStream.range(0, column.vertexCount())
                .allMatch(vertex -> column.get(vertex, 3) == 1);
    return padded ? converted(column, ElementType.HALF3) : column;
  }
}
