package ogx.diff.surface;

import ogx.geometry.Partition;

/**
 * Numbers points so that any two within a radius of each other get the same number. Points a few
 * radii apart may get it too. The time is linear however many coincide, because whole cells of a
 * grid are joined and no two points are ever compared.
 */
final class Clusters {
  private static final int RADII_PER_CELL = 4;

  private final LongNumbering cells;
  private final Partition clusters;
  private final double cellSize;
  private int count;

  Clusters(int capacity, double radius) {
    cells = new LongNumbering(capacity);
    clusters = new Partition(capacity);
    cellSize = Math.max(radius * RADII_PER_CELL, Float.MIN_NORMAL);
  }

  /** Adds a point, and returns a handle for {@link #number}. */
  int add(float[] points, int point) {
    double x = points[3 * point] / cellSize + 0.5;
    double y = points[3 * point + 1] / cellSize + 0.5;
    double z = points[3 * point + 2] / cellSize + 0.5;
    long home = cell(x, y, z);
    int handle = cells.get(home);
    if (handle == LongNumbering.ABSENT) {
      handle = count++;
      cells.put(home, handle);
    }
    double dx = towardsNearFace(x);
    double dy = towardsNearFace(y);
    double dz = towardsNearFace(z);
    int near = (dx != 0 ? 1 : 0) | (dy != 0 ? 2 : 0) | (dz != 0 ? 4 : 0);
    for (int axes = near; axes > 0; axes = (axes - 1) & near) {
      int other =
          cells.get(cell(x + dx * (axes & 1), y + dy * (axes >> 1 & 1), z + dz * (axes >> 2)));
      if (other != LongNumbering.ABSENT) {
        clusters.join(other, handle);
      }
    }
    return handle;
  }

  private static double towardsNearFace(double coordinate) {
    double within = (coordinate - Math.floor(coordinate)) * RADII_PER_CELL;
    return within <= 1 ? -1 : within >= RADII_PER_CELL - 1 ? 1 : 0;
  }

  private static long cell(double x, double y, double z) {
    return LongNumbering.mix(
        LongNumbering.mix(LongNumbering.mix(0, floorBits(x)), floorBits(y)), floorBits(z));
  }

  private static long floorBits(double coordinate) {
    return Double.doubleToLongBits(Math.floor(coordinate));
  }

  /** Returns a point's number, which is below the capacity and final once all are added. */
  int number(int handle) {
    return clusters.leader(handle);
  }
}
