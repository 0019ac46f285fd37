package ogx.export.level;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Skin;

/** Sorts a scene's bones, and the objects that they move, into characters. */
public final class Characters {
  public static final int NONE = -1;

  private final List<SceneNode> nodes;
  private final BitSet bones = new BitSet();

  /** For each node at or below a skin's bone, the topmost such bone. */
  private final int[] roots;

  /** A union-find forest over those bones, since one skin may span several trees. */
  private final int[] leaders;

  public Characters(Scene scene) {
    nodes = scene.nodes();
    nodes.stream().flatMap(Characters::clusters).forEach(cluster -> bones.set(cluster.node()));
    roots = new int[nodes.size()];
    leaders = new int[nodes.size()];
    Arrays.setAll(leaders, node -> node);
    for (int index = 0; index < roots.length; index++) {
      SceneNode node = nodes.get(index);
      int above = node.parent() == SceneNode.NO_PARENT ? NONE : roots[node.parent()];
      roots[index] = above == NONE && bones.get(index) ? index : above;
      if (above != NONE
          && node.instances().isEmpty()
          && node.details().light == null
          && node.details().camera == null) {
        bones.set(index);
      }
    }
    for (SceneNode node : nodes) {
      int[] trees = clusters(node).mapToInt(cluster -> roots[cluster.node()]).distinct().toArray();
      for (int tree : trees) {
        leaders[leaderOf(tree)] = leaderOf(trees[0]);
      }
    }
  }

  /**
   * Returns whether a node is one of a skin's bones, or lies below one and has no mesh, light or
   * camera.
   */
  public boolean isBone(int node) {
    return bones.get(node);
  }

  /** Returns the root bone of the character that a node is skinned to or hangs from. */
  public int of(int node) {
    int root =
        clusters(nodes.get(node))
            .findFirst()
            .map(cluster -> roots[cluster.node()])
            .orElse(roots[node]);
    return root == NONE ? NONE : leaderOf(root);
  }

  private int leaderOf(int root) {
    int at = root;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  private static Stream<Skin.Cluster> clusters(SceneNode node) {
    return node.instances().stream()
        .flatMap(instance -> Stream.ofNullable(instance.skin()))
        .flatMap(skin -> skin.clusters().stream());
  }
}
