package ogx.transform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.next.NextLevels;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Joins meshes into one file, and submeshes into fewer draw calls.
 *
 * <pre>{@code
 * Merge.meshes(house, door, place, diagnostics)
 *     .map(both -> Merge.subMeshesByMaterial(both, place, diagnostics));
 * }</pre>
 */
public final class Merge {
  private Merge() {}

  /**
   * Appends the second mesh's submeshes to the first's. Both must have the same skeleton, or none.
   * Animations of one name become one. The result has a level of detail wherever either had one,
   * and the first mesh's storage.
   */
  public static Optional<Mesh> meshes(
      Mesh first, Mesh second, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          if (!first.skeletonLink().equals(second.skeletonLink())) {
            throw new Refusal(
                ModifyCode.CANNOT_MERGE,
                place,
                "one mesh has " + skeletonOf(first) + " and the other " + skeletonOf(second),
                "if the bones are the same, give both the same skeleton link first");
          }
          // A mesh has room for only one shared geometry.
          Mesh added = first.sharedGeometry().isPresent() ? unshared(second) : second;
          Mesh sharer = added.sharedGeometry().isPresent() ? added : first;
          int offset = first.subMeshes().size();
          Mesh merged =
              first
                  .withSharedGeometry(sharer.sharedGeometry().orElse(null))
                  .withSharedWeights(sharer.sharedWeights())
                  .withSubMeshes(concat(first.subMeshes(), added.subMeshes()))
                  .withSubMeshNames(names(first, added, place, diagnostics))
                  .withLod(lod(first, added, place).orElse(null))
                  .withPoses(
                      concat(
                          first.poses(),
                          added.poses().stream()
                              .map(
                                  pose ->
                                      new Pose(
                                          pose.name(),
                                          target(pose.target(), offset),
                                          pose.vertices(),
                                          pose.offsets(),
                                          pose.normals()))
                              .toList()))
                  .withAnimations(animations(first, added, place))
                  .withBounds(BoundsMargins.union(first.bounds(), added.bounds()));
          return first.edgeLists().isEmpty() && added.edgeLists().isEmpty()
              ? merged
              : merged.withFreshEdgeLists();
        });
  }

  /**
   * Joins the submeshes of each material into the first of them, which takes all their names. A
   * note tells of any that must stay apart, such as those with other vertex attributes.
   */
  public static Mesh subMeshesByMaterial(Mesh mesh, Place place, Diagnostics diagnostics) {
    return SubMeshMerge.apply(mesh, place, diagnostics);
  }

  static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static String skeletonOf(Mesh mesh) {
    return mesh.skeletonLink().map(name -> "the skeleton `" + name + "`").orElse("no skeleton");
  }

  private static int target(int target, int offset) {
    return target == 0 ? 0 : target + offset;
  }

  private static Mesh unshared(Mesh mesh) {
    var sets = new ArrayList<VertexSet>();
    for (VertexSet set : VertexSets.of(mesh)) {
      for (SubMeshLevels part : set.parts()) {
        sets.add(
            set.shared()
                ? new VertexSet(
                        false,
                        set.geometry(),
                        set.weights(),
                        List.of(part),
                        set.shapes(),
                        set.motions())
                    .withoutStoredBlending()
                    .pruned()
                : set);
      }
    }
    return VertexSets.assemble(mesh, sets);
  }

  private static List<SubMeshName> names(
      Mesh first, Mesh added, Place place, Diagnostics diagnostics) {
    var names = new ArrayList<>(first.subMeshNames());
    Set<String> earlier = names.stream().map(SubMeshName::name).collect(Collectors.toSet());
    var taken = new HashSet<>(earlier);
    added.subMeshNames().forEach(entry -> taken.add(entry.name()));
    for (SubMeshName entry : added.subMeshNames()) {
      String name = entry.name();
      if (earlier.contains(name)) {
        for (int suffix = 2; !taken.add(name); suffix++) {
          name = entry.name() + "_" + suffix;
        }
        diagnostics.note(
            ModifyCode.NAME_TAKEN,
            place,
            "both meshes have a submesh `"
                + entry.name()
                + "`, so the later one is now `"
                + name
                + "`");
      }
      names.add(new SubMeshName(entry.subMesh() + first.subMeshes().size(), name));
    }
    return names;
  }

  private static Optional<Lod> lod(Mesh first, Mesh added, Place place) {
    List<Lod> lods =
        Stream.of(first, added)
            .flatMap(mesh -> mesh.lod().stream())
            .filter(lod -> !lod.levels().isEmpty())
            .toList();
    List<Lod.Level> levels = lods.stream().flatMap(lod -> lod.levels().stream()).toList();
    if (lods.isEmpty()) {
      return first.lod();
    }
    Lod model = lods.get(0);
    Lod other = lods.get(lods.size() - 1);
    if (levels.stream().anyMatch(Lod.Manual.class::isInstance)) {
      throw new Refusal(
          ModifyCode.CANNOT_MERGE,
          place,
          "a manual level of detail shows only one of the meshes",
          "remove the levels of detail first");
    } else if ((NextLevels.countsPixels(model.strategy())
            || NextLevels.countsPixels(other.strategy()))
        && !model.strategy().equals(other.strategy())) {
      throw new Refusal(
          ModifyCode.CANNOT_MERGE,
          place,
          "one mesh chooses its level of detail by "
              + model.strategy()
              + " and the other by "
              + other.strategy(),
          "remove the levels of detail first");
    }
    Comparator<Float> nearFirst =
        NextLevels.countsPixels(model.strategy())
            ? Comparator.reverseOrder()
            : Comparator.naturalOrder();
    var merged = new ArrayList<Lod.Level>();
    for (float value :
        levels.stream().map(Lod.Level::value).distinct().sorted(nearFirst).toList()) {
      merged.add(
          new Lod.Generated(
              value, concat(facesAt(first, value, nearFirst), facesAt(added, value, nearFirst))));
    }
    return Optional.of(new Lod(model.strategy(), merged));
  }

  private static List<Lod.Faces> facesAt(Mesh mesh, float value, Comparator<Float> nearFirst) {
    List<Indices> indices = mesh.subMeshes().stream().map(SubMesh::indices).toList();
    for (Lod.Level level : VertexSets.levels(mesh)) {
      if (nearFirst.compare(level.value(), value) <= 0) {
        indices = ((Lod.Generated) level).faces().stream().map(Lod.Faces::indices).toList();
      }
    }
    return indices.stream().map(Lod.Faces::of).toList();
  }

  private static List<VertexAnimation> animations(Mesh first, Mesh added, Place place) {
    var animations = new ArrayList<>(first.animations());
    List<String> names = animations.stream().map(VertexAnimation::name).toList();
    for (VertexAnimation animation : added.animations()) {
      List<VertexAnimation.Track> tracks =
          animation.tracks().stream()
              .map(track -> shifted(track, first.subMeshes().size(), first.poses().size()))
              .toList();
      int at = names.indexOf(animation.name());
      if (at < 0) {
        animations.add(
            new VertexAnimation(animation.name(), animation.length(), animation.base(), tracks));
        continue;
      }
      VertexAnimation twin = animations.get(at);
      if (!twin.base().equals(animation.base())) {
        throw new Refusal(
            ModifyCode.CANNOT_MERGE,
            place,
            "both meshes have an animation `" + twin.name() + "`, but on different bases",
            "rename one of them first");
      }
      animations.set(
          at,
          new VertexAnimation(
              twin.name(),
              Math.max(twin.length(), animation.length()),
              twin.base(),
              concat(twin.tracks(), tracks)));
    }
    return animations;
  }

  private static VertexAnimation.Track shifted(
      VertexAnimation.Track track, int subMeshes, int poses) {
    int target = target(track.target(), subMeshes);
    if (track instanceof MorphTrack morph) {
      return new MorphTrack(target, morph.keys());
    }
    var keys = new ArrayList<PoseKey>();
    for (PoseKey key : ((PoseTrack) track).keys()) {
      keys.add(
          new PoseKey(
              key.time(),
              key.poses().stream()
                  .map(ref -> new PoseRef(ref.pose() + poses, ref.influence()))
                  .toList()));
    }
    return new PoseTrack(target, keys);
  }
}
