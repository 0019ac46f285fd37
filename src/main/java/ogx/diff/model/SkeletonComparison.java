package ogx.diff.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Compares bones, animations and links. */
public final class SkeletonComparison {
  /** An animation under a new name is the old one if less than this share of its tracks differ. */
  public static final double RENAMED_SHARE = 0.25;

  private static final String AT_REST = ", holding only the bind pose";

  private final DiffFindings findings = new DiffFindings();
  private final Rigs rigs;
  private final NoiseLimits noise;

  /** An old and a new skeleton, with their bones paired by name and then by bind pose. */
  public record Rigs(Skeleton before, Skeleton after, Pairing<Bone> bones) {
    public static Rigs of(Skeleton before, Skeleton after, NoiseLimits noise) {
      NoiseLimits sized = noise.forSize(Math.max(size(before), size(after)));
      return new Rigs(
          before,
          after,
          new Pairing<>(before.bones(), after.bones())
              .by(Bone::name)
              .byCost(
                  (a, b) ->
                      new KeyGap(sized).add(pose(a), pose(b)).any()
                          ? Double.POSITIVE_INFINITY
                          : Math.abs(a.parent() - b.parent())));
    }

    /** Returns an old bone's new handle; one that is gone gets a handle that no bone has. */
    public int renumber(int handle) {
      return bones.newIndex(handle) >= 0
          ? bones.newIndex(handle)
          : handle >= 0 && handle < before.bones().size() ? -2 - handle : handle;
    }

    /** Returns the name for a new handle, or for one from {@link #renumber}. */
    public String name(int handle) {
      if (handle < Bone.NO_PARENT && -2 - handle < before.bones().size()) {
        return before.bones().get(-2 - handle).name();
      }
      return handle == Bone.NO_PARENT
          ? "(none)"
          : handle >= 0 && handle < after.bones().size()
              ? after.bones().get(handle).name()
              : "bone " + handle;
    }
  }

  private SkeletonComparison(Skeleton before, Skeleton after, NoiseLimits noise) {
    this.noise = noise.forSize(Math.max(size(before), size(after)));
    rigs = Rigs.of(before, after, noise);
  }

  public static List<Finding> compare(Skeleton before, Skeleton after, NoiseLimits noise) {
    double factor = SkeletonScaling.factor(before, after, noise);
    var comparison =
        new SkeletonComparison(
            factor == 1 ? before : SkeletonScaling.scaled(before, factor), after, noise);
    DiffFindings findings = comparison.findings;
    if (factor != 1) {
      findings.add(
          Finding.of(
                  Kind.CHANGED,
                  Subject.whole().withProperty("transform"),
                  "whole skeleton scaled by " + Phrases.rounded(factor, 5))
              .withMeasures(Map.of("scale", factor)));
    }
    comparison.bones();
    comparison.animations();
    comparison.links();
    findings.foldRepeats();
    findings.compare(Subject.whole(), "blend mode", before.blendMode(), after.blendMode());
    findings.storage("format version", before.storage().version(), after.storage().version());
    findings.storage(
        before.storage().byteOrder(),
        after.storage().byteOrder(),
        before.storage().quirks(),
        after.storage().quirks());
    return findings.finish("the bones and their motion are the same", before.equals(after));
  }

  /** Returns the longest offset of any bone or key. */
  public static double size(Skeleton skeleton) {
    double size = 0;
    for (Bone bone : skeleton.bones()) {
      size = Math.max(size, NoiseLimits.finite(bone.position().length()));
    }
    for (Animation animation : skeleton.animations()) {
      for (Track track : animation.tracks()) {
        for (Keyframe key : track.keys()) {
          size = Math.max(size, NoiseLimits.finite(key.translation().length()));
        }
      }
    }
    return size;
  }

  private static Keyframe pose(Bone bone) {
    return new Keyframe(0, bone.position(), bone.rotation(), bone.scale());
  }

  private static Finding onBone(Kind kind, Bone bone, String text) {
    return Finding.sentence(
        kind, Subject.whole().withBone(bone.name()), "bone " + bone.name() + " " + text);
  }

