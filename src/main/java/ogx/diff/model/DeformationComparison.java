package ogx.diff.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import ogx.diff.model.MeshComparison.Matched;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.diff.surface.Channel;
import ogx.diff.surface.ChannelChange;
import ogx.diff.surface.Motion;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.VertexAnimation.Track;

/** Compares poses and vertex animations, through the vertices that the submeshes matched. */
record DeformationComparison(
    Mesh before, Mesh after, Targets targets, DiffFindings findings, NoiseLimits noise) {
  /** The matched submeshes by the target that poses and tracks name, for meshes with thousands. */
  static final class Targets {
    private final Map<Integer, Integer> newOfOld = new HashMap<>();
    private final Map<Integer, List<Matched>> byNew = new HashMap<>();

    Targets(List<Matched> matched) {
      for (Matched part : matched) {
        int target = part.match().after().vertices().target();
        newOfOld.putIfAbsent(part.match().before().vertices().target(), target);
        byNew.computeIfAbsent(target, unused -> new ArrayList<>()).add(part);
      }
    }
  }

  void run() {
    var poses =
        new Pairing<>(before.poses(), after.poses())
            .by(
                pose -> List.of(pose.name(), newTarget(pose.target())),
                pose -> List.of(pose.name(), pose.target()))
            .byCost(
                (a, b) ->
                    newTarget(a.target()) != b.target() || offsets(a, b).any()
                        ? Double.POSITIVE_INFINITY
                        : 0);
    findings.addNamed(poses, "pose", Pose::name, Subject.whole()::withPose);
    for (Pair<Pose> pair : poses.pairs()) {
      Pose old = pair.before();
      Pose now = pair.after();
      Subject subject = Subject.whole().withPose(now.name());
      offsets(old, now)
          .report(findings, subject.withProperty("position"), "offsets changed at ", "");
      normals(subject, now.target(), old.normals(), now.normals(), entries(old), entries(now));
    }
    var animations =
        new Pairing<>(before.animations(), after.animations())
            .by(VertexAnimation::name)
            .by(VertexAnimation::tracks)
            .byCost((a, b) -> movesAlike(a, b, poses) ? 0 : Double.POSITIVE_INFINITY);
    findings.addNamed(
        animations, "animation", VertexAnimation::name, Subject.whole()::withAnimation);
    for (Pair<VertexAnimation> pair : animations.pairs()) {
      String name = pair.after().name();
      Timing.of(pair.before()).compare(Timing.of(pair.after()), name, findings, noise);
      tracks(pair.before(), pair.after(), poses);
    }
  }

  /** Tells a rename when the rows were reordered, so that the keys are no longer equal. */
  private boolean movesAlike(VertexAnimation old, VertexAnimation now, Pairing<Pose> poses) {
    if (noise.differ(old.length(), now.length())) {
      return false;
    }
    var trial = new DiffFindings();
    new DeformationComparison(before, after, targets, trial, noise).tracks(old, now, poses);
    return trial.size() == 0;
  }

  private void tracks(VertexAnimation old, VertexAnimation now, Pairing<Pose> poses) {
    String name = now.name();
    var tracks =
        new Pairing<>(old.tracks(), now.tracks())
            .by(
                track -> List.of(track.getClass(), newTarget(track.target())),
                track -> List.of(track.getClass(), track.target()));
    tracks
        .removedItems()
        .forEach(
            track ->
                findings.add(
                    Kind.REMOVED, about(name, "track"), "track of " + label(track) + " removed"));
    tracks
        .addedItems()
        .forEach(
            track ->
                findings.add(
                    Kind.ADDED, about(name, "track"), "track of " + label(track) + " added"));
    tracks.pairs().forEach(track -> keys(name, track.before(), track.after(), poses));
  }

  private static Subject about(String animation, String property) {
    return Subject.whole().withAnimation(animation).withProperty(property);
  }

  private static String label(Track track) {
    return track.target() == 0 ? "the shared vertices" : "submesh " + (track.target() - 1);
  }

  private int newTarget(int oldTarget) {
    return targets.newOfOld.getOrDefault(oldTarget, oldTarget);
  }

  private ChannelChange drift(int target, Function<Motion, Channel> channel) {
    var drift = new ChannelChange();
    targets
        .byNew
        .getOrDefault(target, List.of())
        .forEach(part -> drift.add(part.match(), channel.apply(part.motion())));
    return drift;
  }

  private ChannelChange offsets(Pose old, Pose now) {
    IntUnaryOperator oldEntries = entries(old);
    IntUnaryOperator newEntries = entries(now);
    return drift(
        now.target(),
        motion ->
            new Channel.Columns(
                old.offsets(),
                now.offsets(),
                oldEntries,
                newEntries,
                motion.withoutTranslation(),
                noise));
  }

  private static IntUnaryOperator entries(Pose pose) {
    var entries = new HashMap<Integer, Integer>();
    for (int entry = 0; entry < pose.vertices().size(); entry++) {
      entries.put(pose.vertices().get(entry), entry);
    }
    return row -> entries.getOrDefault(row, -1);
  }

  private void normals(
      Subject subject,
      int target,
      Optional<Attribute> old,
      Optional<Attribute> now,
      IntUnaryOperator oldEntries,
      IntUnaryOperator newEntries) {
    if (old.isPresent() && now.isPresent()) {
      drift(
              target,
              motion ->
                  new Channel.Columns(old.get(), now.get(), oldEntries, newEntries, motion, noise))
          .report(findings, subject.withProperty("normal"), "normals changed at ", "");
    } else if (old.isPresent() || now.isPresent()) {
      findings.add(
          old.isPresent() ? Kind.REMOVED : Kind.ADDED,
          subject.withProperty("normal"),
          old.isPresent() ? "normals lost" : "normals added");
    }
  }

  private void keys(String name, Track old, Track now, Pairing<Pose> poses) {
    if (old instanceof MorphTrack a && now instanceof MorphTrack b) {
      for (Pair<MorphKey> key : paired(name, a.keys(), b.keys(), MorphKey::time)) {
        Subject subject = about(name, "position").withTimes(key.after().time(), key.after().time());
        drift(
                b.target(),
                motion ->
                    Channel.of(key.before().positions(), key.after().positions(), motion, noise))
            .report(findings, subject, "", " moved");
        normals(
            subject,
            b.target(),
            key.before().normals(),
            key.after().normals(),
            row -> row,
            row -> row);
      }
    } else if (old instanceof PoseTrack a && now instanceof PoseTrack b) {
      List<Float> changed =
          paired(name, a.keys(), b.keys(), PoseKey::time).stream()
              .filter(key -> differ(key.before(), key.after(), poses))
              .map(key -> key.after().time())
              .toList();
      if (!changed.isEmpty()) {
        Subject about =
            about(name, "influence").withTimes(changed.get(0), changed.get(changed.size() - 1));
        findings.add(
            Kind.CHANGED,
            about,
            "pose influences changed in " + Phrases.share(changed.size(), b.keys().size(), "key"));
      }
    }
  }

  private boolean differ(PoseKey old, PoseKey now, Pairing<Pose> poses) {
    Map<Integer, Double> balance = new TreeMap<>();
    for (PoseRef ref : old.poses()) {
      balance.merge(poses.newIndex(ref.pose()), (double) -ref.influence(), Double::sum);
    }
    now.poses().forEach(ref -> balance.merge(ref.pose(), (double) ref.influence(), Double::sum));
    return balance.values().stream()
        .anyMatch(rest -> noise.differ(rest, 0) && !(rest.isNaN() && old.equals(now)));
  }

  /** Pairs keys by time, and reports those left over. */
  private <K> List<Pair<K>> paired(String name, List<K> old, List<K> now, Function<K, Float> time) {
    Comparator<K> byTime = Comparator.comparing(time);
    var keys =
        new Pairing<>(old.stream().sorted(byTime).toList(), now.stream().sorted(byTime).toList())
            .by(time::apply)
            .byCost(
                (a, b) ->
                    noise.differ(time.apply(a), time.apply(b)) ? Double.POSITIVE_INFINITY : 0);
    if (keys.removed().length + keys.added().length > 0) {
      findings.add(
          Kind.CHANGED,
          about(name, "keys"),
          Phrases.count(keys.removed().length, "key")
              + " removed and "
              + keys.added().length
              + " added");
    }
    return keys.pairs();
  }
}
