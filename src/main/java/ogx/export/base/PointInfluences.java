package ogx.export.base;

/**
 * The bones that move each control point.
 *
 * @param bones {@link #MOST} for each control point
 * @param weights likewise, heaviest first and summing to 1; unused places hold 0
 */
public record PointInfluences(int[] bones, float[] weights) {
  /** What Ogre blends for one vertex. */
  public static final int MOST = 4;

  public static PointInfluences none(int pointCount) {
    return new PointInfluences(new int[MOST * pointCount], new float[MOST * pointCount]);
  }

  public int pointCount() {
    return bones.length / MOST;
  }

  /** Returns how many bones move a control point. */
  public int count(int point) {
    int count = 0;
    while (count < MOST && weights[MOST * point + count] > 0) {
      count++;
    }
    return count;
  }

  /** Adds a bone in its place by weight, and returns whether one had to give way. */
  public boolean add(int point, int bone, float weight) {
    int first = MOST * point;
    boolean full = weights[first + MOST - 1] > 0;
    int at = first + MOST;
    for (; at > first && weights[at - 1] < weight; at--) {
      if (at < first + MOST) {
        bones[at] = bones[at - 1];
        weights[at] = weights[at - 1];
      }
    }
    if (at < first + MOST) {
      bones[at] = bone;
      weights[at] = weight;
    }
    return full;
  }
}
