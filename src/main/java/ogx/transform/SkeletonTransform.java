package ogx.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Applies an affine map to a skeleton.
 *
 * <p>As a rule only the roots turn, so every bone keeps its own axes and whatever is attached to it
 * still fits. Two things need the bones' axes swapped as well: a mirror, which no rotation can
 * express, and keys of uneven scale, which Ogre's skinning applies along the axes of the mesh.
 */
final class SkeletonTransform {
  private final Affine map;
  private final Matrix3dc swap;
  private final Matrix3dc rootTurn;
  private final List<Bone> bones;

  /** For each bone, what becomes of a translation in its parent's space. */
  private final List<Matrix3dc> translations = new ArrayList<>();

  private SkeletonTransform(Affine map, Matrix3dc swap, Matrix3dc rootTurn, List<Bone> bones) {
    this.map = map;
    this.swap = swap;
    this.rootTurn = rootTurn;
    this.bones = bones;
    bones.forEach(bone -> translations.add(inSpaceOf(bone.parent())));
  }

  static List<Skeleton> apply(
      Affine map, List<Skeleton> skeletons, Place place, Diagnostics diagnostics) {
    boolean unevenKeys = keys(skeletons).anyMatch(key -> isUneven(key.scale()));
    Matrix3d swap =
        map.mirrors() || unevenKeys ? Affine.nearestAxes(map.orthogonal) : new Matrix3d();
    Matrix3d rootTurn = map.orthogonal.mul(swap.transpose(new Matrix3d()), new Matrix3d());
    if (!map.uniform) {
      diagnostics.warning(
          ModifyCode.INEXACT_SKINNING,
          place,
          "the scale is uneven, so the bind pose is exact but a bone that turns no longer moves its vertices as the original did",
          "scale all three axes alike to keep animations exact");
    } else if (unevenKeys && !rootTurn.equals(new Matrix3d(), Affine.ROUNDING)) {
      diagnostics.warning(
          ModifyCode.INEXACT_SKINNING,
          place,
          "some keys scale a bone unevenly, which Ogre does along the mesh's axes, and those have turned",
          "turn by multiples of 90 degrees to keep these keys exact");
    }
    return skeletons.stream()
        .map(
            skeleton ->
                new SkeletonTransform(map, swap, rootTurn, skeleton.bones()).apply(skeleton))
        .toList();
  }

  private Skeleton apply(Skeleton skeleton) {
    return skeleton
        .withBones(IntStream.range(0, bones.size()).mapToObj(this::bone).toList())
        .withAnimations(
            skeleton.animations().stream()
                .map(
                    old ->
                        new Animation(
                            old.name(),
                            old.length(),
                            old.base(),
                            old.tracks().stream().map(this::track).toList()))
                .toList());
  }

  private static Stream<Keyframe> keys(List<Skeleton> skeletons) {
    return skeletons.stream()
        .flatMap(skeleton -> skeleton.animations().stream())
        .flatMap(animation -> animation.tracks().stream())
        .flatMap(track -> track.keys().stream());
  }

  /** Exporters leave noise of a few millionths in scales that are meant to be even. */
  private static boolean isUneven(Vec3 scale) {
    return Math.max(Math.abs(scale.x() - scale.y()), Math.abs(scale.x() - scale.z()))
        > 1e-4 * scale.length();
  }

  private Matrix3dc inSpaceOf(int parent) {
    if (parent == Bone.NO_PARENT) {
      return map.linear;
    }
    if (map.uniform) {
      return new Matrix3d(swap).scale(map.scale);
    }
    // Ogre composes rotations and scales apart, so a bone's frame never shears.
    var rotation = new Quaterniond();
    var scale = new Vector3d(1);
    for (int at = parent, depth = 0;
        at != Bone.NO_PARENT && depth < bones.size();
        at = bones.get(at).parent(), depth++) {
      rotation.premul(DoublePrecision.unit(bones.get(at).rotation()));
      scale.mul(DoublePrecision.vector(bones.get(at).scale()));
    }
    Matrix3d frame =
        new Matrix3d()
            .rotation(rotation)
            .scale(scale.x * scale.y * scale.z == 0 ? scale.set(1) : scale);
    Matrix3d stretch = map.orthogonal.transpose(new Matrix3d()).mul(map.linear);
    return new Matrix3d(swap).mul(frame.invert(new Matrix3d())).mul(stretch).mul(frame);
  }

  private Bone bone(int handle) {
    Bone bone = bones.get(handle);
    Vector3d position = translations.get(handle).transform(DoublePrecision.vector(bone.position()));
    Quat rotation = swapped(bone.rotation());
    if (bone.parent() == Bone.NO_PARENT) {
      position.add(map.offset);
      if (!rootTurn.equals(new Matrix3d(), Affine.ROUNDING)) {
        rotation =
            DoublePrecision.quat(
                new Quaterniond()
                    .setFromNormalized(rootTurn)
                    .mul(DoublePrecision.quaternion(rotation)));
      }
    }
    return new Bone(
        bone.name(),
        bone.parent(),
        moved(bone.position(), position),
        rotation,
        swapped(bone.scale()));
  }

  private Track track(Track track) {
    Matrix3dc translation = translations.get(track.bone());
    var keys = new ArrayList<Keyframe>();
    for (Keyframe key : track.keys()) {
      keys.add(
          new Keyframe(
              key.time(),
              moved(
                  key.translation(),
                  translation.transform(DoublePrecision.vector(key.translation()))),
              swapped(key.rotation()),
              swapped(key.scale())));
    }
    return new Track(track.bone(), keys);
  }

  /** Keeps the bits, and so the sign of a zero, of a value that did not move. */
  private static Vec3 moved(Vec3 old, Vector3dc changed) {
    return DoublePrecision.vec3(changed).distance(old) == 0 ? old : DoublePrecision.vec3(changed);
  }

  private Quat swapped(Quat rotation) {
    var axis = new Vec3(rotation.x(), rotation.y(), rotation.z());
    Vec3 turned = moved(axis, swap.transform(DoublePrecision.vector(axis)).mul(swap.determinant()));
    return new Quat(turned.x(), turned.y(), turned.z(), rotation.w());
  }

  private Vec3 swapped(Vec3 scale) {
    return moved(
        scale, swap.transform(DoublePrecision.vector(scale)).mul(swap.transform(new Vector3d(1))));
  }
}
