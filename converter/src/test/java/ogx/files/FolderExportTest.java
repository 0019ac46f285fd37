package ogx.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export's output folder holds other scenes' files, and what people made of them. */
class FolderExportTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
  private static final String QUAD =
      "v 0 0 0\nv 5 0 0\nv 5 5 0\nv 0 5 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n";

  @TempDir Path work;
  @TempDir Path out;

  @Test
  void twoScenesWithOneImageNameKeepTheirOwnImages() throws IOException {
    Path a = Path.of("testdata/cases/projects/one-image-name/A/A.obj");
    Path b = Path.of("testdata/cases/projects/one-image-name/B/B.obj");
    export(a);
    export(b);

    assertEquals(-1, Files.mismatch(a.resolveSibling("diffuse.png"), out.resolve("diffuse.png")));
    assertEquals(-1, Files.mismatch(b.resolveSibling("diffuse.png"), out.resolve("diffuse_2.png")));
    assertTrue(read("A.material").matches("(?s)material A\n.*texture diffuse.png\n.*"));
    assertTrue(read("B.material").matches("(?s)material B\n.*texture diffuse_2.png\n.*"));
    Map<String, String> before = files();
    export(b);
    export(a);
    export(b, a);
    assertEquals(before, files());
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "ogre14", "ogre1.7", "jme"})
  void scenesThatShareEverythingSettleAtOnce(String target) throws IOException {
    Path crate = Path.of("testdata/crate.fbx");
    Path twin = Files.copy(crate, work.resolve("twin.fbx"));
    for (String image : List.of("crate_sign.png", "crate_wood.png")) {
      Files.copy(crate.resolveSibling(image), work.resolve(image));
    }
    export(crate, "--target", target);
    export(twin, "--target", target);
    Map<String, String> before = files();

    export(crate, "--target", target);
    export(twin, crate, "--target", target);

    assertEquals(before, files());
    assertEquals(8, before.size(), before.keySet()::toString);
    assertEquals(target.equals("jme"), read("twin.material").contains("material Boards"));
    Cli.ok("fmt", "--check", out);
  }

  @Test
  void aScenesOwnImageAndMaterialAreUpdatedInPlace() throws IOException {
    export(scene("a", "Wood", "1 0 0", "old"));
    Set<String> names = files().keySet();

    assertEquals("", export(scene("a", "Wood", "0 1 0", "new")));
    assertEquals(names, files().keySet());
    assertEquals("new", read("map.dds"));
    assertTrue(read("a.material").startsWith("material Wood\n"));
  }

  @Test
  void whatAnotherMeshUsesIsNeitherChangedNorDropped() throws IOException {
    export(scene("a", "Wood", "1 0 0", "old"));
    export(scene("b", "Wood", "1 0 0", "old"));
    assertFalse(read("b.material").contains("Wood"));

    String report = export(scene("a", "Wood", "1 0 0", "new"));

    assertTrue(report.contains("[material-kept]"), report);
    assertEquals(List.of("old", "new"), List.of(read("map.dds"), read("map_2.dds")));
    assertTrue(read("a.mesh.xml").contains("material=\"Wood_2\""));
    assertTrue(
        read("a.material").matches("(?s)material Wood_2\n.*map_2.dds.*material Wood\n.*map.dds.*"));
    Map<String, String> before = files();
    export(work.resolve("a/a.obj"));
    export(work.resolve("b/b.obj"));
    assertEquals(before, files());
  }

  @Test
  void scenesOfOneRunUpdateWhatTheyShare() throws IOException {
    export(scene("a", "Wood", "1 0 0", "old"), scene("b", "Wood", "1 0 0", "old"));
    Set<String> names = files().keySet();

    assertEquals(
        "", export(scene("a", "Wood", "0 1 0", "new"), scene("b", "Wood", "0 1 0", "new")));
    assertEquals(names, files().keySet());
    assertEquals("new", read("map.dds"));
  }

  @Test
  void aSceneThatFailsKeepsTheMaterialThatItShared() throws IOException {
    export(scene("a", "Wood", "1 0 0", "old"), scene("b", "Wood", "1 0 0", "old"));
    Path broken = Files.writeString(work.resolve("b/b.obj"), "# nothing\n");

    assertEquals(
        1,
        Cli.run("export", scene("a", "Steel", "0 0 1", "old"), broken, "--out-dir", out).status());
    assertTrue(read("a.material").matches("(?s)material Steel\n.*material Wood\n.*"));
  }

  @Test
  void nothingIsWrittenThatLeansOnASceneThatCannotBe() throws IOException {
    Files.createDirectory(out.resolve("a.mesh"));

    Cli.Result result =
        Cli.run(
            "export",
            scene("a", "Wood", "1 0 0", "x"),
            scene("b", "Wood", "1 0 0", "x"),
            "--out-dir",
            out);

    assertTrue(result.status() == 1 && result.err().contains("[held-back]"), result.err());
    assertEquals(List.of("a.mesh"), List.of(out.toFile().list()));
  }

  @Test
  void anImageThatAFontUsesTooIsNotReplaced() throws IOException {
    export(scene("a", "Wood", "1 0 0", "old"));
    Files.writeString(
        out.resolve("a.fontdef"), "font Carved\n{\n  type image\n  source map.dds\n}\n");

    export(scene("a", "Wood", "1 0 0", "new"));

    assertEquals(List.of("old", "new"), List.of(read("map.dds"), read("map_2.dds")));
  }

  @Test
  void theMeshesOfTwoLevelsStayApart() throws IOException {
    Path first = Files.writeString(work.resolve("first.obj"), "o Rock\n" + TRIANGLE);
    Path second = Files.writeString(work.resolve("second.obj"), "o Rock\n" + QUAD);
    export(first, "--per-node");
    export(second, "--per-node");
    Map<String, String> before = files();
    export(second, "--per-node");
    export(first, "--per-node");

    assertEquals(before, files());
    assertTrue(read("first.scene").contains("\"Rock.mesh\""));
    assertTrue(read("second.scene").contains("\"Rock_2.mesh\""));
  }

  @Test
  void aZipExportsAsItsFolderDoesAndReportsNameIt() throws IOException {
    Path scene = scene("a", "Old{Wood}", "1 0 0", "image");
    Path pack = work.resolve("pack.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(pack))) {
      for (String name : List.of("a.obj", "m.mtl", "map.dds")) {
        zip.putNextEntry(new ZipEntry("models/" + name));
        Files.copy(scene.resolveSibling(name), zip);
      }
    }

    assertTrue(export(pack).startsWith(pack.resolve("models/a.obj") + ": note: "));
    Map<String, String> fromZip = files();
    export(scene);
    assertEquals(fromZip, files());
  }

  @Test
  void anotherSceneOfTheSameNameNeedsForce() throws IOException {
    Path other = Files.createDirectory(work.resolve("other")).resolve("a.obj");
    Files.setLastModifiedTime(Files.writeString(other, QUAD), FileTime.fromMillis(0));
    export(scene("a", "Wood", "1 0 0", "old"));
    Map<String, String> before = files();

    assertTrue(Cli.run("export", other, "--out-dir", out).err().contains("[output-clash]"));
    assertEquals(before, files());
    export(other, "--force");
    assertNotEquals(before.get("a.mesh"), read("a.mesh"));
  }

  @Test
  void editedTextIsKeptAndMerelyReformattedTextIsNot() throws IOException {
    Path scene = scene("a", "Wood", "1 0 0", "old");
    export(scene);
    Files.writeString(out.resolve("a.material"), read("a.material").replace("\n", "\r\n"));
    assertEquals("", export(scene("a", "Wood", "1 0 0", "new"), "--material-prefix", "x/"));
    assertTrue(read("a.material").startsWith("material x/Wood\r\n"));

    String script = read("a.material").replace("map.dds", "mine.dds");
    String xml = read("a.mesh.xml").replace("Wood", "Mine");
    Files.writeString(out.resolve("a.material"), script);
    Files.writeString(out.resolve("a.mesh.xml"), xml);
    Files.setLastModifiedTime(out.resolve("a.mesh"), FileTime.fromMillis(0));
    String report = export(scene);

    assertEquals(2, report.lines().filter(line -> line.endsWith("[backup-kept]")).count(), report);
    assertEquals(List.of(script, xml), List.of(read("a.material~"), read("a.mesh.xml~")));
  }

  /** Writes a triangle in a folder of its own, with one material and an image of a few bytes. */
  private Path scene(String name, String material, String glow, String image) throws IOException {
    Path home = Files.createDirectories(work.resolve(name));
    Files.writeString(home.resolve("map.dds"), image);
    Files.writeString(
        home.resolve("m.mtl"), "newmtl " + material + "\nKe " + glow + "\nmap_Kd map.dds\n");
    return Files.writeString(
        home.resolve(name + ".obj"), "mtllib m.mtl\nusemtl " + material + "\n" + TRIANGLE);
  }

  private String export(Object... arguments) {
    return Cli.ok(
            Stream.concat(Stream.of("export", "--out-dir", out), Stream.of(arguments)).toArray())
        .err();
  }

  private String read(String name) throws IOException {
    return Files.readString(out.resolve(name), ISO_8859_1);
  }

  private Map<String, String> files() throws IOException {
    var files = new TreeMap<String, String>();
    for (String name : out.toFile().list()) {
      files.put(name, read(name));
    }
    return files;
  }
}
