package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code modify} does about the files next door. */
class ModifyProjectTest {
  private static final Path SHARERS = Path.of("testdata/cases/projects/unreadable-sharer");

  @TempDir Path folder;
  @TempDir Path out;

  @Test
  void aSkeletonInAnotherFolderIsDoubledOnceWithItsMesh() throws IOException {
    copy(Path.of("testdata/cases/projects/skeleton-elsewhere"));
    float top = mesh(folder.resolve("a/hero.mesh")).bounds().max().y();

    Cli.ok("modify", folder, "--in-place", "--scale", "2");

    assertEquals(2 * top, mesh(folder.resolve("a/hero.mesh")).bounds().max().y());
    assertEquals(2, height(folder.resolve("sk/tubes.skeleton")));
  }

  @Test
  void anUnreadableMeshHoldsBackTheSkeletonThatItMayShare() throws IOException {
    copy(SHARERS);

    assertHeldBack("b.mesh.xml cannot be read", "modify", folder, "--in-place", "--scale", "2");
    assertHeldBack("b.mesh.xml cannot be read", "modify", folder.resolve("a.mesh"), "--scale", "2");
    // Meshes know bones by number, so no other file can mind this.
    Cli.ok("modify", folder.resolve("a.mesh"), "--rename-bone", "bone0=hip");
  }

  @Test
  void nothingChangesThatAFileInAZipWouldHaveToFollow() throws IOException {
    Files.copy(SHARERS.resolve("a.mesh"), folder.resolve("loose.mesh"));
    Files.copy(SHARERS.resolve("tubes.skeleton"), folder.resolve("tubes.skeleton"));
    zip("a.mesh");

    assertHeldBack("lies in a zip", "modify", folder, "--in-place", "--scale", "2");
  }

  @Test
  void aZipIsReadAndNeverChanged() throws IOException {
    Path loose = Files.copy(SHARERS.resolve("a.mesh"), folder.resolve("loose.mesh"));
    Path zip = zip("a.mesh", "tubes.skeleton");

    assertHeldBack("lies in a zip", "modify", loose, "--scale", "2");
    assertHeldBack("lies in a zip", "modify", zip, "--in-place", "--scale", "2");
    Cli.ok("modify", zip, "--out-dir", out, "--scale", "3");
    assertEquals(3, height(out.resolve("tubes.skeleton")));
  }

  @Test
  void aMaterialNameThatNoScriptDefinesGetsAWarning() throws IOException {
    var media = new Media(folder);
    media.text("a.material", Media.material("Wood", "") + Media.material("Steel", ""));
    Path mesh = media.mesh("a.mesh", Media.triangles("Wood", "Wood", "Wood"));

    assertEquals("", Cli.ok("modify", mesh, "--rename-material", "submesh:1=Steel").err());
    assertTrue(
        Cli.ok("modify", mesh, "--rename-material", "Wood=Oak")
            .err()
            .contains("[undefined-material]"));
    assertEquals(List.of("Oak", "Steel", "Oak"), materials(mesh));
  }

  @Test
  void oneSubMeshWithoutAMaterialGetsOne() throws IOException {
    Path mesh = new Media(folder).mesh("a.mesh", Media.triangles("", ""));

    Cli.ok("modify", mesh, "--set-material", "1=Deck");

    assertEquals(List.of("", "Deck"), materials(mesh));
    assertTrue(
        Cli.run("modify", mesh, "--set-material", "2=Deck").err().contains("[no-such-name]"));
  }

  @Test
  void animationsAreCopiedIntoTheSkeletonOfAMesh() throws IOException {
    Path source = SHARERS.resolve("tubes.skeleton");
    Path mesh = Files.copy(SHARERS.resolve("a.mesh"), folder.resolve("a.mesh"));
    assertTrue(
        Cli.run("modify", mesh, "--copy-animations", source).err().contains("no skeleton to copy"));
    Path own =
        new Media(folder).skeleton("tubes.skeleton", skeleton(source).withAnimations(List.of()));

    Cli.ok("modify", mesh, "--copy-animations", source);

    assertEquals(skeleton(source), skeleton(own));
  }

  private void assertHeldBack(String reason, Object... args) throws IOException {
    Map<Path, String> before = new Media(folder).snapshot();
    Cli.Result result = Cli.run(args);
    assertEquals(1, result.status());
    assertTrue(result.err().contains(reason) && result.err().contains("[held-back]"), result.err());
    assertEquals(before, new Media(folder).snapshot());
  }

  private void copy(Path project) throws IOException {
    for (Map.Entry<Path, String> file : new Media(project).snapshot().entrySet()) {
      new Media(folder).text(file.getKey().toString(), file.getValue());
    }
  }

  private Path zip(String... names) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("pack.zip")))) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(SHARERS.resolve(name), zip);
      }
    }
    return folder.resolve("pack.zip");
  }

  /** The second bone lies 1 above its parent until the skeleton is scaled. */
  private static float height(Path skeleton) throws IOException {
    return skeleton(skeleton).bones().get(1).position().y();
  }

  private static List<String> materials(Path file) throws IOException {
    return mesh(file).subMeshes().stream().map(SubMesh::material).toList();
  }

  private static Mesh mesh(Path file) throws IOException {
    return AssetFiles.readMesh(file, new Diagnostics()).orElseThrow();
  }

  private static Skeleton skeleton(Path file) throws IOException {
    return AssetFiles.readSkeleton(file, new Diagnostics()).orElseThrow();
  }

  @Test
  void aSkeletonInAFolderOfItsOwnIsWrittenOnce(@TempDir Path game) {
    Path out = game.resolve("out");
    Cli.ok("convert", "testdata/modify/tubes.mesh.xml", game.resolve("in/models/tubes.mesh"));
    Cli.ok("convert", "testdata/modify/tubes.skeleton.xml", game.resolve("in/rigs/tubes.skeleton"));

    Cli.ok("modify", game.resolve("in"), "--out-dir", out, "--scale", "2");

    assertTrue(Files.exists(out.resolve("rigs/tubes.skeleton")));
    assertFalse(Files.exists(out.resolve("models/tubes.skeleton")));
  }

  @Test
  void aLinkThatNoLongerLeadsToItsSkeletonIsWarnedOf(@TempDir Path game) throws IOException {
    String xml = Files.readString(Path.of("testdata/modify/tubes.mesh.xml"));
    Cli.ok("convert", "testdata/modify/tubes.skeleton.xml", game.resolve("in/rigs/tubes.skeleton"));
    Path hero = game.resolve("in/hero.mesh.xml");
    Files.writeString(hero, xml.replace("tubes.skeleton", "rigs/tubes.skeleton"));

    String moved = Cli.ok("modify", hero, game.resolve("one/hero.mesh"), "--scale", "2").err();
    String inPlace = Cli.ok("modify", hero, "--in-place", "--scale", "2").err();

    assertTrue(moved.contains("has folders in it"), moved);
    assertFalse(inPlace.contains("has folders in it"), inPlace);
  }
}
