package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.diff.surface.Digests;
import ogx.merge.base.BaseKeys;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.MergedNames;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.VertexAnimation.Track;

/** Merges a mesh's animations. Tracks hold target numbers and pose numbers until the end. */
final class VertexAnimationMerge {
  private final SubMeshLineup parts;
  private final PoseMerge poses;
  private final Referee referee;
  private final BaseKeys<VertexAnimation> baseKeys;
  private final Map<Slot<VertexAnimation>, List<VertexTrackMerge>> tracks = new LinkedHashMap<>();

  VertexAnimationMerge(SubMeshLineup parts, PoseMerge poses, Referee referee) {
    this.parts = parts;
    this.poses = poses;
    this.referee = referee;
    Lineup<VertexAnimation> lineup =
        Lineup.of(Sides.of(this::numbered), VertexAnimationMerge::pair);
    baseKeys = new BaseKeys<>(lineup, VertexAnimation::name, VertexAnimation::base);
    for (Slot<VertexAnimation> slot : lineup.inOurOrder()) {
      Sides<List<Track>> lists =
          Sides.of(side -> slot.has(side) ? slot.get(side).tracks() : List.of());
      tracks.put(
          slot,
          Lineup.byKey(lists, Track::target).inOurOrder().stream()
              .map(
                  track ->
                      new VertexTrackMerge(slot.any().name(), track, poses, parts.noise(), referee))
              .toList());
    }
  }

  private List<VertexAnimation> numbered(Side side) {
    return parts.meshes().get(side).animations().stream()
        .map(
            animation ->
                renumbered(
                    animation,
                    target -> parts.targetNumber(side, target),
                    pose -> poses.number(side, pose)))
        .toList();
  }

  /** Leaves out the references to poses that get a negative number. */
  private static VertexAnimation renumbered(
      VertexAnimation animation, IntUnaryOperator target, IntUnaryOperator pose) {
    var renumbered = new ArrayList<Track>();
    for (Track track : animation.tracks()) {
      int number = target.applyAsInt(track.target());
      renumbered.add(
          track instanceof MorphTrack morph
              ? new MorphTrack(number, morph.keys())
              : new PoseTrack(
                  number,
                  ((PoseTrack) track).keys().stream().map(key -> renumbered(key, pose)).toList()));
    }
    return new VertexAnimation(animation.name(), animation.length(), animation.base(), renumbered);
  }

  private static PoseKey renumbered(PoseKey key, IntUnaryOperator pose) {
    return new PoseKey(
        key.time(),
        key.poses().stream()
            .map(ref -> new PoseRef(pose.applyAsInt(ref.pose()), ref.influence()))
            .filter(ref -> ref.pose() >= 0)
            .toList());
  }

  private static Pairing<VertexAnimation> pair(
      List<VertexAnimation> before, List<VertexAnimation> after, Side from, Side to) {
    var pairing = new Pairing<>(before, after).by(VertexAnimation::name);
    return from == BASE ? pairing.by(VertexAnimationMerge::motion) : pairing;
  }

  /** Returns what stays the same when an animation is renamed and its vertices are reordered. */
  private static Object motion(VertexAnimation animation) {
    var digests = new HashMap<Integer, Object>();
    for (Track track : animation.tracks()) {
      digests.put(
          track.target(),
          track instanceof MorphTrack morph
              ? morph.keys().stream().map(key -> Digests.ofValues(key.positions())).toList()
              : Digests.of((PoseTrack) track));
    }
    return List.of(animation.length(), digests);
  }

  /** Adds the trait of each morph key to the list of its target number. */
  void listTraits(Function<Integer, List<VertexTrait>> lists) {
    tracks.values().stream()
        .flatMap(List::stream)
        .forEach(track -> lists.apply(track.target()).addAll(track.traits()));
  }

  /** Says how the side that kept the pose of a number began to use it, or returns "". */
  String newUseOf(int pose) {
    Side side = poses.pose(pose).holder();
    return tracks.entrySet().stream()
        .filter(entry -> entry.getValue().stream().anyMatch(track -> track.usesAnew(side, pose)))
        .map(entry -> "pose influences changed in " + entry.getKey().any().name())
        .findFirst()
        .orElse("");
  }

