package ogx.scene.fbx;

import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The tracks of one layer of a take, and how they combine with the layers below. */
final class AnimationLayer {
  private static final int ADDITIVE = 0;
  private static final int OVERRIDE = 1;

  /** By object and property. */
  final Map<FbxObject, Map<String, PropertyCurves>> tracks = new LinkedHashMap<>();

  private final int blendMode;
  private final double percent;
  private final boolean composesRotations;
  private final boolean multipliesScales;
  private final @Nullable FbxObject source;

  /** Makes a layer with the settings of an object, or the only layer of a version 6100 take. */
  AnimationLayer(@Nullable FbxObject source) {
    this.source = source;
    blendMode = (int) setting(source, "BlendMode", ADDITIVE);
    percent = setting(source, "Weight", 100);
    composesRotations = setting(source, "RotationAccumulationMode", 0) == 0;
    multipliesScales = setting(source, "ScaleAccumulationMode", 0) == 0;
  }

  private static double setting(@Nullable FbxObject source, String name, double fallback) {
    return source == null ? fallback : source.properties.number(name, fallback);
  }

  void add(FbxObject target, String property, PropertyCurves track) {
    tracks.computeIfAbsent(target, unused -> new LinkedHashMap<>()).putIfAbsent(property, track);
  }

  @Nullable PropertyCurves track(@Nullable FbxObject target, String property) {
    return tracks.getOrDefault(target, Map.of()).get(property);
  }

  /** Returns a property's value with this layer laid over what the lower ones made of it. */
  Vector3d over(Vector3dc below, FbxObject target, String property, double time) {
    PropertyCurves track = track(target, property);
    if (track == null) {
      return new Vector3d(below);
    }
    boolean adds = blendMode == ADDITIVE;
    boolean multiplies = multipliesScales && property.equals(LocalTransform.SCALING);
    Vector3d own = track.valueAt(time, adds ? new Vector3d(multiplies ? 1 : 0) : below);
    if (blendMode == OVERRIDE) {
      return own;
    }
    PropertyCurves weighting = track(source, "Weight");
    double weight =
        Math.max(
            0,
            Math.min(
                1,
                (weighting == null ? percent : weighting.valueAt(time, new Vector3d(percent)).x)
                    / 100));
    double kept = adds ? 1 : 1 - weight;
    if (multiplies) {
      return power(below, kept).mul(power(own, weight));
    }
    if (composesRotations && property.equals(LocalTransform.ROTATION)) {
      RotationOrder order = LocalTransform.order(target.properties::vector);
      Matrix3d base = order.matrix(below);
      Matrix3d change =
          adds ? order.matrix(own) : new Matrix3d(base).transpose().mul(order.matrix(own));
      return order.degrees(base.mul(partOf(change, weight)));
    }
    return own.mul(weight).fma(kept, below);
  }

  private static Vector3d power(Vector3dc scale, double exponent) {
    var result = new Vector3d(1);
    for (int i = 0; i < 3 && exponent > 0; i++) {
      result.setComponent(
          i, Math.copySign(StrictMath.pow(Math.abs(scale.get(i)), exponent), scale.get(i)));
    }
    return result;
  }

  /** Returns a fraction of a rotation, the short way round. */
  private static Matrix3d partOf(Matrix3d rotation, double fraction) {
    Quaterniond turn = rotation.getNormalizedRotation(new Quaterniond());
    double sine = Vector3d.length(turn.x, turn.y, turn.z);
    if (sine == 0) {
      return rotation;
    }
    double half = fraction * StrictMath.atan2(sine, Math.abs(turn.w));
    double factor = Math.copySign(StrictMath.sin(half) / sine, turn.w);
    return new Matrix3d()
        .set(
            new Quaterniond(
                turn.x * factor, turn.y * factor, turn.z * factor, StrictMath.cos(half)));
  }
}
