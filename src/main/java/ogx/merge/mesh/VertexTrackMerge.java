package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.VertexAnimation.Track;

/**
 * Merges one track of a mesh's animation: key by key while all sides have keys at the same times,
 * and otherwise as a whole. The track holds a target number and pose numbers.
 */
final class VertexTrackMerge {
  private final String animation;
  private final Slot<Track> slot;
  private final PoseMerge poses;
  private final Referee referee;
  private final Map<MorphKeys, VertexTrait> morphKeys = new LinkedHashMap<>();

  VertexTrackMerge(
      String animation, Slot<Track> slot, PoseMerge poses, NoiseLimits noise, Referee referee) {
    this.animation = animation;
    this.slot = slot;
    this.poses = poses;
    this.referee = referee;
    Sides<List<MorphKey>> keys =
        Sides.of(
            side ->
                slot.has(side) && slot.get(side) instanceof MorphTrack morph
                    ? morph.keys()
                    : List.of());
    for (Slot<MorphKey> key : Lineup.of(keys, VertexTrackMerge::pairKeys).inOurOrder()) {
      var values = new MorphKeys(key);
      morphKeys.put(values, new VertexTrait(subject(key.any().time()), "positions", values, noise));
    }
  }

  private static Pairing<MorphKey> pairKeys(
      List<MorphKey> before, List<MorphKey> after, Side from, Side to) {
    return new Pairing<>(before, after)
        .by(MorphKey::time)
        .byCost(
            (a, b) -> Gap.between(a.time(), b.time()) == Gap.CHANGE ? Double.POSITIVE_INFINITY : 0);
  }

  private String subject(float time) {
    return animation + ", key at " + Phrases.number(time) + " s";
  }

  Slot<Track> slot() {
    return slot;
  }

  int target() {
    return slot.any().target();
  }

  List<VertexTrait> traits() {
    return List.copyOf(morphKeys.values());
  }

  private List<PoseKey> poseKeys(Side side) {
    return slot.has(side) && slot.get(side) instanceof PoseTrack track ? track.keys() : List.of();
  }

  /** Returns whether a side's keys use the pose of a number in a way that the base's do not. */
  boolean usesAnew(Side side, int pose) {
    List<PoseKey> old = poseKeys(BASE);
    List<PoseKey> now = poseKeys(side);
    boolean sameTimes = slot.has(BASE) && slot.has(side) && !isRetimed(BASE, side);
    for (int key = 0; key < now.size(); key++) {
      float influence = influence(now.get(key), pose);
      if (Gap.between(sameTimes ? influence(old.get(key), pose) : 0, influence) == Gap.CHANGE) {
        return true;
      }
    }
    return false;
  }

  private static float influence(PoseKey key, int pose) {
    return (float)
        key.poses().stream()
            .filter(ref -> ref.pose() == pose)
            .mapToDouble(PoseRef::influence)
            .sum();
  }

  private boolean isRetimed(Side from, Side to) {
    List<PoseKey> old = poseKeys(from);
    List<PoseKey> now = poseKeys(to);
    return slot.get(from).getClass() != slot.get(to).getClass()
        || morphKeys.keySet().stream().anyMatch(key -> key.has(from) != key.has(to))
        || old.size() != now.size()
        || IntStream.range(0, old.size())
            .anyMatch(at -> Gap.between(old.get(at).time(), now.get(at).time()) == Gap.CHANGE);
  }

  /** Says how the track differs between two sides that have it, or returns "". */
  String change(Side from, Side to, GeometryMerge geometry) {
    if (isRetimed(from, to)) {
      return "keys removed, added or retimed";
    }
    for (VertexTrait key : morphKeys.values()) {
      String change = key.has(from) ? geometry.change(key, from, to) : "";
      if (!change.isEmpty()) {
        return change;
      }
    }
    List<PoseKey> old = poseKeys(from);
    List<PoseKey> now = poseKeys(to);
    long changed =
        IntStream.range(0, old.size()).filter(at -> differ(old.get(at), now.get(at), to)).count();
    return changed == 0 ? "" : "pose influences changed in " + Phrases.count(changed, "key");
  }

