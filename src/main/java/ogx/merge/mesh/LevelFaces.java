package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.THEIRS;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diff.report.Phrases;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.LongNumbering;
import ogx.merge.base.Side;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Operation;

/** One side's faces of a submesh at one level of detail, known by the places of their corners. */
final class LevelFaces {
  private final Side side;
  private final MatchedVertices set;
  private final DrawnSurface surface;
  private final long[] keys;
  private final long[] sorted;

  LevelFaces(Side side, Lod.Faces faces, Operation operation, MatchedVertices set) {
    this.side = side;
    this.set = set;
    // With no indices at all every vertex would be drawn; one that is no vertex draws nothing.
    surface =
        new DrawnSurface(
            set.vertices(side), operation, faces.count() == 0 ? Indices.of(-1) : faces.indices());
    keys = new long[surface.primitiveCount()];
    int size = surface.shape().corners();
    for (int face = 0; face < keys.length; face++) {
      for (int corner = 0; corner < size; corner++) {
        keys[face] += LongNumbering.mix(place(face, corner), place(face, (corner + 1) % size));
      }
    }
    sorted = keys.clone();
    Arrays.sort(sorted);
  }

  private long place(int face, int corner) {
    return set.place(side, PrimitiveFacts.row(surface, face, corner));
  }

  boolean isLike(LevelFaces other) {
    return Arrays.equals(sorted, other.sorted);
  }

  /** Returns the faces that another version lacks. */
  private BitSet notIn(LevelFaces other) {
    var faces = new BitSet();
    for (int face = 0; face < keys.length; face++) {
      faces.set(face, Arrays.binarySearch(other.sorted, keys[face]) < 0);
    }
    return faces;
  }

  /** Returns {@code 3 triangles removed and 2 added}. */
  String changeFrom(LevelFaces base) {
    return Phrases.count(base.notIn(this).cardinality(), surface.shape().noun())
        + " removed and "
        + Phrases.count(notIn(base).cardinality())
        + " added";
  }

  /** Returns whether a face that is new on this side uses a vertex that the other side removed. */
  boolean usesRemovedVertices(LevelFaces base) {
    return corners(notIn(base))
        .map(set.match(side)::origin)
        .anyMatch(vertex -> vertex >= 0 && set.match(side.other()).partner(vertex) < 0);
  }

  private IntStream corners(BitSet faces) {
    return faces.stream()
        .flatMap(
            face ->
                IntStream.range(0, surface.shape().corners())
                    .map(corner -> PrimitiveFacts.row(surface, face, corner)));
  }

  /** Returns the corners of all faces, one face after another. */
  Indices listed() {
    var all = new BitSet();
    all.set(0, keys.length);
    return Indices.of(corners(all).toArray());
  }

  private Set<Long> placesChangedFrom(LevelFaces base) {
    var places = new HashSet<Long>();
    corners(notIn(base)).forEach(vertex -> places.add(set.place(side, vertex)));
    base.corners(base.notIn(this)).forEach(vertex -> places.add(set.place(BASE, vertex)));
    return places;
  }

  /** Returns a list with both sides' changes, unless they replaced faces that touch. */
  static Optional<Indices> combined(
      LevelFaces base, LevelFaces ours, LevelFaces theirs, MergedRows rows) {
    BitSet theirNew = theirs.notIn(base);
    BitSet kept = ours.notIn(base);
    if (!(theirNew.isEmpty() && kept.isEmpty())
        && ours.placesChangedFrom(base).stream()
            .anyMatch(theirs.placesChangedFrom(base)::contains)) {
      return Optional.empty();
    }
    BitSet inTheirs = ours.notIn(theirs);
    inTheirs.flip(0, ours.keys.length);
    kept.or(inTheirs);
    Indices adopted = rows.renumbered(THEIRS, Indices.of(theirs.corners(theirNew).toArray()));
    return Optional.of(
        Indices.of(
            IntStream.concat(ours.corners(kept), IntStream.of(adopted.toArray())).toArray()));
  }
}
