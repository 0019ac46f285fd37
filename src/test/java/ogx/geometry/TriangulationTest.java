package ogx.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriangulationTest {
  private static int[] cut(double... outline) {
    int count = outline.length / 2;
    double[] points = new double[3 * count];
    for (int i = 0; i < count; i++) {
      points[3 * i] = outline[2 * i];
      points[3 * i + 1] = outline[2 * i + 1];
    }
    return Triangulation.of(
        new Polygons(points, new int[] {0, count}, Column.sequence(count)),
        face -> fail("tangled"));
  }

  /** Triangles that all turn the polygon's way and add up to its area cover it exactly. */
  private static void assertCovers(double... outline) {
    int count = outline.length / 2;
    double area = 0;
    for (int i = 1; i + 1 < count; i++) {
      area += Triangulation.turn(outline, 0, i, i + 1);
    }
    int[] triangles = cut(outline);
    double sum = 0;
    for (int at = 0; at < triangles.length; at += 3) {
      double part =
          Triangulation.turn(outline, triangles[at], triangles[at + 1], triangles[at + 2]);
      assertTrue(part * area > 0, "triangle " + at / 3 + " is turned over or empty");
      sum += part;
    }
    assertEquals(3 * (count - 2), triangles.length);
    assertEquals(area, sum, 1e-9 * Math.abs(area));
  }

  @Test
  void aConvexPolygonIsAFan() {
    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3, 0, 3, 4}, cut(0, 0, 2, 0, 3, 1, 1, 3, -1, 1));
  }

  @Test
  void aDartIsCutThroughItsNotch() {
    assertCovers(0, 0, 2, 1, 4, 0, 2, 3);
    assertCovers(2, 1, 4, 0, 2, 3, 0, 0);
  }

  @Test
  void aClockwiseOutlineKeepsItsWinding() {
    assertCovers(0, 2, 1, 2, 1, 1, 2, 1, 2, 0, 0, 0);
  }

  @Test
  void cornersAlongAStraightEdgeStayInUse() {
    assertCovers(0, 0, 1, 0, 2, 0, 2, 2, 0, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 60, 600, 30_000})
  void randomStarsAreCovered(int count) {
    var random = new Random(count);
    double[] outline = new double[2 * count];
    for (int i = 0; i < count; i++) {
      double radius = 0.1 + random.nextDouble();
      outline[2 * i] = radius * Math.cos(2 * Math.PI * i / count);
      outline[2 * i + 1] = radius * Math.sin(2 * Math.PI * i / count);
    }
    assertCovers(outline);
  }

  @Test
  void aHugeSkylineWithLevelAndUprightEdgesIsCovered() {
    var random = new Random(1);
    int columns = 5000;
    double[] outline = new double[8 * columns];
    for (int i = 0; i < 2 * columns; i++) {
      int sign = i < columns ? 1 : -1;
      int x = i < columns ? i : 2 * columns - i;
      int y = -sign * (1 + i % 2 + 2 * random.nextInt(3));
      System.arraycopy(new double[] {x, y, x + sign, y}, 0, outline, 4 * i, 4);
    }
    assertCovers(outline);
  }
}
