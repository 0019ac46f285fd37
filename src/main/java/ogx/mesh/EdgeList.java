package ogx.mesh;

import java.util.List;

/**
 * The triangle adjacency of one level of detail, from which Ogre builds stencil shadows.
 *
 * @param level the level of detail, 0 for the full mesh
 * @param manual whether the level is another mesh file, in which case the rest is empty
 * @param closed whether every edge has two triangles
 */
public record EdgeList(
    int level, boolean manual, boolean closed, List<Triangle> triangles, List<Group> groups) {
  /** Copies the lists. */
  public EdgeList {
    triangles = List.copyOf(triangles);
    groups = List.copyOf(groups);
  }

  /**
   * A triangle with vertices {@code v}, their numbers shared among the mesh's distinct positions,
   * and the plane {@code ax + by + cz + d = 0}.
   */
  public record Triangle(
      int indexSet,
      int vertexSet,
      int v0,
      int v1,
      int v2,
      int shared0,
      int shared1,
      int shared2,
      float a,
      float b,
      float c,
      float d) {}

  /** An edge between two triangles. A degenerate one has only the first. */
  public record Edge(
      int triangle0, int triangle1, int v0, int v1, int shared0, int shared1, boolean degenerate) {}

  /** The edges of one set of vertices, and the range of its triangles. */
  public record Group(int vertexSet, int triangleStart, int triangleCount, List<Edge> edges) {
    /** Copies the list. */
    public Group {
      edges = List.copyOf(edges);
    }
  }
}
