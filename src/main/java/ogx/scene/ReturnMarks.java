package ogx.scene;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a GLB made from a mesh carries, so that exporting it again restores that mesh. Most of it is
 * in names, because they are all that Blender keeps by default.
 */
public final class ReturnMarks {
  /** The custom property of a bone's node that holds its handle. */
  public static final String BONE_HANDLE = "ogx_bone";

  private static final String ROOT = "ogx-skeleton ";

  /** Blender adds a number to a name that is taken. */
  private static final Pattern SUB_MESH =
      Pattern.compile("(?s)ogx-submesh-(\\d{1,5})(?: (.*)|\\.\\d{3})?");

  /**
   * The submesh that some faces were.
   *
   * @param name empty if it had none
   */
  public record Origin(int index, String name) {
    /** Returns the name of the mesh data that holds those faces. */
    public String mark() {
      return "ogx-submesh-" + index + (name.isEmpty() ? "" : " " + name);
    }
  }

  private ReturnMarks() {}

  /** Names the node that glTF demands above all the bones. */
  public static String rootName(String mesh) {
    return ROOT + mesh;
  }

  public static boolean isAddedRoot(SceneNode node) {
    return node.name().startsWith(ROOT);
  }

  public static Optional<Origin> originOf(SceneMesh mesh) {
    Matcher mark = SUB_MESH.matcher(mesh.name);
    return mark.matches()
        ? Optional.of(
            new Origin(Integer.parseInt(mark.group(1)), mark.group(2) == null ? "" : mark.group(2)))
        : Optional.empty();
  }
}
