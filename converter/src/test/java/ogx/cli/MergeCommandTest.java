package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void makeMedia() {
    media = new Media(folder);
  }

  private Cli.Result merge(String ending, String... options) {
    Stream<Object> files =
        Stream.of("base", "ours", "theirs").map(name -> folder.resolve(name + ending));
    return Cli.run(
        Stream.of(
                Stream.of("merge"),
                files,
                Stream.of("--out", folder.resolve("out" + ending)),
                Stream.of(options))
            .flatMap(each -> each)
            .toArray());
  }

  @Test
  void aBinaryInConflictHasOurSideThereAndTheRestMerged() throws IOException {
    media.mesh("base.mesh", Media.triangles("Hull", "Deck"));
    media.mesh("ours.mesh", Media.triangles("Rust", "Deck"));
    media.mesh("theirs.mesh", Media.triangles("Paint", "Deck").withSkeletonLink("a.skeleton"));

    Cli.Result result = merge(".mesh");

    assertEquals(1, result.status(), result.err());
    assertEquals(
        folder.resolve("out.mesh")
            + ": conflict: submesh 0 (Hull): material Hull -> Rust (ours), but material Hull -> Paint (theirs)\n",
        result.out());
    Path expected =
        media.mesh("x.mesh", Media.triangles("Rust", "Deck").withSkeletonLink("a.skeleton"));
    assertArrayEquals(Files.readAllBytes(expected), Files.readAllBytes(folder.resolve("out.mesh")));
    assertEquals(0, merge(".mesh", "--prefer", "theirs").status());
    assertEquals(media.read("theirs.mesh"), media.read("out.mesh"));
  }

  @Test
  void anotherAssetIsReplacedOnlyByForce() throws IOException {
    for (String version : List.of("base", "ours", "theirs")) {
      media.mesh(version + ".mesh", Media.triangles("Hull"));
      media.text(version + ".material", "material Hull { }\n");
    }
    media.skeleton("out.mesh", Skeleton.of(List.of()));
    media.text("out.material", "material Rope { }\n");
    Path image = media.text("hull.png", "an image");
    var before = media.snapshot();

    Path script = folder.resolve("ours.material");
    for (Cli.Result result :
        List.of(
            merge(".mesh"),
            merge(".material"),
            Cli.run("merge", script, script, script, "-o", image))) {
      assertEquals(2, result.status());
      assertTrue(result.err().contains("[output-clash]"), result.err());
    }
    assertEquals(before, media.snapshot());

    assertEquals(0, merge(".material", "--force").status());
    assertEquals(0, merge(".material").status());
    assertEquals("material Hull { }\n", media.read("out.material"));
  }

  @Test
  void aSkeletonDoesNotMergeWithAMesh() throws IOException {
    media.mesh("base.mesh", Media.triangles("Hull"));
    media.mesh("ours.mesh", Media.triangles("Rust"));
    media.skeleton("theirs.mesh", Skeleton.of(List.of()));

    Cli.Result result = merge(".mesh");

    assertEquals(2, result.status());
    assertTrue(result.err().contains("[unlike-versions]"), result.err());
    assertFalse(Files.exists(folder.resolve("out.mesh")));
  }

  @Test
  void aScriptWithASyntaxErrorMergesByLineAndSaysSo() throws IOException {
    media.text("base.material", "material A\n{\n  receive_shadows on\n\n  lod_values 1\n");
    media.text("ours.material", "material A\n{\n  receive_shadows off\n\n  lod_values 1\n");
    media.text("theirs.material", "material A\n{\n  receive_shadows on\n\n  lod_values 2\n");

    Cli.Result result = merge(".material");

    assertEquals(0, result.status(), result.err());
    assertTrue(result.err().contains("[merge-side-effect]"), result.err());
    assertEquals(
        "material A\n{\n  receive_shadows off\n\n  lod_values 2\n", media.read("out.material"));
  }

  private static final String HAND_WRITTEN =
      """
      <mesh>
      \t<!-- Edited by hand -->
      \t<submeshes>
      \t\t<submesh usesharedvertices='false' material='Hull'>
      \t\t\t<faces count='1'>
      \t\t\t\t<face v1='0' v2='1' v3='2'/>
      \t\t\t</faces>
      \t\t\t<geometry vertexcount='3'>
      \t\t\t\t<vertexbuffer positions='true'>
      \t\t\t\t\t<vertex><position x='0.00' y='0.00' z='0.00'/></vertex>
      \t\t\t\t\t<vertex><position x='1.00' y='0.00' z='0.00'/></vertex>
      \t\t\t\t\t<vertex><position x='0.00' y='1.00' z='0.00'/></vertex> <!-- the bow -->
      \t\t\t\t</vertexbuffer>
      \t\t\t</geometry>
      \t\t</submesh>
      \t</submeshes>
      </mesh>
      """;

  @Test
  void xmlKeepsOurLayoutAndBothSidesComments() throws IOException {
    String ours = HAND_WRITTEN.replace("x='1.00'", "x='2.00'").replace("\n", "\r\n");
    media.text("base.mesh.xml", HAND_WRITTEN);
    media.text("ours.mesh.xml", ours);
    media.text(
        "theirs.mesh.xml",
        HAND_WRITTEN
            .replace("y='1.00'", "y='3.00'")
            .replace("</mesh>", "<!-- Longer -->\n</mesh>"));

    Cli.Result result = merge(".mesh.xml");

    assertEquals(0, result.status());
    assertEquals("", result.err());
    assertEquals(
        ours.replace("y='1.00'", "y=\"3\"").replace("</mesh>", "<!-- Longer -->\r\n</mesh>"),
        media.read("out.mesh.xml"));
  }

  @Test
  void xmlGetsMarkersAroundOnlyTheConflict() throws IOException {
    media.text("base.mesh.xml", HAND_WRITTEN);
    media.text("ours.mesh.xml", HAND_WRITTEN.replace("'Hull'", "'Rust'"));
    media.text("theirs.mesh.xml", HAND_WRITTEN.replace("'Hull'", "'Paint'"));

    assertEquals(1, merge(".mesh.xml", "--marker-size", "3").status());

    String tag = "\t\t<submesh usesharedvertices='false' material=";
    assertEquals(
        HAND_WRITTEN.replace(
            tag + "'Hull'>\n",
            "<<< ours\n" + tag + "'Rust'>\n===\n" + tag + "\"Paint\">\n>>> theirs\n"),
        media.read("out.mesh.xml"));
  }

  @Test
  void theMergeHasOurVersionAndByteOrder() throws IOException {
    MeshStorage old =
        MeshStorage.DEFAULT.withVersion(MeshVersion.V1_41).withByteOrder(ByteOrder.BIG_ENDIAN);
    media.mesh("base.mesh", Media.triangles("Hull", "Deck"));
    media.mesh("ours.mesh", Media.triangles("Rust", "Deck").withStorage(old));
    media.mesh("theirs.mesh", Media.triangles("Hull", "Wood"));
    media.mesh("both.mesh", Media.triangles("Rust", "Wood").withStorage(old));

    assertEquals(0, merge(".mesh").status());
    assertEquals(media.read("both.mesh"), media.read("out.mesh"));
  }

  @Test
  void aFileThatBothSidesAddedHasAnEmptyBase() throws IOException {
    media.text("base.mesh", "");
    media.mesh("ours.mesh", Media.triangles("Rust"));
    media.mesh("theirs.mesh", Media.triangles("Paint"));

    Cli.Result result = merge(".mesh");

    assertEquals(1, result.status(), result.err());
    assertTrue(result.out().contains("added otherwise (material Rust -> Paint)"), result.out());
    assertEquals(media.read("ours.mesh"), media.read("out.mesh"));
  }

  @Test
  void troubleWritesNothing() throws IOException {
    media.mesh("base.mesh", Media.triangles("Hull"));
    media.mesh("ours.mesh", Media.triangles("Rust"));
    assertEquals(2, merge(".mesh").status());
    media.text("theirs.mesh", "no mesh");
    assertEquals(2, merge(".mesh").status());
    assertEquals(2, merge(".mesh", "--prefer", "mine").status());
    assertFalse(Files.exists(folder.resolve("out.mesh")));
  }
}
