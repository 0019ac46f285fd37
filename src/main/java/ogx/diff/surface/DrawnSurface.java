package ogx.diff.surface;

import java.util.Arrays;
import java.util.List;
import ogx.diff.report.Box;
import ogx.mesh.Attribute;
import ogx.mesh.Indices;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;

/**
 * The primitives that one index buffer draws. Here a <i>vertex</i> is numbered within the surface,
 * and a <i>row</i> within the geometry, of which a surface may use a small part.
 */
public final class DrawnSurface {
  private final Vertices vertices;
  private final Shape shape;
  private final int[] corners;
  private final int[] rows;
  private final float[] positions;
  private final Box box;

  /**
   * A kind of primitive.
   *
   * @param cyclic whether it means the same from any start corner
   */
  public record Shape(String noun, int corners, boolean cyclic) {
    public static final Shape TRIANGLE = new Shape("triangle", 3, true);
  }

  /** Lists the primitives, leaving out any that names a row that is not there. */
  public DrawnSurface(Vertices vertices, Operation operation, Indices indices) {
    int rowCount = vertices.geometry().vertexCount();
    this.vertices = vertices;
    shape = shapeOf(operation);
    corners =
        inRange(
            operation.drawsTriangles()
                ? operation.triangles(indices, rowCount)
                : windows(operation, shape.corners(), indices, rowCount),
            shape.corners(),
            rowCount);
    rows = vertices.compact(corners);
    positions = new float[3 * rows.length];
    Attribute column = vertices.geometry().find(Semantic.POSITION).orElse(null);
    for (int vertex = 0; column != null && vertex < rows.length; vertex++) {
      for (int axis = 0; axis < Math.min(3, column.type().components()); axis++) {
        positions[3 * vertex + axis] = column.get(rows[vertex], axis);
      }
    }
    box = Box.around(positions);
  }

  private static Shape shapeOf(Operation operation) {
    String name = operation.toString();
    return switch (name) {
      case "triangle_list", "triangle_strip", "triangle_fan" -> Shape.TRIANGLE;
      case "point_list" -> new Shape("point", 1, true);
      case "line_list", "line_strip" -> new Shape("line", 2, true);
      case "line_list_adj", "line_strip_adj" -> new Shape("line", 4, false);
      case "triangle_list_adj" -> new Shape("triangle", 6, false);
      case "triangle_strip_adj" -> new Shape("strip triangle", 6, false);
      default -> new Shape("patch", Integer.parseInt(name.substring("patch_".length())), false);
    };
  }

  private static int[] windows(Operation operation, int size, Indices indices, int rowCount) {
    int count = indices.size() > 0 ? indices.size() : rowCount;
    int step = !operation.toString().contains("strip") ? size : size == 6 ? 2 : 1;
    int[] corners = new int[count < size ? 0 : ((count - size) / step + 1) * size];
    for (int corner = 0; corner < corners.length; corner++) {
      int at = corner / size * step + corner % size;
      corners[corner] = indices.size() > 0 ? indices.get(at) : at;
    }
    return corners;
  }

  private static int[] inRange(int[] corners, int size, int rowCount) {
    int kept = 0;
    for (int first = 0; first < corners.length; first += size) {
      boolean whole = true;
      for (int i = 0; i < size; i++) {
        whole &= corners[first + i] >= 0 && corners[first + i] < rowCount;
        corners[kept + i] = corners[first + i];
      }
      kept += whole ? size : 0;
    }
    return kept == corners.length ? corners : Arrays.copyOf(corners, kept);
  }

  public Vertices vertices() {
    return vertices;
  }

  public Shape shape() {
    return shape;
  }

  public int primitiveCount() {
    return corners.length / shape.corners();
  }

  public int vertexCount() {
    return rows.length;
  }

  public int vertex(int primitive, int corner) {
    return corners[primitive * shape.corners() + corner];
  }

  public int row(int vertex) {
    return rows[vertex];
  }

  /** Returns three floats a vertex, which the caller must not change. */
  public float[] positions() {
    return positions;
  }

  public Box box() {
    return box;
  }

  /** Returns whether two corners of a triangle coincide, as in those that stitch a strip. */
  public boolean isDegenerate(int triangle) {
    for (int corner = 0; corner < 3; corner++) {
      int a = 3 * vertex(triangle, corner);
      int b = 3 * vertex(triangle, (corner + 1) % 3);
      if (Arrays.equals(positions, a, a + 3, positions, b, b + 3)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a hash of all that the surface holds, the same for any order and welding. */
  public long fingerprint() {
    long[] keys = exactKeys(List.of());
    for (Attribute column : vertices.geometry().attributes()) {
      for (int vertex = 0; vertex < rows.length; vertex++) {
        keys[vertex] +=
            Vertices.hash(31L * column.set() + column.semantic().id(), column, rows[vertex]);
      }
    }
    return sum(keys, false);
  }

  /** Returns the sum of all primitives' {@link #key}. */
  long sum(long[] keys, boolean flipped) {
    long sum = 0;
    for (int primitive = 0; primitive < primitiveCount(); primitive++) {
      sum += key(primitive, keys, flipped);
    }
    return sum;
  }

  /** Returns a hash for each vertex of its values in these columns, and of its deformations. */
  long[] exactKeys(List<Attribute> columns) {
    long[] keys = new long[rows.length];
    for (int vertex = 0; vertex < rows.length; vertex++) {
      keys[vertex] = vertices.deformation(rows[vertex]);
    }
    for (Attribute column : columns) {
      for (int vertex = 0; vertex < rows.length; vertex++) {
        keys[vertex] = Vertices.hash(keys[vertex], column, rows[vertex]);
      }
    }
    return keys;
  }

  /** Returns a hash of a primitive's vertex keys that keeps its winding but not its start. */
  long key(int primitive, long[] vertexKeys, boolean flipped) {
    int size = shape.corners();
    long sum = 0;
    long previous = vertexKeys[vertex(primitive, size - 1)];
    for (int corner = 0; corner < size; corner++) {
      long next = vertexKeys[vertex(primitive, corner)];
      long edge = flipped ? LongNumbering.mix(next, previous) : LongNumbering.mix(previous, next);
      sum = shape.cyclic() ? sum + edge : LongNumbering.mix(sum, edge);
      previous = next;
    }
    return sum;
  }
}
