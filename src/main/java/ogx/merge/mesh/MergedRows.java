package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diff.surface.DrawnSurface;
import ogx.geometry.Column;
import ogx.io.IntList;
import ogx.merge.base.Side;
import ogx.mesh.Indices;
import ogx.mesh.SubMesh;

/**
 * The vertices of a merged geometry, here called <i>rows</i>, and the vertex that each stands for
 * on each side. Our vertices come first, in our order. After them come those that only they have,
 * and copies of ours where they split one. Rows that end up unused are dropped later.
 */
final class MergedRows {
  private record Triple(int base, int ours, int theirs) {}

  private final MatchedVertices set;
  private final List<VertexTrait> traits;
  private final int ourCount;

  /** For each of our vertices, the base's and theirs, or -1. */
  private final int[] baseOfOurs;

  private final int[] theirsOfOurs;

  /** The base's vertex, ours and theirs, for each row after ours. */
  private final IntList appended = new IntList();

  private final int[] rowOfTheirs;
  private final Map<Triple, Integer> copies = new HashMap<>();

  /** For each part, the rows that replace our vertices at some corners, by corner. */
  private final Map<MatchedPart, Map<Integer, Integer>> splitCorners = new HashMap<>();

  MergedRows(MatchedVertices set, List<VertexTrait> traits) {
    this.set = set;
    this.traits = traits.stream().filter(trait -> trait.has(THEIRS)).toList();
    ourCount = set.vertexCount(OURS);
    baseOfOurs = unset(ourCount);
    theirsOfOurs = unset(ourCount);
    rowOfTheirs = unset(set.vertexCount(THEIRS));
    set.parts().forEach(this::followCorners);
    for (int ours = 0; ours < ourCount; ours++) {
      if (theirsOfOurs[ours] < 0) {
        baseOfOurs[ours] = set.ours().origin(ours);
        theirsOfOurs[ours] = set.theirs().partner(baseOfOurs[ours]);
      }
    }
    for (int theirs = 0; theirs < rowOfTheirs.length; theirs++) {
      if (rowOfTheirs[theirs] < 0) {
        int base = set.theirs().origin(theirs);
        int ours = set.ours().partner(base);
        rowOfTheirs[theirs] = ours < 0 ? append(base, -1, theirs) : row(base, ours, theirs);
      }
    }
  }

  private static int[] unset(int count) {
    int[] numbers = new int[count];
    Arrays.fill(numbers, -1);
    return numbers;
  }

  private void followCorners(MatchedPart part) {
    PrimitiveMatch ourMatch = part.match(OURS);
    PrimitiveMatch theirMatch = part.match(THEIRS);
    int size = ourMatch.size();
    for (int primitive = 0; primitive < ourMatch.before.primitiveCount(); primitive++) {
      int partner = ourMatch.partner(primitive);
      for (int corner = 0;
          partner >= 0 && theirMatch.partner(primitive) >= 0 && corner < size;
          corner++) {
        int ours = ourMatch.vertex(primitive, corner);
        int theirs = theirMatch.vertex(primitive, corner);
        int row = row(PrimitiveFacts.row(ourMatch.before, primitive, corner), ours, theirs);
        rowOfTheirs[theirs] = rowOfTheirs[theirs] < 0 ? row : rowOfTheirs[theirs];
        for (int at = 0; row != ours && at < size; at++) {
          if (PrimitiveFacts.row(ourMatch.after, partner, at) == ours) {
            splitCorners
                .computeIfAbsent(part, unused -> new HashMap<>())
                .put(size * partner + at, row);
          }
        }
      }
    }
  }

  /** Returns our vertex's own row, unless they gave it other values at another of its corners. */
  private int row(int base, int ours, int theirs) {
    if (theirsOfOurs[ours] < 0) {
      baseOfOurs[ours] = base;
      theirsOfOurs[ours] = theirs;
    }
    int first = theirsOfOurs[ours];
    for (int i = 0; first != theirs && i < traits.size(); i++) {
      VertexTrait trait = traits.get(i);
      if (trait.differs(THEIRS, first, THEIRS, theirs)
          && (!trait.isComparable(THEIRS)
              || trait.differs(BASE, base, THEIRS, theirs)
              || trait.differs(BASE, baseOfOurs[ours], THEIRS, first))) {
        return copies.computeIfAbsent(
            new Triple(base, ours, theirs), unused -> append(base, ours, theirs));
      }
    }
    return ours;
  }

