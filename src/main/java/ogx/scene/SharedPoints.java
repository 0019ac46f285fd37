package ogx.scene;

import java.util.HashMap;
import java.util.Map;
import ogx.io.IntList;

/** Recovers control points from vertices that a format has split, so that smoothing spans them. */
public final class SharedPoints {
  private record Key(double x, double y, double z, long kind) implements Comparable<Key> {
    /** Grids make many hashes collide, and an order keeps the map quick when they do. */
    @Override
    public int compareTo(Key other) {
      int order = Double.compare(x, other.x);
      order = order != 0 ? order : Double.compare(y, other.y);
      order = order != 0 ? order : Double.compare(z, other.z);
      return order != 0 ? order : Long.compare(kind, other.kind);
    }
  }

  private final int[] pointOfVertex;
  private final IntList firstVertices = new IntList();

  /**
   * Joins the vertices that lie at one position and are of one kind.
   *
   * @param positions three numbers for each vertex
   * @param kinds one for each vertex; those that deform differently must differ
   */
  public SharedPoints(double[] positions, long[] kinds) {
    pointOfVertex = new int[kinds.length];
    Map<Key, Integer> seen = new HashMap<>();
    for (int vertex = 0; vertex < kinds.length; vertex++) {
      // Adding zero makes -0 equal to 0.
      var key =
          new Key(
              positions[3 * vertex] + 0.0,
              positions[3 * vertex + 1] + 0.0,
              positions[3 * vertex + 2] + 0.0,
              kinds[vertex]);
      Integer earlier = seen.putIfAbsent(key, firstVertices.size());
      pointOfVertex[vertex] = earlier == null ? firstVertices.size() : earlier;
      if (earlier == null) {
        firstVertices.add(vertex);
      }
    }
  }

  public int pointOf(int vertex) {
    return pointOfVertex[vertex];
  }

  /** Returns whether a vertex is the one that stands for its control point. */
  public boolean isFirst(int vertex) {
    return firstVertices.get(pointOfVertex[vertex]) == vertex;
  }

  /** Turns three numbers for each vertex into three for each control point. */
  public double[] gather(double[] vectors) {
    double[] gathered = new double[3 * firstVertices.size()];
    for (int point = 0; point < firstVertices.size(); point++) {
      System.arraycopy(vectors, 3 * firstVertices.get(point), gathered, 3 * point, 3);
    }
    return gathered;
  }
}
