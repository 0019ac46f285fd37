package ogx.merge.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Match;
import ogx.diff.surface.Matcher;
import ogx.diff.surface.Motion;
import ogx.diff.surface.Vertices;
import ogx.geometry.Column;
import ogx.merge.base.Side;
import ogx.mesh.Indices;
import ogx.mesh.Operation;

/**
 * Which vertex of one geometry in the base became which on one side. Where a side split or welded
 * vertices, one has several partners, and the first of them is given.
 */
final class VertexMatch {
  /** Takes a vertex of the base and one of the side. */
  @FunctionalInterface
  interface Pairs {
    void accept(int baseVertex, int vertex);
  }

  /** How many copies of one vertex are looked for, where only levels of detail draw them. */
  private static final int MOST_COPIES = 8;

  private final int[] partners;
  private final int[] origins;
  private final float[] before;
  private final float[] after;
  private final double distance;

  /**
   * Pairs the vertices of matched primitives, and then those left over. It separates the primitives
   * that were flipped or torn from their neighbours: those are other primitives, not moved ones.
   */
  VertexMatch(Vertices base, Vertices side, Collection<PrimitiveMatch> parts, NoiseLimits noise) {
    before = base.geometry().positions();
    after = side.geometry().positions();
    distance = noise.distance();
    partners = new int[base.geometry().vertexCount()];
    origins = new int[side.geometry().vertexCount()];
    Arrays.fill(partners, -1);
    Arrays.fill(origins, -1);
    for (PrimitiveMatch part : parts) {
      for (int primitive = 0; primitive < part.before.primitiveCount(); primitive++) {
        for (int corner = 0; part.partner(primitive) >= 0 && corner < part.size(); corner++) {
          pair(PrimitiveFacts.row(part.before, primitive, corner), part.vertex(primitive, corner));
        }
      }
    }
    parts.forEach(this::separateTorn);
    int[] firstPartners = partners.clone();
    Arrays.setAll(partners, old -> isTorn(old, partners[old], firstPartners) ? -1 : partners[old]);
    Arrays.setAll(origins, now -> isTorn(origins[now], now, firstPartners) ? -1 : origins[now]);
    Motion motion = parts.stream().findFirst().map(part -> part.motion).orElse(Motion.NONE);
    pairLeftOvers(new Points(base, side, motion, noise), parts);
  }

  /** Of several partners, one that stayed in place comes first. */
  private void pair(int old, int now) {
    if (partners[old] < 0
        || (partners[old] != now
            && apart(before, old, after, partners[old])
            && !apart(before, old, after, now))) {
      partners[old] = now;
    }
    if (origins[now] < 0
        || (origins[now] != old
            && apart(before, origins[now], after, now)
            && !apart(before, old, after, now))) {
      origins[now] = old;
    }
  }

  private void separateTorn(PrimitiveMatch part) {
    for (int primitive = 0; primitive < part.before.primitiveCount(); primitive++) {
      for (int corner = 0; part.partner(primitive) >= 0 && corner < part.size(); corner++) {
        int old = PrimitiveFacts.row(part.before, primitive, corner);
        if (part.isFlipped(primitive) || isTorn(old, part.vertex(primitive, corner), partners)) {
          part.separate(primitive);
        }
      }
    }
  }

  /** Returns whether either of a pair has a first partner that lies elsewhere. */
  private boolean isTorn(int old, int now, int[] firstPartners) {
    return old >= 0
        && now >= 0
        && ((firstPartners[old] != now && apart(after, now, after, firstPartners[old]))
            || (origins[now] != old && apart(before, old, before, origins[now])));
  }