  private int append(int base, int ours, int theirs) {
    appended.add(base);
    appended.add(ours);
    appended.add(theirs);
    return count() - 1;
  }

  /** Returns whether they made several vertices, with different values, of one of ours. */
  boolean hasCopies() {
    return !copies.isEmpty();
  }

  int count() {
    return ourCount + appended.size() / 3;
  }

  /** Returns the vertex that a row stands for on one side, or -1. */
  int vertex(Side side, int row) {
    if (row >= ourCount) {
      return appended.get(3 * (row - ourCount) + (side == BASE ? 0 : side == OURS ? 1 : 2));
    }
    return side == OURS ? row : side == BASE ? baseOfOurs[row] : theirsOfOurs[row];
  }

  /** Returns a side's indices as rows. What is no vertex, as in a buffer's padding, stays. */
  Indices renumbered(Side side, Indices indices) {
    if (side == OURS) {
      return indices;
    }
    int[] rows = indices.toArray();
    Arrays.setAll(rows, at -> rows[at] < rowOfTheirs.length ? rowOfTheirs[rows[at]] : rows[at]);
    return Indices.of(rows).with32Bit(indices.is32Bit());
  }

  /** Returns a side's submesh with rows for indices, spelled out if the order no longer serves. */
  SubMesh renumbered(Side side, SubMesh subMesh) {
    Indices indices = subMesh.indices();
    if (indices.size() == 0 && (side == THEIRS || count() > ourCount)) {
      indices = Indices.of(Column.sequence(set.vertexCount(side)));
    }
    return subMesh.withIndices(renumbered(side, indices));
  }

  /** Returns our submesh with the merged primitives. */
  SubMesh drawing(MatchedPart part) {
    SubMesh ours = part.subMesh(OURS);
    Map<Integer, Integer> split = splitCorners.getOrDefault(part, Map.of());
    if (part.keepsOurPrimitives()
        && !part.takesTheirOperation()
        && (split.isEmpty() || !part.canBeListed())) {
      return renumbered(OURS, ours);
    } else if (!part.canBeListed()) {
      SubMesh theirs = renumbered(THEIRS, part.subMesh(THEIRS));
      return ours.withOperation(theirs.operation()).withIndices(theirs.indices());
    }
    PrimitiveMatch ourMatch = part.match(OURS);
    PrimitiveMatch theirMatch = part.match(THEIRS);
    var dropped = (BitSet) ourMatch.added.clone();
    dropped.andNot(part.additions(OURS));
    part.removals(THEIRS).stream()
        .map(ourMatch::partner)
        .filter(at -> at >= 0)
        .forEach(dropped::set);
    var adopted = (BitSet) part.additions(THEIRS).clone();
    ourMatch.removed.stream()
        .filter(at -> !part.removals(OURS).get(at))
        .map(theirMatch::partner)
        .filter(at -> at >= 0)
        .forEach(adopted::set);
    DrawnSurface surface = ourMatch.after;
    int size = surface.shape().corners();
    Indices.Builder indices = Indices.builder(size * surface.primitiveCount());
    for (int corner = 0; corner < size * surface.primitiveCount(); corner++) {
      if (!dropped.get(corner / size)) {
        Integer copy = split.isEmpty() ? null : split.get(corner);
        indices.add(
            copy != null ? copy : PrimitiveFacts.row(surface, corner / size, corner % size));
      }
    }
    for (int primitive : adopted.stream().toArray()) {
      for (int corner = 0; corner < size; corner++) {
        indices.add(rowOfTheirs[PrimitiveFacts.row(theirMatch.after, primitive, corner)]);
      }
    }
    return ours.withOperation(PrimitiveFacts.listed(ours.operation()))
        .withIndices(indices.build(ours.indices().is32Bit()));
  }

  /**
   * Returns the rows that stay only if something draws them.
   *
   * @param drawn the vertices that our submeshes draw
   */
  BitSet expendable(BitSet drawn) {
    var rows = new BitSet();
    rows.set(ourCount, count());
    for (int row = 0; row < ourCount; row++) {
      if (baseOfOurs[row] < 0 ? drawn.get(row) : theirsOfOurs[row] < 0) {
        rows.set(row);
      }
    }
    return rows;
  }
}
