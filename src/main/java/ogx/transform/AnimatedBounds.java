package ogx.transform;

import java.util.Optional;
import ogx.animation.PosedBounds;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;

/**
 * Fits a mesh's bounds to its motion. Ogre culls by the bounds whatever is playing, so a character
 * that leaves them vanishes while it is still in view.
 */
public final class AnimatedBounds {
  private AnimatedBounds() {}

  /**
   * Returns the mesh with bounds that hold it at rest, in each of its poses, and at every moment of
   * each of its own animations and its skeleton's. Each animation counts alone, at full weight.
   */
  public static Mesh fit(Mesh mesh, Optional<Skeleton> skeleton) {
    return mesh.withBounds(new PosedBounds(mesh, skeleton).bounds());
  }
}
