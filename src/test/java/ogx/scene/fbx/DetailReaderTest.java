package ogx.scene.fbx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Map;
import java.util.Objects;
import ogx.scene.NodeDetails;
import ogx.scene.SceneCamera;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class DetailReaderTest {
  private static NodeDetails read(String name, String subtype, String model, String attribute) {
    String objects =
        Fbx.object("Model", 1, name, subtype, model)
            + Fbx.object("NodeAttribute", 2, "", subtype, attribute)
            + Fbx.model(3, "Target", "Lcl Translation=0,0,9");
    return Fbx.node(Fbx.clean(Fbx.file(objects, "2 1", "3 1 LookAtProperty")), name).details();
  }

  @Test
  void readsTheArtistsPropertiesAndNotTheTools() {
    NodeDetails crate =
        read(
            "Crate",
            "Null",
            """
            Properties70: {
              P: "Visibility", "Visibility", "", "A",0
              P: "currentUVSet", "KString", "", "U", "map1"
              P: "MaxHandle", "int", "Integer", "UH",3
              P: "ammo", "Integer", "", "A+U",4,1,10
              P: "side", "Enum", "", "A+U",1, "Red~Blue"
              P: "UDP3DSMAX", "KString", "", "U", "mass = 2.5&cr;&lf;sound=wood hit&cr;&lf;solid"
            }""",
            "");

    assertEquals(
        Map.of("ammo", 4, "side", "Blue", "mass", 2.5, "sound", "wood hit", "solid", true),
        crate.properties);
    assertEquals(NodeDetails.Visibility.HIDDEN_WITH_CHILDREN, crate.visibility);
  }

  @Test
  void aCameraFacesItsTargetAndTurnsItsHorizontalAngle() {
    String lens =
        Fbx.properties(
            "ApertureMode=1",
            "FieldOfView=90",
            "AspectRatioMode=2",
            "AspectWidth=200",
            "AspectHeight=100");
    SceneCamera camera = Objects.requireNonNull(read("Eye", "Camera", "", lens).camera);

    assertEquals(new Vector3d(0, 0, 9), camera.aim().forward());
    assertEquals(2 * Math.atan(0.5), camera.height(), 1e-9);
    assertNull(read("Producer Top", "Camera", "", lens).camera);
  }

  @Test
  void readsTheThresholdsOfALodGroup() {
    NodeDetails group =
        read("Tree", "LodGroup", "", Fbx.properties("Thresholds|Level0=5", "Thresholds|Level1=18"));

    assertArrayEquals(new double[] {5, 18}, Objects.requireNonNull(group.lodGroup).thresholds());
  }
}
