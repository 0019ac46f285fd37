package ogx.scene.fbx;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The order in which Euler angles turn a point, numbered as in the format. */
enum RotationOrder {
  XYZ(0, 1, 2),
  XZY(0, 2, 1),
  YZX(1, 2, 0),
  YXZ(1, 0, 2),
  ZXY(2, 0, 1),
  ZYX(2, 1, 0);

  private final int first;
  private final int second;
  private final int third;

  RotationOrder(int first, int second, int third) {
    this.first = first;
    this.second = second;
    this.third = third;
  }

  /** The seventh order, spheric, only changes how an authoring tool shows the angles. */
  static RotationOrder of(double number) {
    return number >= 0 && number < values().length ? values()[(int) number] : XYZ;
  }

  Matrix3d matrix(Vector3dc degrees) {
    return turn(third, degrees).mul(turn(second, degrees)).mul(turn(first, degrees));
  }

  /** The inverse of {@link #matrix}, with the second angle within a quarter turn. */
  Vector3d degrees(Matrix3dc rotation) {
    double sign = second == (first + 1) % 3 ? 1 : -1;
    double cosine = StrictMath.hypot(rotation.get(first, first), rotation.get(first, second));
    var angles =
        new Vector3d()
            .setComponent(second, StrictMath.atan2(-sign * rotation.get(first, third), cosine));
    if (cosine > 1e-9) {
      angles.setComponent(
          first, StrictMath.atan2(sign * rotation.get(second, third), rotation.get(third, third)));
      angles.setComponent(
          third, StrictMath.atan2(sign * rotation.get(first, second), rotation.get(first, first)));
    } else {
      angles.setComponent(
          first,
          StrictMath.atan2(-sign * rotation.get(third, second), rotation.get(second, second)));
    }
    return angles.mul(180 / Math.PI);
  }

  private static Matrix3d turn(int axis, Vector3dc degrees) {
    double angle = degrees.get(axis);
    if (angle == 0) {
      return new Matrix3d();
    }
    double sin = StrictMath.sin(StrictMath.toRadians(angle));
    double cos = StrictMath.cos(StrictMath.toRadians(angle));
    if (angle % 90 == 0) {
      // Quarter turns are everywhere, and should not leave 6e-17 in a mesh.
      sin = Math.rint(sin);
      cos = Math.rint(cos);
    }
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    return new Matrix3d().set(u, u, cos).set(u, v, sin).set(v, u, -sin).set(v, v, cos);
  }
}
