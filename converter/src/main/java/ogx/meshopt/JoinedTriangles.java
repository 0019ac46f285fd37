package ogx.meshopt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import ogx.geometry.Buckets;
import ogx.geometry.Column;
import ogx.geometry.RowWeld;
import ogx.io.IntList;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.meshopt.Meshoptimizer.Simplified;

/** The triangle lists of all submeshes as one surface, in which no two submeshes share a vertex. */
final class JoinedTriangles {
  /** A normal, a texture coordinate, a colour, and three numbers for how the vertex moves. */
  private static final float[] WEIGHTS = {
    .03f, .03f, .03f, .03f, .03f, .1f, .1f, .1f, .03f, .03f, .03f
  };

  private static final int NORMAL = 0;
  private static final int UV = 3;
  private static final int COLOUR = 5;
  private static final int MOTION = 8;

  /** The share of the mesh's size by which a submesh must shrink to count as lost. */
  private static final double LOST = 0.1;

  private final Mesh mesh;
  private final int[] triangles;
  private final Meshoptimizer.Vertices vertices;

  // For each vertex: its submesh, its number there, and the number of its position.
  private final int[] owners;
  private final int[] numbers;
  private final int[] points;

  private final Buckets byPoint;
  private final BitSet borders;
  private final BitSet seams;

  JoinedTriangles(Mesh mesh) {
    this.mesh = mesh;
    List<VertexSet> sets = VertexSets.of(mesh);
    int total = sets.stream().mapToInt(VertexSet::vertexCount).sum();
    float[] positions = new float[3 * total];
    float[] traits = new float[WEIGHTS.length * total];
    var rows = new IntList();
    var cornerOwners = new IntList();
    var cornerNumbers = new IntList();
    Bounds box = Bounds.around(mesh);
    int offset = 0;
    for (VertexSet set : sets) {
      System.arraycopy(set.geometry().positions(), 0, positions, 3 * offset, 3 * set.vertexCount());
      System.arraycopy(
          traits(set, box.min().distance(box.max())),
          0,
          traits,
          WEIGHTS.length * offset,
          WEIGHTS.length * set.vertexCount());
      for (SubMeshLevels part : set.parts()) {
        for (int vertex : mesh.trianglesOf(part.subMesh())) {
          rows.add(offset + vertex);
          cornerOwners.add(part.index());
          cornerNumbers.add(vertex);
        }
      }
      offset += set.vertexCount();
    }
    var cornerPositions = new Column(3, positions, rows.toArray());
    var cornerTraits = new Column(WEIGHTS.length, traits, rows.toArray());
    RowWeld weld =
        RowWeld.of(List.of(cornerPositions), cornerOwners.toArray(), cornerNumbers.toArray());
    triangles = weld.remap();
    owners = Column.gather(cornerOwners.toArray(), weld.firstRows());
    numbers = Column.gather(cornerNumbers.toArray(), weld.firstRows());
    Column vertexTraits = cornerTraits.select(weld.firstRows());
    points = RowWeld.of(List.of(cornerPositions.select(weld.firstRows()))).remap();
    byPoint = Buckets.of(points, points.length);
    vertices =
        new Meshoptimizer.Vertices(
            Meshoptimizer.floats(cornerPositions.select(weld.firstRows()).flatten()),
            Meshoptimizer.floats(vertexTraits.flatten()),
            Meshoptimizer.floats(WEIGHTS));
    borders = split((a, b) -> owners[a] != owners[b]);
    seams =
        split(
            (a, b) ->
                owners[a] != owners[b]
                    || IntStream.range(UV, WEIGHTS.length)
                        .anyMatch(
                            i -> Math.abs(vertexTraits.get(a, i) - vertexTraits.get(b, i)) > 1e-4));
  }

  int[] triangles() {
    return triangles.clone();
  }

