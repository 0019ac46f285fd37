package ogx.diff.surface;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.report.Phrases;
import ogx.math.Vec3;
import ogx.mesh.Semantic;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A scale along the axes, then a rotation, then a translation, of a whole mesh or submesh. */
public final class Motion {
  public static final Motion NONE = new Motion(new Matrix3d(), new Vector3d());

  /** Scales and angles closer than this to each other, or to none, are told as the same. */
  private static final double CLOSE = 1e-4;

  private final Matrix3d linear;
  private final Matrix3d forNormals;
  private final Vector3d translation;
  private final boolean none;

  Motion(Matrix3d linear, Vector3d translation) {
    this.linear = linear;
    this.translation = translation;
    forNormals = linear.normal(new Matrix3d());
    none = linear.equals(new Matrix3d()) && translation.lengthSquared() == 0;
  }

  public boolean isNone() {
    return none;
  }

  /** Returns whether it does more than to move, and so changes offsets too. */
  public boolean turnsOrScales() {
    return !linear.equals(new Matrix3d(), CLOSE);
  }

  public boolean mirrors() {
    return linear.determinant() < 0;
  }

  /** Returns what the motion does to offsets. */
  public Motion withoutTranslation() {
    return new Motion(linear, new Vector3d());
  }

  /** Moves a position, or turns a direction and keeps its length. */
  Vector3d apply(Semantic semantic, Vector3d value) {
    if (semantic == Semantic.POSITION) {
      return linear.transform(value).add(translation);
    }
    double length = value.length();
    return length == 0
        ? value
        : (semantic == Semantic.NORMAL ? forNormals : linear).transform(value).normalize(length);
  }

  /** Returns points of three floats each, moved. With no motion it is the same array. */
  public float[] apply(float[] points) {
    if (none) {
      return points;
    }
    float[] moved = new float[points.length];
    var point = new Vector3d();
    for (int at = 0; at < points.length; at += 3) {
      apply(Semantic.POSITION, point.set(points[at], points[at + 1], points[at + 2]));
      for (int axis = 0; axis < 3; axis++) {
        moved[at + axis] = (float) point.get(axis);
      }
    }
    return moved;
  }

  public Vec3 apply(Vec3 point) {
    float[] moved = apply(new float[] {point.x(), point.y(), point.z()});
    return new Vec3(moved[0], moved[1], moved[2]);
  }

  /** Returns whether it keeps the axes at right angles, so that {@link #describe} is true. */
  boolean isDescribable() {
    Matrix3d rotation = rotation(scale());
    return rotation.isFinite()
        && rotation.transpose(new Matrix3d()).mul(rotation).equals(new Matrix3d(), CLOSE);
  }

  /** Returns the scale; a mirror is put on the axis that ends up most reversed. */
  private Vector3d scale() {
    Vector3d scale = linear.getScale(new Vector3d());
    if (mirrors()) {
      double x = linear.m00 / scale.x;
      double y = linear.m11 / scale.y;
      double z = linear.m22 / scale.z;
      int axis = x <= y && x <= z ? 0 : y <= z ? 1 : 2;
      scale.setComponent(axis, -scale.get(axis));
    }
    return scale;
  }

  private Matrix3d rotation(Vector3d scale) {
    return linear.scale(1 / scale.x, 1 / scale.y, 1 / scale.z, new Matrix3d());
  }

  /** Returns "scaled by 2.54 and moved by (0, 1, 0)", leaving out steps below the distance. */
  public String describe(double distance) {
    List<String> steps = new ArrayList<>();
    Vector3d scale = scale();
    Quaterniond turn = rotation(scale).getNormalizedRotation(new Quaterniond());
    if (mirrors()) {
      steps.add("mirrored in " + (scale.x < 0 ? "X" : scale.y < 0 ? "Y" : "Z"));
      scale.absolute();
    }
    if (!scale.equals(new Vector3d(scale.x), CLOSE * scale.x)) {
      steps.add("scaled by " + vector(scale, 0));
    } else if (Math.abs(scale.x - 1) > CLOSE / 10) {
      steps.add("scaled by " + Phrases.rounded(scale.x, Math.abs(scale.x - 1) < 0.01 ? 6 : 5));
    }
    Vector3d axis = new Vector3d(turn.x, turn.y, turn.z).mul(turn.w < 0 ? -1 : 1);
    if (axis.length() > CLOSE / 10) {
      steps.add(
          "rotated " + describeTurn(axis, 2 * StrictMath.atan2(axis.length(), Math.abs(turn.w))));
    }
    if (translation.length() > distance || steps.isEmpty()) {
      steps.add("moved by " + vector(translation, distance / 2));
    }
    return Phrases.list(steps);
  }

  private static String describeTurn(Vector3d axis, double angle) {
    int main = axis.normalize().maxComponent();
    if (Math.abs(axis.get(main)) > 1 - CLOSE * CLOSE) {
      return Phrases.degrees(Math.signum(axis.get(main)) * angle) + " about " + "XYZ".charAt(main);
    }
    return Phrases.degrees(angle) + " about " + vector(axis, CLOSE);
  }

  private static String vector(Vector3d vector, double negligible) {
    List<String> parts = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      parts.add(
          Math.abs(vector.get(axis)) <= negligible ? "0" : Phrases.rounded(vector.get(axis), 4));
    }
    return "(" + String.join(", ", parts) + ")";
  }
}
