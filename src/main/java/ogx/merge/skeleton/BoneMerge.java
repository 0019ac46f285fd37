package ogx.merge.skeleton;

import static ogx.merge.base.Side.BASE;
import static ogx.skeleton.Bone.NO_PARENT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import ogx.diff.model.KeyGap;
import ogx.diff.model.SkeletonComparison.Rigs;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.MergedNames;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;

/** Merges bones. A bone's <i>number</i> is the same on all sides, whatever its handle there. */
final class BoneMerge {
  private final Lineup<Bone> lineup;
  private final NoiseLimits noise;
  private final Referee referee;

  /** The bones that stay, by number, with their parents as numbers. */
  private final Map<Integer, Bone> merged = new HashMap<>();

  private int[] handles = {};

  BoneMerge(Sides<Skeleton> skeletons, NoiseLimits noise, Referee referee) {
    this.noise = noise;
    this.referee = referee;
    lineup =
        Lineup.of(
            skeletons.map(Skeleton::bones),
            (before, after, from, to) ->
                from == BASE
                    ? pair(Rigs.of(skeletons.base(), skeletons.get(to), noise))
                    : new Pairing<>(before, after).by(Bone::name));
  }

  /** Helper bones often have equal bind poses, so a renamed bone must also have kept its parent. */
  private static Pairing<Bone> pair(Rigs rigs) {
    return rigs.bones()
        .keeping(
            pair ->
                pair.before().name().equals(pair.after().name())
                    || rigs.renumber(pair.before().parent()) == pair.after().parent());
  }

  int number(Side side, int handle) {
    return handle == NO_PARENT ? NO_PARENT : lineup.number(side, handle);
  }

  Slot<Bone> bone(int number) {
    return lineup.all().get(number);
  }

  String name(int number) {
    return number == NO_PARENT ? "(none)" : bone(number).any().name();
  }

  /** Returns a bone's handle after {@link #merge}, or -1 if it is gone. */
  int handle(int number) {
    return handles[number];
  }

  /** Takes how a side began to animate the bone of a number, which is "" if it did not. */
  List<Bone> merge(BiFunction<Side, Integer, String> newUse) {
    var order =
        new ArrayList<>(
            lineup.inMergedOrder(referee, "", "bones renumbered; meshes refer to bones by number"));
    for (Slot<Bone> slot : order) {
      int number = lineup.number(slot);
      if (slot.isComplete()) {
        merged.put(number, combined(slot));
      } else {
        referee
            .source(
                subject(slot),
                "bone",
                slot,
                (from, to) -> change(numbered(slot, from), numbered(slot, to)),
                () -> newChildOr(slot, newUse.apply(slot.holder(), number)))
            .ifPresent(side -> merged.put(number, numbered(slot, side)));
      }
    }
    List<Slot<Bone>> kept = order.stream().filter(this::stays).toList();
    Map<Slot<Bone>, String> names = MergedNames.of(kept, Bone::name, "bone", referee);
    kept.stream()
        .filter(slot -> !names.containsKey(slot))
        .forEach(slot -> merged.remove(lineup.number(slot)));
    mendTree(order);
    keepWithinLimit(order);
    handles = lineup.renumbering(order);
    noteShiftedHandles(order);
    var bones = new ArrayList<Bone>();
    for (Slot<Bone> slot : order) {
      Bone bone = merged(lineup.number(slot));
      int parent = bone.parent() == NO_PARENT ? NO_PARENT : handles[bone.parent()];
      bones.add(with(bone, names.getOrDefault(slot, bone.name()), parent));
    }
    return bones;
  }

  private boolean stays(Slot<Bone> slot) {
    return merged.containsKey(lineup.number(slot));
  }

  private Bone merged(int number) {
    return Objects.requireNonNull(merged.get(number));
  }

  private static String subject(Slot<Bone> slot) {
    return "bone " + slot.any().name();
  }

  private Bone numbered(Slot<Bone> slot, Side side) {
    Bone bone = slot.get(side);
    return with(bone, bone.name(), number(side, bone.parent()));
  }

  private static Bone with(Bone bone, String name, int parent) {
    return new Bone(name, parent, bone.position(), bone.rotation(), bone.scale());
  }

  private Bone combined(Slot<Bone> slot) {
    Sides<Bone> bones = Sides.of(side -> numbered(slot, side));
    String subject = subject(slot);
    return new Bone(
        slot.any().name(),
        referee.pick(subject, "reparented:", bones.map(Bone::parent), this::name),
        pick(subject, bones, bone -> key(bone.position(), Quat.IDENTITY, Vec3.ONE)).position(),
        pick(subject, bones, bone -> key(Vec3.ZERO, bone.rotation(), Vec3.ONE)).rotation(),
        pick(subject, bones, bone -> key(Vec3.ZERO, Quat.IDENTITY, bone.scale())).scale());
  }

