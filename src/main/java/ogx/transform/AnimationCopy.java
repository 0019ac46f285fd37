package ogx.transform;

import static ogx.geometry.DoublePrecision.quat;
import static ogx.geometry.DoublePrecision.unit;
import static ogx.geometry.DoublePrecision.vec3;
import static ogx.geometry.DoublePrecision.vector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Copies animations between skeletons whose bones have the same names, in any order.
 *
 * <pre>{@code
 * Optional<Skeleton> dancing = AnimationCopy.of(dances, hero, place, diagnostics);
 * }</pre>
 */
public final class AnimationCopy {
  private static final Keyframe AT_REST = new Keyframe(0, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);

  private final Skeleton source;
  private final Skeleton target;
  private final Map<String, Integer> handles = new HashMap<>();
  private final Place place;
  private final Diagnostics diagnostics;

  private AnimationCopy(Skeleton source, Skeleton target, Place place, Diagnostics diagnostics) {
    this.source = source;
    this.target = target;
    this.place = place;
    this.diagnostics = diagnostics;
    target.bones().forEach(bone -> handles.put(bone.name(), handles.size()));
  }

  /**
   * Returns the target with all the source's animations, which replace those of the same name. Each
   * bone moves within its parent as it does in the source, even if its bind pose is another.
   */
  public static Optional<Skeleton> of(
      Skeleton source, Skeleton target, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics, new AnimationCopy(source, target, place, diagnostics)::copy);
  }

  private Skeleton copy() {
    if (source.animations().isEmpty()) {
      throw new Refusal(ModifyCode.NO_SUCH_NAME, place, "the other skeleton has no animations");
    } else if (source.bones().stream().noneMatch(bone -> handles.containsKey(bone.name()))) {
      throw new Refusal(
          ModifyCode.NO_SUCH_NAME,
          place,
          "the two skeletons have no bone name in common",
          "make the names agree with --rename-bone first");
    }
    source.bones().forEach(this::checkParent);
    var animations = new LinkedHashMap<String, Animation>();
    target.animations().forEach(own -> animations.put(own.name(), own));
    for (Animation animation : source.animations()) {
      Animation copy = copy(animation);
      Animation replaced = animations.put(copy.name(), copy);
      if (replaced != null && !replaced.equals(copy)) {
        diagnostics.warning(
            ModifyCode.NAME_TAKEN,
            place,
            "animation `" + copy.name() + "` is replaced by the copy");
      }
    }
    return target.withAnimations(List.copyOf(animations.values()));
  }

  private void checkParent(Bone bone) {
    Integer handle = handles.get(bone.name());
    if (handle != null
        && !parentName(source, bone).equals(parentName(target, target.bones().get(handle)))) {
      diagnostics.warning(
          ModifyCode.INEXACT_SKINNING,
          place,
          "bone `" + bone.name() + "` has another parent in each skeleton, so it moves otherwise");
    }
  }

  private static Optional<String> parentName(Skeleton skeleton, Bone bone) {
    return bone.parent() == Bone.NO_PARENT
        ? Optional.empty()
        : Optional.of(skeleton.bones().get(bone.parent()).name());
  }

  private Animation copy(Animation animation) {
    var keysByBone = new HashMap<Integer, List<Keyframe>>();
    animation.tracks().forEach(track -> keysByBone.put(track.bone(), track.keys()));
    var tracks = new ArrayList<Track>();
    for (int handle = 0; handle < source.bones().size(); handle++) {
      Bone from = source.bones().get(handle);
      List<Keyframe> keys = keysByBone.getOrDefault(handle, List.of());
      Integer own = handles.get(from.name());
      if (own != null) {
        keys = rebound(keys, from, target.bones().get(own));
        if (!keys.isEmpty()) {
          tracks.add(new Track(own, keys));
        }
      } else if (!keys.isEmpty()) {
        diagnostics.warning(
            ModifyCode.NO_SUCH_NAME,
            place,
            "there is no bone `" + from.name() + "`, so its keys are not copied");
      }
    }
    tracks.sort(Comparator.comparingInt(Track::bone));
    return new Animation(animation.name(), animation.length(), animation.base(), tracks);
  }

  /** Keys are changes from the bind pose, so a bone that only rests needs one if that differs. */
  private static List<Keyframe> rebound(List<Keyframe> keys, Bone from, Bone to) {
    if (from.position().equals(to.position())
        && from.rotation().equals(to.rotation())
        && from.scale().equals(to.scale())) {
      return keys;
    }
    Vector3d shift = vector(from.position()).sub(vector(to.position()));
    Quaterniond turn = unit(to.rotation()).conjugate().mul(unit(from.rotation()));
    Vector3d growth = vector(from.scale()).div(vector(to.scale()));
    return (keys.isEmpty() ? List.of(AT_REST) : keys)
        .stream()
            .map(
                key ->
                    new Keyframe(
                        key.time(),
                        vec3(vector(key.translation()).add(shift)),
                        quat(unit(key.rotation()).premul(turn)),
                        growth.isFinite() ? vec3(vector(key.scale()).mul(growth)) : key.scale()))
            .toList();
  }
}
