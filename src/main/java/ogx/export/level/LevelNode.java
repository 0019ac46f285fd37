package ogx.export.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ogx.animation.NodeTransform;
import ogx.schema.scene.Camera;
import ogx.schema.scene.Light;
import org.jspecify.annotations.Nullable;

/** A node of the dotScene document, before the run has named the meshes. */
public final class LevelNode {
  public static final int NONE = -1;

  public final String name;

  /** The index of an earlier node, or {@link #NONE}. */
  public final int parent;

  public final NodeTransform local;
  public final List<NodeKeys> animations = new ArrayList<>();

  /** The index of its mesh, or {@link #NONE}. */
  public int mesh = NONE;

  /** The shape that the mesh stands for if it is a collider, and otherwise empty. */
  public String collider = "";

  public boolean visible = true;
  public boolean forJme;
  public Map<String, Object> properties = Map.of();
  public @Nullable Light light;
  public @Nullable Camera camera;
  public @Nullable String staticGeometry;

  /** An empty name stands for that of the mesh's file. */
  public @Nullable String instanceManager;

  public LevelNode(String name, int parent, NodeTransform local) {
    this.name = name;
    this.parent = parent;
    this.local = local;
  }
}
