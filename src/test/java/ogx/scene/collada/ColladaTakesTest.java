package ogx.scene.collada;

import static ogx.scene.collada.Dae.SHOW;
import static ogx.scene.collada.Dae.TRIANGLE;
import static ogx.scene.collada.Dae.animation;
import static ogx.scene.collada.Dae.geometry;
import static ogx.scene.collada.Dae.scene;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import ogx.scene.Reading;
import ogx.scene.Take;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColladaTakesTest {
  private static final String NODE =
      "<node id='n'><translate sid='at'>0 0 0</translate><rotate sid='turn'>0 0 1 0</rotate>"
          + "<matrix sid='all'>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</matrix>%s</node>";

  @TempDir Path folder;

  private Reading read(String... animations) {
    return Dae.read(
        folder, geometry(TRIANGLE), scene(NODE.formatted(SHOW)), String.join("", animations));
  }

  @Test
  void eachKeySaysHowToGoOn() {
    Reading reading = read(animation("a", "n/at.Y", "0 1 2", "0 4 8", "STEP LINEAR LINEAR"));

    reading.assertCornerAt(0.9, "n", 0, 0, 0, 0);
    reading.assertCornerAt(1.5, "n", 0, 0, 6, 0);
    assertArrayEquals(new double[] {1}, reading.scene().takes().get(0).stepTimes());
  }

  @Test
  void bezierHandlesBendTimeToo() {
    // Half way along the curve, the time is (3 × 0.8 + 3 × 1 + 1) / 8 and the value 4.
    read(animation("a", "n/at.X", "0 1", "0 8", "BEZIER BEZIER", "0 0 1 8", "0.8 0 1 8"))
        .assertCornerAt(0.8, "n", 0, 4, 0, 0);
  }

  @Test
  void hermiteTangentsAreDerivatives() {
    // The basis function of the first tangent is 1/8 half way.
    read(animation("a", "n/at.X", "0 1", "0 0", "HERMITE HERMITE", "1 0 1 0", "1 8 1 0"))
        .assertCornerAt(0.5, "n", 0, 1, 0, 0);
  }

  @Test
  void anAngleMayRunThroughWholeTurns() {
    read(animation("a", "n/turn.ANGLE", "0 8", "0 720", "LINEAR"))
        .assertCornerAt(1, "n", 1, 0, 1, 0);
  }

  @Test
  void matricesTurnWithoutShrinking() {
    String keys = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1  0 -1 0 0 1 0 0 0 0 0 1 4 0 0 0 1";

    read(animation("a", "n/all", "0 1", keys, "LINEAR"))
        .assertCornerAt(0.5, "n", 1, Math.sqrt(0.5), Math.sqrt(0.5), 2);
    read(animation("a", "n/all(3)(1)", "0 1", "0 6", "LINEAR"))
        .assertCornerAt(0.5, "n", 0, 0, 3, 0);
  }

  @Test
  void animationsPlayTogetherUnlessTheyDriveTheSameThing() {
    String walk = animation("walk", "n/at.X", "0 1", "0 2", "LINEAR");

    read(walk, animation("b", "n/at.Y", "0 1", "0 4", "LINEAR"))
        .assertCornerAt(0.5, "n", 0, 1, 2, 0);
    assertEquals(
        List.of("walk", "run"),
        read(walk, animation("run", "n/at.X", "0 1", "0 4", "LINEAR")).scene().takes().stream()
            .map(Take::name)
            .toList());
  }

  @Test
  void aFileMayHoldOnlyAnimation() {
    Reading reading =
        Dae.read(
            folder, scene(NODE.formatted("")), animation("walk", "n/at.X", "0 1", "0 2", "LINEAR"));

    assertEquals(1, reading.scene().takes().get(0).sampler().apply(0.5).worlds().get(1).m30());
  }

  @Test
  void whatCannotBePlayedIsSaid() {
    read(animation("a", "n/visibility", "0 1", "0 1", "STEP")).only("scene-data-dropped");
    read(animation("a", "n/at.X", "1 0", "0 1", "LINEAR")).only("scene-data-dropped");
    read(animation("a", "n/at.X", "0 1", "0 1", "BSPLINE")).only("animation-approximated");
  }
}
