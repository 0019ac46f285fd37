package ogx.merge.skeleton;

import static ogx.merge.base.Side.BASE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diff.model.KeyGap;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.merge.base.BaseKeys;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.MergedNames;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.skeleton.Animation;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Merges a skeleton's animations, track by track. Tracks hold bone numbers until the end. */
final class TrackMerge {
  private final BoneMerge bones;
  private final NoiseLimits noise;
  private final Referee referee;
  private final Lineup<Animation> lineup;
  private final BaseKeys<Animation> baseKeys;

  TrackMerge(Sides<Skeleton> skeletons, BoneMerge bones, NoiseLimits noise, Referee referee) {
    this.bones = bones;
    this.noise = noise;
    this.referee = referee;
    lineup =
        Lineup.of(
            Sides.of(
                side ->
                    skeletons.get(side).animations().stream()
                        .map(animation -> numbered(animation, side))
                        .toList()),
            this::pair);
    baseKeys = new BaseKeys<>(lineup, Animation::name, Animation::base);
  }

  private Animation numbered(Animation animation, Side side) {
    return new Animation(
        animation.name(),
        animation.length(),
        animation.base(),
        animation.tracks().stream()
            .map(track -> new Track(bones.number(side, track.bone()), track.keys()))
            .toList());
  }

  /** Only an animation of which most tracks still move alike is taken for a renamed one. */
  private Pairing<Animation> pair(
      List<Animation> before, List<Animation> after, Side from, Side to) {
    var pairing = new Pairing<>(before, after).by(Animation::name);
    return from != BASE
        ? pairing
        : pairing
            .byCost((a, b) -> costOfRename(a, b, to) == 0 ? 0 : Double.POSITIVE_INFINITY)
            .byCost((a, b) -> costOfRename(a, b, to));
  }

  /** Returns the share of the moving tracks that changed, or infinity for another animation. */
  private double costOfRename(Animation before, Animation after, Side side) {
    if (Gap.between(before.length(), after.length()) == Gap.CHANGE) {
      return Double.POSITIVE_INFINITY;
    }
    Animation now = moving(after);
    double share = changedTracks(moving(before), now, side) / Math.max(1.0, now.tracks().size());
    return share < SkeletonComparison.RENAMED_SHARE ? share : Double.POSITIVE_INFINITY;
  }

  private Animation moving(Animation animation) {
    List<Track> tracks =
        animation.tracks().stream().filter(track -> !KeyGap.isAtRest(track, noise)).toList();
    return new Animation(animation.name(), animation.length(), animation.base(), tracks);
  }

  /** Returns how a side added or changed a track of a bone, or "". */
  String newUseOf(Side side, int bone) {
    for (Slot<Animation> slot : lineup.all()) {
      Optional<Track> now = trackOf(slot, side, bone);
      Optional<Track> old = trackOf(slot, BASE, bone);
      if (now.isPresent() && (old.isEmpty() || gap(old.get(), now.get()) == Gap.CHANGE)) {
        return "track " + (old.isEmpty() ? "added" : "changed") + " in " + slot.get(side).name();
      }
    }
    return "";
  }

  private static Optional<Track> trackOf(Slot<Animation> slot, Side side, int bone) {
    return slot.has(side)
        ? slot.get(side).tracks().stream().filter(track -> track.bone() == bone).findFirst()
        : Optional.empty();
  }

  /** Call it once the bones are merged. */
  List<Animation> merge() {
    var sources = new HashMap<Slot<Animation>, Side>();
    var kept = new ArrayList<>(lineup.inOurOrder());
    for (Slot<Animation> slot : kept) {
      if (!slot.isComplete()) {
        referee
            .source(
                slot.any().name(),
                "animation",
                slot,
                (from, to) -> change(slot, from, to),
                () -> baseKeys.newUse(slot))
            .ifPresent(side -> sources.put(slot, side));
      }
    }
    kept.removeIf(slot -> !slot.isComplete() && !sources.containsKey(slot));
    Map<Slot<Animation>, String> names =
        MergedNames.of(kept, Animation::name, "animation", referee);
    var animations = new ArrayList<Animation>();
    names.forEach(
        (slot, name) -> {
          Side source = sources.get(slot);
          Animation motion = source != null ? slot.get(source) : combined(slot);
          animations.add(
              new Animation(
                  name,
                  motion.length(),
                  source != null
                      ? baseKeys.of(slot, source, names)
                      : baseKeys.merge(slot, names, referee),
                  motion.tracks().stream()
                      .filter(track -> bones.handle(track.bone()) >= 0)
                      .map(track -> new Track(bones.handle(track.bone()), track.keys()))
                      .toList()));
        });
    return animations;
  }

