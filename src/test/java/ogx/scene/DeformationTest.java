package ogx.scene;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeformationTest {
  private static final double HALF_ROOT = Math.sqrt(0.5);

  private final SceneMesh triangle =
      new SceneMesh(
          "", new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 3}, new int[] {0, 1, 2});

  private static Frame frame(Matrix4dc... worlds) {
    return new Frame(List.of(worlds), new IdentityHashMap<>());
  }

  private static Layer everywhere(double... value) {
    return new Layer(value.length, value, new int[3]);
  }

  /** Lifts the second control point by 1. */
  private static BlendChannel.Shape lift(double fullWeight) {
    return new BlendChannel.Shape("", fullWeight, new int[] {1}, new double[] {0, 0, 1}, null);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0, 0",
    "0.25, 0, 0.5, 0",
    "0.5, 0, 1, 0",
    "0.75, 0, 0.5, 0.5",
    "1.5, 0, -1, 2",
    "-0.5, 0.5, 0, 0",
    "-2, 2, 0, 0"
  })
  void aChannelsWeightIsSharedByTheShapesOnEitherSide(
      double weight, double negative, double half, double full) {
    var channel = new BlendChannel("", List.of(lift(-1), lift(0.5), lift(1)));

    assertArrayEquals(
        new double[] {negative, half, full}, Deformation.shapeWeights(channel, weight), 1e-12);
  }

  @ParameterizedTest
  @CsvSource({"false, 0.5", "true, 0.7071067811865476"})
  void dualQuaternionsKeepThePointsDistanceWhereLinearSkinningShrinksIt(
      boolean dualQuaternion, double expected) {
    var still = new Skin.Cluster(0, new Matrix4d(), new int[] {1}, new double[] {2});
    var turned = new Skin.Cluster(1, new Matrix4d(), new int[] {1}, new double[] {2});
    var instance =
        new Instance(
            triangle,
            new Matrix4d(),
            List.of(),
            new Skin(List.of(still, turned), dualQuaternion),
            new double[0]);
    Matrix4d raised = new Matrix4d().translate(0, 0, 3);

    double[] points =
        Deformation.of(instance, 0, frame(raised, new Matrix4d(raised).rotateZ(Math.PI / 2)))
            .controlPoints();

    assertArrayEquals(new double[] {0, 0, 3, expected, expected, 3, 0, 1, 3}, points, 1e-7);
  }

  @Test
  void aMirroringScaleBendsNormalsByItsInverseAndFlipsHandedness() {
    Deformation mirrored =
        Deformation.of(
            Instance.rigid(triangle, new Matrix4d(), List.of()),
            0,
            frame(new Matrix4d().scale(-4, 3, 1)));

    assertTrue(mirrored.mirrors());
    assertArrayEquals(
        new double[] {-0.6, 0.8, 0},
        Arrays.copyOf(mirrored.normals(everywhere(HALF_ROOT, HALF_ROOT, 0)).values(), 3),
        1e-12);
    assertArrayEquals(
        new double[] {-1, 0, 0, -1},
        Arrays.copyOf(mirrored.tangents(everywhere(1, 0, 0, 1)).values(), 4),
        1e-12);
  }

  @Test
  void normalsTurnWithTheFacesThatAShapeMoves() {
    triangle.blendChannels.add(new BlendChannel("", List.of(lift(1))));
    var instance = new Instance(triangle, new Matrix4d(), List.of(), null, new double[] {1});

    Layer normals = Deformation.of(instance, 0, frame(new Matrix4d())).normals(everywhere(0, 0, 1));

    assertEquals(-HALF_ROOT, normals.get(2, 0), 1e-12);
    assertEquals(HALF_ROOT, normals.get(2, 2), 1e-12);
  }
}
