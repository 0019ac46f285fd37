package ogx.output.glb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import ogx.animation.NodeTransform;
import ogx.animation.TrackSampler;
import ogx.geometry.DoublePrecision;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One bone's track, from Ogre's changes to the bind pose to glTF's absolute values. */
final class BoneMotion {
  /**
   * Ogre blends rotations along the chord and glTF along the arc. Over 10°, whose half has this
   * cosine, the two are about 0.001° apart, so longer spans are cut.
   */
  private static final double LONGEST_SPAN_COSINE = 0.9962;

  /**
   * A bone's bind pose in the glTF.
   *
   * @param parentScale its ancestors' bind scale, which the position already includes
   */
  record Rest(Vector3dc position, Quaterniondc rotation, Vector3dc parentScale) {}

  private final int bone;
  private final LinearKeys translations;
  private final LinearKeys rotations;
  private final LinearKeys scales;

  BoneMotion(Skeleton skeleton, Animation animation, Track track, Rest rest) {
    bone = track.bone();
    NodeTransform base = TrackSampler.baseKey(skeleton, animation, bone);
    Vector3dc shift = base.translation();
    Vector3dc size = base.scale();
    Quaterniond turn = base.rotation().conjugate(new Quaterniond()).premul(rest.rotation);
    translations =
        map(
            timeline(track, Keyframe::translation).playable(animation.length()),
            value ->
                floats(new Vector3d(value).sub(shift).mul(rest.parentScale).add(rest.position)));
    scales =
        map(
            timeline(track, Keyframe::scale).playable(animation.length()),
            value -> floats(new Vector3d(value).div(size)));
    rotations =
        map(
            inShortSpans(rotations(track)).playable(animation.length()),
            value -> floats(unit(value).premul(turn)));
  }

  void addTo(Glb glb, GlbAnimation animation) {
    translations.addTo(glb, animation, bone, "translation");
    rotations.addTo(glb, animation, bone, "rotation");
    if (scales.keys().stream().anyMatch(key -> !new Vector3d(key.values()).equals(1, 1, 1))) {
      scales.addTo(glb, animation, bone, "scale");
    }
  }

  /** Whether a key scales the bone more along one axis than another. */
  boolean stretches() {
    return scales.keys().stream()
        .map(LinearKeys.Key::values)
        .anyMatch(scale -> !new Vector3d(scale).equals(new Vector3d(scale[0]), 1e-3));
  }

  private static LinearKeys timeline(Track track, Function<Keyframe, Vec3> channel) {
    return LinearKeys.of(
        track.keys().stream()
            .map(
                key ->
                    new LinearKeys.Key(
                        key.time(), floats(DoublePrecision.vector(channel.apply(key)))))
            .toList());
  }

  /** Returns the rotations with signs such that blending each pair takes the short way. */
  private static LinearKeys rotations(Track track) {
    var keys = new ArrayList<LinearKeys.Key>();
    var previous = new Quaterniond();
    for (LinearKeys.Key key :
        LinearKeys.of(
                track.keys().stream()
                    .map(
                        stored ->
                            new LinearKeys.Key(
                                stored.time(), floats(DoublePrecision.unit(stored.rotation()))))
                    .toList())
            .keys()) {
      Quaterniond rotation = unit(key.values());
      previous = rotation.dot(previous) < 0 ? rotation.mul(-1.0) : rotation;
      keys.add(new LinearKeys.Key(key.time(), floats(previous)));
    }
    return new LinearKeys(keys);
  }

  private static LinearKeys inShortSpans(LinearKeys rotations) {
    var keys = new ArrayList<>(rotations.keys().subList(0, 1));
    for (int i = 1; i < rotations.keys().size(); i++) {
      addSpan(rotations.keys().get(i - 1), rotations.keys().get(i), keys);
    }
    return new LinearKeys(keys);
  }

  private static void addSpan(LinearKeys.Key from, LinearKeys.Key to, List<LinearKeys.Key> keys) {
    if (to.time() > from.time()
        && unit(from.values()).dot(unit(to.values())) < LONGEST_SPAN_COSINE) {
      LinearKeys.Key middle = LinearKeys.between(from, to, 0.5f);
      addSpan(from, middle, keys);
      addSpan(middle, to, keys);
    } else {
      keys.add(to);
    }
  }

  private static LinearKeys map(LinearKeys timeline, UnaryOperator<float[]> change) {
    return new LinearKeys(
        timeline.keys().stream()
            .map(key -> new LinearKeys.Key(key.time(), change.apply(key.values())))
            .toList());
  }

  private static Quaterniond unit(float[] value) {
    var rotation = new Quaterniond(value[0], value[1], value[2], value[3]);
    return rotation.lengthSquared() == 0 ? rotation.identity() : rotation.normalize();
  }

  static float[] floats(Vector3dc value) {
    return new float[] {(float) value.x(), (float) value.y(), (float) value.z()};
  }

  static float[] floats(Quaterniondc value) {
    return new float[] {(float) value.x(), (float) value.y(), (float) value.z(), (float) value.w()};
  }
}
