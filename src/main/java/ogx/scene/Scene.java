package ogx.scene;

import java.util.List;

/**
 * A scene as it was saved, with its animations.
 *
 * @param file the file's name as the user gave it
 * @param nodes parents come before their children
 * @param metresPerUnit or 0 where the format does not say
 * @param frameRate frames a second, or 0 where the format does not say
 */
public record Scene(
    String file,
    List<SceneNode> nodes,
    List<Take> takes,
    Axes axes,
    double metresPerUnit,
    double frameRate) {
  public Scene with(List<SceneNode> otherNodes, List<Take> otherTakes) {
    return new Scene(file, otherNodes, otherTakes, axes, metresPerUnit, frameRate);
  }

  /** Returns whether it has any face, line or point. */
  public boolean draws() {
    return nodes.stream()
        .flatMap(node -> node.instances().stream())
        .anyMatch(instance -> instance.mesh().corners.length > 0);
  }
}
