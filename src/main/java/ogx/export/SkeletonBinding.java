package ogx.export;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.animation.BoneNames;
import ogx.animation.BoneTree;
import ogx.animation.SkeletonMatch;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.transform.Rebind;
import org.joml.Matrix4d;

/** Binds a scene's meshes to their skeleton: its own, or one that the options give in its place. */
final class SkeletonBinding {
  /** An object in the space of the bone that it hangs from. */
  record Attached(String bone, List<PlacedInstance> parts) {}

  private final Skeleton own;
  private final Optional<Skeleton> given;
  private final Report report;

  SkeletonBinding(Skeleton own, Optional<Skeleton> given, Report report) {
    this.own = own;
    this.given = given;
    this.report = report;
  }

  /**
   * Returns the nodes that have the names of a skeleton's bones, so that what they hold follows.
   */
  static BitSet namedBones(Scene scene, Skeleton skeleton) {
    List<SceneNode> nodes = scene.nodes();
    int[] unskinned =
        IntStream.range(0, nodes.size())
            .filter(
                node ->
                    nodes.get(node).instances().stream()
                        .allMatch(instance -> instance.skin() == null))
            .toArray();
    var bones = new BitSet();
    IntStream.of(
            BoneNames.match(
                skeleton.bones().stream().map(Bone::name).toList(),
                IntStream.of(unskinned).mapToObj(node -> nodes.get(node).name()).toList()))
        .filter(partner -> partner != BoneNames.NONE)
        .forEach(partner -> bones.set(unskinned[partner]));
    return bones;
  }

  /** Returns the skeleton that the meshes link to. */
  Skeleton skeleton() {
    return given.orElse(own);
  }

  /** Takes a mesh whose weights are for the scene's own skeleton. */
  Mesh bind(Mesh mesh) {
    return given.isEmpty()
        ? mesh
        : Rebind.onto(mesh, own, given.get(), report.place(), report.diagnostics())
            .orElseThrow(Refusal::alreadyReported);
  }

  /**
   * Takes the parts of an object in the bind pose, and the handle of its bone in the scene's own.
   */
  Attached attach(List<PlacedInstance> parts, int carrier) {
    Optional<SkeletonMatch> match = given.map(skeleton -> new SkeletonMatch(own, skeleton));
    int handle = match.map(bones -> bones.handle(carrier)).orElse(carrier);
    if (handle == BoneNames.NONE) {
      throw report.refusal(
          RigCode.SKELETON_MISMATCH,
          "`"
              + parts.get(0).name()
              + "` hangs from `"
              + own.bones().get(carrier).name()
              + "`, which the skeleton lacks",
          "bones match by name, apart from a namespace such as `mixamorig:`");
    }
    Matrix4d toBone = new BoneTree(skeleton()).bind().get(handle).toMatrix().invertAffine();
    match.ifPresent(bones -> toBone.mul(bones.carry(carrier)));
    return new Attached(
        skeleton().bones().get(handle).name(),
        parts.stream()
            .map(
                part ->
                    new PlacedInstance(
                        part.name(),
                        part.instance(),
                        new Matrix4d(toBone).mul(part.transform()),
                        null,
                        null))
            .toList());
  }
}
