package ogx.diff.surface;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.report.Box;
import ogx.mesh.Semantic;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Looks for one motion that explains how a set of points became another. It is only a guess from
 * samples: the surfaces are still compared vertex by vertex after it.
 */
public final class MotionSearch {
  private static final int SAMPLES = 24;
  private static final int FEWEST_POINTS = 3;
  private static final int[][] AXIS_ORDERS = {
    {0, 1, 2}, {0, 2, 1}, {2, 1, 0}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}
  };

  private final float[] before;
  private final float[] after;
  private final double distance;
  private final int samples;

  private MotionSearch(float[] before, float[] after, double distance) {
    this.before = before;
    this.after = after;
    this.distance = distance;
    samples = Math.min(SAMPLES, before.length / 3);
  }

  /**
   * Returns the motion, or {@code known} if that fits already or nothing else does.
   *
   * @param before three floats a point, as is {@code after}
   */
  public static Motion find(float[] before, float[] after, Motion known, double distance) {
    if (Math.min(before.length, after.length) < 3 * FEWEST_POINTS) {
      return known;
    }
    var search = new MotionSearch(before, after, distance);
    if (search.fits(known, search.samples / 2)) {
      return known;
    }
    for (Motion motion : search.candidates()) {
      if (motion.isDescribable() && search.fits(motion, search.samples / 12)) {
        return motion;
      }
    }
    return known;
  }

  private List<Motion> candidates() {
    var motions = new ArrayList<Motion>(List.of(Motion.NONE));
    Box from = Box.around(before);
    Box to = Box.around(after);
    double scale = to.diagonal() / from.diagonal();
    motions.add(between(from, to, new Matrix3d()));
    if (before.length == after.length) {
      motions.add(leastSquares(from.diagonal(), scale));
    }
    motions.add(between(from, to, new Matrix3d().scaling(scale)));
    motions.add(
        between(
            from,
            to,
            new Matrix3d()
                .scaling(stretch(from, to, 0), stretch(from, to, 1), stretch(from, to, 2))));
    var mirrored = new ArrayList<Motion>();
    for (int[] order : AXIS_ORDERS) {
      for (int signs = 0; signs < 8; signs++) {
        var turn = new Matrix3d().zero();
        double misfit = 0;
        for (int axis = 0; axis < 3; axis++) {
          turn.set(axis, order[axis], (signs >> axis & 1) == 0 ? scale : -scale);
          misfit += Math.abs(from.extent(axis) * scale - to.extent(order[axis]));
        }
        if (misfit <= 6 * distance) {
          (turn.determinant() < 0 ? mirrored : motions).add(between(from, to, turn));
        }
      }
    }
    motions.addAll(mirrored);
    return motions;
  }

  private double stretch(Box from, Box to, int axis) {
    return from.extent(axis) > distance ? to.extent(axis) / from.extent(axis) : 1;
  }

  private static Motion between(Box from, Box to, Matrix3d linear) {
    return new Motion(linear, centre(to).sub(linear.transform(centre(from))));
  }

  private static Vector3d centre(Box box) {
    return new Vector3d(box.centre(0), box.centre(1), box.centre(2));
  }

  /** Fits an affine map on the assumption that the points kept their order. */
  private Motion leastSquares(double size, double scale) {
    Vector3d oldMean = mean(before);
    Vector3d newMean = mean(after);
    var spread = new Matrix3d().zero();
    var cross = new Matrix3d().zero();
    var from = new Vector3d();
    var to = new Vector3d();
    // Flat shapes leave one direction open: the normal of a wide triangle settles it.
    var oldNormal = new Vector3d();
    var newNormal = new Vector3d();
    var normal = new Vector3d();
    Vector3d oldFirst = load(before, 0, new Vector3d()).sub(oldMean);
    Vector3d newFirst = load(after, 0, new Vector3d()).sub(newMean);
    for (int point = 0; point < before.length / 3; point++) {
      addOuter(spread, load(before, point, from).sub(oldMean), from);
      addOuter(cross, load(after, point, to).sub(newMean), from);
      if (oldFirst.cross(from, normal).lengthSquared() > oldNormal.lengthSquared()) {
        oldNormal.set(normal);
        newFirst.cross(to, newNormal);
      }
    }
    double trace = spread.m00 + spread.m11 + spread.m22;
    if (spread.determinant() < 1e-9 * trace * trace * trace) {
      double grown = Math.sqrt(newNormal.length() / oldNormal.length());
      addOuter(spread, oldNormal.normalize(size), oldNormal);
      addOuter(
          cross,
          newNormal.normalize(size * (Math.abs(grown - scale) < scale ? grown : scale)),
          oldNormal);
    }
    Matrix3d linear = cross.mul(spread.invert());
    return new Motion(linear, newMean.sub(linear.transform(oldMean)));
  }

  private static void addOuter(Matrix3d sum, Vector3d left, Vector3d right) {
    for (int column = 0; column < 3; column++) {
      for (int row = 0; row < 3; row++) {
        sum.set(column, row, sum.get(column, row) + left.get(row) * right.get(column));
      }
    }
  }

  private static Vector3d mean(float[] points) {
    var sum = new Vector3d();
    for (int at = 0; at < points.length; at += 3) {
      sum.add(points[at], points[at + 1], points[at + 2]);
    }
    return sum.div(points.length / 3.0);
  }

  private static Vector3d load(float[] points, int point, Vector3d into) {
    return into.set(points[3 * point], points[3 * point + 1], points[3 * point + 2]);
  }

  /** Returns whether all but so many sampled points land on new ones. */
  private boolean fits(Motion motion, int allowedMisses) {
    int misses = 0;
    var point = new Vector3d();
    for (int sample = 0;
        sample < samples && misses <= allowedMisses && sample - misses < samples - allowedMisses;
        sample++) {
      load(before, (int) ((long) sample * (before.length / 3) / samples), point);
      misses += !point.isFinite() || isNewPoint(motion.apply(Semantic.POSITION, point)) ? 0 : 1;
    }
    return misses <= allowedMisses;
  }

  private boolean isNewPoint(Vector3d point) {
    for (int at = 0; at < after.length; at += 3) {
      if (Math.abs(after[at] - point.x) <= distance
          && point.distance(after[at], after[at + 1], after[at + 2]) <= distance) {
        return true;
      }
    }
    return false;
  }
}