  /**
   * A blade or a pole is thin, so the simplifier sees little error in losing it. Where a submesh
   * shrinks that much, it is kept whole if the others can make up for it.
   */
  int[] simplified(int target, float errorLimit) {
    int[] free = simplified(target, errorLimit, new BitSet());
    double[] before = sizes(triangles);
    double[] after = sizes(free);
    double lost = LOST * size(triangles);
    var pinned = new BitSet();
    IntStream.range(0, owners.length)
        .filter(vertex -> before[owners[vertex]] - after[owners[vertex]] > lost)
        .forEach(pinned::set);
    long pinnedTriangles = Arrays.stream(triangles).filter(pinned::get).count() / 3;
    return pinned.isEmpty() || 2 * pinnedTriangles > target
        ? free
        : simplified(target, errorLimit, pinned);
  }

  /**
   * Keeps the seams of textures and skinning where that costs little. Hard edges may always go, at
   * the price that their normals set.
   */
  private int[] simplified(int target, float errorLimit, BitSet pinned) {
    Simplified best =
        Meshoptimizer.simplify(triangles, vertices, seams, pinned, target, errorLimit, false);
    if (errorLimit < 1) {
      return best.triangles();
    }
    Simplified freer =
        Meshoptimizer.simplify(triangles, vertices, borders, pinned, target, errorLimit, false);
    if (misses(best, target)
        ? freer.triangles().length < best.triangles().length
        : !misses(freer, target) && 2 * freer.error() < best.error()) {
      best = freer;
    }
    if (misses(best, target)) {
      // Only as a last resort do whole loose pieces go.
      Simplified pruned =
          Meshoptimizer.simplify(
              triangles, vertices, borders, new BitSet(), target, errorLimit, true);
      best = pruned.triangles().length > 0 && !misses(pruned, target) ? pruned : best;
    }
    return best.triangles();
  }

  private static boolean misses(Simplified result, int target) {
    return result.triangles().length > 3 * target;
  }

  /** Hands triangles back to their submeshes. Points, lines and patches keep all they have. */
  List<Lod.Faces> faces(int[] simplified) {
    List<IntList> lists = mesh.subMeshes().stream().map(unused -> new IntList()).toList();
    for (int first = 0; first < simplified.length; first += 3) {
      addTriangle(Arrays.copyOfRange(simplified, first, first + 3), lists);
    }
    var faces = new ArrayList<Lod.Faces>();
    for (SubMesh subMesh : mesh.subMeshes()) {
      Indices full = subMesh.indices();
      int[] own = lists.get(faces.size()).toArray();
      if (!subMesh.operation().drawsTriangles() || full.size() == 0) {
        faces.add(Lod.Faces.of(full));
      } else {
        // Without any index the engine would draw every vertex, so an empty triangle stands in.
        int[] drawn =
            own.length > 0
                ? VertexCache.ordered(own)
                : new int[] {full.get(0), full.get(0), full.get(0)};
        faces.add(Lod.Faces.of(Indices.of(drawn).with32Bit(full.is32Bit())));
      }
    }
    return faces;
  }

  /** A collapse onto a border may end on the other submesh's copy of a point; ours replaces it. */
  private void addTriangle(int[] corners, List<IntList> lists) {
    int likeliest = owners[corners[1]] == owners[corners[2]] ? 1 : 0;
    for (int turn = 0; turn < 3; turn++) {
      int owner = owners[corners[(likeliest + turn) % 3]];
      int[] own = Arrays.stream(corners).map(vertex -> copyIn(owner, vertex)).toArray();
      if (Arrays.stream(own).allMatch(vertex -> vertex >= 0)) {
        Arrays.stream(own).forEach(vertex -> lists.get(owner).add(numbers[vertex]));
        return;
      }
    }
  }

  private int copyIn(int owner, int vertex) {
    return owners[vertex] == owner
        ? vertex
        : Arrays.stream(byPoint.itemsOf(points[vertex]))
            .filter(copy -> owners[copy] == owner)
            .findFirst()
            .orElse(-1);
  }

