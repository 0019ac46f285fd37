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
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertCommandTest {
  private static final Path CRATE = Path.of("testdata/crate.mesh.xml");
  private static final Path CASES = Path.of("testdata/cases");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "attribute-typo|20|`yy`|did you mean `y`?",
        "index-out-of-range|7|vertex 4|0..3",
        "decimal-comma|15|1,75|did you mean `1.75`?"
      })
  void aMistakeIsAnErrorAtItsLineAndLeavesNoOutput(
      String name, int line, String found, String hint) {
    Cli.Result result =
        Cli.run("convert", CASES.resolve(name + ".mesh.xml"), folder.resolve("a.mesh"));

    assertEquals(1, result.status());
    assertTrue(
        result.err().contains(name + ".mesh.xml:" + line + ":")
            && result.err().contains(found)
            && result.err().contains(hint),
        result.err());
    assertEquals(0, folder.toFile().list().length);
  }

  @Test
  void aStaleCountIsAWarningAndBothFacesAreKept() throws IOException {
    String said = compile("stale-face-count").err();

    assertTrue(said.contains(":5:7: warning: `count` is 1, but there are 2 faces"), said);
    assertEquals(6, compiled().subMeshes().get(0).indices().size());
  }

  @Test
  void twoSubmeshesMayShareAMaterial() throws IOException {
    assertEquals("", compile("same-material-twice").err());
    assertEquals(
        List.of("Panel", "Panel"), compiled().subMeshes().stream().map(SubMesh::material).toList());
  }

  @Test
  void aMissingSkeletonLeavesLinkAndWeightsIntact() throws IOException {
    compile("missing-skeleton");

    assertEquals("not-here.skeleton", compiled().skeletonLink().orElseThrow());
    assertEquals(
        Files.readString(CASES.resolve("missing-skeleton.mesh.xml"))
                .split("<vertexboneassignment")
                .length
            - 1,
        compiled().weightsOf(compiled().subMeshes().get(0)).size());
  }

  @Test
  void bonesWithoutIdsAreNumberedInOrderAndWrittenWithThem() {
    Cli.ok(
        "convert", CASES.resolve("bones-without-ids.skeleton.xml"), folder.resolve("a.skeleton"));

    String xml = Cli.ok("convert", folder.resolve("a.skeleton"), "-").out();

    assertTrue(
        xml.contains("<bone id=\"0\" name=\"base\">")
            && xml.contains("<bone id=\"1\" name=\"tip\">"),
        xml);
  }

  @Test
  void theOutputLiesBesideTheInputWhateverTheLetterCase() throws IOException {
    Cli.ok("convert", Files.copy(CRATE, folder.resolve("Crate.MESH.XML")));
    Files.delete(folder.resolve("Crate.MESH.XML"));
    Cli.ok("convert", folder.resolve("Crate.MESH"));

    assertTrue(Files.readString(folder.resolve("Crate.MESH.xml")).contains("<mesh>"));
  }

  @Test
  void pipesTakeTheKindFromTheContent() throws IOException {
    byte[] binary = Cli.runWith(Files.readAllBytes(CRATE), Map.of(), "convert", "-").bytes();
    byte[] xml = Cli.runWith(binary, Map.of(), "convert", "-", "-").bytes();

    assertArrayEquals(binary, Cli.runWith(xml, Map.of(), "convert", "-").bytes());
    assertEquals(0x10, binary[1]);
  }

  @Test
  void aBatchKeepsFoldersAndOutlivesABadFile() throws IOException {
    Path in = Files.createDirectories(folder.resolve("in/sub"));
    Files.copy(CRATE, in.resolve("good.mesh.xml"));
    Files.writeString(in.resolve("bad.mesh"), "version https://git-lfs.example/spec/v1\n");

    Cli.Result result =
        Cli.run("convert", folder.resolve("in"), "--out-dir", folder.resolve("out"));

    assertEquals(1, result.status());
    assertTrue(result.err().contains("Git LFS pointer"), result.err());
    assertEquals("converted 1 of 2 files; 1 failed\n", result.out());
    assertEquals(List.of("good.mesh"), List.of(folder.resolve("out/sub").toFile().list()));
  }

  @Test
  void noOutputReplacesAnInputOrAnotherOutput() throws IOException {
    Path xml = Files.copy(CRATE, folder.resolve("crate.mesh.xml"));
    Path binary =
        Files.write(
            folder.resolve("crate.mesh"),
            Cli.ok("convert", CASES.resolve("reorder-before.mesh.xml"), "-").bytes());
    byte[] before = Files.readAllBytes(binary);

    assertTrue(Cli.run("convert", folder, "--out-dir", folder).err().contains("output-clash"));
    assertTrue(
        Cli.run("convert", xml, CRATE, "--out-dir", folder.resolve("out"))
            .err()
            .contains("is also that of " + xml));

    assertArrayEquals(before, Files.readAllBytes(binary));
    assertEquals(Files.readString(CRATE), Files.readString(xml));
  }

  @Test
  void twoFilesOfOneKindAreNotTakenForInputAndOutput() throws IOException {
    // What a shell makes of `ogx convert *.mesh.xml`.
    Path second =
        Files.copy(CASES.resolve("reorder-before.mesh.xml"), folder.resolve("b.mesh.xml"));

    Cli.Result result = Cli.run("convert", CRATE, second);

    assertTrue(result.err().contains("output-clash"), result.err());
    assertEquals(
        Files.readString(CASES.resolve("reorder-before.mesh.xml")), Files.readString(second));
  }

  @Test
  void troubleWithFilesIsSaidWithoutAStackTrace() {
    assertEquals(
        "absent.mesh: error: cannot read it: no such file or folder [cannot-read]\n",
        Cli.run("convert", "absent.mesh").err());
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Cli.Result full = Cli.run("convert", CRATE, "/dev/full");

    assertEquals(1, full.status());
    assertTrue(full.err().contains("cannot-write"), full.err());
    assertFalse(full.err().contains("Exception"));
  }

  @Test
  void wrongUsageExitsWithTwo() {
    assertEquals(2, Cli.run("convert").status());
    assertEquals(2, Cli.run("convert", CRATE, "--format-version", "3.0").status());
    assertTrue(Cli.run("convret").err().contains("did you mean `convert`?"));
  }

  private Cli.Result compile(String name) {
    return Cli.ok("convert", CASES.resolve(name + ".mesh.xml"), folder.resolve("a.mesh"));
  }

  private Mesh compiled() throws IOException {
    return AssetFiles.readMesh(folder.resolve("a.mesh"), new Diagnostics()).orElseThrow();
  }
}
