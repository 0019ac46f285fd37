package ogx.transform;

import ogx.mesh.Attribute;
import org.joml.Vector3d;

/** Reads the rows of an attribute as vectors. */
final class VertexVectors {
  private VertexVectors() {}

  /** Reads a vertex's first three components, with zero for those that it lacks. */
  static Vector3d read(Attribute column, int vertex, Vector3d result) {
    int components = column.type().components();
    return result.set(
        column.getDouble(vertex, 0),
        components > 1 ? column.getDouble(vertex, 1) : 0,
        components > 2 ? column.getDouble(vertex, 2) : 0);
  }
}
