package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.diff.model.ComparedSubMesh;
import ogx.diff.model.MeshComparison;
import ogx.diff.report.Box;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.surface.Motion;
import ogx.diff.surface.Vertices;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.Mesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * The submeshes of three meshes, paired as a diff pairs them, and which of them stay. A <i>target
 * number</i> names a geometry on all sides: 0 for the shared one, or a submesh's number + 1.
 */
final class SubMeshLineup {
  private final Sides<Mesh> meshes;
  private final Sides<List<ComparedSubMesh>> lists;
  private final Lineup<ComparedSubMesh> lineup;
  private final NoiseLimits noise;
  private final Sides<Motion> motions;
  private final List<Slot<ComparedSubMesh>> kept = new ArrayList<>();

  /** The side that a submesh comes from whole, for those that some version lacks. */
  private final Map<Slot<ComparedSubMesh>, Side> sources = new HashMap<>();

  private final Map<Side, List<VertexSet>> vertexSets = new HashMap<>();
  private int[] indices = {};

  SubMeshLineup(Sides<Mesh> meshes) {
    this.meshes = meshes;
    lists = meshes.map(mesh -> ComparedSubMesh.of(mesh, Vertices.SAME));
    var box = new Box();
    lists.base().forEach(part -> box.add(part.surface().box()));
    noise = NoiseLimits.DEFAULT.forSize(box.size());
    motions =
        Sides.of(
            side ->
                side == BASE
                    ? Motion.NONE
                    : MeshComparison.wholeMotion(lists.base(), lists.get(side), noise));
    lineup = Lineup.of(lists, this::pair);
  }

  private Pairing<ComparedSubMesh> pair(
      List<ComparedSubMesh> before, List<ComparedSubMesh> after, Side from, Side to) {
    if (from == BASE) {
      return MeshComparison.pairParts(before, after, motions.get(to));
    }
    var twins =
        new Pairing<>(before, after)
            .by(part -> part.names().isEmpty() ? null : part.names().get(0))
            .by(part -> part.surface().fingerprint());
    // With no base, the submeshes of both can only be versions of each other.
    return lists.base().isEmpty() ? twins.by(part -> true) : twins;
  }

  Sides<Mesh> meshes() {
    return meshes;
  }

  NoiseLimits noise() {
    return noise;
  }

  Lineup<ComparedSubMesh> lineup() {
    return lineup;
  }

  /** Returns whether vertices are shared in one version and a submesh's own in another. */
  boolean sharingDiffers() {
    Sides<Boolean> shared = meshes.map(mesh -> mesh.sharedGeometry().isPresent());
    return shared.base() != (shared.ours() && shared.theirs())
        || lineup.all().stream()
            .anyMatch(
                slot ->
                    Arrays.stream(Side.values())
                        .anyMatch(
                            side ->
                                slot.has(side)
                                    && isShared(slot.get(side)) != isShared(slot.any())));
  }

  private static boolean isShared(ComparedSubMesh part) {
    return part.subMesh().geometry().isEmpty();
  }

  /** Decides about the submeshes that some version lacks. */
  void settle(Referee referee) {
    for (Slot<ComparedSubMesh> slot : lineup.inOurOrder()) {
      if (!slot.isComplete()) {
        referee
            .source(slot.any().label(), "submesh", slot, (from, to) -> change(slot, from, to))
            .filter(side -> referee.admits(slot.any().label(), "submesh", slot, this::wholeMotion))
            .ifPresent(side -> sources.put(slot, side));
      }
      if (slot.isComplete() || sources.containsKey(slot)) {
        kept.add(slot);
      }
    }
    indices = lineup.renumbering(kept);
  }

  /** Says how a side moved the whole mesh, unless the other side has it in the same place. */
  private String wholeMotion(Side side) {
    boolean apart =
        !motions.get(side).isNone()
            && lineup.all().stream()
                .filter(Slot::isComplete)
                .anyMatch(
                    slot ->
                        slot.get(OURS).surface().box().distance(slot.get(THEIRS).surface().box())
                            > noise.distance());
    return apart ? "whole mesh " + motions.get(side).describe(noise.distance()) : "";
  }

