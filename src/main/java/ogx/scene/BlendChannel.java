package ogx.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One slider of a blend shape.
 *
 * @param shapes by growing full weight; all but the last are in-betweens
 */
public record BlendChannel(String name, List<Shape> shapes) {
  /**
   * A target shape.
   *
   * @param fullWeight the channel's weight at which this shape applies alone, usually 1
   * @param offsets three numbers for each of {@code controlPoints}
   * @param normalOffsets likewise, where the file has them
   */
  public record Shape(
      String name,
      double fullWeight,
      int[] controlPoints,
      double[] offsets,
      double @Nullable [] normalOffsets) {}
}
