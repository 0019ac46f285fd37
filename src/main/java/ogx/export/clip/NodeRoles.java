package ogx.export.clip;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** What the nodes of a scene do. */
final class NodeRoles {
  /** Enough moments to see what moves, and few enough to cost nothing beside the sampling. */
  private static final int GLANCES = 24;

  private NodeRoles() {}

  /** Returns the nodes that skins are bound to. */
  static BitSet bones(Scene scene) {
    var bones = new BitSet();
    for (SceneNode node : scene.nodes()) {
      for (Instance instance : node.instances()) {
        if (instance.skin() != null) {
          instance.skin().clusters().forEach(cluster -> bones.set(cluster.node()));
        }
      }
    }
    return bones;
  }

  static boolean isSkinned(SceneNode node) {
    return node.instances().stream().anyMatch(instance -> instance.skin() != null);
  }

  /** Returns frames from all through a take, with its first and last. */
  static List<Frame> glances(Take take) {
    // A prime number of steps does not keep meeting the same phase of a cycle.
    return IntStream.range(0, GLANCES)
        .mapToObj(glance -> take.sampler().apply(take.length() * glance / (GLANCES - 1)))
        .toList();
  }

  /** Returns whether a node moves against its parent between some frames. */
  static boolean moves(Scene scene, int node, List<Frame> frames) {
    Matrix4dc first = local(scene, node, frames.get(0).worlds());
    double noise =
        1e-4
            * (first.getScale(new Vector3d()).length()
                + first.getTranslation(new Vector3d()).length());
    return !frames.stream()
        .allMatch(frame -> local(scene, node, frame.worlds()).equals(first, noise));
  }

  /** Returns a node's transform within its parent, given every node's in the world. */
  static Matrix4dc local(Scene scene, int node, List<Matrix4dc> worlds) {
    int parent = scene.nodes().get(node).parent();
    return parent == SceneNode.NO_PARENT
        ? worlds.get(node)
        : worlds.get(parent).invertAffine(new Matrix4d()).mul(worlds.get(node));
  }
}
