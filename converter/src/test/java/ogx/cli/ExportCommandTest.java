package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.anim.AnimComposer;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.files.ExportFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
  private static final String CRATE = "testdata/crate.fbx";
  private static final String WORM = "testdata/worm.fbx";

  @TempDir Path out;
  @TempDir Path work;

  private static List<String> listing(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  /** Writes a triangle whose material {@code paint} shows a one-byte image. */
  private Path scene(String folder, int image) throws IOException {
    Path home = Files.createDirectories(work.resolve(folder).resolve("maps")).getParent();
    Files.write(home.resolve("maps/paint.png"), new byte[] {(byte) image});
    Files.writeString(home.resolve("part.mtl"), "newmtl paint\nmap_Kd maps/paint.png\n");
    return Files.writeString(
        home.resolve("part.obj"),
        "mtllib part.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  }

  @Test
  void theCrateExportsWithoutAWordAndItsXmlCompilesToItsMesh() throws IOException {
    Cli.Result result = Cli.ok("export", CRATE, "--out-dir", out);

    assertEquals("", result.err());
    assertEquals(
        out.resolve("crate.mesh") + ": 4 submeshes, 1080 vertices, 508 triangles, 2 images\n",
        result.out());
    assertEquals(
        List.of(
            "crate.material", "crate.mesh", "crate.mesh.xml", "crate_sign.png", "crate_wood.png"),
        listing(out));
    assertTrue(
        Files.readString(out.resolve("crate.material"))
            .matches("(?s).*crate_sign.png\\s+tex_coord_set 1.*"));
    Cli.ok("convert", out.resolve("crate.mesh.xml"), work.resolve("crate.mesh"));
    assertEquals(-1, Files.mismatch(out.resolve("crate.mesh"), work.resolve("crate.mesh")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "ogre14", "ogre1.8", "ogre1.7", "jme"})
  void whatIsWrittenForATargetPassesItsCheck(String target) {
    Cli.ok("export", CRATE, WORM, "--out-dir", out, "--target", target, "--tangents");

    assertEquals(
        0,
        Cli.run("check", out, "--target", target, "--strict").status(),
        Cli.run("check", out, "--target", target).err());
  }

  @Test
  void theEngineLoadsMeshesSkeletonAndMaterials() throws Exception {
    Cli.ok("export", CRATE, WORM, "--out-dir", out);
    String seen = Programs.run(out, Programs.engine(), "crate.mesh", "worm.mesh").out();

    assertEquals(
        2,
        seen.lines()
            .filter(line -> line.contains("\"ok\": true") && line.contains("\"errors\": []"))
            .count(),
        seen);
    assertFalse(seen.contains("\"passes\": null"));
    assertTrue(seen.contains("\"bones\": 4"));
  }

  @Test
  void jMonkeyEngineLoadsItsTarget() {
    Cli.Result result = Cli.ok("export", CRATE, WORM, "--out-dir", out, "--target", "jme");
    var assets = new DesktopAssetManager(true);
    assets.registerLocator(out.toString(), FileLocator.class);
    Node crate = (Node) assets.loadModel("crate.mesh.xml");

    assertEquals(508, crate.getTriangleCount());
    assertNotNull(((Geometry) crate.getChild(0)).getMaterial().getTextureParam("DiffuseMap"));
    assertEquals(
        Set.of("Wiggle"),
        assets.loadModel("worm.mesh.xml").getControl(AnimComposer.class).getAnimClipsNames());
    assertTrue(result.err().contains("blend shapes of `Worm` are left out"));
  }

  @Test
  void scenesOfOneNameLoseNothingAndAreNamedInTheOrderGiven() throws IOException {
    var scenes = new ArrayList<Path>();
    for (int i = 0; i < 6; i++) {
      scenes.add(scene("set" + i, i % 3));
    }
    Cli.ok("export", work, "--out-dir", out);
    Path serial = work.resolve("serial");
    ExportFiles.export(scenes, serial, ExportOptions.defaults(), new Diagnostics());

    assertEquals(listing(serial), listing(out));
    for (String file : listing(out)) {
      assertEquals(-1, Files.mismatch(serial.resolve(file), out.resolve(file)), file);
    }
    assertEquals(3 + 6 * 3, listing(out).size());
    assertArrayEquals(new byte[] {2}, Files.readAllBytes(out.resolve("paint_3.png")));
    assertTrue(Files.readString(out.resolve("part_6.mesh.xml")).contains("material=\"paint_3\""));
    assertFalse(Files.readString(out.resolve("part_6.material")).contains("paint"));
  }

  @Test
  void exportingIntoTheScenesFolderReplacesNoImageOfTheArtists() throws IOException {
    Path scene = scene("home", 1);
    Path other = Files.write(scene.resolveSibling("paint.png"), new byte[] {9});
    Cli.ok("export", scene, "--out-dir", scene.getParent(), "--material-prefix", "level1/");

    assertArrayEquals(new byte[] {9}, Files.readAllBytes(other));
    assertTrue(
        Files.readString(scene.resolveSibling("part.material"))
            .matches("(?s)material level1/paint.*paint_2.png.*"));
  }

  @Test
  void aBadSceneStopsNoOther() throws IOException {
    Cli.Result result =
        Cli.run(
            "export",
            Files.writeString(work.resolve("level.max"), "?"),
            work.resolve("gone.fbx"),
            Files.writeString(work.resolve("empty.obj"), "# empty\n"),
            WORM,
            "--out-dir",
            out);

    assertEquals(1, result.status());
    assertTrue(
        result.err().matches("(?s).*unknown-format.*save it as FBX.*cannot-read.*no-geometry.*"),
        result.err());
    assertTrue(
        listing(out).contains("worm.skeleton")
            && listing(out).stream().allMatch(file -> file.startsWith("worm.")));
  }

  @Test
  void aGlbAndAFileWithNoEndingAreRead() throws IOException {
    Cli.ok("export", Files.copy(Path.of(WORM), work.resolve("worm")), "--out-dir", work);
    Cli.ok("convert", work.resolve("worm.mesh"), work.resolve("again.GLB"));

    assertTrue(
        Cli.ok("export", work.resolve("again.GLB"), "--out-dir", out)
            .out()
            .contains("216 triangles"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--scale 0",
        "--fps -1",
        "--smooth-angle 200",
        "--axes up",
        "--units furlong",
        "--tangents --no-tangents",
        "--qtangents --target ogre1.7"
      })
  void senselessOptionsAreWrongUsage(String options) throws IOException {
    assertEquals(
        2,
        Cli.run(
                Stream.concat(
                        Stream.of("export", CRATE, "--out-dir", out), Stream.of(options.split(" ")))
                    .toArray())
            .status());
    assertEquals(List.of(), listing(out));
  }
}
