package ogx.benchmark;

import java.util.List;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;

/** Edits of a torus for two sides of a merge. */
final class Dents {
  private static final int SIZE = 1000;

  private Dents() {}

  /** Lifts a run of vertices, and removes a run of triangles, at a share of the way round. */
  static Mesh at(double share, Mesh torus) {
    SubMesh subMesh = torus.subMeshes().get(0);
    Geometry geometry = torus.geometryOf(subMesh);
    float[] positions = geometry.positions();
    int first = (int) (share * geometry.vertexCount());
    IntStream.range(first, first + SIZE).forEach(vertex -> positions[3 * vertex + 1] += 0.01f);
    int hole = 6 * (first + 10 * SIZE);
    int[] corners =
        IntStream.range(0, subMesh.indices().size())
            .filter(corner -> corner < hole || corner >= hole + 3 * SIZE)
            .map(subMesh.indices()::get)
            .toArray();
    Attribute lifted = Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions);
    return torus
        .withSubMeshes(
            List.of(subMesh.withGeometry(geometry.with(lifted)).withIndices(Indices.of(corners))))
        .refreshed();
  }
}
