package ogx.export.rig;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.MeshCode;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.Report;
import ogx.scene.Instance;
import ogx.scene.ReturnMarks;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/**
 * Decides which nodes become bones: the whole tree around a skin's bones, whatever the takes do,
 * and the nodes whose own motion reaches some geometry.
 */
final class Joints {
  private final Scene scene;
  private final BindPose pose;

  /** Parents come before their children. */
  private final List<Joint> all = new ArrayList<>();

  /** The joint of each node, or else that of its nearest ancestor with one, or else null. */
  private final @Nullable Joint[] carriers;

  private final BitSet moving = new BitSet();
  private final BitSet hanging = new BitSet();
  private final Map<Integer, List<Joint>> rebound = new HashMap<>();
  private @Nullable Joint still;
  private int made;

  /** {@code wanted} are nodes that count as a skin's bones although no skin names them. */
  Joints(Scene scene, BindPose pose, BitSet wanted, boolean movesObjects) {
    this.scene = scene;
    this.pose = pose;
    List<SceneNode> nodes = scene.nodes();
    var clusters = (BitSet) wanted.clone();
    var aboveGeometry = new BitSet();
    for (int node = 0; node < nodes.size(); node++) {
      for (Instance instance : nodes.get(node).instances()) {
        aboveGeometry.set(node);
        if (instance.skin() != null) {
          instance.skin().clusters().forEach(cluster -> clusters.set(cluster.node()));
        }
      }
    }
    BitSet aboveClusters = withAncestors((BitSet) clusters.clone());
    withAncestors(aboveGeometry);
    var belowClusters = new BitSet();
    carriers = new Joint[nodes.size()];
    for (int node = 0; node < nodes.size(); node++) {
      int parent = nodes.get(node).parent();
      boolean hasParent = parent != SceneNode.NO_PARENT;
      belowClusters.set(node, clusters.get(node) || (hasParent && belowClusters.get(parent)));
      boolean addedRoot = !clusters.get(node) && ReturnMarks.isAddedRoot(nodes.get(node));
      boolean inSkeleton =
          (aboveClusters.get(node) && !addedRoot)
              || (belowClusters.get(node) && nodes.get(node).instances().isEmpty());
      boolean animated =
          (movesObjects || belowClusters.get(node))
              && aboveGeometry.get(node)
              && pose.movesByItself(node);
      hanging.set(node, belowClusters.get(node) && !inSkeleton && !animated);
      moving.set(node, animated || clusters.get(node) || (hasParent && moving.get(parent)));
      Joint above = hasParent ? carriers[parent] : null;
      carriers[node] =
          inSkeleton || animated
              ? add(nodes.get(node).name(), node, pose.world(node), above)
              : above;
    }
  }

  List<Joint> all() {
    return all;
  }

  /** Returns one more than the largest id of any joint. */
  int idCount() {
    return made;
  }

  /** Returns whether a take, or a bone that a game may turn, moves a node. */
  boolean isMoving(int node) {
    return moving.get(node);
  }

  /** Returns whether a node is no bone itself, and only goes where a skin's bone takes it. */
  boolean hangsFromBone(int node) {
    return hanging.get(node);
  }

  /** Returns the joint that moves as a node does. */
  Joint carrying(int node) {
    Joint carrier = carriers[node];
    if (carrier == null) {
      if (still == null) {
        still = add("root", Joint.STILL, new Matrix4d(), null);
      }
      return still;
    }
    return carrier;
  }

  /**
   * Returns the joint that takes control points through a node. A bone has one bind pose, so a skin
   * that was bound to the node in another pose gets a child bone of its own.
   *
   * @param placement from the control points to the mesh's vertices
   * @param toNode from the control points to the node's space
   */
  Joint pulling(int node, Matrix4dc placement, Matrix4dc toNode, Report report) {
    Joint carrier = carrying(node);
    if (!NodeTransform.isInvertible(toNode)
        || pose.agree(placement, new Matrix4d(pose.world(node)).mul(toNode))) {
      return carrier;
    }
    List<Joint> others = rebound.computeIfAbsent(node, unused -> new ArrayList<>());
    for (Joint other : others) {
      if (pose.agree(placement, other.toNode.invertAffine(new Matrix4d()).mul(toNode))) {
        return other;
      }
    }
    if (others.size() > Skeleton.MAX_BONES) {
      throw tooMany("more than " + Skeleton.MAX_BONES, report);
    }
    String name = scene.nodes().get(node).name();
    report.note(
        RigCode.HIERARCHY_RESHAPED,
        "skins were bound to `"
            + name
            + "` in different poses, so it has a child bone for each further one");
    Joint extra =
        add(
            name + ".bind" + (others.size() + 2),
            node,
            new Matrix4d(placement).mul(toNode.invertAffine(new Matrix4d())),
            carrier);
    others.add(extra);
    return extra;
  }

  /** Adds a child that rests where its parent does. */
  Joint addTwin(Joint parent, String suffix) {
    var twin =
        new Joint(made++, parent.name + suffix, parent.node, parent.toNode, parent.bind, parent);
    all.add(twin);
    return twin;
  }

  /**
   * Past Ogre's limit, drops the branches that move no vertex, and then every joint that moves none
   * itself. Keys come from world transforms, so the rest move as before.
   */
  void fitLimit(Report report) {
    int before = all.size();
    if (before <= Skeleton.MAX_BONES) {
      return;
    }
    var needed = new BitSet();
    for (int i = before - 1; i >= 0; i--) {
      Joint joint = all.get(i);
      if (joint.weighted || needed.get(joint.id)) {
        needed.set(joint.id);
        needed.set(joint.parent == null ? joint.id : joint.parent.id);
      }
    }
    all.removeIf(joint -> !needed.get(joint.id));
    if (all.size() > Skeleton.MAX_BONES) {
      for (Joint joint : all) {
        joint.parent =
            joint.parent == null || joint.parent.weighted ? joint.parent : joint.parent.parent;
      }
      all.removeIf(joint -> !joint.weighted);
    }
    if (all.size() > Skeleton.MAX_BONES) {
      throw tooMany(String.valueOf(all.size()), report);
    }
    report.note(
        RigCode.BONES_DROPPED,
        (before - all.size())
            + " of "
            + before
            + " bones move no vertex and are left out, as Ogre takes "
            + Skeleton.MAX_BONES);
  }

  private static RuntimeException tooMany(String count, Report report) {
    return report.refusal(
        MeshCode.TOO_MANY_BONES,
        count
            + " bones and animated objects move vertices, but an Ogre skeleton holds "
            + Skeleton.MAX_BONES,
        "move objects without bones with --node-animation, split the scene into several files, or export no skeleton with --static");
  }

  private Joint add(String name, int node, Matrix4dc world, @Nullable Joint parent) {
    boolean usable = NodeTransform.isInvertible(world);
    Matrix4d toNode = usable ? world.invertAffine(new Matrix4d()) : new Matrix4d();
    NodeTransform bind =
        world.isFinite()
            ? NodeTransform.fit(world, parent == null ? new Quaterniond() : parent.bind.rotation())
            : NodeTransform.IDENTITY;
    var joint = new Joint(made++, name, usable ? node : Joint.STILL, toNode, bind, parent);
    all.add(joint);
    return joint;
  }

  private BitSet withAncestors(BitSet nodes) {
    for (int node = nodes.length() - 1; node >= 0; node = nodes.previousSetBit(node - 1)) {
      int parent = scene.nodes().get(node).parent();
      if (parent != SceneNode.NO_PARENT) {
        nodes.set(parent);
      }
    }
    return nodes;
  }
}
