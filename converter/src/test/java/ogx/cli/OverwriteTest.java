package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which outputs may replace the file that is there. */
class OverwriteTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  @Test
  void aPatternThatMatchesTwoMeshesDestroysNeither() throws IOException {
    Path project = Path.of("testdata/cases/projects/two-meshes");
    Path a = Files.copy(project.resolve("a.mesh"), folder.resolve("a.mesh"));
    Path b = Files.copy(project.resolve("b.mesh"), folder.resolve("b.mesh"));

    assertRefused("modify", a, b, "--scale", "2");
    age(b);
    assertRefused("modify", a, b, "--scale", "2");
    assertRefused("convert", a, b, "--format-version", "1.8");
    Cli.ok("modify", a, b, "--scale", "2", "--force");
    assertEquals(-1, Files.mismatch(a, project.resolve("a.mesh")));
    assertNotEquals(-1, Files.mismatch(b, project.resolve("b.mesh")));
  }

  @Test
  void oneMaterialAndOneTriangleCountDoNotMakeTwoMeshesKin() throws IOException {
    Path a = age(media.mesh("a.mesh", kite(1)));
    Path b = media.mesh("b.mesh", kite(4));

    assertRefused("modify", a, b, "--scale", "2");
  }

  @Test
  void aScriptReplacesItsOwnOutputWhateverItsOptionsAndEdits() throws IOException {
    Path in = age(media.mesh("in.mesh", kite(4)));
    Path out = folder.resolve("out.mesh");

    Cli.ok("modify", in, out, "--scale", "2");
    Cli.ok(
        "modify",
        in,
        out,
        "--scale",
        "-1,3,5",
        "--rotate",
        "1,2,3,40",
        "--rename-material",
        "Atlas=A");
    Cli.ok("modify", in, out, "--rename-material", "Atlas=B");
    age(out);
    media.mesh("in.mesh", kite(4.2f));
    Cli.ok("modify", in, out, "--rename-material", "Atlas=B");

    assertEquals(Set.of(Path.of("in.mesh"), Path.of("out.mesh")), media.snapshot().keySet());
  }

  @Test
  void whatMayBeEitherIsReplacedAndKept() throws IOException {
    age(media.mesh("b.mesh", kite(9)));
    String old = media.read("b.mesh");

    Cli.Result result =
        Cli.ok("modify", media.mesh("a.mesh", kite(1)), folder.resolve("b.mesh"), "--weld");

    assertTrue(result.err().contains("[backup-kept]"), result.err());
    assertEquals(old, media.read("b.mesh~"));
  }

  @Test
  void xmlWithAnEditThatWasNeverCompiledIsKept() throws IOException {
    Path binary = age(media.mesh("a.mesh", kite(1)));
    Cli.ok("convert", binary, "--format-version", "1.8");
    assertEquals("", Cli.ok("convert", binary).err());
    String edited = media.read("a.mesh.xml").replace("Atlas", "Mine");
    Path xml = media.text("a.mesh.xml", edited);

    assertTrue(Cli.ok("convert", binary).err().contains("[backup-kept]"));
    assertEquals(edited, media.read("a.mesh.xml~"));

    Files.delete(folder.resolve("a.mesh.xml~"));
    age(xml);
    assertEquals("", Cli.ok("convert", media.mesh("a.mesh", kite(2))).err());
  }

  @Test
  void xmlThatChangesInPlaceKeepsItsLineEnds() throws IOException {
    media.mesh("a.mesh.xml", kite(1));
    Path xml = media.text("a.mesh.xml", media.read("a.mesh.xml").replace("\n", "\r\n"));

    Cli.ok("modify", xml, "--scale", "7");

    assertTrue(media.read("a.mesh.xml").contains("x=\"7\""));
    assertFalse(media.read("a.mesh.xml").replace("\r\n", "").contains("\n"));
  }

  @Test
  void anUnreadableNeighbourIsKeptAndAScriptIsNoOutput() throws IOException {
    Path a = media.mesh("a.mesh.xml", kite(1));

    Cli.ok("modify", a, media.text("b.mesh.xml", "<mesh> half done"), "--scale", "2");

    assertEquals("<mesh> half done", media.read("b.mesh.xml~"));
    assertRefused("convert", a, media.text("a.material", "material A {}"));
  }

  @Test
  void aPageDoesNotReplaceAMesh() throws IOException {
    Path a = media.mesh("a.mesh", kite(1));
    Path b = media.mesh("b.mesh", kite(2));

    assertRefused("view", a, "--html", b);
    assertRefused("diff", a, a, "--html", b);
    Cli.ok("view", a, "--html", b, "--force");
  }

  @Test
  void aFailedWriteToStandardOutputIsAnError() throws IOException {
    String a = media.mesh("a.mesh", kite(1)).toString();
    String b = media.mesh("b.mesh", kite(2)).toString();

    assertEquals(1, runOnFullDisk("convert", a, "-"));
    assertEquals(2, runOnFullDisk("diff", a, b));
  }

  private static int runOnFullDisk(String... args) {
    var full =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    var err = new ByteArrayOutputStream();
    int status =
        Main.run(
            new Console(
                InputStream.nullInputStream(),
                new PrintStream(full, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                Map.of(),
                false),
            args);
    assertTrue(err.toString(UTF_8).contains("[cannot-write]"));
    return status;
  }

  /** Two triangles, which no transform turns into those of another reach. */
  private static Mesh kite(float reach) {
    Attribute positions =
        Attribute.of(
            Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0, reach, reach, 0);
    return Mesh.of(
        List.of(SubMesh.of("Atlas", Geometry.of(positions), Indices.of(0, 1, 2, 2, 1, 3))));
  }

  private static Path age(Path file) throws IOException {
    return Files.setLastModifiedTime(file, FileTime.fromMillis(0));
  }

  private void assertRefused(Object... args) throws IOException {
    Map<Path, String> before = media.snapshot();
    Cli.Result result = Cli.run(args);
    assertTrue(result.status() != 0 && result.err().contains("[output-clash]"), result.err());
    assertEquals(before, media.snapshot());
  }
}
