package ogx.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import ogx.geometry.Buckets;
import ogx.geometry.Column;
import ogx.geometry.RowWeld;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Semantic;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;

/** Stores a value per corner as an attribute, and copies the vertices whose corners disagree. */
final class Split {
  /** A coarser level chooses among no more copies of a vertex than this. */
  private static final int MOST_CHOICES = 32;

  private Split() {}

  /**
   * Returns the set with the attribute replaced or added.
   *
   * @param values a row for each corner of {@link VertexSet#triangles}
   * @param fallback the attribute to write, with the values of vertices that are in no triangle
   * @param guide gives values for other triangles over the same vertices, by which each corner of a
   *     coarser level chooses the copy on its own side of a seam
   */
  static VertexSet apply(
      VertexSet set, Column values, Attribute fallback, Function<int[], Column> guide) {
    int[] corners = set.triangles();
    RowWeld groups = RowWeld.of(List.of(values), corners);
    int count = set.vertexCount();
    int[] groupOfVertex = new int[count + groups.firstRows().length];
    Arrays.fill(groupOfVertex, -1);
    int[] sources = Column.sequence(groupOfVertex.length);
    int[] vertexOfGroup = new int[groups.firstRows().length];
    for (int group = 0; group < vertexOfGroup.length; group++) {
      int source = corners[groups.firstRows()[group]];
      vertexOfGroup[group] = groupOfVertex[source] < 0 ? source : count++;
      groupOfVertex[vertexOfGroup[group]] = group;
      sources[vertexOfGroup[group]] = source;
    }
    ElementType type = fallback.type();
    Attribute.Builder builder = Attribute.builder(fallback.semantic(), fallback.set(), type, count);
    for (int vertex = 0; vertex < count; vertex++) {
      int group = groupOfVertex[vertex];
      for (int i = 0; i < type.components(); i++) {
        builder.set(
            vertex,
            i,
            group >= 0 && i < values.width()
                ? values.get(groups.firstRows()[group], i)
                : fallback.get(sources[vertex], i));
      }
    }
    Attribute column = builder.build(count);
    VertexSet split =
        count == set.vertexCount()
            ? set
            : copied(
                set,
                Arrays.copyOf(sources, count),
                Column.gather(vertexOfGroup, groups.remap()),
                column,
                guide);
    return split.withGeometry(split.geometry().with(column));
  }

  private static VertexSet copied(
      VertexSet set,
      int[] sources,
      int[] corners,
      Attribute column,
      Function<int[], Column> guide) {
    Buckets copies = Buckets.of(sources, set.vertexCount());
    var parts = new ArrayList<SubMeshLevels>();
    int start = 0;
    for (SubMeshLevels old : set.parts()) {
      SubMeshLevels part = old.indexed(set.vertexCount()).asTriangleList(set.vertexCount());
      if (part.subMesh().operation().drawsTriangles()) {
        int end = start + part.subMesh().indices().size();
        part = part.hasAlignedTriangles() ? part : part.mapEachLevel(indices -> indices);
        part =
            part.withIndices(Arrays.copyOfRange(corners, start, end))
                .mapLodBuffers(indices -> nearestCopies(indices, copies, column, guide));
        start = end;
      }
      parts.add(part);
    }
    return set.withParts(parts).select(sources);
  }

  private static int[] nearestCopies(
      int[] indices, Buckets copies, Attribute column, Function<int[], Column> guide) {
    Column wanted = guide.apply(Arrays.copyOf(indices, indices.length / 3 * 3));
    int[] chosen = indices.clone();
    for (int corner = 0; corner < wanted.rowCount(); corner++) {
      int first = copies.starts()[indices[corner]];
      int end = Math.min(copies.starts()[indices[corner] + 1], first + MOST_CHOICES);
      double best = Double.NEGATIVE_INFINITY;
      for (int at = first; at < end; at++) {
        double agreement = 0;
        for (int i = 0; i < Math.min(wanted.width(), column.type().components()); i++) {
          agreement += wanted.get(corner, i) * column.get(copies.items()[at], i);
        }
        if (agreement > best) {
          best = agreement;
          chosen[corner] = copies.items()[at];
        }
      }
    }
    return chosen;
  }

  /** Returns an attribute with one value for every vertex. */
  static Attribute constant(
      Semantic semantic, int set, ElementType type, int vertexCount, float... value) {
    return Attribute.of(semantic, set, type, Arrays.copyOf(value, type.components()))
        .select(new int[vertexCount]);
  }
}