  private Animation combined(Slot<Animation> slot) {
    String name = slot.any().name();
    var tracks = new ArrayList<Track>();
    for (Slot<Track> track : Lineup.byKey(slot.map(Animation::tracks), Track::bone).inOurOrder()) {
      Slot<?> bone = bones.bone(track.any().bone());
      String subject = name + ", track " + bones.name(track.any().bone());
      if (track.isComplete()) {
        tracks.add(referee.pick(subject, track.map(each -> each), this::gap, this::change));
      } else if (!bone.has(track.holder().other())) {
        // The track shares the fate of its bone.
        tracks.add(track.any());
      } else {
        referee
            .source(subject, "track", track, (from, to) -> change(track.get(from), track.get(to)))
            .ifPresent(side -> tracks.add(track.get(side)));
      }
    }
    Sides<Float> lengths = slot.map(Animation::length);
    float length = referee.pickNumber(name, "length", lengths);
    for (Side side : Side.BOTH) {
      boolean cutOff =
          length < lengths.get(side.other())
              && Gap.between(end(tracks), Math.max(length, end(slot.get(side).tracks())))
                  == Gap.CHANGE
              && end(tracks) > Math.max(length, end(slot.get(side).tracks()));
      if (cutOff) {
        return slot.get(
            referee.conflict(
                name,
                side,
                "length " + Phrases.number(lengths.base()) + " -> " + Phrases.number(length) + " s",
                "keys set up to " + Phrases.number(end(tracks)) + " s"));
      }
    }
    return new Animation(name, length, Optional.empty(), tracks);
  }

  private static float end(List<Track> tracks) {
    return (float)
        tracks.stream()
            .flatMap(track -> track.keys().stream())
            .mapToDouble(Keyframe::time)
            .max()
            .orElse(0);
  }

  private String change(Slot<Animation> slot, Side from, Side to) {
    if (!slot.get(from).name().equals(slot.get(to).name())) {
      return "renamed to " + slot.get(to).name();
    }
    return baseKeys.differ(slot, from, to)
        ? "base key changed"
        : change(slot.get(from), slot.get(to), to);
  }

  /** Says how the motion differs. Tracks that went with their bones do not count. */
  private String change(Animation before, Animation after, Side side) {
    if (Gap.between(before.length(), after.length()) == Gap.CHANGE) {
      return "length " + Phrases.number(before.length()) + " -> " + Phrases.number(after.length());
    }
    long changed = changedTracks(before, after, side);
    return changed == 0 ? "" : Phrases.count(changed, "track") + " changed";
  }

  private long changedTracks(Animation before, Animation after, Side side) {
    var tracks = new Pairing<>(before.tracks(), after.tracks()).by(Track::bone);
    return tracks.added().length
        + tracks.removedItems().stream().filter(track -> bones.bone(track.bone()).has(side)).count()
        + tracks.pairs().stream()
            .filter(pair -> gap(pair.before(), pair.after()) == Gap.CHANGE)
            .count();
  }

  private Gap gap(Track a, Track b) {
    return a.equals(b) ? Gap.NONE : change(a, b).isEmpty() ? Gap.NOISE : Gap.CHANGE;
  }

  private String change(Track before, Track after) {
    List<Keyframe> old = sorted(before);
    List<Keyframe> now = sorted(after);
    if (old.size() != now.size()) {
      return "went from " + old.size() + " to " + Phrases.count(now.size(), "key");
    }
    var gap = new KeyGap(noise);
    for (int key = 0; key < old.size(); key++) {
      if (noise.differ(old.get(key).time(), now.get(key).time())) {
        return "retimed";
      }
      gap.add(old.get(key), now.get(key));
    }
    return gap.any() ? "changed by " + gap : "";
  }

  private static List<Keyframe> sorted(Track track) {
    return track.keys().stream().sorted(Comparator.comparingDouble(Keyframe::time)).toList();
  }
}