  /** Returns the diagonal of the box around each submesh's triangles. */
  private double[] sizes(int[] corners) {
    Buckets byOwner = Buckets.of(Column.gather(owners, corners), mesh.subMeshes().size());
    return IntStream.range(0, mesh.subMeshes().size())
        .mapToDouble(owner -> size(Column.gather(corners, byOwner.itemsOf(owner))))
        .toArray();
  }

  private double size(int[] corners) {
    double squared = 0;
    for (int axis = 0; axis < 3 && corners.length > 0; axis++) {
      int along = axis;
      var range =
          Arrays.stream(corners)
              .mapToDouble(vertex -> vertices.positions().get(3 * vertex + along))
              .summaryStatistics();
      squared += (range.getMax() - range.getMin()) * (range.getMax() - range.getMin());
    }
    return Math.sqrt(squared);
  }

  /** Flags the vertices that differ from the first at their position. */
  private BitSet split(BiPredicate<Integer, Integer> differ) {
    var flagged = new BitSet();
    for (int vertex = 0; vertex < points.length; vertex++) {
      int first = byPoint.items()[byPoint.starts()[points[vertex]]];
      flagged.set(vertex, first != vertex && differ.test(first, vertex));
    }
    return flagged;
  }

  private static float[] traits(VertexSet set, double size) {
    float[] traits = new float[WEIGHTS.length * set.vertexCount()];
    set.geometry().find(Semantic.NORMAL).ifPresent(column -> copy(column, 3, traits, NORMAL));
    set.geometry().find(Semantic.TEXCOORD).ifPresent(column -> copy(column, 2, traits, UV));
    set.geometry().find(Semantic.DIFFUSE).ifPresent(column -> copy(column, 3, traits, COLOUR));
    // Any number of bones and shapes fold into three numbers, so that a flat patch that bends in
    // an animation does not pass for one that can go. Each bone pulls its own arbitrary way.
    BoneWeights weights = set.weights();
    for (int row = 0; row < weights.size(); row++) {
      int way = (weights.bone(row) + 1) * 0x9E3779B1;
      for (int axis = 0; axis < 3; axis++) {
        traits[WEIGHTS.length * weights.vertex(row) + MOTION + axis] +=
            weights.weight(row) * (byte) (way >> (8 * axis + 8)) / 128f;
      }
    }
    float[] farthest = farthestOffsets(set);
    for (int at = 0; at < farthest.length && size > 0; at++) {
      traits[WEIGHTS.length * (at / 3) + MOTION + at % 3] +=
          (float) (farthest[at] / size / WEIGHTS[MOTION]);
    }
    return traits;
  }

  /** Returns how far any pose or morph key moves each coordinate. */
  private static float[] farthestOffsets(VertexSet set) {
    float[] rest = set.geometry().positions();
    float[] farthest = new float[rest.length];
    for (VertexSet.Shape shape : set.shapes()) {
      float[] offsets = shape.pose().offsets().toFloats(3);
      for (int at = 0; at < offsets.length; at++) {
        int coordinate = 3 * shape.pose().vertices().get(at / 3) + at % 3;
        farthest[coordinate] = Math.max(farthest[coordinate], Math.abs(offsets[at]));
      }
    }
    for (VertexAnimation.MorphKey key : set.morphKeys()) {
      float[] moved = key.positions().toFloats(3);
      for (int at = 0; at < moved.length; at++) {
        farthest[at] = Math.max(farthest[at], Math.abs(moved[at] - rest[at]));
      }
    }
    return farthest;
  }

  private static void copy(Attribute column, int components, float[] traits, int first) {
    float[] values = column.toFloats(components);
    for (int vertex = 0; vertex < column.vertexCount(); vertex++) {
      System.arraycopy(
          values, components * vertex, traits, WEIGHTS.length * vertex + first, components);
    }
  }
}
