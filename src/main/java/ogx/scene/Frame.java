package ogx.scene;

import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4dc;

/**
 * The scene at one moment.
 *
 * @param worlds the world transform of each node
 * @param blendWeights the channel weights of those instances whose weights are animated
 */
public record Frame(List<Matrix4dc> worlds, IdentityHashMap<Instance, double[]> blendWeights) {
  /** Returns the scene as it was saved. */
  public static Frame saved(Scene scene) {
    return new Frame(
        scene.nodes().stream().map(SceneNode::world).toList(), new IdentityHashMap<>());
  }

  /** Returns the weight of each of an instance's blend channels. */
  public double[] blendWeightsOf(Instance instance) {
    return blendWeights.getOrDefault(instance, instance.blendWeights());
  }
}
