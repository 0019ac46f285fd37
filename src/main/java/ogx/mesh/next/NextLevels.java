package ogx.mesh.next;

/** How Ogre-Next switches levels of detail. */
public final class NextLevels {
  /** What to say of a mesh whose levels switch by pixels. */
  public static final String ONE_STRATEGY =
      "the levels of detail switch by pixels, but Ogre-Next has one strategy for all meshes, which is distance by default";

  public static final String HINT =
      "generate levels by distance with `ogx modify --lod`, or set the application's default strategy";

  private NextLevels() {}

  /** Returns whether a strategy's values fall with distance, so that a v2 file has them negated. */
  public static boolean countsPixels(String strategy) {
    return strategy.contains("pixel_count") || strategy.equals("PixelCount");
  }
}
