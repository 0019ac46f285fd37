package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.image.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckShadingTest {
  @TempDir Path folder;

  private String findings(String target) {
    return Cli.run("check", folder, "--target", target).err();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          default | texture_unit { texture a.webp }                                  | cannot decode `a.webp`
          default | texture_unit { texture a.png };texture_unit { texture a.png PF_A8 } | one pixel format
          default | ambient vertexcolour;diffuse vertexcolour;scene_blend alpha_blend | ignores the vertices' alpha
          ogre14  | specular 1 0 0 0;rtshader_system { PBR texture a.png }           | ignores these factors
          ogre14  | ambient 1 0 0;diffuse 1 0 0;rtshader_system { PBR }              | applies twice
          ogre14  | diffuse 1 0 0;texture_unit { colour_op_ex modulate src_manual src_current 1 0 0 };rtshader_system { PBR } | applies twice
          ogre14  | diffuse 0 0 0;emissive 1 0 0;rtshader_system { PBR }             | which is black
          ogre14  | texture_unit { texture a.png;scale 2 2;rtshader_system { normal_map tangent_space } } | ignores `scale`
          jme     | alpha_rejection greater 128                                      | ignores `alpha_rejection`
          jme     | diffuse 1 0 0;diffuse vertexcolour                               | makes this white
          """)
  void aPassThatTheTargetShowsWronglyIsAWarning(String target, String pass, String words)
      throws IOException {
    Files.write(folder.resolve("a.png"), Pixels.WHITE.png());
    String lines = pass.replace("PBR", "lighting_stage metal_roughness").replace(';', '\n');
    Files.writeString(
        folder.resolve("a.material"), "material M { technique { pass {\n" + lines + "\n} } }\n");

    assertTrue(findings(target).contains(words), findings(target));
    assertFalse(Cli.run("check", folder).err().contains(words));
  }

  @Test
  void jmeNeedsNoPointsAndAScriptOfTheMeshsName() throws IOException {
    Cli.ok("export", "testdata/cases/points-and-quad.gltf", "--out-dir", folder);
    assertTrue(
        findings("jme").contains("error: jMonkeyEngine loads no model that has a `point_list`"));
    assertFalse(findings("jme").contains("looks for"));

    Files.move(folder.resolve("points-and-quad.material"), folder.resolve("other.material"));
    assertTrue(findings("jme").contains("only in points-and-quad.material"));
  }

  @Test
  void qtangentsNeedAVertexProgram() {
    Cli.ok("export", "testdata/cases/metal-factor-zero.gltf", "--out-dir", folder, "--qtangents");

    assertTrue(findings("default").contains("no shader of Ogre 1.x reads qtangents"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "ogre14"})
  void whatExportWritesPasses(String target) {
    Cli.ok(
        "export",
        "testdata/cases/metal-factor-zero.gltf",
        "testdata/cases/webp-image.glb",
        "--out-dir",
        folder,
        "--target",
        target);

    assertEquals("", findings(target));
  }
}
