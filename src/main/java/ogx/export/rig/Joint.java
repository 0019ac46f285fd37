package ogx.export.rig;

import java.util.ArrayList;
import java.util.List;
import ogx.animation.NodeTransform;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A bone in the making.
 *
 * <p>Ogre moves a vertex by {@code position + rotation × scale × (vertex - bind position)}, with
 * the rotation and scale relative to the bind pose, and the scale along the <em>mesh's</em> axes.
 * So a joint's motion is fitted to what its node does to vertices, not to the node's own transform.
 */
final class Joint {
  /** The node of the joint that holds still whatever no other joint moves. */
  static final int STILL = SceneNode.NO_PARENT;

  /** A smaller scale is raised to this, so that children can still be placed under it. */
  static final double LEAST_SCALE = 1e-6;

  /**
   * Its index among all the joints made, by which influences refer to it until handles are given.
   */
  final int id;

  final String name;
  final int node;

  /** From the mesh's vertices to the node's space. */
  final Matrix4dc toNode;

  /**
   * For each clip and sample: its position, and its rotation and scale relative to the bind pose.
   */
  final List<NodeTransform[]> motion = new ArrayList<>();

  @Nullable Joint parent;

  /** In the mesh's space. Ogre divides a bind scale out again, so there is none. */
  NodeTransform bind;

  boolean weighted;

  /** How far its furthest vertex is, times that vertex's weight. */
  double radius;

  int handle;

  Joint(
      int id, String name, int node, Matrix4dc toNode, NodeTransform bind, @Nullable Joint parent) {
    this.id = id;
    this.name = name;
    this.node = node;
    this.toNode = toNode;
    this.bind = new NodeTransform(bind.translation(), bind.rotation(), new Vector3d(1));
    this.parent = parent;
  }

  /** Returns what its node does to offsets from the bind position. */
  Matrix4d deformation(Clip clip, int sample) {
    return (node == STILL ? new Matrix4d() : clip.world(node, sample).mul(toNode))
        .translate(bind.translation());
  }

  void follow(List<Clip> clips) {
    for (Clip clip : clips) {
      var samples = new NodeTransform[clip.times.length];
      NodeTransform previous = NodeTransform.IDENTITY;
      for (int sample = 0; sample < samples.length; sample++) {
        if (sample == 0 || (node != STILL && clip.changes(node))) {
          previous =
              withoutZeros(NodeTransform.fit(deformation(clip, sample), previous.rotation()));
        }
        samples[sample] = previous;
      }
      motion.add(samples);
    }
  }

  /** Returns the transform that Ogre must derive for it. */
  NodeTransform world(int clip, int sample) {
    NodeTransform moved = motion.get(clip)[sample];
    return new NodeTransform(
        moved.translation(),
        moved.rotation().mul(bind.rotation(), new Quaterniond()),
        moved.scale());
  }

  NodeTransform local(int clip, int sample) {
    return parent == null
        ? world(clip, sample)
        : world(clip, sample).under(parent.world(clip, sample));
  }

  NodeTransform localBind() {
    NodeTransform local = parent == null ? bind : bind.under(parent.bind);
    return new NodeTransform(
        local.translation(),
        NodeTransform.alongside(
            new Quaterniond(local.rotation()), NodeTransform.IDENTITY.rotation()),
        local.scale());
  }

  static NodeTransform withoutZeros(NodeTransform transform) {
    var scale = new Vector3d(transform.scale());
    for (int axis = 0; axis < 3; axis++) {
      if (Math.abs(scale.get(axis)) < LEAST_SCALE) {
        scale.setComponent(axis, LEAST_SCALE);
      }
    }
    return new NodeTransform(transform.translation(), transform.rotation(), scale);
  }
}
