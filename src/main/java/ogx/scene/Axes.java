package ogx.scene;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Which of a file's directions point right, up and towards the viewer of the front view. */
public record Axes(Vector3dc right, Vector3dc up, Vector3dc front) {
  /** Ogre, Maya, glTF and, by custom, OBJ. */
  public static final Axes Y_UP =
      new Axes(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));

  /** 3ds Max and Blender. */
  public static final Axes Z_UP =
      new Axes(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), new Vector3d(0, -1, 0));

  /** Returns what takes a direction from these axes to {@link #Y_UP}. */
  public Matrix3d toYUp() {
    return new Matrix3d(right, up, front).transpose();
  }
}
