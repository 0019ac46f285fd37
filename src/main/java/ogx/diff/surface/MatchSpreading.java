package ogx.diff.surface;

import java.util.Arrays;
import java.util.BitSet;
import ogx.io.IntList;

/**
 * Finds moved vertices by spreading a match across edges. Where an old and a new triangle, both
 * unpaired, lie on one edge, their third corners are taken for one point that moved.
 */
final class MatchSpreading {
  private final Match match;
  private final DrawnSurface before;
  private final DrawnSurface after;
  private final long[] oldPlaces;
  private final long[] newPlaces;

  /** Where each old place went, or -1. */
  private final int[] destinations;

  private final BitSet arrivals = new BitSet();
  private final BitSet inOld;
  private final BitSet inNew;
  private final BitSet inRemoved = new BitSet();
  private final BitSet inAdded = new BitSet();

  /** The corner, numbered 3 a triangle, at which each directed edge of an unpaired one starts. */
  private final LongNumbering oldEdges;

  private final LongNumbering newEdges;
  private final IntList queue = new IntList();

  private MatchSpreading(Match match, long[] oldPlaces, long[] newPlaces) {
    this.match = match;
    this.oldPlaces = oldPlaces;
    this.newPlaces = newPlaces;
    before = match.before();
    after = match.after();
    inOld = setOf(oldPlaces);
    inNew = setOf(newPlaces);
    oldEdges = edges(before, match.removed(), oldPlaces, inRemoved);
    newEdges = edges(after, match.added(), newPlaces, inAdded);
    destinations = new int[oldPlaces.length + newPlaces.length];
    Arrays.setAll(destinations, place -> inRemoved.get(place) && inAdded.get(place) ? place : -1);
    match.forEachPair(
        (oldVertex, newVertex) -> {
          if (oldPlaces[oldVertex] != newPlaces[newVertex]) {
            move((int) oldPlaces[oldVertex], (int) newPlaces[newVertex]);
          }
        });
  }

  /** Pairs more triangles. Places number the vertices, the same for those that coincide. */
  static void spread(Match match, long[] oldPlaces, long[] newPlaces) {
    if (match.isSettled()) {
      return;
    }
    var flood = new MatchSpreading(match, oldPlaces, newPlaces);
    match.removed().stream().forEach(flood.queue::add);
    for (int at = 0; at < flood.queue.size(); at++) {
      int triangle = flood.queue.get(at);
      for (int corner = 0; corner < 3 && match.removed().get(triangle); corner++) {
        flood.cross(triangle, corner);
      }
    }
  }

  private static BitSet setOf(long[] places) {
    var set = new BitSet();
    for (long place : places) {
      set.set((int) place);
    }
    return set;
  }

  private static LongNumbering edges(
      DrawnSurface surface, BitSet triangles, long[] places, BitSet used) {
    var edges = new LongNumbering(3 * triangles.cardinality());
    triangles.stream()
        .forEach(
            triangle -> {
              for (int corner = 0; corner < 3; corner++) {
                int from = place(surface, places, triangle, corner);
                edges.put(
                    edge(from, place(surface, places, triangle, corner + 1)),
                    3 * triangle + corner);
                used.set(from);
              }
            });
    return edges;
  }

  private static int place(DrawnSurface surface, long[] places, int triangle, int corner) {
    return (int) places[surface.vertex(triangle, corner % 3)];
  }

  private static long edge(int from, int to) {
    return (long) from << 32 | Integer.toUnsignedLong(to);
  }

  private void move(int from, int to) {
    destinations[from] = to;
    arrivals.set(to);
  }

  private void cross(int triangle, int corner) {
    int start = place(before, oldPlaces, triangle, corner);
    int end = place(before, oldPlaces, triangle, corner + 1);
    int found = newEdges.get(edge(destinations[start], destinations[end]));
    if (found < 0 || !match.added().get(found / 3)) {
      return;
    }
    int from = place(before, oldPlaces, triangle, corner + 2);
    int to = place(after, newPlaces, found / 3, found % 3 + 2);
    if (destinations[from] != to) {
      // Between two places that both versions have, it is the triangle that changed.
      boolean rewired = inNew.get(from) && inOld.get(to);
      if (destinations[from] >= 0 || inRemoved.get(to) || arrivals.get(to) || rewired) {
        return;
      }
      move(from, to);
    }
    match.pair(triangle, found / 3, (found % 3 - corner + 3) % 3);
    for (int neighbour :
        new int[] {oldEdges.get(edge(from, end)), oldEdges.get(edge(start, from))}) {
      if (neighbour >= 0) {
        queue.add(neighbour / 3);
      }
    }
  }
}
