package ogx.export.rig;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.PointInfluences;
import ogx.export.base.Report;
import ogx.export.base.UniqueNames;
import ogx.math.Vec3;
import ogx.scene.Instance;
import ogx.scene.ReturnMarks;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * One skeleton for all that is skinned or moves in a scene.
 *
 * @param parts the instances of each node that the skeleton moves, in the bind pose
 * @param carriers for each node that is only parented to a bone, that bone's handle
 */
public record Rig(
    Skeleton skeleton, Map<Integer, List<PlacedInstance>> parts, Map<Integer, Integer> carriers) {
  /** How far, as a share of the model's size, dropping keys may move a vertex. */
  static final double TOLERANCE = 2e-4;

  /**
   * How the skeleton is used.
   *
   * @param oneMesh whether still objects share a mesh with moving ones, and so need a bone too
   * @param scalesAlongBones whether the engine, unlike Ogre, scales along a bone's own axes
   * @param animated whether it is played, and not only asked for its bind pose
   * @param movesObjects whether objects outside the skins' skeletons get bones to move them
   * @param bones nodes that become bones although no skin names them
   */
  public record Use(
      boolean oneMesh,
      boolean scalesAlongBones,
      boolean animated,
      boolean movesObjects,
      BitSet bones) {}

  /** Returns where each node is in the scene's own space while no animation plays. */
  public static List<Matrix4dc> restWorlds(Scene scene) {
    var pose = new BindPose(scene, new Matrix4d(), List.of());
    return IntStream.range(0, scene.nodes().size()).mapToObj(pose::world).toList();
  }

  /** Returns nothing if no geometry is skinned or moves. */
  public static Optional<Rig> of(
      Scene scene, Matrix4dc toOutput, List<Clip> clips, Use use, Report report) {
    List<SceneNode> nodes = scene.nodes();
    if (use.bones.isEmpty()
        && nodes.stream().noneMatch(Rig::isSkinned)
        && IntStream.range(0, nodes.size())
            .noneMatch(node -> clips.stream().anyMatch(clip -> clip.changes(node)))) {
      return Optional.empty();
    }
    var pose = new BindPose(scene, toOutput, clips);
    var joints = new Joints(scene, pose, use.bones, use.movesObjects);
    if (joints.all().isEmpty()) {
      return Optional.empty();
    }
    var weights = new JointWeights(joints, report);
    var parts = new HashMap<Integer, List<PlacedInstance>>();
    var skins = new ArrayList<PointInfluences>();
    for (int index = 0; index < nodes.size(); index++) {
      SceneNode node = nodes.get(index);
      for (Instance instance :
          use.oneMesh || joints.isMoving(index) || isSkinned(node)
              ? node.instances()
              : List.<Instance>of()) {
        Matrix4dc placement = pose.placement(index, instance);
        PointInfluences influences = weights.of(node.name(), index, instance, placement);
        skins.add(influences);
        parts
            .computeIfAbsent(index, unused -> new ArrayList<>())
            .add(new PlacedInstance(node.name(), instance, placement, influences, null));
      }
    }
    joints.fitLimit(report);
    if (clips.stream().noneMatch(Clip::hasKeys)
        && joints.all().stream()
            .anyMatch(joint -> joint.node != Joint.STILL && !pose.isAsSaved(joint.node))) {
      report.note(
          RigCode.SAVED_POSE_DROPPED,
          "the skeleton was saved in a pose, and the mesh is in its bind pose; --static keeps the saved one");
    }
    List<Clip> played = use.animated ? clips : List.of();
    joints.all().forEach(joint -> joint.follow(played));
    var reshaping = new HierarchyRepair(joints, played, pose.size(), report);
    reshaping.splitShearedJoints(skins);
    if (use.scalesAlongBones) {
      reshaping.alignUnevenJoints();
    }
    reshaping.liftFromCollapsingParents();
    List<Joint> numbered = inOrderOfHandles(scene, joints.all());
    giveHandles(numbered, joints.idCount(), skins);
    var carriers = new HashMap<Integer, Integer>();
    for (int node : parts.keySet()) {
      if (joints.hangsFromBone(node)
          && !isSkinned(nodes.get(node))
          && joints.carrying(node).weighted) {
        carriers.put(node, joints.carrying(node).handle);
      }
    }
    List<Animation> animations =
        IntStream.range(0, played.size())
            .mapToObj(clip -> new BoneTracks(played, clip, joints.all(), pose.size()).toAnimation())
            .filter(animation -> use.movesObjects || !animation.tracks().isEmpty())
            .toList();
    Skeleton skeleton =
        Skeleton.of(bones(numbered, pose.size(), report)).withAnimations(animations);
    return Optional.of(new Rig(skeleton, parts, carriers));
  }

  private static boolean isSkinned(SceneNode node) {
    return node.instances().stream().map(Instance::skin).anyMatch(Objects::nonNull);
  }

  /** Parents come first, but a skin that came from an Ogre skeleton lists its bones as that did. */
  private static List<Joint> inOrderOfHandles(Scene scene, List<Joint> joints) {
    boolean returning =
        scene.nodes().stream().anyMatch(ReturnMarks::isAddedRoot)
            && joints.stream()
                .noneMatch(
                    joint ->
                        joint.node != Joint.STILL
                            && ReturnMarks.isAddedRoot(scene.nodes().get(joint.node)));
    if (!returning) {
      return joints;
    }
    Map<Integer, Integer> places = new HashMap<>();
    scene.nodes().stream()
        .flatMap(node -> node.instances().stream())
        .flatMap(instance -> Stream.ofNullable(instance.skin()))
        .flatMap(skin -> skin.clusters().stream())
        .forEach(cluster -> places.putIfAbsent(cluster.node(), places.size()));
    // The first joint of a node stands for it, and any other is a helper.
    Map<Joint, Integer> ranks = new HashMap<>();
    joints.forEach(
        joint ->
            ranks.put(
                joint, Objects.requireNonNullElse(places.remove(joint.node), Integer.MAX_VALUE)));
    return joints.stream().sorted(Comparator.comparing(ranks::get)).toList();
  }

  private static void giveHandles(List<Joint> joints, int idCount, List<PointInfluences> skins) {
    int[] handles = new int[idCount];
    for (int handle = 0; handle < joints.size(); handle++) {
      Joint joint = joints.get(handle);
      joint.handle = handle;
      handles[joint.id] = handle;
    }
    for (PointInfluences skin : skins) {
      for (int at = 0; at < skin.bones().length; at++) {
        skin.bones()[at] = skin.weights()[at] > 0 ? handles[skin.bones()[at]] : 0;
      }
    }
  }

  private static List<Bone> bones(List<Joint> joints, double size, Report report) {
    UniqueNames names = UniqueNames.ofItems();
    var bones = new ArrayList<Bone>();
    for (Joint joint : joints) {
      NodeTransform bind = joint.localBind();
      String name = report.renamed("bone", joint.name, names.claim(joint.name, "bone"));
      bones.add(
          new Bone(
              name,
              joint.parent == null ? Bone.NO_PARENT : joint.parent.handle,
              NodeTransform.toVec3(bind.translation(), size),
              NodeTransform.toQuat(bind.rotation()),
              Vec3.ONE));
    }
    return bones;
  }
}
