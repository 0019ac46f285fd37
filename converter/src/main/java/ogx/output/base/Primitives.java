package ogx.output.base;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.code.InterchangeCode;
import ogx.io.Refusal;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;

/**
 * What a submesh draws, as a plain list.
 *
 * @param corners 1 for points, 2 for lines and 3 for triangles
 */
public record Primitives(int corners, int[] indices) {
  /** Returns them, or says why a submesh has none. */
  public static Optional<Primitives> of(Mesh mesh, int index, Companions companions) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    return of(subMesh, mesh.geometryOf(subMesh), index, companions);
  }

  /** Does the same for a submesh whose vertices were taken out of its mesh. */
  public static Optional<Primitives> of(
      SubMesh subMesh, Geometry geometry, int index, Companions companions) {
    Operation operation = subMesh.operation();
    Primitives primitives;
    if (operation.drawsTriangles()) {
      primitives =
          new Primitives(3, operation.triangles(subMesh.indices(), geometry.vertexCount()));
    } else {
      int[] stored =
          subMesh.indices().size() > 0
              ? subMesh.indices().toArray()
              : IntStream.range(0, geometry.vertexCount()).toArray();
      if (operation.equals(Operation.LINE_STRIP)) {
        primitives =
            new Primitives(
                2,
                IntStream.range(0, 2 * (stored.length - 1))
                    .map(i -> stored[(i + 1) / 2])
                    .toArray());
      } else if (operation.equals(Operation.LINE_LIST)) {
        primitives = new Primitives(2, Arrays.copyOf(stored, stored.length & ~1));
      } else {
        primitives =
            new Primitives(1, operation.equals(Operation.POINT_LIST) ? stored : new int[0]);
      }
    }
    if (primitives.indices.length == 0 || geometry.find(Semantic.POSITION).isEmpty()) {
      companions.lost(
          "submesh "
              + index
              + " ("
              + operation
              + ") is left out, as it has no triangles, lines or points");
      return Optional.empty();
    }
    return Optional.of(primitives);
  }

  public static Refusal nothingToConvert(Companions companions) {
    return new Refusal(
        InterchangeCode.NOTHING_TO_CONVERT,
        companions.place(),
        "the mesh has no triangles, lines or points");
  }
}
