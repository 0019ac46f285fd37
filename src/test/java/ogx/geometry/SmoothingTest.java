package ogx.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class SmoothingTest {
  private static final float HALF = (float) Math.sqrt(0.5);
  private static final float THIRD = (float) Math.sqrt(1 / 3.0);

  /**
   * Three faces of a cube's corner at the origin, facing +Z, +X and +Y. The first is cut in two.
   */
  private static final Polygons CORNER =
      new Polygons(
          new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0},
          new int[] {0, 3, 6, 9, 12},
          new int[] {0, 1, 4, 0, 4, 2, 0, 2, 3, 0, 3, 1});

  private static void assertNormal(Smoothing smoothing, int corner, float... expected) {
    assertArrayEquals(
        expected, smoothing.normals(CORNER).select(new int[] {corner}).flatten(), 1e-6f);
  }

  @Test
  void facesThatShareABitThroughAThirdShareANormalWeightedByAngle() {
    assertNormal(
        Smoothing.byGroups(CORNER, new int[] {1, 1, 1 | 1 << 31, 1 << 31}), 0, THIRD, THIRD, THIRD);
  }

  @Test
  void groupZeroIsFlat() {
    Smoothing smoothing = Smoothing.byGroups(CORNER, new int[] {0, 0, 2, 2});
    assertNormal(smoothing, 0, 0, 0, 1);
    assertNormal(smoothing, 6, HALF, HALF, 0);
  }

  @Test
  void hardEdgesFenceOffAFace() {
    var hard = new BitSet();
    hard.set(9);
    hard.set(11);
    Smoothing smoothing = Smoothing.byHardEdges(CORNER, hard);
    assertNormal(smoothing, 9, 0, 1, 0);
    assertNormal(smoothing, 0, HALF, 0, HALF);
  }

  @Test
  void anEdgeAtExactlyTheAngleIsSmooth() {
    assertNormal(Smoothing.byAngle(CORNER, 89), 0, 0, 0, 1);
    assertNormal(Smoothing.byAngle(CORNER, 90), 0, THIRD, THIRD, THIRD);
  }

  @Test
  void theTipOfAConeWithManyFacesHasOneNormal() {
    int sides = 100_000;
    float[] positions = new float[9 * sides];
    for (int side = 0; side < sides; side++) {
      positions[9 * side + 2] = 1;
      for (int end = 0; end < 2; end++) {
        double angle = 2 * Math.PI * ((side + end) % sides) / sides;
        positions[9 * side + 3 + 3 * end] = (float) Math.cos(angle);
        positions[9 * side + 4 + 3 * end] = (float) Math.sin(angle);
      }
    }
    Polygons cone = Polygons.ofTriangles(Column.of(3, positions));
    Column normals = Smoothing.byAngle(cone, 30).normals(cone);

    assertEquals(1, normals.get(0, 2), 1e-4);
    assertEquals(sides + 1, RowWeld.of(List.of(Column.of(3, positions), normals)).vertexCount());
  }
}