  private static Finding onBone(Bone bone, String property, String verb, Object old, Object now) {
    return onBone(Kind.CHANGED, bone, verb + ": " + old + " -> " + now)
        .withAbout(Subject.whole().withBone(bone.name()).withProperty(property))
        .withValues(old.toString(), now.toString());
  }

  private void bones() {
    Pairing<Bone> bones = rigs.bones();
    findings.addAlike(
        bones.removedItems().stream().map(bone -> onBone(Kind.REMOVED, bone, "removed")).toList(),
        "bone",
        "removed");
    findings.addAlike(
        bones.addedItems().stream().map(bone -> onBone(Kind.ADDED, bone, "added")).toList(),
        "bone",
        "added");
    var total = new KeyGap(noise);
    String farthest = "";
    var renamed = new ArrayList<Finding>();
    var reparented = new ArrayList<Finding>();
    var posed = new ArrayList<Finding>();
    var renumbered = new ArrayList<Finding>();
    for (Pair<Bone> pair : bones.pairs()) {
      Bone bone = pair.after();
      if (!pair.before().name().equals(bone.name())) {
        renamed.add(
            DiffFindings.renamed(
                Subject.whole().withBone(bone.name()), "bone", pair.before().name(), bone.name()));
      }
      int oldParent = rigs.renumber(pair.before().parent());
      if (oldParent != bone.parent()) {
        reparented.add(
            onBone(bone, "parent", "reparented", rigs.name(oldParent), rigs.name(bone.parent())));
      }
      KeyGap gap = new KeyGap(noise).add(pose(pair.before()), pose(bone));
      if (gap.any()) {
        Finding moved = onBone(Kind.CHANGED, bone, "changed its bind pose by " + gap);
        posed.add(gap.describe(moved.withAbout(moved.about().withProperty("bind-pose"))));
        total.include(gap);
        farthest = gap.isPeakOf(total) ? bone.name() : farthest;
      }
      if (pair.oldIndex() != pair.newIndex()) {
        renumbered.add(onBone(bone, "number", "renumbered", pair.oldIndex(), pair.newIndex()));
      }
    }
    findings.addAlike(renamed, "bone", "renamed");
    findings.addAlike(reparented, "bone", "reparented");
    findings.addAlike(
        posed, "bone", "changed their bind pose, at most " + total + ", most in " + farthest);
    findings.addAlike(renumbered, "bone", "renumbered; meshes refer to bones by number");
  }

  /** Pairs the animations of two skeletons by name, and then by their motion. */
  private Pairing<Animation> pairAnimations() {
    return new Pairing<>(rigs.before().animations(), rigs.after().animations())
        .by(Animation::name)
        .by(Animation::tracks)
        .byCost((a, b) -> shareChanged(a, b) == 0 ? 0 : Double.POSITIVE_INFINITY)
        .byCost(this::shareChanged);
  }

  private void animations() {
    Pairing<Animation> animations = pairAnimations();
    findings.addNamed(animations, "animation", Animation::name, Subject.whole()::withAnimation);
    for (Pair<Animation> pair : animations.pairs()) {
      String name = pair.after().name();
      Timing.of(pair.before()).compare(Timing.of(pair.after()), name, findings, noise);
      var gap = new KeyGap(noise);
      var farthest = new StringBuilder();
      List<Finding> changed = tracks(pair.before(), pair.after(), gap, farthest);
      if (!changed.isEmpty()) {
        String text =
            changed.size() == 1 && !gap.any()
                ? "track " + changed.get(0).text()
                : summary(changed)
                    + (gap.any()
                        ? ", at most " + gap + " (" + farthest + " " + gap.when() + ")"
                        : "");
        Subject about = Subject.whole().withAnimation(name).withProperty("keys");
        findings.add(
            gap.describe(Finding.of(Kind.CHANGED, about, text))
                .withDetails(changed.stream().map(Finding::text).toList())
                .withParts(changed));
      }
    }
  }

