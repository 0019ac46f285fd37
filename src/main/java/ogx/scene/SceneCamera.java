package ogx.scene;

/**
 * A camera. Lengths are in the world, whatever the node's scale.
 *
 * @param height of the view: an angle in radians, or a length if it is orthographic
 * @param aspect width over height, or 0 if the file leaves that to the window
 * @param far or 0 for no limit
 */
public record SceneCamera(
    Aim aim, boolean orthographic, double height, double aspect, double near, double far) {
  /** Returns the vertical angle of a view whose horizontal one is known. */
  public static double verticalAngle(double horizontal, double aspect) {
    return 2 * StrictMath.atan(StrictMath.tan(horizontal / 2) / aspect);
  }
}