  /** Returns the diff's first line on a submesh with its poses and tracks, or "" if it has none. */
  private String change(Slot<ComparedSubMesh> slot, Side from, Side to) {
    return Diff.of(alone(slot, from), alone(slot, to)).changes().stream()
        .filter(change -> !change.isStorageOnly())
        .map(Change::description)
        .findFirst()
        .orElse("");
  }

  private Mesh alone(Slot<ComparedSubMesh> slot, Side side) {
    Mesh mesh = meshes.get(side).withEdgeLists(List.of()).withLod(null).withSkeletonLink(null);
    int index = slot.index(side);
    VertexSet set =
        vertexSets.computeIfAbsent(side, unused -> VertexSets.of(mesh)).stream()
            .filter(each -> each.parts().stream().anyMatch(part -> part.index() == index))
            .findFirst()
            .orElseThrow();
    VertexSet own =
        new VertexSet(
            false,
            set.geometry(),
            set.weights(),
            set.parts().stream().filter(part -> part.index() == index).toList(),
            set.shapes(),
            set.motions());
    Mesh alone = VertexSets.assemble(mesh, List.of(own.pruned())).withSharedGeometry(null);
    // What the animations are called, and how long they are, is no part of the submesh.
    var animations = new ArrayList<VertexAnimation>();
    alone.animations().stream()
        .filter(animation -> !animation.tracks().isEmpty() && !set.shared())
        .forEach(
            animation ->
                animations.add(
                    new VertexAnimation(
                        animation.name(), 0, Optional.empty(), animation.tracks())));
    return alone
        .withAnimations(animations)
        .withPoses(set.shared() ? List.of() : alone.poses())
        .withBounds(meshes.base().bounds());
  }

  /** Returns the submeshes of the merge, in order. */
  List<Slot<ComparedSubMesh>> kept() {
    return kept;
  }

  /** Returns the side that a submesh comes from whole, if it is not merged. */
  Optional<Side> source(Slot<ComparedSubMesh> slot) {
    return Optional.ofNullable(sources.get(slot));
  }

  int targetNumber(Side side, int target) {
    return target == 0 ? 0 : lineup.number(side, target - 1) + 1;
  }

  /** Returns the target number of the geometry that a submesh draws. */
  int targetNumber(Slot<ComparedSubMesh> slot) {
    return isShared(slot.any()) ? 0 : lineup.number(slot) + 1;
  }

  boolean hasTarget(Side side, int number) {
    return number == 0
        ? meshes.get(side).sharedGeometry().isPresent()
        : lineup.all().get(number - 1).has(side);
  }

  /** Returns what a target is in the merged mesh, or -1 if it is gone. */
  int mergedTarget(int number) {
    return number == 0 ? 0 : indices[number - 1] < 0 ? -1 : indices[number - 1] + 1;
  }

  /** Returns the side that a geometry comes from whole, with its poses and tracks. */
  Optional<Side> sourceOfTarget(int number) {
    if (number > 0) {
      return source(lineup.all().get(number - 1));
    }
    return hasTarget(BASE, 0)
        ? Optional.empty()
        : Optional.of(hasTarget(THEIRS, 0) ? THEIRS : OURS);
  }

  /** Matches the geometries that all three versions have, and returns them by target number. */
  Map<Integer, MatchedVertices> matchVertices() {
    var sets = new TreeMap<Integer, MatchedVertices>();
    if (hasTarget(BASE, 0)) {
      List<Slot<ComparedSubMesh>> users =
          lineup.all().stream().filter(slot -> isShared(slot.any())).toList();
      String label = users.size() == 1 ? users.get(0).any().label() : "the shared vertices";
      sets.put(0, MatchedVertices.of(label, Sides.of(this::shared), users, motions, noise));
    }
    for (Slot<ComparedSubMesh> slot : kept) {
      if (slot.isComplete() && !isShared(slot.any())) {
        Sides<Vertices> vertices = slot.map(part -> part.surface().vertices());
        sets.put(
            targetNumber(slot),
            MatchedVertices.of(slot.any().label(), vertices, List.of(slot), motions, noise));
      }
    }
    return sets;
  }

  private Vertices shared(Side side) {
    return lists.get(side).stream()
        .filter(SubMeshLineup::isShared)
        .map(part -> part.surface().vertices())
        .findFirst()
        .orElseGet(() -> Vertices.byTarget(meshes.get(side), Vertices.SAME).get(0));
  }
}
