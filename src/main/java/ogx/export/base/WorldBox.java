package ogx.export.base;

import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The box around some control points. */
public final class WorldBox {
  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

  public WorldBox() {}

  public WorldBox(SceneNode node) {
    node.instances()
        .forEach(
            own ->
                add(own.mesh().controlPoints, node.world().mul(own.geometric(), new Matrix4d())));
  }

  /** Leaves out a point that is not finite. */
  public void add(double[] points, Matrix4dc transform) {
    var point = new Vector3d();
    for (int at = 0; at < points.length; at += 3) {
      if (transform
          .transformPosition(points[at], points[at + 1], points[at + 2], point)
          .isFinite()) {
        min.min(point);
        max.max(point);
      }
    }
  }

  /** Returns the length of its diagonal, or 1 if it has none. */
  public double diagonal() {
    double diagonal = min.distance(max);
    return diagonal > 0 && Double.isFinite(diagonal) ? diagonal : 1;
  }

  /** Returns whether, along some axis, the two share less than a tenth of their mean width. */
  public boolean liesApartFrom(WorldBox other) {
    Vector3d offset = centre().sub(other.centre()).absolute();
    Vector3d widths = new Vector3d(max).sub(min).add(other.max).sub(other.min);
    // Flat objects lie apart at any offset, so a slight one does not count.
    offset.sub(widths.mul(0.45).max(new Vector3d(0.1 * other.diagonal())));
    return offset.x > 0 || offset.y > 0 || offset.z > 0;
  }

  public double radius() {
    return diagonal() / 2;
  }

  public Vector3d centre() {
    return min.lerp(max, 0.5, new Vector3d());
  }
}
