package ogx.merge.mesh;

import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diff.model.ComparedSubMesh;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Merges meshes. It pairs the submeshes, matches each geometry's vertices, decides about
 * primitives, and then merges each trait of each vertex. One instance runs once.
 */
public final class MeshMerge {
  private final SubMeshLineup parts;
  private final Sides<Mesh> meshes;
  private final Referee referee;

  /** The geometries that all three versions have, by target number. */
  private final Map<Integer, GeometryMerge> merges = new TreeMap<>();

  private final Map<Integer, MergedGeometry> geometries = new TreeMap<>();

  private MeshMerge(SubMeshLineup parts, Referee referee) {
    this.parts = parts;
    this.meshes = parts.meshes();
    this.referee = referee;
  }

  public static Mesh merge(Sides<Mesh> meshes, Referee referee) {
    Mesh ours = meshes.ours();
    if (meshes.theirs().equals(meshes.base()) || meshes.theirs().equals(ours)) {
      return ours;
    } else if (ours.equals(meshes.base())) {
      return meshes.theirs().withStorage(ours.storage());
    }
    referee.noteStorage(
        meshes.map(each -> List.of(each.storage().version(), each.storage().byteOrder())));
    var parts = new SubMeshLineup(meshes);
    if (parts.sharingDiffers()) {
      parts = new SubMeshLineup(VertexSharing.reconciled(parts, referee));
    }
    return DerivedParts.renewed(new MeshMerge(parts, referee).run(), meshes, referee);
  }

  private Mesh run() {
    parts.settle(referee);
    var poses = new PoseMerge(parts, referee);
    var animations = new VertexAnimationMerge(parts, poses, referee);
    var traits = new HashMap<Integer, List<VertexTrait>>();
    Function<Integer, List<VertexTrait>> traitsOf =
        target -> traits.computeIfAbsent(target, unused -> new ArrayList<>());
    poses.listTraits(traitsOf);
    animations.listTraits(traitsOf);
    parts
        .matchVertices()
        .forEach(
            (target, set) ->
                merges.put(
                    target,
                    new GeometryMerge(
                        set, weights(target), traitsOf.apply(target), parts.noise(), referee)));
    Mesh mesh = shaped();
    mesh =
        mesh.withSubMeshNames(SubMeshLabels.names(parts, referee))
            .withLod(new LevelMerge(parts, mesh.subMeshes(), geometries, referee).merge())
            .withPoses(poses.merge(merges, animations::newUseOf))
            .withAnimations(animations.merge(geometries))
            .withSkeletonLink(
                referee
                    .pick(
                        "",
                        "skeleton",
                        meshes.map(Mesh::skeletonLink),
                        link -> link.orElse("(none)"))
                    .orElse(null));
    checkBonesOfNewSubMeshes();
    noteTheirOrder();
    return pruned(mesh.withEdgeLists(List.of()));
  }

  private Sides<BoneWeights> weights(int target) {
    return target == 0
        ? meshes.map(Mesh::sharedWeights)
        : parts.lineup().all().get(target - 1).map(part -> part.subMesh().weights());
  }

  /** Returns our mesh with the merged submeshes and vertices. */
  private Mesh shaped() {
    var matched = new HashMap<Slot<ComparedSubMesh>, MatchedPart>();
    merges
        .values()
        .forEach(merge -> merge.set().parts().forEach(part -> matched.put(part.slot(), part)));
    var subMeshes = new ArrayList<SubMesh>();
    var drawn = new HashMap<Integer, BitSet>();
    for (Slot<ComparedSubMesh> slot : parts.kept()) {
      GeometryMerge merge = merges.get(parts.targetNumber(slot));
      MatchedPart part = matched.get(slot);
      Side source = parts.source(slot).orElse(OURS);
      SubMesh subMesh = slot.get(source).subMesh();
      if (merge != null) {
        subMesh =
            part == null
                ? merge.rows().renumbered(source, subMesh)
                : SubMeshLabels.onto(merge.rows().drawing(part), slot, referee);
        BitSet rows = drawn.computeIfAbsent(parts.targetNumber(slot), unused -> new BitSet());
        mark(subMesh.indices(), merge.rows().count(), rows);
      }
      subMeshes.add(subMesh);
    }
    Mesh shared = meshes.get(parts.sourceOfTarget(0).orElse(OURS));
    Mesh mesh =
        meshes
            .ours()
            .withSharedGeometry(shared.sharedGeometry().orElse(null))
            .withSharedWeights(shared.sharedWeights());
    for (var entry : merges.entrySet()) {
      GeometryMerge merge = entry.getValue();
      BitSet rows = drawn.getOrDefault(entry.getKey(), new BitSet());
      Geometry geometry = merge.geometry(rows);
      geometries.put(entry.getKey(), new MergedGeometry(merge, geometry, rows));
      int index = parts.mergedTarget(entry.getKey()) - 1;
      if (index < 0) {
        mesh = mesh.withSharedGeometry(geometry).withSharedWeights(merge.weights());
      } else {
        subMeshes.set(
            index, subMeshes.get(index).withGeometry(geometry).withWeights(merge.weights()));
      }
    }
    return mesh.withSubMeshes(subMeshes);
  }

