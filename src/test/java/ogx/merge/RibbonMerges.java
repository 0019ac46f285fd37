package ogx.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.diff.Diff;
import ogx.merge.MergeOptions.Preference;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.remap.VertexSets;

/** A small mesh, edits of it, and what a merge of two such edits must give. */
final class RibbonMerges {
  /**
   * A ribbon of ten triangles. Vertex v is at (v / 2, v % 2, 0), and triangle t starts at vertex t.
   */
  static final Mesh RIBBON =
      Mesh.of(List.of(ribbon("Steel", 0))).withSubMeshNames(List.of(new SubMeshName(0, "Hull")));

  private RibbonMerges() {}

  static SubMesh ribbon(String material, float z) {
    float[] positions = new float[36];
    float[] uvs = new float[24];
    for (int vertex = 0; vertex < 12; vertex++) {
      positions[3 * vertex] = vertex >> 1;
      positions[3 * vertex + 1] = vertex & 1;
      positions[3 * vertex + 2] = z;
      uvs[2 * vertex] = vertex / 16f;
    }
    return SubMesh.of(
        material,
        Geometry.of(
            Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions),
            Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, uvs)),
        Indices.of(Operation.TRIANGLE_STRIP.triangles(Indices.NONE, 12)));
  }

  static UnaryOperator<Mesh> part(UnaryOperator<SubMesh> change) {
    return mesh -> {
      var parts = new ArrayList<>(mesh.subMeshes());
      parts.set(0, change.apply(parts.get(0)));
      return mesh.withSubMeshes(parts).refreshed();
    };
  }

  static UnaryOperator<Mesh> set(Semantic semantic, int at, float value) {
    return part(
        old -> {
          Attribute column = old.geometry().orElseThrow().find(semantic).orElseThrow();
          float[] values = column.toFloats();
          values[at] = value;
          return old.withGeometry(
              old.geometry().orElseThrow().with(Attribute.of(semantic, 0, column.type(), values)));
        });
  }

  static UnaryOperator<Mesh> lift(int vertex, float z) {
    return set(Semantic.POSITION, 3 * vertex + 2, z);
  }

  /** Removes the triangles that use a vertex, at every level, and keeps the vertex. */
  static UnaryOperator<Mesh> cut(int vertex) {
    return mesh ->
        VertexSets.map(
            mesh,
            set ->
                set.mapParts(
                    each ->
                        each.mapEachLevel(
                            old ->
                                IntStream.range(0, old.length)
                                    .filter(
                                        at ->
                                            IntStream.range(0, 3)
                                                .noneMatch(
                                                    corner -> old[at / 3 * 3 + corner] == vertex))
                                    .map(at -> old[at])
                                    .toArray())));
  }

  static UnaryOperator<Mesh> add(int... corners) {
    return part(
        old ->
            old.withIndices(
                Indices.of(
                    IntStream.concat(IntStream.of(old.indices().toArray()), IntStream.of(corners))
                        .toArray())));
  }

  /** Appends a copy of a vertex, as vertex 12. */
  static UnaryOperator<Mesh> copy(int vertex) {
    return mesh ->
        VertexSets.map(
            mesh,
            set ->
                set.select(
                    IntStream.rangeClosed(0, 12).map(at -> at == 12 ? vertex : at).toArray()));
  }

  @SafeVarargs
  static UnaryOperator<Mesh> all(UnaryOperator<Mesh>... steps) {
    var list = new ArrayList<UnaryOperator<Mesh>>();
    for (UnaryOperator<Mesh> step : steps) {
      list.add(step);
    }
    return mesh -> list.stream().reduce(mesh, (sofar, step) -> step.apply(sofar), (a, b) -> b);
  }

  static Merged<Mesh> merge(Mesh base, UnaryOperator<Mesh> ours, UnaryOperator<Mesh> theirs) {
    return ThreeWay.merge(base, ours.apply(base), theirs.apply(base), MergeOptions.defaults());
  }

  static void assertMeans(Mesh expected, Mesh actual) {
    Diff diff = Diff.of(expected, actual);
    assertTrue(diff.sameMeaning(), diff.toString());
  }

  static void assertBothApply(Mesh base, UnaryOperator<Mesh> first, UnaryOperator<Mesh> second) {
    for (Merged<Mesh> merged : List.of(merge(base, first, second), merge(base, second, first))) {
      assertEquals(List.of(), merged.conflicts());
      assertMeans(second.apply(first.apply(base)), merged.value());
    }
  }

  /** Also requires that either side, preferred, gets just what it had. */
  static void assertConflict(
      String words, Mesh base, UnaryOperator<Mesh> ours, UnaryOperator<Mesh> theirs) {
    Merged<Mesh> merged = merge(base, ours, theirs);
    assertEquals("[" + words + "]", merged.conflicts().toString());
    assertMeans(ours.apply(base), merged.value());
    assertMeans(theirs.apply(base), merge(base, theirs, ours).value());
    MergeOptions theirWay = MergeOptions.defaults().withPreference(Preference.THEIRS);
    assertMeans(
        theirs.apply(base),
        ThreeWay.merge(base, ours.apply(base), theirs.apply(base), theirWay).value());
  }
}
