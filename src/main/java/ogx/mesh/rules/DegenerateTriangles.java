package ogx.mesh.rules;

import java.util.BitSet;
import java.util.function.IntPredicate;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;

/** Finds the triangles that have no area. */
public final class DegenerateTriangles {
  private DegenerateTriangles() {}

  /**
   * Flags the triangles that use a vertex twice, or whose corners lie on one line.
   *
   * @param corners three for each triangle
   * @param staysFlat says of a flat triangle's number whether no animation can open it
   */
  public static BitSet in(Geometry geometry, int[] corners, IntPredicate staysFlat) {
    var empty = new BitSet();
    Attribute positions =
        geometry
            .find(Semantic.POSITION)
            .filter(column -> column.type().components() >= 3)
            .orElse(null);
    for (int at = 0; positions != null && at + 2 < corners.length; at += 3) {
      int a = corners[at];
      int b = corners[at + 1];
      int c = corners[at + 2];
      if (a == b || b == c || a == c || (isFlat(positions, a, b, c) && staysFlat.test(at / 3))) {
        empty.set(at / 3);
      }
    }
    return empty;
  }

  private static boolean isFlat(Attribute positions, int a, int b, int c) {
    for (int u = 0; u < 3; u++) {
      int v = (u + 1) % 3;
      double au = positions.getDouble(a, u);
      double av = positions.getDouble(a, v);
      if ((positions.getDouble(b, u) - au) * (positions.getDouble(c, v) - av)
          != (positions.getDouble(b, v) - av) * (positions.getDouble(c, u) - au)) {
        return false;
      }
    }
    return true;
  }
}
