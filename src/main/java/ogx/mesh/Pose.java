package ogx.mesh;

import java.util.Optional;

/**
 * A blend shape: offsets for some vertices of one geometry.
 *
 * @param name may be empty
 * @param target 0 for the shared geometry, or a submesh's index + 1
 * @param vertices the vertices that move
 * @param offsets one float3 position offset for each of them
 * @param normals one float3 normal for each of them: the posed normal, not an offset
 */
public record Pose(
    String name, int target, Indices vertices, Attribute offsets, Optional<Attribute> normals) {
  /** Checks that the columns agree. */
  public Pose {
    int count = vertices.size();
    if (offsets.vertexCount() != count
        || normals.map(Attribute::vertexCount).orElse(count) != count) {
      throw new IllegalArgumentException("a pose needs one offset and normal for each vertex");
    }
    vertices = vertices.with32Bit(false);
  }

  /** Returns a pose without normals, from three floats for each vertex. */
  public static Pose of(String name, int target, int[] vertices, float[] offsets) {
    Attribute column = Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, offsets);
    return new Pose(name, target, Indices.of(vertices), column, Optional.empty());
  }

  /** Returns this pose with normals, from three floats for each vertex. */
  public Pose withNormals(float[] normals) {
    Attribute column = Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, normals);
    return new Pose(name, target, vertices, offsets, Optional.of(column));
  }
}
