package ogx.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Random edits of one skeleton. None moves an index, so any two can be applied in either order. */
final class SkeletonEdits {
  /** An edit, in variants 1 and 2 that contradict each other. */
  record Edit(Set<String> writes, BiFunction<Skeleton, Integer, Skeleton> change) {
    boolean isIndependentOf(Edit other) {
      return Collections.disjoint(writes, other.writes);
    }
  }

  private SkeletonEdits() {}

  static Edit any(Skeleton base, Random random) {
    int handle = random.nextInt(base.bones().size());
    float step =
        1
            + (float)
                base.bones().stream().mapToDouble(bone -> bone.position().length()).max().orElse(0);
    var edits = new ArrayList<Edit>();
    edits.add(
        ofBone(
            "position",
            handle,
            (old, n) ->
                new Bone(
                    old.name(),
                    old.parent(),
                    new Vec3(n * step, step, 0),
                    old.rotation(),
                    old.scale())));
    edits.add(
        ofBone(
            "rotation",
            handle,
            (old, n) ->
                new Bone(
                    old.name(),
                    old.parent(),
                    old.position(),
                    n == 1 ? new Quat(0.6f, 0, 0, 0.8f) : new Quat(0, 0.8f, 0, 0.6f),
                    old.scale())));
    edits.add(
        ofBone(
            "name",
            handle,
            (old, n) ->
                new Bone(
                    old.name() + " " + n,
                    old.parent(),
                    old.position(),
                    old.rotation(),
                    old.scale())));
    edits.add(
        new Edit(
            Set.of("child " + handle),
            (skeleton, n) -> {
              var bones = new ArrayList<>(skeleton.bones());
              bones.add(
                  new Bone(
                      "Child " + handle,
                      handle,
                      new Vec3(0, n * step, handle),
                      Quat.IDENTITY,
                      Vec3.ONE));
              return skeleton.withBones(bones);
            }));
    if (!base.animations().isEmpty()) {
      edits.addAll(ofAnimations(random.nextInt(base.animations().size()), handle, step));
    }
    return edits.get(random.nextInt(edits.size()));
  }

  private static List<Edit> ofAnimations(int at, int handle, float step) {
    var edits = new ArrayList<Edit>();
    edits.add(
        ofAnimation(
            "length " + at,
            at,
            (old, n) -> new Animation(old.name(), old.length() + n, old.base(), old.tracks())));
    edits.add(
        ofAnimation(
            "title " + at,
            at,
            (old, n) ->
                new Animation(old.name() + " " + n, old.length(), old.base(), old.tracks())));
    Edit keyed =
        ofAnimation(
            "track " + at + " " + handle,
            at,
            (old, n) -> {
              var tracks = new ArrayList<>(old.tracks());
              tracks.removeIf(track -> track.bone() == handle);
              tracks.add(
                  new Track(
                      handle,
                      List.of(
                          new Keyframe(0, new Vec3(n * step, 0, step), Quat.IDENTITY, Vec3.ONE))));
              return new Animation(old.name(), old.length(), old.base(), tracks);
            });
    edits.addAll(List.of(keyed, keyed));
    return edits;
  }

  private static Edit ofBone(String what, int handle, BiFunction<Bone, Integer, Bone> change) {
    return new Edit(
        Set.of(what + " " + handle),
        (skeleton, n) ->
            skeleton.withBones(with(skeleton.bones(), handle, old -> change.apply(old, n))));
  }

  private static Edit ofAnimation(
      String what, int at, BiFunction<Animation, Integer, Animation> change) {
    return new Edit(
        Set.of(what),
        (skeleton, n) ->
            skeleton.withAnimations(with(skeleton.animations(), at, old -> change.apply(old, n))));
  }

  private static <T> List<T> with(List<T> list, int at, UnaryOperator<T> change) {
    var changed = new ArrayList<>(list);
    changed.set(at, change.apply(list.get(at)));
    return changed;
  }

  /** Returns the same skeleton with other handles. */
  static Skeleton shuffled(Skeleton skeleton, Random random) {
    return reordered(skeleton, MeshEdits.permutation(skeleton.bones().size(), random));
  }

  /** Returns it with the bones in the order of their names, so that handles can be compared. */
  static Skeleton sorted(Skeleton skeleton) {
    List<String> names = skeleton.bones().stream().map(Bone::name).toList();
    return reordered(skeleton, names.stream().sorted().mapToInt(names::indexOf).toArray());
  }

  private static Skeleton reordered(Skeleton skeleton, int[] order) {
    int[] handles = new int[order.length];
    IntStream.range(0, order.length).forEach(handle -> handles[order[handle]] = handle);
    return skeleton
        .withBones(
            IntStream.of(order)
                .mapToObj(skeleton.bones()::get)
                .map(
                    old ->
                        new Bone(
                            old.name(),
                            old.parent() < 0 ? old.parent() : handles[old.parent()],
                            old.position(),
                            old.rotation(),
                            old.scale()))
                .toList())
        .withAnimations(
            skeleton.animations().stream()
                .map(
                    old ->
                        new Animation(
                            old.name(),
                            old.length(),
                            old.base(),
                            old.tracks().stream()
                                .map(track -> new Track(handles[track.bone()], track.keys()))
                                .toList()))
                .toList());
  }
}
