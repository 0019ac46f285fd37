package ogx.scene.dotscene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacedEntityTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "qw='1' qx='0' qy='1' qz='0'",
        "w='0.70710678' x='0' y='0.70710678' z='0'",
        "axisX='0' axisY='1' axisZ='0' angle='1.57079633'",
        "angleX='0' angleY='90' angleZ='0'"
      })
  void aChildFollowsItsParentHoweverAQuarterTurnIsSpelt(String rotation) {
    String scene =
        """
        <scene formatVersion="1.1"><nodes><node name="Yard">
          <position x="0" y="5" z="0"/><rotation ROTATION/><scale x="2" y="2" z="2"/>
          <node name="Shed"><position x="1"/>
            <entity meshFile="shed.mesh" material="Wood">
              <subentities><subentity index="1" materialName="Tin"/></subentities>
            </entity>
          </node>
        </node></nodes></scene>
        """
            .replace("ROTATION", rotation);

    PlacedEntity shed =
        PlacedEntity.allIn(
                SceneDocument.read("a.scene", scene.getBytes(UTF_8), UTF_8, new Diagnostics())
                    .orElseThrow())
            .get(0);

    assertEquals(0, shed.world().translation().distance(0, 5, -2), 1e-6);
    assertEquals(List.of("Yard", "Shed"), shed.nodes());
    assertEquals("Shed", shed.name());
    assertEquals("Wood", shed.materialOf(0, "Own"));
    assertEquals("Tin", shed.materialOf(1, "Own"));
  }
}
