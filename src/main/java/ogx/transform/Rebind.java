package ogx.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import ogx.animation.BoneNames;
import ogx.animation.SkeletonMatch;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.RigCode;
import ogx.io.Floats;
import ogx.io.Refusal;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;

/**
 * Moves a skinned mesh onto another skeleton.
 *
 * <pre>{@code
 * Mesh shared = Rebind.onto(armour, armourSkeleton, heroSkeleton, place, diagnostics)
 *     .orElseThrow()
 *     .withSkeletonLink("hero.skeleton");
 * }</pre>
 */
public final class Rebind {
  /** Bind poses are the same if no vertex would move by this share of the mesh's size. */
  private static final double SAME_POSE = 5e-4;

  private final Skeleton from;
  private final Skeleton to;
  private final SkeletonMatch match;
  private final Place place;
  private final Diagnostics diagnostics;

  private Rebind(Skeleton from, Skeleton to, Place place, Diagnostics diagnostics) {
    this.from = from;
    this.to = to;
    this.match = new SkeletonMatch(from, to);
    this.place = place;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives each weight to the bone of the same name, apart from a namespace such as {@code
   * mixamorig:}, or else to the nearest ancestor that both skeletons have. If the bind poses
   * differ, the vertices are carried into the second one. The link stays as it is.
   *
   * @return nothing, after an error, if a weight has no bone to go to
   */
  public static Optional<Mesh> onto(
      Mesh mesh, Skeleton from, Skeleton to, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(diagnostics, () -> new Rebind(from, to, place, diagnostics).apply(mesh));
  }

  private Mesh apply(Mesh mesh) {
    checkBones(mesh);
    var carrying = new SkinCarry(match, from.bones().size());
    Bounds box = Bounds.around(mesh);
    double size = box.min().distance(box.max());
    double furthest =
        VertexSets.of(mesh).stream().mapToDouble(carrying::furthestMove).max().orElse(0);
    if (!(furthest > SAME_POSE * size)) {
      return VertexSets.map(mesh, this::renumbered);
    }
    Mesh carried = VertexSets.map(mesh, set -> renumbered(carrying.apply(set)));
    diagnostics.warning(
        RigCode.BIND_POSE_DIFFERS,
        place,
        (match.scale() == 1
                ? "the mesh was bound in another pose"
                : "the skeleton is "
                    + Floats.rounded(match.scale())
                    + " times as large as the mesh's own")
            + ", so its vertices are carried over, by up to "
            + Floats.rounded(furthest),
        "look at the joints, where weights blend; binding it to this skeleton in your tool is exact");
    return carried.withBounds(
        BoundsMargins.refitted(mesh, carried, new Matrix3d().scaling(match.scale())));
  }

  private void checkBones(Mesh mesh) {
    var used = new BitSet();
    for (VertexSet set : VertexSets.of(mesh)) {
      BoneWeights weights = set.weights();
      for (int row = 0; row < weights.size(); row++) {
        if (weights.weight(row) != 0) {
          used.set(weights.bone(row));
        }
      }
      if (weights.size() == 0 && set.geometry().find(Semantic.BLEND_INDICES).isPresent()) {
        throw refusal(set.label() + " has blend indices, but no bone assignments to renumber", "");
      }
    }
    if (used.length() > from.bones().size()) {
      throw refusal(
          "weights name bone "
              + (used.length() - 1)
              + ", but the mesh's own skeleton has only "
              + from.bones().size(),
          "");
    }
    List<String> lost = names(used, bone -> match.handle(bone) == BoneNames.NONE);
    if (!lost.isEmpty()) {
      throw refusal(
          "vertices follow "
              + BoneNames.list(lost)
              + ", which the skeleton lacks, with all above them",
          "bones match by name; bind every vertex to a bone that the skeleton has");
    }
    Set<String> known = to.bones().stream().map(Bone::name).collect(Collectors.toSet());
    List<String> sheared =
        names(used, bone -> known.contains(to.bones().get(match.handle(bone)).name() + ".shear1"));
    if (!sheared.isEmpty()) {
      diagnostics.warning(
          RigCode.INEXACT_MOTION,
          place,
          "the skeleton shears "
              + BoneNames.list(sheared)
              + " through helper bones, which these vertices do not follow",
          "export the mesh together with the animations, or scale those bones evenly");
    }
    List<String> lifted = names(used, bone -> !match.hasNamesake(bone));
    if (!lifted.isEmpty()) {
      diagnostics.warning(
          RigCode.BONES_UNMATCHED,
          place,
          "the skeleton lacks "
              + BoneNames.list(lifted)
              + ", whose vertices follow the nearest bone above",
          "bones match by name, apart from a namespace such as `mixamorig:`");
    }
  }

  private List<String> names(BitSet bones, IntPredicate test) {
    return bones.stream().filter(test).mapToObj(bone -> from.bones().get(bone).name()).toList();
  }

  private Refusal refusal(String message, String hint) {
    return new Refusal(RigCode.SKELETON_MISMATCH, place, message, hint);
  }

  /**
   * Two weights of a vertex that reach one bone become one, since each takes up one of its four.
   */
  private VertexSet renumbered(VertexSet set) {
    BoneWeights old = set.weights();
    int[] bones = new int[old.size()];
    float[] weights = new float[old.size()];
    boolean changes = false;
    var byVertex = set.weightRows();
    var kept = new ArrayList<Integer>();
    for (int vertex = 0; vertex < set.vertexCount(); vertex++) {
      kept.clear();
      for (int row : byVertex.itemsOf(vertex)) {
        bones[row] =
            old.bone(row) < from.bones().size() ? match.handle(old.bone(row)) : BoneNames.NONE;
        changes |= bones[row] != old.bone(row);
        int first =
            kept.stream().filter(other -> bones[other] == bones[row]).findFirst().orElse(row);
        weights[first] += old.weight(row);
        if (first == row) {
          kept.add(row);
        } else {
          bones[row] = BoneNames.NONE;
        }
      }
    }
    BoneWeights.Builder renumbered = BoneWeights.builder();
    for (int row = 0; row < bones.length; row++) {
      if (bones[row] != BoneNames.NONE) {
        renumbered.add(old.vertex(row), bones[row], weights[row]);
      }
    }
    return changes ? set.withWeights(renumbered.build()).withoutStoredBlending() : set;
  }
}