  private static String summary(List<Finding> tracks) {
    List<Kind> kinds = tracks.stream().map(Finding::kind).distinct().toList();
    String verb = kinds.size() == 1 ? kinds.get(0).name().toLowerCase(Locale.ROOT) : "changed";
    boolean atRest = tracks.stream().allMatch(track -> track.text().endsWith(AT_REST));
    return Phrases.count(tracks.size(), "track") + " " + verb + (atRest ? AT_REST : "");
  }

  private String rest(Track track) {
    return KeyGap.isAtRest(track, noise) ? AT_REST : "";
  }

  /** An animation under a new name is the old one if it is as long and few tracks differ. */
  private double shareChanged(Animation before, Animation after) {
    if (noise.differ(before.length(), after.length())) {
      return Double.POSITIVE_INFINITY;
    }
    double share =
        tracks(before, after, new KeyGap(noise), new StringBuilder()).size()
            / (double) Math.max(1, after.tracks().size());
    return share < RENAMED_SHARE ? share : Double.POSITIVE_INFINITY;
  }

  private static Finding onTrack(Kind kind, Animation animation, String bone, String text) {
    Subject about = Subject.whole().withAnimation(animation.name()).withBone(bone);
    return Finding.of(kind, about.withProperty("keys"), bone + text).withSubject(animation.name());
  }

  /**
   * Returns a finding for each track that changed, and adds the size of the changes to a total.
   *
   * @param farthest receives the name of the bone that changed most
   */
  private List<Finding> tracks(
      Animation before, Animation after, KeyGap total, StringBuilder farthest) {
    var tracks =
        new Pairing<>(before.tracks(), after.tracks())
            .by(track -> rigs.renumber(track.bone()), Track::bone);
    var lines = new ArrayList<Finding>();
    for (Track track : tracks.removedItems()) {
      String bone = rigs.name(rigs.renumber(track.bone()));
      lines.add(onTrack(Kind.REMOVED, after, bone, " removed" + rest(track)));
    }
    for (Track track : tracks.addedItems()) {
      lines.add(onTrack(Kind.ADDED, after, rigs.name(track.bone()), " added" + rest(track)));
    }
    for (Pair<Track> pair : tracks.pairs()) {
      List<Keyframe> oldKeys = sorted(pair.before());
      List<Keyframe> newKeys = sorted(pair.after());
      var gap = new KeyGap(noise);
      boolean retimed = oldKeys.size() != newKeys.size();
      for (int key = 0; key < oldKeys.size() && !retimed; key++) {
        retimed = noise.differ(oldKeys.get(key).time(), newKeys.get(key).time());
      }
      gap.addTracks(oldKeys, newKeys, retimed);
      total.include(gap);
      String bone = rigs.name(pair.after().bone());
      if (gap.isPeakOf(total)) {
        farthest.replace(0, farthest.length(), bone);
      }
      String keys =
          !retimed
              ? ""
              : oldKeys.size() == newKeys.size()
                  ? " retimed"
                  : " went from " + oldKeys.size() + " to " + Phrases.count(newKeys.size(), "key");
      if (retimed || gap.any()) {
        String by =
            gap.any() ? (retimed ? " and" : "") + " changed by " + gap + " " + gap.when() : "";
        lines.add(gap.describe(onTrack(Kind.CHANGED, after, bone, keys + by)));
      }
    }
    return lines;
  }

  private static List<Keyframe> sorted(Track track) {
    return track.keys().stream().sorted(Comparator.comparingDouble(Keyframe::time)).toList();
  }

  private void links() {
    var links =
        new Pairing<>(rigs.before().links(), rigs.after().links()).by(AnimationLink::skeletonFile);
    findings.addNamed(
        links,
        "animation link",
        AnimationLink::skeletonFile,
        unused -> Subject.whole().withProperty("link"));
    for (Pair<AnimationLink> pair : links.pairs()) {
      if (noise.differ(pair.before().scale(), pair.after().scale())) {
        findings.add(
            Finding.value(
                    Subject.whole().withProperty("link"),
                    "scale",
                    Phrases.number(pair.before().scale()),
                    Phrases.number(pair.after().scale()))
                .withSubject("animation link " + pair.after().skeletonFile()));
      }
    }
  }
}
