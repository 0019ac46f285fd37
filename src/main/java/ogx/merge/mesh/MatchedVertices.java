package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ogx.diff.model.ComparedSubMesh;
import ogx.diff.report.NoiseLimits;
import ogx.diff.surface.Motion;
import ogx.diff.surface.Vertices;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;

/**
 * One geometry that all three versions have, with each side matched to the base.
 *
 * @param label what a conflict calls it
 * @param parts the submeshes that draw it in all three versions
 */
record MatchedVertices(
    String label,
    Sides<Vertices> vertices,
    VertexMatch ours,
    VertexMatch theirs,
    List<MatchedPart> parts) {
  private static final int WORTH_A_THREAD = 50_000;

  /**
   * Matches the submeshes that draw a geometry in any version.
   *
   * @param motions how each side moved the whole mesh
   */
  static MatchedVertices of(
      String label,
      Sides<Vertices> vertices,
      List<Slot<ComparedSubMesh>> subMeshes,
      Sides<Motion> motions,
      NoiseLimits noise) {
    // Matching is most of a merge's time, and each side's is independent of the other's.
    boolean large = vertices.base().geometry().vertexCount() > WORTH_A_THREAD;
    var matches =
        (large ? Side.BOTH.parallelStream() : Side.BOTH.stream())
            .map(side -> primitives(subMeshes, side, motions.get(side), noise))
            .toList();
    var ours = matches.get(0);
    var theirs = matches.get(1);
    // Matching the vertices separates some primitives, so it comes before the parts are made.
    var ourVertices = new VertexMatch(vertices.base(), vertices.ours(), ours.values(), noise);
    var theirVertices = new VertexMatch(vertices.base(), vertices.theirs(), theirs.values(), noise);
    List<MatchedPart> parts =
        subMeshes.stream()
            .filter(Slot::isComplete)
            .map(
                slot ->
                    new MatchedPart(
                        slot,
                        Objects.requireNonNull(ours.get(slot)),
                        Objects.requireNonNull(theirs.get(slot))))
            .toList();
    return new MatchedVertices(label, vertices, ourVertices, theirVertices, parts);
  }

  private static Map<Slot<ComparedSubMesh>, PrimitiveMatch> primitives(
      List<Slot<ComparedSubMesh>> subMeshes, Side side, Motion whole, NoiseLimits noise) {
    var matches = new LinkedHashMap<Slot<ComparedSubMesh>, PrimitiveMatch>();
    for (Slot<ComparedSubMesh> slot : subMeshes) {
      if (slot.has(BASE) && slot.has(side)) {
        matches.put(
            slot,
            new PrimitiveMatch(slot.get(BASE).surface(), slot.get(side).surface(), whole, noise));
      }
    }
    return matches;
  }

  Vertices vertices(Side side) {
    return vertices.get(side);
  }

  int vertexCount(Side side) {
    return vertices(side).geometry().vertexCount();
  }

  VertexMatch match(Side side) {
    return side == OURS ? ours : theirs;
  }

  /** Returns a key for where a vertex of any side lay in the base, or lies now if it is new. */
  long place(Side side, int vertex) {
    return side == BASE ? ours.basePlace(vertex) : match(side).place(vertex);
  }
}
