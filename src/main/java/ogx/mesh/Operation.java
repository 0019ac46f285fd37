package ogx.mesh;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How a submesh's indices form primitives.
 *
 * @param id Ogre's number for it
 */
public record Operation(int id) {

  /** One point for each index. */
  public static final Operation POINT_LIST = new Operation(1);

  /** One line for each two indices. */
  public static final Operation LINE_LIST = new Operation(2);

  /** A line from each index to the next. */
  public static final Operation LINE_STRIP = new Operation(3);

  /** One triangle for each three indices. */
  public static final Operation TRIANGLE_LIST = new Operation(4);

  /** A triangle from each index and the two before it. */
  public static final Operation TRIANGLE_STRIP = new Operation(5);

  /** A triangle from each index, the one before it and the first. */
  public static final Operation TRIANGLE_FAN = new Operation(6);

  private static final int FIRST_PATCH = 7;
  private static final int LAST_PATCH = 38;
  private static final int ADJACENCY = 0x40;

  /** Checks that Ogre knows the number. */
  public Operation {
    if (!isKnown(id)) {
      throw new IllegalArgumentException("no operation has the id " + id);
    }
  }

  /** Returns every operation: the six constants, the patch lists, and those with adjacency. */
  public static List<Operation> all() {
    return IntStream.range(0, 2 * ADJACENCY)
        .filter(Operation::isKnown)
        .mapToObj(Operation::new)
        .toList();
  }

  private static boolean isKnown(int id) {
    return (id >= 1 && id <= LAST_PATCH) || (id >= ADJACENCY + 2 && id <= ADJACENCY + 5);
  }

  /** Returns whether it is a plain triangle list, strip or fan. */
  public boolean drawsTriangles() {
    return id >= TRIANGLE_LIST.id && id <= TRIANGLE_FAN.id;
  }

  /**
   * Returns the triangles drawn, three vertex numbers each and all wound alike. Points, lines and
   * patches have none.
   *
   * @param vertexCount how many vertices are drawn in order when there are no indices
   */
  public int[] triangles(Indices indices, int vertexCount) {
    if (!drawsTriangles()) {
      return new int[0];
    }
    boolean indexed = indices.size() > 0;
    int count = indexed ? indices.size() : vertexCount;
    boolean list = id == TRIANGLE_LIST.id;
    if (list && indexed && count % 3 == 0) {
      return indices.toArray();
    }
    int[] corners = new int[3 * (list ? count / 3 : Math.max(0, count - 2))];
    for (int corner = 0; corner < corners.length; corner++) {
      int at = list ? corner : sharedCorner(corner / 3, corner % 3);
      corners[corner] = indexed ? indices.get(at) : at;
    }
    return corners;
  }

  private int sharedCorner(int triangle, int corner) {
    if (id == TRIANGLE_FAN.id) {
      return corner == 0 ? 0 : triangle + corner;
    }
    return triangle + (corner < 2 && triangle % 2 == 1 ? 1 - corner : corner);
  }

  /** Returns the name that XML uses, such as {@code triangle_list} or {@code patch_3}. */
  @Override
  public String toString() {
    return switch (id) {
      case 1 -> "point_list";
      case 2 -> "line_list";
      case 3 -> "line_strip";
      case 4 -> "triangle_list";
      case 5 -> "triangle_strip";
      case 6 -> "triangle_fan";
      default ->
          id > ADJACENCY
              ? new Operation(id - ADJACENCY) + "_adj"
              : "patch_" + (id - FIRST_PATCH + 1);
    };
  }
}
