package ogx.meshopt;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Orders triangles so that the GPU shades fewer vertices twice. Triangles that blend with one
 * another may look different in the new order. Strips, fans, lines and points keep theirs.
 *
 * <pre>{@code
 * Optional<Mesh> faster = VertexCache.optimise(mesh, place, diagnostics);
 * }</pre>
 */
public final class VertexCache {
  /** The size of the first-in, first-out cache by which orders are compared. */
  private static final int CACHE_SIZE = 16;

  private VertexCache() {}

  /** Orders the triangles of every level, and then the vertices by their first use. */
  public static Optional<Mesh> optimise(Mesh mesh, Place place, Diagnostics diagnostics) {
    return optimiseTriangles(mesh, place, diagnostics)
        .map(ordered -> VertexSets.map(ordered, VertexCache::inOrderOfUse));
  }

  /** Orders only the triangles, so every vertex keeps its number. An order that is better stays. */
  public static Optional<Mesh> optimiseTriangles(Mesh mesh, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          Meshoptimizer.require(place);
          return VertexSets.map(
              mesh,
              set ->
                  set.mapParts(
                      part ->
                          part.subMesh().operation().equals(Operation.TRIANGLE_LIST)
                              ? part.mapEachLevel(VertexCache::ordered)
                              : part));
        });
  }

  /** Returns how many vertices are shaded for each triangle: 3 at worst, and about 0.5 at best. */
  public static double missRatio(Mesh mesh) {
    long misses = 0;
    long corners = 0;
    for (SubMesh subMesh : mesh.subMeshes()) {
      int[] triangles = mesh.trianglesOf(subMesh);
      misses += misses(triangles);
      corners += triangles.length;
    }
    return corners == 0 ? 0 : 3.0 * misses / corners;
  }

  static int[] ordered(int[] indices) {
    int[] triangles = Arrays.copyOf(indices, indices.length / 3 * 3);
    int[] ordered = Meshoptimizer.forVertexCache(triangles, vertexCount(triangles));
    return misses(ordered) < misses(triangles) ? ordered : indices;
  }

  private static int misses(int[] triangles) {
    int[] entered = new int[vertexCount(triangles)];
    int misses = 0;
    for (int vertex : triangles) {
      if (entered[vertex] == 0 || misses - entered[vertex] >= CACHE_SIZE) {
        entered[vertex] = ++misses;
      }
    }
    return misses;
  }

  private static int vertexCount(int[] indices) {
    return Arrays.stream(indices).max().orElse(-1) + 1;
  }

  /** Vertices that nothing draws go last: dropping them is what welding is for. */
  private static VertexSet inOrderOfUse(VertexSet set) {
    int[] used = set.usedVertices();
    var drawn = new BitSet();
    Arrays.stream(used).forEach(drawn::set);
    return set.reordered(
        IntStream.concat(
                Arrays.stream(used),
                IntStream.range(0, set.vertexCount()).filter(vertex -> !drawn.get(vertex)))
            .toArray());
  }
}