  /** Call it once the poses are merged. */
  List<VertexAnimation> merge(Map<Integer, MergedGeometry> geometries) {
    var sources = new HashMap<Slot<VertexAnimation>, Side>();
    for (Slot<VertexAnimation> slot : tracks.keySet()) {
      if (!slot.isComplete()) {
        referee
            .source(
                slot.any().name(),
                "animation",
                slot,
                (from, to) -> change(slot, from, to, geometries),
                () -> baseKeys.newUse(slot))
            .filter(
                side ->
                    referee.admits(
                        slot.any().name(),
                        "animation",
                        slot,
                        other -> motionUnderMorphs(slot, other, geometries)))
            .ifPresent(side -> sources.put(slot, side));
      }
    }
    Map<Slot<VertexAnimation>, String> names =
        MergedNames.of(
            tracks.keySet().stream()
                .filter(slot -> slot.isComplete() || sources.containsKey(slot))
                .toList(),
            VertexAnimation::name,
            "animation",
            referee);
    var animations = new ArrayList<VertexAnimation>();
    names.forEach(
        (slot, name) -> {
          Side source = sources.get(slot);
          var merged = new ArrayList<Track>();
          for (VertexTrackMerge track : tracks.getOrDefault(slot, List.of())) {
            mergeTrack(track, Optional.ofNullable(source), geometries).ifPresent(merged::add);
          }
          animations.add(
              source != null
                  ? new VertexAnimation(
                      name, slot.get(source).length(), baseKeys.of(slot, source, names), merged)
                  : new VertexAnimation(
                      name,
                      referee.pickNumber(name, "length", slot.map(VertexAnimation::length)),
                      baseKeys.merge(slot, names, referee),
                      merged));
        });
    return unmixed(animations).stream()
        .map(animation -> renumbered(animation, parts::mergedTarget, poses::index))
        .toList();
  }

  /** Morph keys hold positions, so they do not follow a geometry that a side moved as a whole. */
  private static String motionUnderMorphs(
      Slot<VertexAnimation> slot, Side side, Map<Integer, MergedGeometry> geometries) {
    return slot.any().tracks().stream()
        .filter(MorphTrack.class::isInstance)
        .flatMap(track -> Stream.ofNullable(geometries.get(track.target())))
        .map(geometry -> geometry.merge().wholeMotion(side, motion -> !motion.isNone()))
        .filter(words -> !words.isEmpty())
        .findFirst()
        .orElse("");
  }

  private Optional<Track> mergeTrack(
      VertexTrackMerge track, Optional<Side> source, Map<Integer, MergedGeometry> geometries) {
    MergedGeometry geometry = geometries.get(track.target());
    if (geometry == null) {
      return parts.sourceOfTarget(track.target()).filter(track.slot()::has).map(track.slot()::get);
    }
    return source.isEmpty()
        ? track.merge(geometry)
        : source.filter(track.slot()::has).map(side -> track.take(side, geometry));
  }

  private String change(
      Slot<VertexAnimation> slot, Side from, Side to, Map<Integer, MergedGeometry> geometries) {
    VertexAnimation old = slot.get(from);
    VertexAnimation now = slot.get(to);
    if (!old.name().equals(now.name())) {
      return "renamed to " + now.name();
    } else if (Gap.between(old.length(), now.length()) == Gap.CHANGE) {
      return "length " + Phrases.number(old.length()) + " -> " + Phrases.number(now.length());
    } else if (baseKeys.differ(slot, from, to)) {
      return "base key changed";
    }
    for (VertexTrackMerge track : tracks.getOrDefault(slot, List.of())) {
      MergedGeometry geometry = geometries.get(track.target());
      String change =
          !track.slot().has(from)
              ? "track added"
              : geometry == null
                  ? ""
                  : track.slot().has(to)
                      ? track.change(from, to, geometry.merge())
                      : "track removed";
      if (!change.isEmpty()) {
        return change;
      }
    }
    return old.tracks().stream().filter(track -> parts.hasTarget(to, track.target())).count()
            > now.tracks().size()
        ? "track removed"
        : "";
  }

  /** Ogre refuses a geometry that has both morph tracks and pose tracks. */
  private List<VertexAnimation> unmixed(List<VertexAnimation> animations) {
    Map<Integer, Class<?>> winning = kinds(numbered(referee.winner()));
    Map<Integer, Class<?>> merged = kinds(animations);
    var unmixed = new ArrayList<VertexAnimation>();
    for (VertexAnimation animation : animations) {
      var kept = new ArrayList<Track>();
      for (Track track : animation.tracks()) {
        Class<?> kind = winning.getOrDefault(track.target(), Track.class);
        if (merged.get(track.target()) != Track.class || kind.isInstance(track)) {
          kept.add(track);
        } else {
          boolean morph = track instanceof MorphTrack;
          referee.conflict(
              animation.name(),
              referee.winner(),
              "its vertices got a " + (morph ? "pose" : "morph") + " track",
              (morph ? "morph" : "pose") + " track added");
        }
      }
      if (!kept.isEmpty() || animation.tracks().isEmpty()) {
        unmixed.add(
            new VertexAnimation(animation.name(), animation.length(), animation.base(), kept));
      }
    }
    return unmixed;
  }

  /** Returns the class of each target's tracks, which is {@link Track} if they are of both. */
  private static Map<Integer, Class<?>> kinds(List<VertexAnimation> animations) {
    var kinds = new HashMap<Integer, Class<?>>();
    animations.stream()
        .flatMap(animation -> animation.tracks().stream())
        .forEach(
            track ->
                kinds.merge(track.target(), track.getClass(), (a, b) -> a == b ? a : Track.class));
    return kinds;
  }
}
