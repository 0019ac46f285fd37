package ogx.scene.max;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.scene.AnimatedTransform;
import ogx.scene.KeyCurve;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The keys of one controller, and the curve that 3ds Max draws through them. */
final class ControllerKeys {
  /** The tension, continuity and bias of a key (Kochanek and Bartels 1984). */
  record Shape(double tension, double continuity, double bias) {}

  private final DoubleList times = new DoubleList();
  private final List<double[]> values = new ArrayList<>();
  private final List<Shape> shapes = new ArrayList<>();

  /** Adds a key of a linear curve, unless it is earlier than the key before. */
  boolean add(double time, double[] value) {
    if (times.size() > 0 && time < times.get(times.size() - 1)) {
      return false;
    }
    times.add(time);
    values.add(value);
    return true;
  }

  static void reportDisorder(Place place, Diagnostics diagnostics) {
    diagnostics.warning(
        SceneCode.SCENE_DATA_DROPPED,
        place,
        "a key that is earlier than the key before it is dropped");
  }

  /** Makes the key just added one of a spline. */
  void shape(Shape shape) {
    shapes.add(shape);
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  KeyCurve curve() {
    return curve(values);
  }

  /** Returns the turn of so many radians about an axis, which Max measures clockwise. */
  static double[] turn(double x, double y, double z, double angle) {
    double length = Vector3d.length(x, y, z);
    double factor = length > 0 ? -angle / length : 0;
    return new double[] {x * factor, y * factor, z * factor};
  }

  /** Returns the rotation about a vector by its length. */
  static Quaterniond rotation(Vector3dc turn) {
    double angle = turn.length();
    double factor = angle > 0 ? StrictMath.sin(angle / 2) / angle : 0;
    return new Quaterniond(
        turn.x() * factor, turn.y() * factor, turn.z() * factor, StrictMath.cos(angle / 2));
  }

  /**
   * Reads each key as a turn on from the key before. The curve runs through the running sum of the
   * turns and not through quaternions, so that a turn of more than 180° stays whole.
   */
  AnimatedTransform turning(AnimatedTransform rest) {
    List<double[]> sums = new ArrayList<>();
    List<Quaterniondc> reached = new ArrayList<>();
    var sum = new Vector3d();
    var rotation = new Quaterniond();
    for (double[] value : values) {
      var turn = new Vector3d(value);
      sum.add(turn);
      sums.add(new double[] {sum.x, sum.y, sum.z});
      reached.add(new Quaterniond(rotation.premul(rotation(turn)).normalize()));
    }
    KeyCurve curve = curve(sums);
    return rest.withRotation(
        time -> {
          int key = curve.keyAt(time);
          return rotation(new Vector3d(curve.at(time)).sub(new Vector3d(sums.get(key))))
              .mul(reached.get(key));
        },
        List.of(curve));
  }

  private KeyCurve curve(List<double[]> points) {
    var flat = new DoubleList();
    points.forEach(flat::addAll);
    boolean spline = shapes.size() == points.size() && points.size() > 1;
    return spline
        ? KeyCurve.cubic(times.toArray(), flat.toArray(), slopes(points))
        : KeyCurve.linear(times.toArray(), flat.toArray());
  }

  private double[] slopes(List<double[]> points) {
    int last = points.size() - 1;
    int components = points.get(0).length;
    double[] slopes = new double[2 * components * points.size()];
    for (int key = 0; key <= last; key++) {
      // An end key has one neighbour, whose span serves for both sides.
      int before = Math.max(key, 1);
      int after = Math.min(key + 1, last);
      double spanBefore = times.get(before) - times.get(before - 1);
      double spanAfter = times.get(after) - times.get(after - 1);
      Shape shape = shapes.get(key);
      double corner = Math.abs(shape.continuity());
      double even = 2 / (spanBefore + spanAfter);
      double arriving = spanBefore > 0 ? (1 - corner) * even + corner / spanBefore : 0;
      double leaving = spanAfter > 0 ? (1 - corner) * even + corner / spanAfter : 0;
      for (int i = 0; i < components; i++) {
        double half = (1 - shape.tension()) / 2;
        double behind =
            half * (1 + shape.bias()) * (points.get(before)[i] - points.get(before - 1)[i]);
        double ahead =
            half * (1 - shape.bias()) * (points.get(after)[i] - points.get(after - 1)[i]);
        double bend = shape.continuity() * (ahead - behind);
        slopes[2 * key * components + i] = arriving * (behind + ahead + bend);
        slopes[(2 * key + 1) * components + i] = leaving * (behind + ahead - bend);
      }
    }
    return slopes;
  }
}
