package ogx.scene;

import java.util.List;
import org.joml.Matrix4dc;

/**
 * Binds control points to nodes. A control point p, with blend shapes applied, ends up in the world
 * at the weighted mean of {@code world(cluster.node) × cluster.toBone × p}. One without any weight
 * follows its own node, as if there were no skin.
 *
 * @param dualQuaternion whether the source blends otherwise than linearly
 */
public record Skin(List<Cluster> clusters, boolean dualQuaternion) {
  /**
   * What one node pulls.
   *
   * @param toBone from the control points as stored to the node's space, at the time of binding
   * @param weights one for each of {@code controlPoints}, not necessarily normalised
   */
  public record Cluster(int node, Matrix4dc toBone, int[] controlPoints, double[] weights) {}
}
