package ogx.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Which way a light or camera points, in its node's space. */
public record Aim(Vector3dc forward, Vector3dc up) {
  /** Ogre, glTF and Collada. */
  public static final Aim MINUS_Z = new Aim(new Vector3d(0, 0, -1), new Vector3d(0, 1, 0));
}
