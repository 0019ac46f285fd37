package ogx.binary.v2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.geometry.Column;
import ogx.geometry.RowWeld;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Semantic;

/**
 * The vertices of a shadow pass: only what places a vertex, and each such vertex once. Seams in
 * normals and UVs close, so a shadow map is drawn from fewer and smaller vertices.
 *
 * @param numbers the shadow vertex of each normal one
 */
public record ShadowBuffers(Geometry vertices, int[] numbers) {
  /** In the engine's order. */
  private static final List<Semantic> KEPT =
      List.of(Semantic.POSITION, Semantic.BLEND_INDICES, Semantic.BLEND_WEIGHTS);

  /** Returns the shadow pass that the engine would make of a normal pass. */
  public static StoredPass of(StoredPass normal) {
    var buffers = new HashMap<Integer, ShadowBuffers>();
    var levels = new ArrayList<StoredPass.Level>();
    for (StoredPass.Level level : normal.levels()) {
      ShadowBuffers own =
          buffers.computeIfAbsent(normal.ownerOf(levels.size()), owner -> of(normal, owner));
      levels.add(
          new StoredPass.Level(
              own.renumbered(level.indices()),
              level.vertices().map(unused -> own.vertices()),
              level.sameAs(),
              level.operation()));
    }
    return new StoredPass(normal.boneMap(), levels);
  }

  private static ShadowBuffers of(StoredPass pass, int owner) {
    return of(
        pass.verticesOf(owner),
        IntStream.range(owner, pass.levels().size())
            .filter(level -> pass.ownerOf(level) == owner)
            .allMatch(level -> pass.levels().get(level).indices().size() > 0));
  }

  /**
   * Returns the shadow vertices of a geometry.
   *
   * @param indexed whether all that draw it have indices; vertices drawn in order cannot be welded
   */
  public static ShadowBuffers of(Geometry geometry, boolean indexed) {
    List<Attribute> columns = KEPT.stream().flatMap(kept -> geometry.find(kept).stream()).toList();
    Geometry placed = columns.isEmpty() ? geometry : Geometry.ofBuffers(List.of(columns));
    if (!indexed) {
      return new ShadowBuffers(placed, Column.sequence(geometry.vertexCount()));
    }
    RowWeld weld =
        RowWeld.of(
            List.of(Column.of(3, geometry.positions())),
            columns.stream().flatMap(ShadowBuffers::bits).toArray(int[][]::new));
    return new ShadowBuffers(placed.select(weld.firstRows()), weld.remap());
  }

  /** Returns each component's bits, since the engine compares bytes and tells -0 from 0. */
  private static Stream<int[]> bits(Attribute column) {
    return IntStream.range(0, column.type().components())
        .mapToObj(
            component ->
                IntStream.range(0, column.vertexCount())
                    .map(vertex -> Float.floatToRawIntBits(column.get(vertex, component)))
                    .toArray());
  }

  public Indices renumbered(Indices indices) {
    return Indices.of(Column.gather(numbers, indices.toArray())).with32Bit(indices.is32Bit());
  }
}
