package ogx.binary.chunk;

import java.util.List;
import java.util.stream.Stream;
import ogx.math.Vec3;
import ogx.mesh.Bounds;
import ogx.mesh.next.NextLevels;

/** The bounds and the switching values of levels of detail, which v2 stores otherwise than v1. */
final class V2Numbers {
  /** The centre, the half size and the radius. */
  static final int BOX_SIZE = 7;

  private V2Numbers() {}

  /** Returns the bits of the seven numbers that a file has for some bounds. */
  static List<Integer> box(Bounds bounds) {
    Vec3 min = bounds.min();
    Vec3 max = bounds.max();
    return Stream.of(
            (max.x() + min.x()) / 2,
            (max.y() + min.y()) / 2,
            (max.z() + min.z()) / 2,
            (max.x() - min.x()) / 2,
            (max.y() - min.y()) / 2,
            (max.z() - min.z()) / 2,
            bounds.radius())
        .map(Float::floatToRawIntBits)
        .toList();
  }

  /** Undoes {@link #box}, to within rounding. */
  static Bounds bounds(List<Integer> box) {
    List<Float> n = box.stream().map(Float::intBitsToFloat).toList();
    return new Bounds(
        new Vec3(n.get(0) - n.get(3), n.get(1) - n.get(4), n.get(2) - n.get(5)),
        new Vec3(n.get(0) + n.get(3), n.get(1) + n.get(4), n.get(2) + n.get(5)),
        n.get(6));
  }

  /**
   * Turns a level's value into the stored one, or back. The engine wants rising values, so it
   * negates numbers of pixels, which fall with distance.
   */
  static float compared(String strategy, float value) {
    return NextLevels.countsPixels(strategy) ? -value : value;
  }

  /** Returns the stored value of the full mesh, which is below that of every level. */
  static float base(String strategy) {
    return NextLevels.countsPixels(strategy) ? -Float.MAX_VALUE : 0;
  }
}
