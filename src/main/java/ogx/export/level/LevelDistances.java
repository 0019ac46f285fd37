package ogx.export.level;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import ogx.export.level.DetailLevels.Coarser;

/**
 * Chooses where each level of detail starts.
 *
 * @param asked from level 1 on, in the output's units
 * @param unit the length of the scene's unit in the output
 */
public record LevelDistances(List<Double> asked, double unit) {
  /** Half the height of the view of Ogre's default camera, at a distance of 1. */
  private static final double HALF_VIEW = StrictMath.tan(Math.toRadians(22.5));

  /** The share of the screen's height at which level 1 starts if nothing else says. */
  private static final double FIRST_SHARE = 0.25;

  /**
   * Returns the distance of one level, which is twice the last where nothing gives a larger one.
   *
   * @param stated what the file says of each object in the level
   * @param radius of the finest level, as it stands in the output's world
   * @param last the distance of the level before, or 0
   */
  public float of(int number, List<Coarser> stated, double radius, float last) {
    double distance = 0;
    if (number <= asked.size()) {
      distance = asked.get(number - 1);
    } else if (asked.isEmpty()) {
      for (Coarser level : stated) {
        distance =
            Math.max(
                distance,
                level.screenShare() > 0
                    ? atShare(level.screenShare(), radius)
                    : level.distance() * unit);
      }
    }
    if ((float) distance > last && Float.isFinite((float) distance)) {
      return (float) distance;
    }
    return last > 0 ? 2 * last : (float) atShare(FIRST_SHARE, radius);
  }

  private static double atShare(double share, double radius) {
    double distance = radius / (share * HALF_VIEW);
    return distance > 0 && Float.isFinite((float) distance)
        ? BigDecimal.valueOf(distance).round(new MathContext(2)).doubleValue()
        : 1;
  }
}