  private boolean apart(float[] points, int point, float[] others, int other) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap = NoiseLimits.gap(points[3 * point + axis], others[3 * other + axis]);
      squared += gap * gap;
    }
    return squared > distance * distance;
  }

  /** The two geometries, for matching some of their vertices as points. */
  private record Points(Vertices base, Vertices side, Motion motion, NoiseLimits noise) {}

  /** Pairs by place the vertices that are not drawn, or whose primitives all changed. */
  private void pairLeftOvers(Points points, Collection<PrimitiveMatch> parts) {
    pairPoints(points, unpaired(partners, new BitSet()), unpaired(origins, new BitSet()));
    // What only a level of detail draws may be a copy of a vertex that has its partner already.
    BitSet drawnBefore = drawn(parts, part -> part.before);
    BitSet drawnAfter = drawn(parts, part -> part.after);
    boolean more = true;
    for (int round = 0; more && round < MOST_COPIES; round++) {
      int[] old = unpaired(partners, drawnBefore);
      int[] now = unpaired(origins, drawnAfter);
      more = old.length > 0 && pairPoints(points, old, Column.sequence(origins.length));
      more |= now.length > 0 && pairPoints(points, Column.sequence(partners.length), now);
    }
  }

  private static BitSet drawn(
      Collection<PrimitiveMatch> parts, Function<PrimitiveMatch, DrawnSurface> version) {
    var drawn = new BitSet();
    for (PrimitiveMatch part : parts) {
      DrawnSurface surface = version.apply(part);
      IntStream.range(0, surface.vertexCount()).map(surface::row).forEach(drawn::set);
    }
    return drawn;
  }

  /** Returns whether it paired any. */
  private boolean pairPoints(Points points, int[] old, int[] now) {
    if (old.length == 0 || now.length == 0) {
      return false;
    }
    boolean inPlace = partners.length == origins.length && keepsOrder();
    var from = new DrawnSurface(points.base, Operation.POINT_LIST, Indices.of(old));
    var to = new DrawnSurface(points.side, Operation.POINT_LIST, Indices.of(now));
    float[] moved = points.motion.apply(from.positions());
    Match match = Matcher.match(from, to, points.motion, points.noise);
    boolean any = false;
    for (int a = 0; a < old.length; a++) {
      int b = match.partner(a);
      if (b >= 0 && (!apart(moved, a, to.positions(), b) || (inPlace && old[a] == now[b]))) {
        partners[old[a]] = partners[old[a]] < 0 ? now[b] : partners[old[a]];
        origins[now[b]] = origins[now[b]] < 0 ? old[a] : origins[now[b]];
        any = true;
      }
    }
    return any;
  }

  private static int[] unpaired(int[] partners, BitSet except) {
    return IntStream.range(0, partners.length)
        .filter(at -> partners[at] < 0 && !except.get(at))
        .toArray();
  }

  /** Returns the side's vertex that one of the base became, or -1. */
  int partner(int baseVertex) {
    return baseVertex < 0 ? -1 : partners[baseVertex];
  }

  /** Returns the base's vertex that one of the side was, or -1. */
  int origin(int vertex) {
    return origins[vertex];
  }

  /** Returns whether the vertices that the side kept are in the base's order. */
  boolean keepsOrder() {
    return Pairing.keepsOrder(partners);
  }

  /** Returns a key for where a vertex of the base lies. */
  long basePlace(int baseVertex) {
    return PrimitiveFacts.place(before, baseVertex);
  }

  /** Returns a key for where a vertex of the side lies now. */
  long placeNow(int vertex) {
    return PrimitiveFacts.place(after, vertex);
  }

  /** Returns a key for where a vertex of the side lay in the base, or lies now if it is new. */
  long place(int vertex) {
    return origins[vertex] < 0 ? placeNow(vertex) : basePlace(origins[vertex]);
  }

  /** Visits each pair of partners once. */
  void forEachPair(Pairs visitor) {
    for (int old = 0; old < partners.length; old++) {
      if (partners[old] >= 0) {
        visitor.accept(old, partners[old]);
      }
    }
    for (int now = 0; now < origins.length; now++) {
      if (origins[now] >= 0 && partners[origins[now]] != now) {
        visitor.accept(origins[now], now);
      }
    }
  }

  /** Returns the base's vertices at which a side changed a trait by more than noise. */
  BitSet changed(VertexTrait trait, Side side) {
    var changed = new BitSet();
    forEachPair(
        (old, now) -> {
          if (trait.differs(Side.BASE, old, side, now)) {
            changed.set(old);
          }
        });
    return changed;
  }
}
