package ogx.scene;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * An object, bone or group.
 *
 * @param parent an index into the scene's nodes, or {@link #NO_PARENT}
 * @param world from the node's space to the world, as saved. Pivots and the format's rules of
 *     inheritance are already applied, so it need not be a plain product down the tree.
 */
public record SceneNode(
    String name, int parent, Matrix4dc world, List<Instance> instances, NodeDetails details) {
  public static final int NO_PARENT = -1;

  /** Makes a node that has nothing but its place and its meshes. */
  public SceneNode(String name, int parent, Matrix4dc world, List<Instance> instances) {
    this(name, parent, world, instances, new NodeDetails());
  }

  public SceneNode with(List<Instance> otherInstances, NodeDetails otherDetails) {
    return new SceneNode(name, parent, world, otherInstances, otherDetails);
  }

  /** Returns a node at the origin that shows one mesh, and has its name. */
  public static SceneNode ofMesh(SceneMesh mesh, List<SceneMaterial> materials) {
    var identity = new Matrix4d();
    return new SceneNode(
        mesh.name, NO_PARENT, identity, List.of(Instance.rigid(mesh, identity, materials)));
  }
}
