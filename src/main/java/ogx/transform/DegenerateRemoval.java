package ogx.transform;

import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Plural;
import ogx.mesh.BoneWeights;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.mesh.rules.DegenerateTriangles;

/** Drops the triangles without area from the submeshes of one set of vertices. */
final class DegenerateRemoval {
  private final VertexSet set;
  private final Place place;
  private final Diagnostics diagnostics;

  /** For each vertex, a number that is equal where the bone weights are. */
  private final long[] skinning;

  private DegenerateRemoval(VertexSet set, Place place, Diagnostics diagnostics) {
    this.set = set;
    this.place = place;
    this.diagnostics = diagnostics;
    skinning = new long[set.vertexCount()];
    BoneWeights weights = set.weights();
    for (int row = 0; row < weights.size(); row++) {
      long influence = (long) weights.bone(row) << 32 | Float.floatToIntBits(weights.weight(row));
      skinning[weights.vertex(row)] += new SplittableRandom(influence).nextLong();
    }
  }

  static Mesh apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    List<VertexSet> sets = VertexSets.of(mesh);
    List<VertexSet> cleaned =
        sets.stream()
            .map(set -> set.mapParts(new DegenerateRemoval(set, place, diagnostics)::clean))
            .toList();
    return cleaned.equals(sets) ? mesh : VertexSets.assemble(mesh, cleaned);
  }

  /** Strips are joined by empty triangles on purpose, so only lists are cleaned. */
  private SubMeshLevels clean(SubMeshLevels part) {
    if (!part.subMesh().operation().equals(Operation.TRIANGLE_LIST)) {
      return part;
    }
    SubMeshLevels indexed = part.indexed(set.vertexCount());
    SubMeshLevels cleaned = indexed.mapEachLevel(this::withArea);
    int[] corners = indexed.subMesh().indices().toArray();
    int flat = find(corners).cardinality();
    if (flat > 0 && flat == corners.length / 3) {
      diagnostics.warning(
          ModifyCode.NOTHING_LEFT,
          place,
          "no triangle of submesh " + part.index() + " has an area, so it is left as it is",
          "remove it with --remove-submesh " + part.index());
    } else if (flat > 0) {
      diagnostics.note(
          CheckCode.DEGENERATE_TRIANGLE,
          place,
          "submesh "
              + part.index()
              + " loses "
              + Plural.count(flat, "triangle", "triangles")
              + " without area");
    }
    return cornerCount(cleaned) == cornerCount(indexed) ? part : cleaned;
  }

  private static long cornerCount(SubMeshLevels part) {
    return part.subMesh().indices().size()
        + part.levels().stream().mapToLong(Lod.Faces::count).sum();
  }

  /** A list never becomes empty, since Ogre would then draw the vertices in their order. */
  private int[] withArea(int[] corners) {
    BitSet flat = find(corners);
    return flat.cardinality() == corners.length / 3
        ? corners
        : IntStream.range(0, corners.length)
            .filter(at -> !flat.get(at / 3))
            .map(at -> corners[at])
            .toArray();
  }

  private BitSet find(int[] corners) {
    boolean deformed = set.isDeformed();
    IntPredicate staysFlat =
        triangle ->
            !deformed
                && skinning[corners[3 * triangle]] == skinning[corners[3 * triangle + 1]]
                && skinning[corners[3 * triangle]] == skinning[corners[3 * triangle + 2]];
    return DegenerateTriangles.in(set.geometry(), corners, staysFlat);
  }
}
