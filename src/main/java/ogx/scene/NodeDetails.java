package ogx.scene;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a node is to a level, apart from its place and its meshes. A reader sets what its file says.
 */
public final class NodeDetails {
  /** Whether the artist hid a node. */
  public enum Visibility {
    SHOWN,
    HIDDEN,
    HIDDEN_WITH_CHILDREN
  }

  /**
   * Makes each child of a node, with all below it, one level of detail.
   *
   * @param thresholds where each level after the first starts, as far as the file says
   * @param screenPercent whether those are percentages of the screen's height, and not distances
   */
  public record LodGroup(double[] thresholds, boolean screenPercent) {}

  /** Custom properties in the file's order. Each is a Boolean, an Integer, a Double or a String. */
  public final Map<String, Object> properties = new LinkedHashMap<>();

  public @Nullable SceneLight light;
  public @Nullable SceneCamera camera;
  public @Nullable LodGroup lodGroup;
  public Visibility visibility = Visibility.SHOWN;

  /** Whether it counts only as a parent, as a bone or the camera of a tool's viewport does. */
  public boolean scaffolding;

  public static NodeDetails ofScaffolding() {
    var details = new NodeDetails();
    details.scaffolding = true;
    return details;
  }

  /** Returns whether it has a light, a camera or a custom property. */
  public boolean holdsAnything() {
    return light != null || camera != null || !properties.isEmpty();
  }
}
