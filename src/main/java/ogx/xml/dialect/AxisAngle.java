package ogx.xml.dialect;

import ogx.math.Quat;
import ogx.math.Vec3;

/**
 * A rotation as the XML spells it.
 *
 * @param angle in radians
 */
public record AxisAngle(float angle, Vec3 axis) {
  /** The axis may be this far from unit length before readers disagree visibly. */
  private static final double AXIS_SLACK = 1e-5;

  private static final int[] ANGLE_STEPS = {0, 1, -1, 2, -2};

  /**
   * Returns the spelling of a quaternion. A stored one is seldom exactly of unit length, and Ogre
   * does not normalise the axis, so an axis a hair off unit length often restores every bit.
   */
  public static AxisAngle of(Quat q) {
    double length = new Vec3(q.x(), q.y(), q.z()).length();
    if (!(length > 0 && Double.isFinite(length + q.w()))) {
      return new AxisAngle(q.w() < 0 ? (float) (2 * Math.PI) : 0, new Vec3(1, 0, 0));
    }
    float angle = (float) (2 * StrictMath.atan2(length, q.w()));
    for (float start : new float[] {angle, (float) (2 * StrictMath.acos(q.w()))}) {
      for (int step : ANGLE_STEPS) {
        float near = start + step * Math.ulp(start);
        double sine = StrictMath.sin(near / 2.0);
        if (Math.abs(length / sine - 1) < AXIS_SLACK) {
          var candidate = new AxisAngle(near, divided(q, sine));
          if (candidate.toQuat().equals(q)) {
            return candidate;
          }
        }
      }
    }
    return new AxisAngle(angle, divided(q, length));
  }

  private static Vec3 divided(Quat q, double divisor) {
    return new Vec3(
        (float) (q.x() / divisor), (float) (q.y() / divisor), (float) (q.z() / divisor));
  }

  /** Returns the quaternion that Ogre's formula gives, computed in doubles. */
  public Quat toQuat() {
    double sine = StrictMath.sin(angle / 2.0);
    return new Quat(
        (float) (axis.x() * sine),
        (float) (axis.y() * sine),
        (float) (axis.z() * sine),
        (float) StrictMath.cos(angle / 2.0));
  }
}
