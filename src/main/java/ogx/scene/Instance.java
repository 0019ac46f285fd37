package ogx.scene;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * One use of a mesh by a node. Instances of one mesh share the same {@link SceneMesh} object.
 *
 * @param geometric from the control points to the node's space; children do not inherit it
 * @param materials by material id; a face whose id is outside the list has no material
 * @param blendWeights the saved weight of each of the mesh's blend channels, where 1 is full
 */
public record Instance(
    SceneMesh mesh,
    Matrix4dc geometric,
    List<SceneMaterial> materials,
    @Nullable Skin skin,
    double[] blendWeights) {
  /** Returns an instance that nothing deforms. */
  public static Instance rigid(SceneMesh mesh, Matrix4dc geometric, List<SceneMaterial> materials) {
    return new Instance(mesh, geometric, materials, null, new double[mesh.blendChannels.size()]);
  }

  /** Returns whether it was saved with a blend shape applied. */
  public boolean isShaped() {
    return Arrays.stream(blendWeights).anyMatch(weight -> weight != 0);
  }
}
