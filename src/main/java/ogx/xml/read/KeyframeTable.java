package ogx.xml.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Keyframe;
import ogx.xml.dialect.AxisAngle;
import org.jspecify.annotations.Nullable;

/** The keyframes of a bone's track. */
final class KeyframeTable extends RowTable {
  /** Exporters that print few digits stay within this of a unit axis. */
  private static final double AXIS_TOLERANCE = 0.01;

  private static final double SMALLEST_ANGLE = 1e-3;

  private final List<Keyframe> keys = new ArrayList<>();
  private final int time = field("", "time", Need.ALWAYS, Kind.REAL);
  private final int translation = vectorField("translate", "", Need.WITH_ITS_ELEMENT);
  private final int angle = field("rotate", "angle", Need.WITH_ITS_ELEMENT, Kind.REAL);
  private final int quaternion =
      field("rotate", "ogx:quaternion", Need.OPTIONAL, 4, Collections.nCopies(4, Kind.REAL));
  private final int axis = vectorField("axis", "", Need.WITH_ITS_ELEMENT);
  private final int factor = field("scale", "factor", Need.OPTIONAL, Kind.REAL);
  private final int scale = vectorField("scale", "", Need.OPTIONAL);

  KeyframeTable(BoundDocument document) {
    super(document);
  }

  List<Keyframe> keys() {
    return keys;
  }

  @Override
  void take() {
    keys.add(
        new Keyframe(
            real(time), vector(translation), has(angle) ? rotation() : Quat.IDENTITY, scale()));
  }

  private Quat rotation() {
    if (!has(axis)) {
      document.values().missing(place(), "<rotate>", "<axis>");
      return Quat.IDENTITY;
    }
    Quat exact =
        has(quaternion)
            ? new Quat(
                real(quaternion), real(quaternion + 1), real(quaternion + 2), real(quaternion + 3))
            : null;
    return rotation(new AxisAngle(real(angle), vector(axis)), exact, this::place, document);
  }

  /** Returns the exact quaternion while it still is what the angle and axis spell. */
  static Quat rotation(
      AxisAngle spelled, @Nullable Quat exact, Supplier<Place> place, BoundDocument document) {
    if (exact != null) {
      if (AxisAngle.of(exact).equals(spelled)) {
        return exact;
      }
      document
          .diagnostics()
          .note(
              MeshCode.STALE_EXTENSION,
              place.get(),
              "`ogx:quaternion` no longer matches the angle and axis, which win");
    }
    Vec3 axis = spelled.axis();
    double length = axis.length();
    if (!(Math.abs(length - 1) > AXIS_TOLERANCE)) {
      return spelled.toQuat();
    }
    if (Math.abs(StrictMath.sin(spelled.angle() / 2.0)) > SMALLEST_ANGLE) {
      document
          .diagnostics()
          .warning(
              MeshCode.READ_DIFFERENTLY,
              place.get(),
              length == 0
                  ? "the axis is zero, so the angle is dropped"
                  : "the axis is not of unit length; ogx normalises it, while Ogre would distort the rotation",
              "give it a length of 1");
    }
    return length == 0
        ? Quat.IDENTITY
        : new AxisAngle(
                spelled.angle(),
                new Vec3(
                    (float) (axis.x() / length),
                    (float) (axis.y() / length),
                    (float) (axis.z() / length)))
            .toQuat();
  }

  private Vec3 scale() {
    if (has(factor)) {
      return new Vec3(real(factor), real(factor), real(factor));
    } else if (has(scale) != has(scale + 1) || has(scale) != has(scale + 2)) {
      document
          .values()
          .missing(
              place(),
              "the <scale> of this keyframe",
              "`" + (!has(scale) ? "x" : !has(scale + 1) ? "y" : "z") + "`");
    }
    return has(scale) ? vector(scale) : Vec3.ONE;
  }
}