  /** References that went with their poses do not count. */
  private boolean differ(PoseKey old, PoseKey now, Side side) {
    return Stream.concat(old.poses().stream(), now.poses().stream())
        .map(PoseRef::pose)
        .filter(pose -> poses.pose(pose).has(side))
        .anyMatch(pose -> Gap.between(influence(old, pose), influence(now, pose)) == Gap.CHANGE);
  }

  /** Returns the merged track of a geometry that all versions have, or nothing if it goes. */
  Optional<Track> merge(MergedGeometry target) {
    GeometryMerge geometry = target.merge();
    String subject = animation + ", track of " + geometry.set().label();
    if (!slot.isComplete()) {
      return referee
          .source(subject, "track", slot, (from, to) -> change(from, to, geometry))
          .map(side -> take(side, target));
    } else if (isRetimed(BASE, OURS) || isRetimed(BASE, THEIRS)) {
      Sides<String> changes = Sides.of(side -> side == BASE ? "" : change(BASE, side, geometry));
      boolean oursServes = changes.theirs().isEmpty() || change(OURS, THEIRS, geometry).isEmpty();
      Side side =
          oursServes
              ? OURS
              : changes.ours().isEmpty() ? THEIRS : referee.conflict(subject, changes::get);
      return Optional.of(take(side, target));
    } else if (slot.any() instanceof PoseTrack) {
      return Optional.of(
          new PoseTrack(
              target(),
              IntStream.range(0, poseKeys(OURS).size()).mapToObj(this::mergeKey).toList()));
    }
    var keys = new ArrayList<MorphKey>();
    morphKeys.forEach(
        (key, trait) -> {
          Side model = key.leastGap(BASE, THEIRS) == Gap.CHANGE ? THEIRS : OURS;
          keys.add(key.build(model, geometry.merge(trait), target.geometry()));
        });
    return Optional.of(new MorphTrack(target(), keys));
  }

  /** Returns one side's track, on the merged vertices. */
  Track take(Side side, MergedGeometry target) {
    if (slot.get(side) instanceof PoseTrack track) {
      return track;
    }
    var keys = new ArrayList<MorphKey>();
    morphKeys.keySet().stream()
        .filter(key -> key.has(side))
        .sorted(Comparator.comparingInt(key -> key.slot().index(side)))
        .forEach(
            key -> {
              VertexTrait trait = Objects.requireNonNull(morphKeys.get(key));
              VertexChoices choices = target.merge().take(side, trait);
              target.merge().reportGaps(trait, choices, target.drawn());
              keys.add(key.build(side, choices, target.geometry()));
            });
    return new MorphTrack(target(), keys);
  }

  private PoseKey mergeKey(int index) {
    Sides<PoseKey> keys = Sides.of(side -> poseKeys(side).get(index));
    var refs = new ArrayList<PoseRef>();
    for (Slot<PoseRef> ref : Lineup.byKey(keys.map(PoseKey::poses), PoseRef::pose).inOurOrder()) {
      int pose = ref.any().pose();
      if (!poses.pose(pose).has(ref.holder().other())) {
        // The reference shares the fate of its pose.
        refs.add(ref.any());
        continue;
      }
      Sides<Float> influences = Sides.of(side -> ref.has(side) ? ref.get(side).influence() : 0);
      String label = "influence of pose " + Phrases.name(poses.pose(pose).any().name());
      float influence = referee.pickNumber(subject(keys.ours().time()), label, influences);
      boolean removed = ref.has(BASE) && !ref.isComplete();
      if (influence != 0 || !removed) {
        refs.add(new PoseRef(pose, influence));
      }
    }
    return new PoseKey(keys.ours().time(), refs);
  }
}
