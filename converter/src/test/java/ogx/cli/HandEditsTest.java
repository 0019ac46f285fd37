package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.xml.EditedXml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbered XML in each command, and the edits that go wrong without it. */
class HandEditsTest {
  private static final Path CASES = Path.of("testdata/cases");
  private static final Path TUBES = Path.of("testdata/modify/tubes.mesh.xml");
  private static final String DELETE_FIRST =
      "sed -i '/<submesh .*ogx:number=\"0\"/,/<\\/submesh>/d'";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "ogrehead.mesh, 1.100",
    "facial.mesh, 1.100",
    "facial.mesh, 1.41",
    "ogrehead.mesh, 2.1"
  })
  void deletingAnySubMeshGivesTheBytesOfModify(String name, String version) throws IOException {
    Path source = Path.of("../shared/corpus/ogre-binary/ogre", name);
    assumeTrue(Files.exists(source), "the corpus is not beside this checkout");
    Path mesh = folder.resolve(name);
    Cli.ok("convert", source, mesh, "--format-version", version);
    String numbered = Cli.ok("convert", mesh, "-", "--numbered").out();

    for (int index = 0; index < read(mesh).subMeshes().size(); index++) {
      var xml = new EditedXml(numbered);
      EditedXml.delete(xml.all("submeshes/submesh").get(index));
      Path edited = Files.writeString(folder.resolve("edited.mesh.xml"), xml.toString());
      Path modified = folder.resolve(index + ".mesh");
      Cli.ok("modify", mesh, modified, "--remove-submesh", index);

      assertArrayEquals(Files.readAllBytes(modified), Cli.ok("convert", edited, "-").bytes());
    }
  }

  @Test
  void stockOgreReadsUneditedNumberedXmlAsBefore() throws Exception {
    Path converter = Programs.require("OgreXMLConverter");
    Path plain = folder.resolve("plain.mesh.xml");
    // The converter refuses a material that two submeshes use.
    Cli.ok("modify", TUBES, plain, "--alone", "--set-material", "2=a", "--set-material", "4=b");
    Cli.ok("convert", plain, folder.resolve("numbered.mesh.xml"), "--numbered");

    Programs.run(folder, converter, "-q", "plain.mesh.xml");
    Programs.run(folder, converter, "-q", "numbered.mesh.xml");

    assertEquals(-1, Files.mismatch(folder.resolve("plain.mesh"), folder.resolve("numbered.mesh")));
  }

  @Test
  void aSubMeshDeletedFromPlainXmlWarnsThatItsNameHasMovedOn() {
    String said = Cli.ok("convert", CASES.resolve("deleted-submesh.mesh.xml"), "-").err();

    assertTrue(said.contains("`Body` may now name another submesh [shifted-indices]"), said);
    assertTrue(said.contains("ogx convert --numbered"), said);
  }

  @Test
  void aBlankMaterialIsFoundByItsSubMeshAndSetThereAlone() {
    Path mesh = folder.resolve("blank.mesh");
    Cli.ok("convert", CASES.resolve("blank-material.mesh.xml"), mesh);

    Cli.Result found = Cli.run("check", mesh);
    assertTrue((found.out() + found.err()).contains("submesh 1 names no material"), found.err());
    Cli.ok("modify", mesh, "--set-material", "1=Deck");
    assertEquals(List.of("BaseWhite", "Deck"), materials(mesh));
  }

  @Test
  void anEmptyUvCountMeansNoUvs() {
    Path mesh = folder.resolve("hat.mesh");

    assertEquals("", Cli.ok("convert", CASES.resolve("empty-uv-count.mesh.xml"), mesh).err());
    assertArrayEquals(new int[] {0, 1, 2}, read(mesh).subMeshes().get(0).indices().toArray());
    assertEquals(Optional.empty(), read(mesh).geometries().get(0).find(Semantic.TEXCOORD));
  }

  @Test
  void editNumbersABinary() throws IOException {
    Path mesh = folder.resolve("tubes.mesh");
    Cli.ok("convert", TUBES, mesh);

    edit(mesh, DELETE_FIRST);

    assertEquals(tubesWithoutTheFirst(), read(mesh));
  }

  @Test
  void editLendsNumbersToPlainXmlAndKeepsItsText() throws IOException {
    String text =
        Files.readString(TUBES)
            .replace("<submeshnames>", "<!-- in use --><submeshnames>")
            .replace("  ", "\t")
            .replace("\n", "\r\n");
    Path xml = Files.writeString(folder.resolve("tubes.mesh.xml"), text);

    edit(xml, "sed -i s/cloth/silk/");
    assertEquals(text.replace("cloth", "silk"), Files.readString(xml));
    edit(xml, "sed -i s/silk/cloth/");
    edit(xml, DELETE_FIRST);

    assertEquals(tubesWithoutTheFirst(), read(xml));
    String saved = Files.readString(xml);
    assertTrue(saved.contains("\r\n\t<!-- in use --><submeshnames>"), saved);
    assertFalse(saved.contains("number"), saved);
    assertEquals("", Cli.ok("convert", xml, "-").err());
  }

  @Test
  void anExportersSpellingOutlivesADeletion() throws IOException {
    String text =
        Files.readString(CASES.resolve("blank-material.mesh.xml"))
            .replace("x=\"2\"", "x=\"2.000\"");
    String names =
        "<submeshnames><submesh name=\"A\" index=\"0\"/><submesh name=\"B\" index=\"1\"/></submeshnames>";
    Path xml =
        Files.writeString(folder.resolve("a.mesh.xml"), text.replace("</mesh>", names + "</mesh>"));

    edit(xml, DELETE_FIRST);

    assertTrue(Files.readString(xml).contains("<vertex><position x=\"2.000\""));
    assertEquals(List.of(new SubMeshName(0, "B")), read(xml).subMeshNames());
  }

  @Test
  void aNumberedFileStaysNumbered() throws IOException {
    Path xml = numberedTubes("tubes.mesh.xml");
    Cli.ok("convert", "testdata/modify/tubes.skeleton.xml", folder.resolve("tubes.skeleton"));
    Files.writeString(folder.resolve("a.material"), "material cloth\n{\n}\n");
    String numbered = Files.readString(xml);

    Cli.ok("fmt", xml);
    assertEquals(numbered, Files.readString(xml));
    Cli.ok("diff", TUBES, xml);
    Cli.ok("rename", "material", "cloth", "silk", folder, "--write");
    assertEquals(numbered.replace("cloth", "silk"), Files.readString(xml));
    Cli.ok("modify", xml, "--rename-material", "silk=cloth");
    assertEquals(numbered, Files.readString(xml));
    edit(xml, DELETE_FIRST);
    assertTrue(Files.readString(xml).contains("ogx:next-submesh"));
    assertEquals(tubesWithoutTheFirst(), read(xml));
  }

  @Test
  void aDeletionByHandMergesWithAnotherEdit() throws IOException {
    Path base = numberedTubes("base.mesh.xml");
    Path deleted = Files.copy(base, folder.resolve("deleted.mesh.xml"));
    edit(deleted, DELETE_FIRST);
    Path renamed =
        Files.writeString(
            folder.resolve("renamed.mesh.xml"), Files.readString(base).replace("cloth", "silk"));
    Path first = folder.resolve("first.mesh.xml");
    Path second = folder.resolve("second.mesh.xml");

    Cli.ok("merge", base, deleted, renamed, "--out", first);
    Cli.ok("merge", base, renamed, deleted, "--out", second);

    assertEquals(Files.readString(deleted).replace("cloth", "silk"), Files.readString(first));
    assertTrue(Files.readString(second).contains("ogx:next-submesh"));
    Cli.ok("diff", first, second);
  }

  @Test
  void numbersCannotBePlain() {
    assertEquals(2, Cli.run("convert", TUBES, "-", "--numbered", "--plain").status());
  }

  private Path numberedTubes(String name) {
    Cli.ok("convert", TUBES, folder.resolve(name), "--numbered");
    return folder.resolve(name);
  }

  private Mesh tubesWithoutTheFirst() {
    Path expected = folder.resolve("expected/tubes.mesh");
    Cli.ok("modify", TUBES, expected, "--remove-submesh", "0", "--alone");
    return read(expected);
  }

  private static void edit(Path file, String editor) {
    Cli.Result result = Cli.runWith(new byte[0], Map.of("VISUAL", editor), "edit", file);
    assertEquals(0, result.status(), result.err());
    assertFalse(result.err().contains("warning"), result.err());
  }

  private static List<String> materials(Path file) {
    return read(file).subMeshes().stream().map(SubMesh::material).toList();
  }

  private static Mesh read(Path file) {
    try {
      return AssetFiles.readMesh(file, new Diagnostics()).orElseThrow();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
