package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import ogx.math.Vec3;
import org.junit.jupiter.api.Test;

class ExtremesTest {
  @Test
  void thereAreNoMoreExtremesThanPositions() {
    List<Vec3> extremes = Extremes.generate(Figures.tubes(), 100).subMeshes().get(0).extremes();

    // The first submesh draws two rings of the shared tube.
    assertEquals(8, extremes.size());
    assertEquals(8, extremes.stream().distinct().filter(point -> point.y() <= 1).count());
  }

  @Test
  void twoLieAtOppositeEnds() {
    List<Vec3> extremes = Extremes.generate(Figures.tubes(), 2).subMeshes().get(3).extremes();

    assertEquals(Math.sqrt(13), extremes.get(0).distance(extremes.get(1)), 1e-6);
  }

  @Test
  void zeroRemovesThem() {
    assertEquals(List.of(), Extremes.generate(Figures.tubes(), 0).subMeshes().get(1).extremes());
  }
}
