package ogx.cli;

import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ogx.mesh.MeshStorage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaterialsDedupeTest {
  private static final String RED = "diffuse 1 0 0";
  private static final String GREEN = "diffuse 0 1 0";
  private static final String BLUE = "diffuse 0 0 1";

  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  private Cli.Result write(Object... options) {
    return Cli.run(
        Stream.concat(Stream.of("materials", "dedupe", folder, "--write"), Stream.of(options))
            .toArray());
  }

  private String engine(String mesh) throws IOException, InterruptedException {
    return Programs.run(folder, Programs.engine(), mesh).out();
  }

  private List<String> colours(String mesh) throws IOException, InterruptedException {
    String seen = engine(mesh).replace(" ", "");
    assertTrue(seen.contains("\"errors\":[]"), seen);
    return Pattern.compile("\"diffuse\":\\[([^\\]]*)")
        .matcher(seen)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  @Test
  void aFolderThatTheEngineRefusesLoadsWithTheMeantColours()
      throws IOException, InterruptedException {
    media.text("barn.material", material("Paint", RED) + material("Trim", BLUE));
    media.text(
        "shed.material",
        material("Paint", GREEN)
            + material("Trim", "diffuse 0.0 0.0 1.0 1")
            + material("Door : Paint", "ambient 0 0 0")
            + material("Sill : Trim", ""));
    media.text(
        "well.material",
        "import Paint from \"shed.material\"\n"
            + material("Rim : Paint", "")
            + material("BaseWhite", RED));
    media.mesh("barn.mesh", triangles("Paint", "Trim"));
    media.mesh("shed.mesh", triangles("Paint", "Trim", "Door", "Sill"));
    media.mesh("well.mesh", triangles("Rim", "BaseWhite"));
    assertTrue(engine("shed.mesh").contains("already exists"));

    assertEquals(0, write().status());

    assertEquals(List.of("1,0,0,1", "0,0,1,1"), colours("barn.mesh"));
    assertEquals(List.of("0,1,0,1", "0,0,1,1", "0,1,0,1", "0,0,1,1"), colours("shed.mesh"));
    assertEquals(List.of("0,1,0,1", "1,0,0,1"), colours("well.mesh"));
    assertEquals("nothing to change\n", write().out());
    Cli.ok("check", folder, "--strict");
  }

  @Test
  void withoutWriteItOnlyPrintsThePlan() throws IOException {
    media.text("a.material", material("M", RED));
    Path second = media.text("b.material", material("M", GREEN));
    Map<Path, String> before = media.snapshot();

    assertEquals(
        second + ":1:10: rename `M` to `M_2`\nthis would change 1 file; add --write to do so\n",
        Cli.ok("materials", "dedupe", folder).out());
    assertEquals(before, media.snapshot());
  }

  @Test
  void noOtherByteChanges() throws IOException {
    String rest =
        "// caf\uDCE9\r\n\r\n" + material("\"M\"", GREEN).replace("\n", "\r\n") + "\t// end";
    media.text("one/x.material", material("M", RED) + material("Same", BLUE));
    media.text("two/materials/x.material", "// first\n" + material("Same", BLUE) + rest);
    MeshStorage big = MeshStorage.DEFAULT.withByteOrder(ByteOrder.BIG_ENDIAN);
    media.mesh("two/models/b.mesh", triangles("M", "Same", "M").withStorage(big));
    media.mesh("two/models/b.mesh.xml", triangles("Same", "M"));
    String xml =
        "\uFEFF"
            + media
                .read("two/models/b.mesh.xml")
                .replace("\"M\"", " 'M'")
                .replace("<submeshes>", "<submeshes><!-- <submesh material='M'> -->")
                .replace("\n", "\r\n");
    media.text("two/models/b.mesh.xml", xml);

    assertEquals("", write().err());

    assertEquals(
        "// first\n" + rest.replace("\"M\"", "\"M_2\""), media.read("two/materials/x.material"));
    assertEquals(xml.replace(" 'M'", " 'M_2'"), media.read("two/models/b.mesh.xml"));
    media.mesh("expected.mesh", triangles("M_2", "Same", "M_2").withStorage(big));
    assertEquals(media.read("expected.mesh"), media.read("two/models/b.mesh"));
  }

  @Test
  void aMeshThatCouldMeanEitherIsLeft() throws IOException {
    media.text("a.material", material("M", RED));
    media.text("b.material", material("M", GREEN));
    media.mesh("c.mesh", triangles("M"));
    String before = media.read("c.mesh");

    assertTrue(write().err().contains("ambiguous-material"));
    assertEquals(before, media.read("c.mesh"));
    assertEquals(material("M_2", GREEN), media.read("b.material"));
  }

  @Test
  void aNewNameAvoidsThoseThatMeshesAlreadyUse() throws IOException {
    media.text("a.material", material("M", RED) + material("M", GREEN));
    media.mesh("c.mesh", triangles("M_2"));

    assertTrue(write().out().contains("to `M_3`"));
  }

  @Test
  void byContentMergesAndEveryKindOfFileFollows() throws IOException {
    String caster = "material Lit { technique { shadow_caster_material B } }\n";
    media.text(
        "a.material",
        material("A", RED)
            + material("B", "diffuse 1.0 0 0 1; lighting on")
            + caster
            + material("Smoke", BLUE)
            + material("Fog", BLUE));
    media.text(
        "fx.particle",
        "particle_system P\n{\n  material Smoke\n}\nparticle_system Q\n{\n  material Fog\n}\n");
    media.mesh("c.mesh", triangles("B"));
    assertEquals("nothing to change\n", write().out());

    assertEquals("", write("--by-content").err());

    assertFalse(media.read("fx.particle").contains("Fog"));

    assertEquals(
        material("A", RED) + caster.replace(" B ", " A ") + material("Smoke", BLUE),
        media.read("a.material"));
    assertTrue(
        Cli.ok("info", "--json", folder.resolve("c.mesh")).out().contains("\"material\":\"A\""));
  }

  @Test
  void aScriptWithErrorsAndItsNamesakesAreLeftWhileTheRestGoesOn() throws IOException {
    media.text("a.material", material("M", RED) + "material Open {\n");
    media.text("b.material", material("M", RED) + material("N", RED) + material("N", RED));

    Cli.Result result = write();

    assertEquals(1, result.status());
    assertTrue(
        result.err().contains("unclosed-brace") && result.err().contains("material-left"),
        result.err());
    assertEquals(material("M", RED) + material("N", RED), media.read("b.material"));
  }

  @Test
  void nothingIsRenamedWhileAMeshCannotBeRead() throws IOException {
    Map<Path, String> before = media.copyCase("dedupe-unreadable").snapshot();

    Cli.Result result = write();

    assertEquals(1, result.status());
    assertTrue(result.err().matches("(?s).*b.mesh.xml[^\n]*held-back.*"), result.err());
    assertEquals(before, media.snapshot());
  }

  @Test
  void aMaterialThatAMeshInAZipUsesStays() throws IOException {
    String other = media.copyCase("dedupe-zip").read("b/b.material");

    assertEquals(0, write("--by-content").status());

    assertEquals(other, media.read("b/b.material"));
  }

  @Test
  void ofTwoThatClashTheOneThatAZipNeedsKeepsItsName() throws IOException {
    media.copyCase("dedupe-zip").text("a/a.material", material("Other", GREEN));

    assertEquals(0, write().status());

    assertEquals(material("Other_2", GREEN), media.read("a/a.material"));
  }

  @Test
  void materialsWhoseImagesDifferAreNotMerged() throws IOException {
    String second = media.copyCase("dedupe-other-image").read("b/b.material");

    assertTrue(write("--by-content").err().contains("their images differ"));

    assertEquals(second.replace("Wood", "Wood_2"), media.read("b/b.material"));
  }

  @Test
  void aParticleSystemKeepsTheMaterialThatItHad() throws IOException {
    String system = media.copyCase("dedupe-particle").read("b/b.particle");

    assertEquals("", write().err());

    assertEquals(system.replace("Glow", "Glow_2"), media.read("b/b.particle"));
    assertTrue(media.read("b/b.material").contains("Glow_2"));
  }

  @Test
  void anEmptiedScriptIsDeletedUnlessItIsImported() throws IOException {
    for (String name : List.of("a", "b", "c")) {
      media.text(name + ".material", material("M", RED));
    }
    media.text("d.material", "import * from c.material\n" + material("N", BLUE));

    assertTrue(write().out().contains("b.material: delete the script"));

    assertFalse(Files.exists(folder.resolve("b.material")));
    assertEquals("", media.read("c.material"));
  }

  @Test
  void theGroupsOfAListAreKeptApart() throws IOException {
    media.text("a/a.material", material("M", RED));
    media.text("b/b.material", material("M", RED));
    Path list = media.text("resources.cfg", "[A]\nFileSystem=a\n[B]\nFileSystem=b\n");

    assertEquals("nothing to change\n", Cli.ok("materials", "dedupe", list).out());
  }

  @Test
  void aSymbolicLinkIsNoSecondDefinition() throws IOException {
    Files.createSymbolicLink(
        folder.resolve("b.material"), media.text("a.material", material("M", RED)));

    assertEquals("nothing to change\n", write().out());
  }
}
