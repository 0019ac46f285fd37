package ogx.scene.fbx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import ogx.scene.BlendChannel;
import ogx.scene.Deformation;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import org.junit.jupiter.api.Test;

class DeformerTest {
  private static final String ONE_LEFT = "1,0,0,0, 0,1,0,0, 0,0,1,0, -1,0,0,1";

  /** A bone that was bound at (1, 0, 0) and has since turned a quarter about Z. */
  private static String skinned(String cluster) {
    return Fbx.square(
        "",
        Fbx.model(3, "Bone", "Lcl Translation=1,0,0", "Lcl Rotation=0,0,90")
            + Fbx.object("Deformer", 4, "", "Skin", "")
            + Fbx.object("Deformer", 5, "", "Cluster", cluster),
        "4 2",
        "5 4",
        "3 5");
  }

  private static double[] saved(Scene scene) {
    return Deformation.of(Fbx.instance(scene), 0, Frame.saved(scene)).controlPoints();
  }

  private static String shape(int id, String offsets) {
    return Fbx.object(
        "Geometry",
        id,
        "S" + id,
        "Shape",
        Fbx.array("Indexes", "0,1") + Fbx.array("Vertices", offsets));
  }

  @Test
  void weightedPointsFollowTheirBoneAndTheOthersStay() {
    String weights = Fbx.array("Indexes", "2") + Fbx.array("Weights", "0.5");
    double[] expected = Fbx.numbers("0 0 0  1 0 0  0 0 0  0 1 0");

    assertArrayEquals(
        expected, saved(Fbx.clean(skinned(weights + Fbx.array("Transform", ONE_LEFT)))), 1e-12);
    assertArrayEquals(
        expected,
        saved(
            Fbx.clean(skinned(weights + Fbx.array("TransformLink", ONE_LEFT.replace("-1", "1"))))),
        1e-12);
  }

  @Test
  void aWeightForAMissingPointIsReported() {
    var fbx =
        new Fbx(
            skinned(
                Fbx.array("Indexes", "2,9")
                    + Fbx.array("Weights", "1,1")
                    + Fbx.array("Transform", ONE_LEFT)));

    assertEquals(List.of("fbx-bad-deformer"), fbx.codes());
    assertArrayEquals(
        new int[] {2},
        Fbx.instance(fbx.scene.orElseThrow()).skin().clusters().get(0).controlPoints());
  }

  @Test
  void inBetweensAreSortedByTheirWeight() {
    String channel =
        Fbx.object(
            "Deformer",
            4,
            "face.smile",
            "BlendShapeChannel",
            "DeformPercent: 75\n" + Fbx.array("FullWeights", "100,50"));
    Scene scene =
        Fbx.clean(
            Fbx.square(
                "",
                Fbx.object("Deformer", 3, "face", "BlendShape", "")
                    + channel
                    + shape(5, "0,0,10, 0,0,0")
                    + shape(6, "0,0,2, 0,0,0"),
                "3 2",
                "4 3",
                "5 4",
                "6 4"));

    BlendChannel smile = Fbx.instance(scene).mesh().blendChannels.get(0);
    assertEquals("smile", smile.name());
    assertEquals(
        List.of("S6", "S5"), smile.shapes().stream().map(BlendChannel.Shape::name).toList());
    assertEquals(6, saved(scene)[2]);
  }

  @Test
  void blendersWeightsScaleEachPointOfAShape() {
    String channel =
        Fbx.object("Deformer", 4, "Key", "BlendShapeChannel", Fbx.array("FullWeights", "50,100"));
    Instance instance =
        Fbx.instance(
            Fbx.clean(
                Fbx.square(
                    "",
                    Fbx.object("Deformer", 3, "", "BlendShape", "")
                        + channel
                        + shape(5, "0,0,4, 0,0,4"),
                    "3 2",
                    "4 3",
                    "5 4")));

    BlendChannel.Shape shape = instance.mesh().blendChannels.get(0).shapes().get(0);
    assertEquals(1, shape.fullWeight());
    assertArrayEquals(Fbx.numbers("0 0 2 0 0 4"), shape.offsets());
  }
}
