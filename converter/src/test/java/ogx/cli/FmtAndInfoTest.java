package ogx.cli;

import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.mesh.RandomMeshes;
import ogx.skeleton.RandomSkeletons;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FmtAndInfoTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  private static String everyFeature() {
    TextureUnit unit =
        TextureUnit.of("C:/old {wood}.png")
            .withTexCoordSet(1)
            .withScale(2, 2)
            .withScroll(1e-7f, 0)
            .withRotation(90)
            .withTransform(UvTransform.IDENTITY)
            .withAddressMode(TextureUnit.AddressMode.CLAMP, TextureUnit.AddressMode.WRAP)
            .withColourOp(TextureUnit.ColourOp.ADD);
    Pass pass =
        Pass.empty()
            .withDiffuse(new Colour(1, 0.5f, 0, 0.25f))
            .withSpecular(Colour.WHITE, 8)
            .withVertexColour(Pass.Term.AMBIENT)
            .withBlend(Blend.ALPHA_BLEND)
            .withAlphaRejection(Pass.Comparison.GREATER, 127)
            .withCulling(Pass.Culling.NONE)
            .withDepthWrite(false)
            .plus(unit)
            .plus(
                Statement.block("rtshader_system")
                    .plus(Statement.property("lighting_stage", "normal_map", "n.png")));
    return MaterialScript.of(
            List.of(Material.of("$a \"b\" } // c", pass), Material.of("Plain", Pass.empty())))
        .toString();
  }

  @Test
  void theEngineCompilesWhatTheWriterWritesAsItWasMeant() throws IOException, InterruptedException {
    Cli.Result seen =
        Programs.run(folder, Programs.engine(), media.text("a.material", everyFeature()));

    assertEquals(0, seen.status(), seen.out());
    assertTrue(
        seen.out().contains("C:/old {wood}.png")
            && seen.out().contains("} // c")
            && seen.out().contains("Plain"),
        seen.out());
  }

  @Test
  void whatOgxWritesIsAlreadyLaidOut() throws IOException {
    var random = new Random(1);
    for (int round = 0; round < 30; round++) {
      media.mesh(round + ".mesh.xml", RandomMeshes.mesh(random));
      media.skeleton(round + ".skeleton.xml", RandomSkeletons.skeleton(random));
    }
    media.text("a.material", everyFeature());

    assertEquals("", Cli.ok("fmt", "--check", folder).out());
    assertEquals(61, Cli.ok("info", "--json", folder).out().lines().count());
    assertEquals("", Cli.ok("info", folder).err());
    assertTrue(!Cli.run("check", folder, "--target", "jme").err().contains("internal-error"));
  }

  @Test
  void checkListsWhatFmtThenChanges() throws IOException {
    media.mesh("a.mesh.xml", triangles("M"));
    String tidy = media.read("a.mesh.xml");
    Path xml = media.text("a.mesh.xml", tidy.replace("  ", "\t").replace("/>", " />"));
    Path script = media.text("b.MATERIAL", "material M { } // caf\uDCE9");
    Map<Path, String> before = media.snapshot();

    Cli.Result result = Cli.run("fmt", "--check", folder);

    assertEquals(
        List.of(1, xml + "\n" + script + "\n", before),
        List.of(result.status(), result.out(), media.snapshot()));
    Cli.ok("fmt", folder);
    assertEquals(tidy, media.read("a.mesh.xml"));
    assertEquals("material M\n{\n} // caf\uDCE9\n", media.read("b.MATERIAL"));
  }

  @Test
  void filesWithErrorsAreLeftAlone() throws IOException {
    for (String name : List.of("unclosed-brace.material", "attribute-typo.mesh.xml")) {
      media.text(name, Files.readString(Path.of("testdata/cases", name)).replace("  ", "\t"));
    }
    Map<Path, String> before = media.snapshot();

    assertEquals(1, Cli.run("fmt", folder).status());
    assertEquals(before, media.snapshot());
  }

  @Test
  void fmtFiltersStandardInput() {
    assertEquals(
        "material M\n{\n}\n",
        Cli.runWith("material  M { }".getBytes(StandardCharsets.UTF_8), Map.of(), "fmt", "-")
            .out());
  }

  @Test
  void infoShowsResolvedValues() throws IOException {
    media.text(
        "lib/base.material",
        "abstract "
            + material("Base", "diffuse $tint; texture_unit { texture a.png; tex_coord_set 1 }"));
    Path script =
        media.text(
            "a.material",
            "import * from base.material\nmaterial M : Base { set $tint \"1 0.5 0\" }");

    assertEquals(
        script
            + ": script with 1 material\n\n  material  pass  diffuse    state  textures\n  M         0.0   1 0.5 0 1         a.png (set 1)\n",
        Cli.ok("info", script, "--resources", folder.resolve("lib")).out());
    String json = Cli.ok("info", "--json", script, "--resources", folder).out();
    assertTrue(
        json.contains("\"diffuse\":[1,0.5,0,1]")
            && json.contains("\"texture\":\"a.png\",\"tex_coord_set\":1"),
        json);
  }

  @Test
  void infoListsTheReceiverThatOgre14MakesOfAMaterialsStart() throws IOException {
    Path script =
        media.text(
            "a.material",
            "material M { technique { pass { shadow_receiver_vertex_program_ref V { } }\npass second { } } }");

    String json = Cli.ok("info", "--json", script).out();

    String copy = json.substring(json.indexOf("M/ReceiverFallback"));
    assertTrue(copy.contains("\"made_by_ogre_from\":\"M\"") && !copy.contains("second"), copy);
  }

  @Test
  void infoDescribesMeshesAndSkeletons() throws IOException {
    Path mesh = media.mesh("a.mesh", triangles("caf\uDCE9"));

    assertEquals(
        mesh
            + """
        : mesh, binary 1.100, little-endian
          vertices   3
          triangles  1
          bounds     0 0 0 to 1 1 0
          radius     1

          submesh  material  vertices  faces  attributes
          0        café      3         1      position uv0
        """,
        Cli.ok("info", mesh, "--encoding", "ISO-8859-1").out());
    String json = Cli.ok("info", "--json", "testdata/cases/bones-without-ids.skeleton.xml").out();
    assertTrue(
        json.contains("{\"name\":\"base\",\"parent\":null")
            && json.contains("{\"name\":\"tip\",\"parent\":0"),
        json);
  }
}
