package ogx.geometry;

import static ogx.geometry.Triangulation.turn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import ogx.io.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Triangulates a simple polygon in n log n, where ear clipping takes n squared (Hertel and
 * Mehlhorn, "Fast Triangulation of Simple Polygons", 1983). A line sweeps down the polygon. Each
 * stretch of it that lies inside is a region, with the chain of corners above it that still lack
 * triangles.
 */
final class Sweep {
  private static final int END = -1;

  private final double[] outline;

  /** The corners, without any that repeats the one before. Edge i runs from ring[i] to the next. */
  private final int[] ring;

  private final int[] ranks;
  private final Region[] regionOfEdge;
  private final TreeSet<Region> regions = new TreeSet<>(this::compare);
  private final IntList triangles = new IntList();

  // The chains, as doubly linked nodes. A corner is in at most two chains, and may be copied once.
  private final int[] cornerOf;
  private final int[] west;
  private final int[] east;
  private int nodeCount;

  /**
   * Its western edge runs down and its eastern edge up; {@code lowest} is its chain's latest node.
   */
  private static final class Region {
    int westEdge;
    int eastEdge;
    int head;
    int tail;
    int lowest;
  }

  private Sweep(double[] outline) {
    this.outline = outline;
    int count = outline.length / 2;
    ring =
        IntStream.range(0, count)
            .filter(
                i ->
                    outline[2 * i] != outline[2 * ((i + 1) % count)]
                        || outline[2 * i + 1] != outline[2 * ((i + 1) % count) + 1])
            .toArray();
    ranks = new int[ring.length];
    regionOfEdge = new Region[ring.length];
    cornerOf = new int[3 * ring.length];
    west = new int[cornerOf.length];
    east = new int[cornerOf.length];
  }

  /**
   * Returns three corners for each triangle, or nothing if the outline touches or crosses itself in
   * a way that defeats the sweep.
   *
   * @param outline x and y for each corner, counter-clockwise
   */
  static Optional<int[]> triangulate(double[] outline) {
    var sweep = new Sweep(outline);
    return sweep.run() ? Optional.of(sweep.triangles.toArray()) : Optional.empty();
  }

  private boolean run() {
    Integer[] order = IntStream.range(0, ring.length).boxed().toArray(Integer[]::new);
    Arrays.sort(
        order,
        Comparator.<Integer>comparingDouble(i -> 0 - outline[2 * ring[i] + 1])
            .thenComparingDouble(i -> outline[2 * ring[i]] + 0.0));
    for (int rank = 0; rank < order.length; rank++) {
      ranks[order[rank]] = rank;
    }
    return ring.length > 2
        && Arrays.stream(order).allMatch(this::visit)
        && triangles.size() == 3 * (ring.length - 2);
  }

  private boolean visit(int at) {
    int before = (at + ring.length - 1) % ring.length;
    boolean endsWest = ranks[before] < ranks[at];
    boolean endsEast = ranks[next(at)] < ranks[at];
    if (!endsWest && !endsEast) {
      return turn(outline, ring[before], ring[at], ring[next(at)]) > 0
          ? start(before, at)
          : split(before, at);
    }
    if (!endsEast) {
      extendWest(regionOfEdge[before], at);
      setWestEdge(regionOfEdge[before], at);
    } else if (!endsWest) {
      extendEast(regionOfEdge[at], at);
      setEastEdge(regionOfEdge[at], before);
    } else {
      return close(regionOfEdge[at], regionOfEdge[before], at);
    }
    return true;
  }

  private boolean start(int before, int at) {
    var region = new Region();
    region.head = node(at, END, END);
    region.tail = region.head;
    region.lowest = region.head;
    setWestEdge(region, at);
    setEastEdge(region, before);
    return regions.add(region);
  }

  /** Cuts the region around a corner in two, along a diagonal to its lowest node. */
  private boolean split(int before, int at) {
    var eastern = new Region();
    setWestEdge(eastern, at);
    @Nullable Region western = regions.lower(eastern);
    if (western == null) {
      return false;
    }
    int lowest = western.lowest;
    eastern.head = node(cornerOf[lowest], END, east[lowest]);
    eastern.tail = lowest == western.tail ? eastern.head : western.tail;
    east[lowest] = END;
    western.tail = lowest;
    setEastEdge(eastern, western.eastEdge);
    setEastEdge(western, before);
    extendEast(western, at);
    extendWest(eastern, at);
    return regions.add(eastern);
  }

  /** Ends a region at its lowest corner, or merges the two that meet there. */
  private boolean close(Region western, Region eastern, int at) {
    extendWest(eastern, at);
    if (!western.equals(eastern)) {
      extendEast(western, at);
      east[western.tail] = east[eastern.head];
      west[east[eastern.head]] = western.tail;
      western.tail = eastern.tail;
      setEastEdge(western, eastern.eastEdge);
    }
    return regions.remove(eastern);
  }

  private void extendWest(Region region, int at) {
    int head = region.head;
    while (east[head] != END && addTriangle(cornerOf[head], at, cornerOf[east[head]])) {
      head = east[head];
    }
    region.head = node(at, END, head);
    region.lowest = region.head;
  }

  private void extendEast(Region region, int at) {
    int tail = region.tail;
    while (west[tail] != END && addTriangle(at, cornerOf[tail], cornerOf[west[tail]])) {
      tail = west[tail];
    }
    region.tail = node(at, tail, END);
    region.lowest = region.tail;
  }

  private int node(int corner, int western, int eastern) {
    cornerOf[nodeCount] = corner;
    west[nodeCount] = western;
    east[nodeCount] = eastern;
    if (western != END) {
      east[western] = nodeCount;
    }
    if (eastern != END) {
      west[eastern] = nodeCount;
    }
    return nodeCount++;
  }

  /** Adds a triangle if it turns the right way. */
  private boolean addTriangle(int a, int b, int c) {
    if (!(turn(outline, ring[a], ring[b], ring[c]) > 0)) {
      return false;
    }
    triangles.add(ring[a]);
    triangles.add(ring[b]);
    triangles.add(ring[c]);
    return true;
  }

  private void setWestEdge(Region region, int edge) {
    region.westEdge = edge;
    regionOfEdge[edge] = region;
  }

  private void setEastEdge(Region region, int edge) {
    region.eastEdge = edge;
    regionOfEdge[edge] = region;
  }

  private int next(int at) {
    return (at + 1) % ring.length;
  }

  /**
   * Orders regions from west to east, by where the later western edge starts beside the earlier.
   */
  private int compare(Region a, Region b) {
    if (a.westEdge == b.westEdge) {
      return 0;
    }
    if (ranks[a.westEdge] < ranks[b.westEdge]) {
      return -compare(b, a);
    }
    return turn(outline, ring[b.westEdge], ring[next(b.westEdge)], ring[a.westEdge]) >= 0 ? 1 : -1;
  }
}
