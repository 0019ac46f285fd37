package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A triangle follows `tip`, which is bone 1 of `game.skeleton`, and which `Up` lifts by 2. */
class ModifySkinTest {
  private static final Path CASES = Path.of("testdata/cases/characters");

  @TempDir Path folder;
  private Path tri;
  private String game;

  @BeforeEach
  void copyTheCase() throws IOException {
    tri =
        Files.writeString(
            folder.resolve("tri.mesh.xml"), Files.readString(CASES.resolve("tri.mesh.xml")));
    game = Files.readString(CASES.resolve("game.skeleton.xml"));
    Files.writeString(folder.resolve("game.skeleton.xml"), game);
  }

  private Cli.Result relinkTo(String skeleton, Object... more) throws IOException {
    Files.writeString(folder.resolve("mod.skeleton.xml"), skeleton);
    var args =
        new ArrayList<Object>(
            List.of("modify", tri, "--in-place", "--skeleton-link", "mod.skeleton"));
    args.addAll(List.of(more));
    return Cli.run(args.toArray());
  }

  private String renumbered() {
    return game.replace("id=\"1\" name=\"tip\"", "id=\"2\" name=\"tip\"")
        .replace("id=\"2\" name=\"other\"", "id=\"1\" name=\"other\"");
  }

  private Mesh mesh() throws IOException {
    return AssetFiles.readMesh(tri, new Diagnostics()).orElseThrow();
  }

  private List<Integer> bones() throws IOException {
    return mesh().subMeshes().stream().map(subMesh -> subMesh.weights().bone(0)).toList();
  }

  @Test
  void weightsFollowTheirBonesNames() throws IOException {
    assertEquals("", relinkTo(renumbered()).err());
    assertEquals(List.of(2), bones());
  }

  @Test
  void soDoThoseOfAMergedMesh() throws IOException {
    assertEquals(
        0,
        relinkTo(renumbered(), "--merge", Files.copy(tri, folder.resolve("more.mesh.xml")))
            .status());
    assertEquals(List.of(2, 2), bones());
  }

  @Test
  void aloneTheyKeepTheirNumbers() throws IOException {
    assertEquals(0, relinkTo(renumbered(), "--alone").status());
    assertEquals(List.of(1), bones());
  }

  @Test
  void aBoneThatWasOnlyRenamedKeepsItsWeights() throws IOException {
    assertTrue(relinkTo(game.replace("\"tip\"", "\"top\"")).err().contains("[bones-unmatched]"));
    assertEquals(List.of(1), bones());
  }

  @Test
  void aSkeletonOfOtherBonesIsRefused() throws IOException {
    Cli.Result result =
        relinkTo(
            "<skeleton><bones><bone id=\"0\" name=\"wheel\"><position x=\"5\" y=\"0\" z=\"0\"/></bone></bones></skeleton>");

    assertEquals(1, result.status());
    assertTrue(result.err().contains("[skeleton-mismatch]"), result.err());
    assertEquals(Files.readString(CASES.resolve("tri.mesh.xml")), Files.readString(tri));
  }

  @Test
  void animatedBoundsHoldTheLiftAndNeedTheSkeleton() throws IOException {
    assertEquals(1, Cli.run("modify", tri, "--in-place", "--animated-bounds", "--alone").status());

    Cli.ok("modify", tri, "--in-place", "--animated-bounds");

    assertEquals(new Vec3(1, 3, 0), mesh().bounds().max());
    assertEquals(3, mesh().bounds().radius());
    assertEquals("", Cli.ok("check", tri).err());
  }
}
