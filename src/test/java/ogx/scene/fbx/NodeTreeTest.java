package ogx.scene.fbx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import ogx.scene.Axes;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NodeTreeTest {
  private static void assertMoves(String from, String to, SceneNode node) {
    assertArrayEquals(
        Fbx.numbers(to),
        Fbx.xyz(node.world().transformPosition(new Vector3d(Fbx.numbers(from)))),
        1e-12);
  }

  private static SceneNode only(String... properties) {
    return Fbx.clean(Fbx.file(Fbx.model(1, "A", properties))).nodes().get(0);
  }

  @Test
  void followsTheFormatsChainOfPivotsAndOffsets() {
    SceneNode node =
        only(
            "Lcl Translation=1,2,3",
            "RotationOffset=4,5,6",
            "RotationPivot=7,8,9",
            "PreRotation=10,0,0",
            "Lcl Rotation=0,20,0",
            "PostRotation=0,0,30",
            "ScalingOffset=3,1,2",
            "ScalingPivot=6,4,5",
            "Lcl Scaling=2,3,4");

    Matrix4d chain =
        new Matrix4d()
            .translate(1, 2, 3)
            .translate(4, 5, 6)
            .translate(7, 8, 9)
            .rotateX(Math.toRadians(10))
            .rotateY(Math.toRadians(20))
            .rotateZ(Math.toRadians(-30))
            .translate(-7, -8, -9)
            .translate(3, 1, 2)
            .translate(6, 4, 5)
            .scale(2, 3, 4)
            .translate(-6, -4, -5);
    assertTrue(chain.equals(node.world(), 1e-12));
  }

  @ParameterizedTest
  @CsvSource({"0, 3 2 -1", "1, 2 1 -3", "2, -2 1 3", "3, -1 3 2", "4, 1 -3 2", "5, 3 -2 1"})
  void turnsInTheStatedOrder(int order, String expected) {
    // A quarter turn about X takes (x, y, z) to (x, -z, y), about Y to (z, y, -x), about Z to (-y,
    // x, z).
    assertMoves("1 2 3", expected, only("RotationOrder=" + order, "Lcl Rotation=90,90,90"));
  }

  @ParameterizedTest
  @EnumSource
  void anglesComeBackFromAMatrix(RotationOrder order) {
    var random = new Random(3);
    for (int i = 0; i < 100; i++) {
      Matrix3d matrix =
          order.matrix(
              new Vector3d(
                  random.nextInt(24) * 15, random.nextInt(24) * 15, random.nextInt(24) * 15));
      assertTrue(matrix.equals(order.matrix(order.degrees(matrix)), 1e-9));
    }
  }

  @Test
  void preRotationCountsOnlyWhileRotationIsActive() {
    assertMoves("1 0 0", "0 1 0", only("RotationActive=1", "PreRotation=0,0,90"));
    assertMoves("1 0 0", "1 0 0", only("RotationActive=0", "PreRotation=0,0,90"));
  }

  @ParameterizedTest
  @CsvSource({"0, 2 2 0", "1, 2 3 0", "2, 2 1 0"})
  void aTurnedChildInheritsScaleByItsType(int type, String expected) {
    // The child's X lies along the parent's Y: it gets the X scale, the Y scale, or none.
    Scene scene =
        Fbx.clean(
            Fbx.file(
                Fbx.model(
                        2,
                        "Child",
                        "InheritType=" + type,
                        "Lcl Translation=1,0,0",
                        "Lcl Rotation=0,0,90")
                    + Fbx.model(1, "Parent", "Lcl Scaling=2,3,4"),
                "2 1"));

    assertEquals(0, scene.nodes().get(1).parent());
    assertMoves("1 0 0", expected, Fbx.node(scene, "Child"));
  }

  @Test
  void instancesShareAMeshButNotMaterialsOrGeometricTransforms() {
    Scene scene =
        Fbx.clean(
            Fbx.square(
                "",
                Fbx.object("Model", 3, "Copy", "Mesh", Fbx.properties("GeometricTranslation=5,0,0"))
                    + Fbx.model(4, "Child")
                    + Fbx.object("Material", 5, "Red", "", ""),
                "2 3",
                "4 3",
                "5 3"));

    Instance first = Fbx.node(scene, "Square").instances().get(0);
    Instance copy = Fbx.node(scene, "Copy").instances().get(0);
    assertSame(first.mesh(), copy.mesh());
    assertEquals(List.of(), first.materials());
    assertEquals("Red", copy.materials().get(0).name);
    assertEquals(5, copy.geometric().m30());
    assertMoves("0 0 0", "0 0 0", Fbx.node(scene, "Child"));
  }

  @Test
  void aTemplateSuppliesWhatAnObjectLeavesOut() {
    String definitions =
        "Definitions: { ObjectType: \"Model\" { PropertyTemplate: \"FbxNode\" {"
            + Fbx.properties("Lcl Scaling=2,2,2", "Lcl Translation=9,9,9")
            + "} } }";

    assertMoves(
        "1 1 1",
        "3 2 2",
        Fbx.clean(Fbx.file(Fbx.model(1, "A", "Lcl Translation=1,0,0")) + definitions)
            .nodes()
            .get(0));
  }

  @Test
  void readsAxesUnitAndFrameRate() {
    Scene scene =
        Fbx.clean(
            Fbx.file("")
                + "GlobalSettings: {"
                + Fbx.properties(
                    "UpAxis=2",
                    "FrontAxis=1",
                    "FrontAxisSign=-1",
                    "UnitScaleFactor=2.54",
                    "TimeMode=10")
                + "}");

    assertEquals(Axes.Z_UP, scene.axes());
    assertEquals(0.0254, scene.metresPerUnit(), 1e-15);
    assertEquals(25, scene.frameRate());
  }

  @Test
  void aLoopOfParentsIsAnError() {
    var fbx = new Fbx(Fbx.file(Fbx.model(1, "A") + Fbx.model(2, "B"), "1 2", "2 1"));

    assertTrue(fbx.scene.isEmpty());
    assertEquals("fbx-bad-hierarchy", fbx.codes().get(0));
  }

  @Test
  void leavesOutNurbsAndReadsEveryLevelOfDetail() {
    var fbx =
        new Fbx(
            Fbx.square(
                "",
                Fbx.object("Model", 3, "Far", "Mesh", "")
                    + Fbx.object("Model", 4, "Lod", "LodGroup", "")
                    + Fbx.object("Model", 5, "Vase", "NurbsSurface", ""),
                "2 3",
                "1 4",
                "3 4"));

    assertEquals(List.of("fbx-left-out"), fbx.codes());
    assertEquals(1, Fbx.node(fbx.scene.orElseThrow(), "Square").instances().size());
    assertEquals(1, Fbx.node(fbx.scene.orElseThrow(), "Far").instances().size());
  }
}
