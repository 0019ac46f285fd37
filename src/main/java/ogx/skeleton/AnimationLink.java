package ogx.skeleton;

/**
 * Borrows the animations of another skeleton, matching bones by handle.
 *
 * @param scale multiplies the borrowed translations
 */
public record AnimationLink(String skeletonFile, float scale) {}
