package ogx.scene;

import java.util.List;
import ogx.io.DoubleList;
import ogx.io.IntList;
import org.jspecify.annotations.Nullable;

/** Makes blend channels for formats that store an offset for every control point. */
public final class MorphTargets {
  private MorphTargets() {}

  /** Returns a channel of one shape, which lists only the control points that change. */
  public static BlendChannel channel(
      String name, double[] offsets, double @Nullable [] normalOffsets) {
    var points = new IntList();
    var moves = new DoubleList();
    var turns = new DoubleList();
    for (int point = 0; point < offsets.length / 3; point++) {
      if (changes(offsets, point) || (normalOffsets != null && changes(normalOffsets, point))) {
        points.add(point);
        for (int at = 3 * point; at < 3 * point + 3; at++) {
          moves.add(offsets[at]);
          turns.add(normalOffsets == null ? 0 : normalOffsets[at]);
        }
      }
    }
    return new BlendChannel(
        name,
        List.of(
            new BlendChannel.Shape(
                name,
                1,
                points.toArray(),
                moves.toArray(),
                normalOffsets == null ? null : turns.toArray())));
  }

  private static boolean changes(double[] offsets, int point) {
    return offsets[3 * point] != 0 || offsets[3 * point + 1] != 0 || offsets[3 * point + 2] != 0;
  }
}