  private static Keyframe key(Vec3 position, Quat rotation, Vec3 scale) {
    return new Keyframe(0, position, rotation, scale);
  }

  /** Returns the bone to take one part of the bind pose from. */
  private Bone pick(String subject, Sides<Bone> bones, Function<Bone, Keyframe> part) {
    return bones.get(
        referee.side(
            subject,
            bones.map(part),
            (a, b) -> a.equals(b) ? Gap.NONE : posed(a, b).isEmpty() ? Gap.NOISE : Gap.CHANGE,
            this::posed));
  }

  private String posed(Keyframe before, Keyframe after) {
    KeyGap gap = new KeyGap(noise).add(before, after);
    return gap.any() ? "changed its bind pose by " + gap : "";
  }

  private String change(Bone before, Bone after) {
    if (!before.name().equals(after.name())) {
      return "renamed to " + after.name();
    } else if (before.parent() != after.parent()) {
      return "reparented: " + name(before.parent()) + " -> " + name(after.parent());
    }
    return posed(
        key(before.position(), before.rotation(), before.scale()),
        key(after.position(), after.rotation(), after.scale()));
  }

  private String newChildOr(Slot<Bone> parent, String otherUse) {
    Side side = parent.holder();
    int number = lineup.number(parent);
    return lineup.all().stream()
        .filter(child -> child.has(side) && numbered(child, side).parent() == number)
        .filter(child -> !child.has(BASE) || numbered(child, BASE).parent() != number)
        .map(child -> "now the parent of " + child.get(side).name())
        .findFirst()
        .orElse(otherUse);
  }

  /** Mends every bone, and takes those that go out of the list. */
  private void mendTree(List<Slot<Bone>> order) {
    boolean repaired = true;
    while (repaired) {
      repaired = order.stream().filter(this::stays).anyMatch(this::repair);
    }
    order.removeIf(slot -> !stays(slot));
  }

  /**
   * Mends a bone whose parent is gone, or that is its own ancestor, by making the tree more like
   * the winner's. Returns whether there was anything to mend.
   */
  private boolean repair(Slot<Bone> slot) {
    int number = lineup.number(slot);
    Bone bone = merged(number);
    Side winner = referee.winner();
    boolean orphan = bone.parent() != NO_PARENT && !merged.containsKey(bone.parent());
    if (!orphan && !isOwnAncestor(number)) {
      return false;
    } else if (!slot.has(winner)) {
      return orphan && merged.remove(number) != null;
    }
    int parent = numbered(slot, winner).parent();
    if (parent == bone.parent()) {
      return orphan && merged.put(parent, numbered(bone(parent), winner)) == null;
    } else if (!orphan) {
      referee.conflict(
          subject(slot),
          winner,
          "now an ancestor of " + name(bone.parent()),
          "reparented: " + name(parent) + " -> " + name(bone.parent()));
    }
    merged.put(number, with(bone, bone.name(), parent));
    return true;
  }

  private boolean isOwnAncestor(int number) {
    Bone bone = merged.get(number);
    for (int steps = 0; bone != null && steps < merged.size(); steps++) {
      if (bone.parent() == number) {
        return true;
      }
      bone = merged.get(bone.parent());
    }
    return false;
  }

  /** Both sides' new bones together may be more than Ogre loads. */
  private void keepWithinLimit(List<Slot<Bone>> order) {
    Side winner = referee.winner();
    Sides<Long> own = Sides.of(side -> order.stream().filter(slot -> slot.has(side)).count());
    if (order.size() > Skeleton.MAX_BONES
        && Math.max(own.ours(), own.theirs()) <= Skeleton.MAX_BONES) {
      referee.conflict(
          "more than " + Skeleton.MAX_BONES + " bones",
          side -> Phrases.count(order.size() - own.get(side.other()), "bone") + " added");
      order.stream()
          .filter(slot -> !slot.has(winner))
          .forEach(slot -> merged.remove(lineup.number(slot)));
      mendTree(order);
    }
  }

  /** A mesh follows the handles of its own side, so it cannot follow one that neither side has. */
  private void noteShiftedHandles(List<Slot<Bone>> order) {
    var shifted = new ArrayList<String>();
    for (int handle = 0; handle < order.size(); handle++) {
      Slot<Bone> slot = order.get(handle);
      if (slot.index(Side.OURS) != handle && slot.index(Side.THEIRS) != handle) {
        shifted.add(slot.any().name() + " " + slot.index(slot.holder()) + " -> " + handle);
      }
    }
    if (!shifted.isEmpty()) {
      referee.note(
          Phrases.count(shifted.size(), "bone")
              + " renumbered by the merge ("
              + String.join(", ", shifted.subList(0, Math.min(5, shifted.size())))
              + (shifted.size() > 5 ? ", ..." : "")
              + "); meshes refer to bones by number, so export again any that is weighted to these");
    }
  }
}
