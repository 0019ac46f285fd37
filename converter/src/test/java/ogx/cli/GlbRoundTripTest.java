package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes a mesh out to GLB, perhaps through Blender, and exports it again. */
class GlbRoundTripTest {
  private static final Path DATA = Path.of("testdata/characters");

  @TempDir Path before;
  @TempDir Path after;

  @BeforeEach
  void compileThePuppet() {
    Cli.ok("convert", DATA.resolve("puppet.mesh.xml"), before.resolve("puppet.mesh"));
    Cli.ok("convert", DATA.resolve("puppet.skeleton.xml"), before.resolve("puppet.skeleton"));
  }

  @Test
  void aGlbComesBackAsItLeft() throws Exception {
    Cli.ok("convert", before.resolve("puppet.mesh"), before.resolve("puppet.glb"));
    Cli.ok("export", before.resolve("puppet.glb"), "--out-dir", after);

    assertRestored();
  }

  @Test
  void soDoesOneThatBlenderSavedAgain() throws Exception {
    Files.copy(DATA.resolve("puppet-blender.glb"), before.resolve("puppet.glb"));
    Cli.ok("export", before.resolve("puppet.glb"), "--out-dir", after);

    assertRestored();
  }

  @Test
  void theAxesThatBlenderGaveTheBonesAreNoOtherBindPose() throws Exception {
    Files.copy(DATA.resolve("puppet-blender.glb"), before.resolve("puppet.glb"));
    Path skeleton = Files.copy(before.resolve("puppet.skeleton"), after.resolve("puppet.skeleton"));

    Cli.Result result =
        Cli.ok("export", before.resolve("puppet.glb"), "--skeleton", skeleton, "--out-dir", after);

    assertFalse(result.err().contains("warning"), result.err());
    assertRestored();
  }

  private void assertRestored() throws Exception {
    Mesh mesh = AssetFiles.readMesh(after.resolve("puppet.mesh"), new Diagnostics()).orElseThrow();
    Mesh original =
        AssetFiles.readMesh(before.resolve("puppet.mesh"), new Diagnostics()).orElseThrow();
    assertEquals(original.subMeshNames(), mesh.subMeshNames());
    assertEquals(
        List.of(3, 3, 3), mesh.subMeshes().stream().map(part -> part.indices().size()).toList());
    assertEquals(List.of("Neutral", "Point"), mesh.poses().stream().map(Pose::name).toList());
    assertEquals(3, mesh.poses().get(1).target());
    assertEquals(bones(before), bones(after));
    Posed expected = Posed.byEngine(before.resolve("puppet.mesh"), "Wave", 0.75);
    assertEquals(
        0, expected.error(Posed.byEngine(after.resolve("puppet.mesh"), "Wave", 0.75)), 0.002);
  }

  private static List<String> bones(Path folder) throws IOException {
    Skeleton skeleton =
        AssetFiles.readSkeleton(folder.resolve("puppet.skeleton"), new Diagnostics()).orElseThrow();
    return skeleton.bones().stream().map(bone -> bone.name() + " under " + bone.parent()).toList();
  }
}
