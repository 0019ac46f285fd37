package ogx.transform;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import ogx.geometry.Column;
import ogx.geometry.DoublePrecision;
import ogx.geometry.RowWeld;
import ogx.io.IntList;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Joins vertices that are alike in every attribute, bone weight, pose and morph key, and drops
 * those that nothing draws.
 *
 * <pre>{@code
 * Mesh smaller = Weld.vertices(mesh);
 * }</pre>
 */
public final class Weld {
  /** A cube of the grid in which positions are sought. */
  private record Cell(long x, long y, long z) {
    @Override
    public int hashCode() {
      return Long.hashCode(
          ((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L + z) * 0x9E3779B97F4A7C15L);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell that && x == that.x && y == that.y && z == that.z;
    }
  }

  /** Where a vertex's story stands after one more fact, such as a weight. */
  private record Step(int before, int source, Vec3 value, Vec3 normal) {}

  private Weld() {}

  /** Joins equal vertices. What the engine draws does not change. */
  public static Mesh vertices(Mesh mesh) {
    return VertexSets.map(
        mesh,
        set -> set.parts().isEmpty() || set.geometry().attributes().isEmpty() ? set : welded(set));
  }

  /**
   * First moves each position onto an earlier one of its geometry that is within a distance, which
   * closes cracks, and drops the triangles that this collapses.
   */
  public static Mesh vertices(Mesh mesh, double distance) {
    if (!(distance >= 0 && Double.isFinite(distance))) {
      throw new IllegalArgumentException("the distance must be finite and not negative");
    }
    return vertices(distance == 0 ? mesh : VertexSets.map(mesh, set -> snapped(set, distance)));
  }

  private static VertexSet welded(VertexSet all) {
    VertexSet set = all.pruned();
    var columns = new ArrayList<Column>();
    var keys = new ArrayList<>(List.of(stories(set)));
    var attributes = new ArrayList<>(set.geometry().attributes());
    for (VertexAnimation.MorphKey key : set.morphKeys()) {
      attributes.add(key.positions());
      key.normals().ifPresent(attributes::add);
    }
    for (Attribute attribute : attributes) {
      int components = attribute.type().components();
      columns.add(Column.of(components, attribute.toFloats()));
      // Doubles and 32-bit integers can differ in what a float drops.
      for (int word = 0;
          !attribute.type().isFloat()
              && attribute.type().size() >= 4 * components
              && word < attribute.type().size() / 4;
          word++) {
        keys.add(words(attribute, word));
      }
    }
    RowWeld weld = RowWeld.of(columns, keys.toArray(int[][]::new));
    return set.renumbered(weld.firstRows(), weld.remap());
  }

  private static int[] words(Attribute column, int word) {
    ByteBuffer bytes = column.bytes();
    return IntStream.range(0, column.vertexCount())
        .map(vertex -> bytes.getInt(vertex * column.type().size() + 4 * word))
        .toArray();
  }

  /** Numbers the vertices so that two have one number if their weights and poses are the same. */
  private static int[] stories(VertexSet set) {
    int[] stories = new int[set.vertexCount()];
    var steps = new HashMap<Step, Integer>();
    BoneWeights weights = set.weights();
    for (int row :
        IntStream.range(0, weights.size())
            .boxed()
            .sorted(Comparator.comparingInt(weights::bone))
            .toList()) {
      var step =
          new Step(
              stories[weights.vertex(row)],
              -1 - weights.bone(row),
              new Vec3(weights.weight(row), 0, 0),
              Vec3.ZERO);
      stories[weights.vertex(row)] = steps.computeIfAbsent(step, unused -> steps.size() + 1);
    }
    for (VertexSet.Shape shape : set.shapes()) {
      Pose pose = shape.pose();
      for (int row = 0; row < pose.vertices().size(); row++) {
        int vertex = pose.vertices().get(row);
        var step =
            new Step(
                stories[vertex],
                shape.index(),
                at(pose.offsets(), row),
                at(pose.normals().orElse(pose.offsets()), row));
        stories[vertex] = steps.computeIfAbsent(step, unused -> steps.size() + 1);
      }
    }
    return stories;
  }

  private static Vec3 at(Attribute column, int row) {
    return DoublePrecision.vec3(VertexVectors.read(column, row, new Vector3d()));
  }

  private static VertexSet snapped(VertexSet set, double distance) {
    Attribute positions = set.geometry().find(Semantic.POSITION).orElse(null);
    if (positions == null) {
      return set;
    }
    int[] anchors = Column.sequence(set.vertexCount());
    var grid = new HashMap<Cell, IntList>();
    for (int vertex = 0; vertex < anchors.length; vertex++) {
      Vec3 position = at(positions, vertex);
      // Past this, the cells' numbers would overflow; a float cannot resolve the distance there.
      if (position.length() / distance < 0x1p60) {
        anchors[vertex] = anchorNear(position, distance, grid, positions).orElse(vertex);
        if (anchors[vertex] == vertex) {
          grid.computeIfAbsent(cell(position, distance, 0.0, 0.0, 0.0), unused -> new IntList())
              .add(vertex);
        }
      }
    }
    return set.withGeometry(set.geometry().with(positions.select(anchors)))
        .mapParts(
            part ->
                part.subMesh().operation().drawsTriangles()
                    ? part.asTriangleList(anchors.length)
                        .mapEachLevel(indices -> uncollapsed(indices, anchors))
                    : part);
  }

  /** Cells are twice the distance wide, so all that is near a point lies in eight of them. */
  private static OptionalInt anchorNear(
      Vec3 position, double distance, Map<Cell, IntList> grid, Attribute positions) {
    for (int corner = 0; corner < 8; corner++) {
      IntList anchors =
          grid.get(
              cell(
                  position,
                  distance,
                  (corner & 1) - 0.5,
                  (corner >> 1 & 1) - 0.5,
                  (corner >> 2) - 0.5));
      for (int i = 0; anchors != null && i < anchors.size(); i++) {
        if (at(positions, anchors.get(i)).distance(position) <= distance) {
          return OptionalInt.of(anchors.get(i));
        }
      }
    }
    return OptionalInt.empty();
  }

  private static Cell cell(Vec3 position, double distance, double x, double y, double z) {
    double width = 2 * distance;
    return new Cell(
        (long) Math.floor(position.x() / width + x),
        (long) Math.floor(position.y() / width + y),
        (long) Math.floor(position.z() / width + z));
  }

  /** Keeps one triangle at least, because a submesh without indices would draw every vertex. */
  private static int[] uncollapsed(int[] triangles, int[] anchors) {
    int[] kept =
        IntStream.range(0, triangles.length / 3 * 3)
            .filter(
                corner -> {
                  int first = corner - corner % 3;
                  int a = anchors[triangles[first]];
                  int b = anchors[triangles[first + 1]];
                  int c = anchors[triangles[first + 2]];
                  return a != b && b != c && c != a;
                })
            .map(corner -> triangles[corner])
            .toArray();
    return kept.length > 0 ? kept : Arrays.copyOf(triangles, Math.min(3, triangles.length));
  }
}
