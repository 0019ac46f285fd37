package ogx.scene.collada;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Objects;
import ogx.scene.NodeDetails;
import ogx.scene.SceneCamera;
import ogx.scene.SceneLight;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColladaDetailsTest {
  @Test
  void readsASpotLightAndACamera(@TempDir Path folder) {
    NodeDetails details =
        Dae.read(
                folder,
                """
                <library_lights><light id='l'><technique_common><spot><color>4 2 0</color>
                  <quadratic_attenuation>0.25</quadratic_attenuation><falloff_angle>60</falloff_angle>
                </spot></technique_common></light></library_lights>
                <library_cameras><camera id='c'><optics><technique_common><perspective>
                  <xfov>90</xfov><aspect_ratio>2</aspect_ratio><znear>1</znear><zfar>50</zfar>
                </perspective></technique_common></optics></camera></library_cameras>""",
                Dae.scene(
                    "<node id='n'><instance_light url='#l'/><instance_camera url='#c'/></node>"))
            .scene()
            .nodes()
            .get(1)
            .details();
    SceneLight light = Objects.requireNonNull(details.light);
    SceneCamera camera = Objects.requireNonNull(details.camera);

    assertEquals(new Vector3d(1, 0.5, 0), light.colour);
    assertEquals(4, light.power);
    assertEquals(2, light.reference);
    assertEquals(Math.PI / 3, light.outerAngle, 1e-9);
    assertEquals(2 * Math.atan(0.5), camera.height(), 1e-9);
    assertEquals(50, camera.far());
  }
}
