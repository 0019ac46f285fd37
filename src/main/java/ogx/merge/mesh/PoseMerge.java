package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Phrases;
import ogx.diff.surface.Channel;
import ogx.diff.surface.Digests;
import ogx.diff.surface.Motion;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.MergedNames;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Indices;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;

/** Merges poses, vertex by vertex. Poses hold target numbers until the end. */
final class PoseMerge {
  private static final Attribute NO_NORMALS = Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3);
  private static final Pose NOTHING = Pose.of("", 0, new int[0], new float[0]);

  private final SubMeshLineup parts;
  private final Referee referee;
  private final Lineup<Pose> lineup;
  private final Map<Slot<Pose>, VertexTrait> traits = new LinkedHashMap<>();
  private int[] indices = {};

  PoseMerge(SubMeshLineup parts, Referee referee) {
    this.parts = parts;
    this.referee = referee;
    lineup =
        Lineup.of(
            Sides.of(
                side ->
                    parts.meshes().get(side).poses().stream()
                        .map(
                            pose ->
                                with(pose, pose.name(), parts.targetNumber(side, pose.target())))
                        .toList()),
            PoseMerge::pair);
    for (Slot<Pose> slot : lineup.inOurOrder()) {
      traits.put(slot, new VertexTrait(subject(slot), "offsets", new Offsets(slot), parts.noise()));
    }
  }

  private static Pose with(Pose pose, String name, int target) {
    return new Pose(name, target, pose.vertices(), pose.offsets(), pose.normals());
  }

  /** Poses need no names, nor different ones, so their offsets help to tell them apart. */
  private static Pairing<Pose> pair(List<Pose> before, List<Pose> after, Side from, Side to) {
    var pairing =
        new Pairing<>(before, after)
            .by(pose -> List.of(pose.name(), pose.target(), Digests.ofValues(pose.offsets())))
            .by(
                pose ->
                    from == BASE || !pose.name().isEmpty()
                        ? List.of(pose.name(), pose.target())
                        : null);
    return from == BASE
        ? pairing.by(pose -> List.of(pose.target(), Digests.ofValues(pose.offsets())))
        : pairing;
  }

  private static String subject(Slot<Pose> slot) {
    return "pose " + Phrases.name(slot.any().name());
  }

  private record Offsets(Slot<Pose> slot) implements VertexTrait.Values {
    @Override
    public boolean has(Side side) {
      return slot.has(side);
    }

    @Override
    public boolean isSparse() {
      return true;
    }

    @Override
    public List<Channel> channels(Side from, Side to, NoiseLimits noise) {
      Pose old = slot.has(from) ? slot.get(from) : NOTHING;
      Pose now = slot.get(to);
      IntUnaryOperator oldEntries = entries(old);
      IntUnaryOperator newEntries = entries(now);
      Function<Function<Pose, Attribute>, Channel> channel =
          column ->
              new Channel.Columns(
                  column.apply(old), column.apply(now), oldEntries, newEntries, Motion.NONE, noise);
      return List.of(
          channel.apply(Pose::offsets), channel.apply(pose -> pose.normals().orElse(NO_NORMALS)));
    }

    private static IntUnaryOperator entries(Pose pose) {
      int[] entries = new int[pose.vertices().max() + 1];
      for (int entry = 0; entry < pose.vertices().size(); entry++) {
        entries[pose.vertices().get(entry)] = entry + 1;
      }
      return vertex -> vertex < entries.length ? entries[vertex] - 1 : -1;
    }
  }

  /** Adds the trait of each pose to the list of its target number. */
  void listTraits(Function<Integer, List<VertexTrait>> lists) {
    traits.forEach((slot, trait) -> lists.apply(slot.any().target()).add(trait));
  }

  int number(Side side, int index) {
    return lineup.number(side, index);
  }

  Slot<Pose> pose(int number) {
    return lineup.all().get(number);
  }

  /** Returns a pose's index after {@link #merge}, or -1 if it is gone. */
  int index(int number) {
    return indices[number];
  }

  /**
   * Returns the merged poses.
   *
   * @param newUse says how the side that kept the pose of a number began to use it, or gives ""
   */
  List<Pose> merge(Map<Integer, GeometryMerge> geometries, Function<Integer, String> newUse) {
    var merged = new HashMap<Slot<Pose>, Pose>();
    traits.forEach(
        (slot, trait) -> {
          GeometryMerge geometry = geometries.get(slot.any().target());
          Optional<Pose> pose =
              geometry != null
                  ? merge(slot, trait, geometry, newUse)
                  : parts.sourceOfTarget(slot.any().target()).filter(slot::has).map(slot::get);
          pose.ifPresent(value -> merged.put(slot, value));
        });
    var names = new HashMap<Slot<Pose>, String>();
    traits.keySet().stream()
        .filter(merged::containsKey)
        .collect(
            Collectors.groupingBy(slot -> slot.any().target(), TreeMap::new, Collectors.toList()))
        .values()
        .forEach(group -> names.putAll(MergedNames.of(group, Pose::name, "pose", referee)));
    List<Slot<Pose>> kept = traits.keySet().stream().filter(names::containsKey).toList();
    indices = lineup.renumbering(kept);
    var poses = new ArrayList<Pose>();
    for (Slot<Pose> slot : kept) {
      Pose pose = Objects.requireNonNull(merged.get(slot));
      poses.add(with(pose, names.getOrDefault(slot, ""), parts.mergedTarget(pose.target())));
    }
    return poses;
  }

  private Optional<Pose> merge(
      Slot<Pose> slot,
      VertexTrait trait,
      GeometryMerge geometry,
      Function<Integer, String> newUse) {
    if (slot.isComplete()) {
      Side model =
          referee.side(
              trait.subject,
              slot.map(pose -> pose.normals().isPresent()),
              Gap::exact,
              (a, b) -> "");
      return Optional.of(build(slot, model, geometry.merge(trait)));
    }
    return referee
        .source(
            trait.subject,
            "pose",
            slot,
            (from, to) ->
                slot.get(from).name().equals(slot.get(to).name())
                    ? geometry.change(trait, from, to)
                    : "renamed to " + slot.get(to).name(),
            () -> newUse.apply(lineup.number(slot)))
        .filter(
            side ->
                referee.admits(
                    trait.subject,
                    "pose",
                    slot,
                    other -> geometry.wholeMotion(other, Motion::turnsOrScales)))
        .map(side -> build(slot, side, geometry.take(side, trait)));
  }

  /** Builds a pose that has normals if one side's version has. */
  private static Pose build(Slot<Pose> slot, Side model, VertexChoices choices) {
    Pose like = slot.get(model);
    int capacity = like.vertices().size();
    Indices.Builder vertices = Indices.builder(capacity);
    var offsets = new ColumnCopier(like.offsets(), capacity);
    var normals = new ColumnCopier(like.normals().orElse(NO_NORMALS), capacity);
    choices.forEachEntry(
        side -> slot.has(side) ? slot.get(side).vertices().toArray() : new int[0],
        (row, side, entry) -> {
          vertices.add(row);
          offsets.add(slot.get(side).offsets(), entry);
          normals.add(slot.get(side).normals().orElse(null), entry);
        });
    return new Pose(
        like.name(),
        like.target(),
        vertices.build(false),
        offsets.build(),
        like.normals().map(unused -> normals.build()));
  }
}
