package ogx.geometry;

import java.util.Arrays;

/** Finds the faces that meet along an edge, in linear time whatever the valence of a point. */
final class SharedEdges {
  /** Where more faces than this run one way along one edge, only the latest are paired. */
  private static final int MOST_PARTNERS = 8;

  /** Takes two corners whose edges to their next corners join the same points in opposite ways. */
  @FunctionalInterface
  interface Visitor {
    void visit(int corner, int opposite);
  }

  private SharedEdges() {}

  /**
   * Visits each pair once.
   *
   * @param points the point of each corner, below {@code pointCount}
   * @param next the next corner around each corner's face
   */
  static void forEach(int[] points, int pointCount, int[] next, Visitor visitor) {
    int[] lowEnds = new int[points.length];
    Arrays.setAll(lowEnds, corner -> Math.min(points[corner], points[next[corner]]));
    Buckets byLowEnd = Buckets.of(lowEnds, pointCount);
    // For the low end in hand: a chain of the edges seen so far, for each high end and direction.
    int[] latest = new int[2 * pointCount];
    Arrays.fill(latest, -1);
    int[] earlier = new int[points.length];
    for (int at = 0; at < points.length; at++) {
      int corner = byLowEnd.items()[at];
      int from = points[corner];
      int to = points[next[corner]];
      int chain = from < to ? 2 * to : 2 * from + 1;
      int start = byLowEnd.starts()[lowEnds[corner]];
      int partner = latest[chain ^ 1];
      for (int paired = 0; partner >= start && paired < MOST_PARTNERS; paired++) {
        visitor.visit(byLowEnd.items()[partner], corner);
        partner = earlier[partner];
      }
      earlier[at] = latest[chain];
      latest[chain] = at;
    }
  }
}