  private static void mark(Indices indices, int vertexCount, BitSet drawn) {
    drawn.set(0, indices.size() == 0 ? vertexCount : 0);
    for (int at = 0; at < indices.size(); at++) {
      drawn.set(indices.get(at));
    }
  }

  private void checkBonesOfNewSubMeshes() {
    for (Side side : Side.BOTH) {
      List<ComparedSubMesh> added =
          parts.kept().stream()
              .filter(slot -> !slot.has(Side.BASE) && !slot.has(side))
              .map(Slot::any)
              .toList();
      var moved = new BitSet();
      if (!added.isEmpty()) {
        merges.values().forEach(merge -> moved.or(RenumberedBones.of(merge.set(), side)));
      }
      for (ComparedSubMesh part : added) {
        if (RenumberedBones.areUsed(moved, part.subMesh().weights())) {
          referee.conflict(part.label(), side, RenumberedBones.WORDS, "submesh added");
        }
      }
    }
  }

  private void noteTheirOrder() {
    if (merges.values().stream()
        .map(GeometryMerge::set)
        .anyMatch(set -> !set.match(THEIRS).keepsOrder() && set.match(OURS).keepsOrder())) {
      referee.note("they changed the order of vertices, and the merge keeps ours");
    } else if (merges.values().stream()
        .flatMap(merge -> merge.set().parts().stream())
        .anyMatch(part -> !part.match(THEIRS).keepsOrder() && part.match(OURS).keepsOrder())) {
      referee.note("they changed the order of faces, and the merge keeps ours");
    }
    if (parts.lineup().onlyTheyReordered()) {
      referee.note("they changed the order of submeshes, and the merge keeps ours");
    }
  }

  /** Drops the rows that one side removed, or that came with primitives that lost a conflict. */
  private Mesh pruned(Mesh mesh) {
    var expendable = new HashMap<Integer, BitSet>();
    geometries.forEach(
        (target, geometry) -> {
          BitSet rows = geometry.merge().rows().expendable(drawnByUs(target));
          rows.andNot(geometry.drawn());
          if (!rows.isEmpty()) {
            expendable.put(parts.mergedTarget(target), rows);
          }
        });
    return expendable.isEmpty()
        ? mesh
        : VertexSets.map(
            mesh,
            set ->
                Optional.ofNullable(
                        expendable.get(set.shared() ? 0 : set.parts().get(0).index() + 1))
                    .map(rows -> without(set, rows))
                    .orElse(set));
  }

  private BitSet drawnByUs(int target) {
    Mesh ours = meshes.ours();
    var drawn = new BitSet();
    List<Slot<ComparedSubMesh>> slots = parts.lineup().all();
    for (Slot<ComparedSubMesh> slot : target == 0 ? slots : List.of(slots.get(target - 1))) {
      if (slot.has(OURS) && parts.targetNumber(slot) == target) {
        SubMesh subMesh = slot.get(OURS).subMesh();
        mark(subMesh.indices(), ours.geometryOf(subMesh).vertexCount(), drawn);
      }
    }
    return drawn;
  }

  private static VertexSet without(VertexSet set, BitSet rows) {
    IntStream.of(set.usedVertices()).forEach(rows::clear);
    return set.reordered(
        IntStream.range(0, set.vertexCount()).filter(row -> !rows.get(row)).toArray());
  }
}
