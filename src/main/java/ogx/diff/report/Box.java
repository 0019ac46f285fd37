package ogx.diff.report;

import ogx.diff.subject.Subject;
import ogx.math.Vec3;
import ogx.mesh.Bounds;

/** A box that grows around points. Points that are not finite count for nothing. */
public final class Box {
  private final double[] min = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
  private final double[] max = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

  /** Returns the box around points of three floats each. */
  public static Box around(float[] points) {
    var box = new Box();
    for (int point = 0; point < points.length / 3; point++) {
      box.add(points, point);
    }
    return box;
  }

  public void add(float[] points, int point) {
    if (Float.isFinite(points[3 * point] + points[3 * point + 1] + points[3 * point + 2])) {
      for (int axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], points[3 * point + axis]);
        max[axis] = Math.max(max[axis], points[3 * point + axis]);
      }
    }
  }

  public Box add(Box other) {
    for (int axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], other.min[axis]);
      max[axis] = Math.max(max[axis], other.max[axis]);
    }
    return this;
  }

  /** Returns a subject with this box as its region, unless the box is empty. */
  public Subject locate(Subject subject) {
    return isEmpty()
        ? subject
        : subject.withRegion(new Bounds(corner(min), corner(max), (float) diagonal() / 2));
  }

  private static Vec3 corner(double[] at) {
    return new Vec3((float) at[0], (float) at[1], (float) at[2]);
  }

  public Box add(Bounds bounds) {
    for (Vec3 corner : new Vec3[] {bounds.min(), bounds.max()}) {
      add(new float[] {corner.x(), corner.y(), corner.z()}, 0);
    }
    return this;
  }

  public boolean isEmpty() {
    return min[0] > max[0];
  }

  public double centre(int axis) {
    return isEmpty() ? 0 : (min[axis] + max[axis]) / 2;
  }

  public double extent(int axis) {
    return isEmpty() ? 0 : max[axis] - min[axis];
  }

  public double diagonal() {
    return Math.sqrt(extent(0) * extent(0) + extent(1) * extent(1) + extent(2) * extent(2));
  }

  /** Returns the diagonal or, as floats are coarser there, the reach from the origin if larger. */
  public double size() {
    double reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      double farthest = Math.abs(centre(axis)) + extent(axis) / 2;
      reach += farthest * farthest;
    }
    return Math.max(diagonal(), Math.sqrt(reach));
  }

  /** Returns how far the faces of the two boxes are apart, summed. */
  public double distance(Box other) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
      sum +=
          Math.max(
              2 * Math.abs(centre(axis) - other.centre(axis)),
              Math.abs(extent(axis) - other.extent(axis)));
    }
    return sum;
  }
}
