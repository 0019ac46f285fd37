package ogx.scene.collada;

import static ogx.scene.collada.Dae.POINTS;
import static ogx.scene.collada.Dae.geometry;
import static ogx.scene.collada.Dae.scene;
import static ogx.scene.collada.Dae.source;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import ogx.scene.Reading;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColladaEffectTest {
  @TempDir Path folder;

  /** The triangle has the UV sets 3 and 5, and the name {@code second} is bound to set 5. */
  private Reading read(String parameters, String shader, String overrides) {
    return Dae.read(
        folder,
        "<library_images><image id='i'><init_from>file:///C:/art/red%20oak.png</init_from></image></library_images>",
        "<library_effects><effect id='e'><profile_COMMON>"
            + parameters
            + "<technique>"
            + shader
            + "</technique></profile_COMMON></effect></library_effects>",
        "<library_materials><material id='Oak'><instance_effect url='#e'>"
            + overrides
            + "</instance_effect></material></library_materials>",
        geometry(
            source("uv", 2, "0 0 1 0 0 1")
                + "<triangles material='m'>"
                + POINTS
                + "<input semantic='TEXCOORD' source='#uv' set='3'/><input semantic='TEXCOORD' source='#uv' set='5'/><p>0 1 2</p></triangles>"),
        scene(
            "<node><instance_geometry url='#g'><bind_material><technique_common><instance_material symbol='m' target='#Oak'>"
                + "<bind_vertex_input semantic='second' input_set='5'/></instance_material></technique_common></bind_material></instance_geometry></node>"));
  }

  @Test
  void aMaterialOverridesTheParametersOfItsEffect() {
    Reading reading =
        read(
            "<newparam sid='tint'><float4>1 0 0 1</float4></newparam>",
            "<lambert><diffuse><param ref='tint'/></diffuse></lambert>",
            "<setparam ref='tint'><float4>0 0 1 1</float4></setparam>");

    assertEquals(new Vector3d(0, 0, 1), reading.material().diffuse);
  }

  @Test
  void aTextureIsFoundThroughItsSamplerAndUsesTheBoundSet() {
    SceneMaterial material =
        read(
                "<newparam sid='surface'><surface><init_from>i</init_from></surface></newparam>"
                    + "<newparam sid='sampler'><sampler2D><source>surface</source><wrap_s>MIRROR</wrap_s><wrap_t>CLAMP</wrap_t></sampler2D></newparam>",
                "<phong><diffuse><texture texture='sampler' texcoord='second'><extra><technique><repeatU>4</repeatU></technique></extra></texture></diffuse></phong>"
                    + "<extra><technique><double_sided>1</double_sided></technique></extra>",
                "")
            .material();
    TextureMap map = material.maps.get(0);

    assertEquals("C:/art/red oak.png", map.path);
    assertEquals(1, map.uvChannel);
    assertEquals(
        List.of(TextureMap.Wrap.MIRROR, TextureMap.Wrap.CLAMP), List.of(map.wrapU, map.wrapV));
    Reading.assertShows(map, 1, 1, 4, 1);
    assertTrue(material.twoSided);
  }

  @ParameterizedTest
  @CsvSource({
    "A_ONE, 0.5, 0.4",
    "A_ZERO, 0.5, 0.6",
    "RGB_ONE, 0.5, 0.1",
    "RGB_ZERO, 0.5, 0.9",
    "A_ONE, 0, 1"
  })
  void opacityFollowsItsModeButIsNeverZero(String mode, double amount, double opacity) {
    String shader =
        "<phong><transparent opaque='%s'><color>.2 .2 .2 .8</color></transparent><transparency><float>%s</float></transparency></phong>";

    assertEquals(opacity, read("", shader.formatted(mode, amount), "").material().opacity, 1e-6);
  }

  @Test
  void aConstantSurfaceShowsItsEmissionUnlit() {
    SceneMaterial material =
        read("", "<constant><emission><color>1 0 0 1</color></emission></constant>", "").material();

    assertTrue(material.unlit);
    assertEquals(new Vector3d(1, 0, 0), material.diffuse);
  }

  @Test
  void aMapWithoutASlotIsNamed() {
    assertEquals(
        List.of("map C:/art/red oak.png"),
        read("", "<phong><reflective><texture texture='i'/></reflective></phong>", "")
            .material()
            .unsupported);
  }
}
