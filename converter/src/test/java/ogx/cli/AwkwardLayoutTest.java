package ogx.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import ogx.io.Names;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every command finds the same files in one awkward game. Its mesh has a skeleton in a zip, and a
 * material that is defined twice. The nearer one is green by a base whose script it imports in
 * another letter case. That names an image, also in another case, which lies in a linked folder and
 * has a hidden namesake. A link leads in a circle.
 */
class AwkwardLayoutTest {
  private static final Path TUBES = Path.of("testdata/released/1.0.0");

  @TempDir Path folder;
  private final byte[] plank = png(0x123456);
  private Path locked;

  AwkwardLayoutTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(strings = {"", "resources.cfg"})
  void everyCommandFindsTheSameFiles(String list) throws Exception {
    Path game = game("game", "0 1 0").resolve(list);
    Path mesh = folder.resolve("game/models/tubes.mesh");

    String findings = run("check", game, "--json").out();
    assertFalse(findings.contains("\"missing-") || findings.contains("undefined-"), findings);
    assertHas(findings, "is spelled `plank.png` on disk", "`Hull` is already defined", "`bend`");
    assertHas(
        run("info", "--json", mesh.resolveSibling("near.material"), "--resources", game).out(),
        "\"diffuse\":[0,1,0,1]");
    assertHas(run("refs", "Plank.PNG", game).out(), "linked/plank.png: defines");
    assertHas(run("refs", "tubes.skeleton", game).out(), "rigs.zip/tubes.skeleton: defines");
    assertEquals("nothing is unused\n", run("unused", game).out());
    assertHas(
        run("rename", "texture", "plank.png", "oak.png", game).out(),
        "linked/plank.png: rename the file",
        "use `oak.png` instead of `Plank.PNG`");
    String plan = run("materials", "dedupe", game).out();
    assertEquals(plan.contains("near.material"), plan.contains("tubes.mesh"), plan);
    assertHas(plan, "rename `Hull`");
    assertHas(
        run("modify", game, "--in-place", "--scale", 2).err(),
        "rigs.zip/tubes.skeleton lies in a zip");
    assertHas(run("fmt", "--check", game).out(), "other.material", "base.material");
    assertHas(
        run("diff", game, game("blue", "0 0 1").resolve(list)).out(),
        "near.material: Hull: diffuse 0 1 0 1 -> 0 0 1 1");
    assertOutputsHoldWhatWasFound(mesh, game);
  }

  @Test
  void aFolderThatCannotBeReadIsReportedAndHoldsBackOnlyChanges() throws Exception {
    Path game = game("game", "0 1 0");
    locked = Files.createDirectory(game.resolve("locked"));
    Files.setPosixFilePermissions(locked, Set.of());
    String warning = "locked: warning: cannot read this folder";

    assertHas(run("check", game).err(), warning, "is spelled `plank.png` on disk");
    assertOutputsHoldWhatWasFound(game.resolve("models/tubes.mesh"), game);
    assertHas(
        run("rename", "texture", "plank.png", "oak.png", game, "--write").err(),
        warning,
        "[held-back]");
    assertTrue(Files.exists(game.resolve("linked/plank.png")));
  }

  @AfterEach
  void unlock() throws IOException {
    if (locked != null) {
      Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
    }
  }

  private void assertOutputsHoldWhatWasFound(Path mesh, Path game) throws Exception {
    var out = new Media(folder.resolve("out"));
    run("convert", mesh, out.folder().resolve("tubes.glb"), "--resources", game);
    assertHas(
        Files.readString(out.folder().resolve("tubes.glb"), ISO_8859_1),
        new String(plank, ISO_8859_1),
        "\"name\":\"bend\"");

    run("convert", mesh, out.folder().resolve("tubes.obj"), "--resources", game);
    assertHas(out.read("tubes.mtl"), "Kd 0 1 0");
    assertEquals(Names.decode(plank), out.read("plank.png"));

    run("view", mesh, "--html", out.folder().resolve("tubes.html"), "--resources", game);
    assertHas(out.read("tubes.html"), Base64.getEncoder().encodeToString(plank), "\"bend\"");

    out.text("sign.mtl", "newmtl sign\nmap_Kd Plank.PNG\n");
    Path scene =
        out.text(
            "sign.obj",
            "mtllib sign.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl sign\nf 1/1 2/1 3/1\n");
    Files.delete(out.folder().resolve("plank.png"));
    run("export", scene, "--out-dir", out.folder().resolve("sign"), "--resources", game);
    assertEquals(Names.decode(plank), out.read("sign/Plank.PNG"));
  }

  private Path game(String name, String colour) throws IOException {
    var game = new Media(folder.resolve(name));
    game.text(
        "models/near.material", "import * from \"BASE.material\"\nmaterial Hull : Base\n{\n}\n");
    game.text("far/away/other.material", Media.material("Hull", "diffuse 1 0 0"));
    game.text(
        "scripts/base.material",
        Media.material("Base", "diffuse " + colour + "; texture_unit {; texture Plank.PNG; }"));
    game.text(".hidden/plank.png", Names.decode(png(0xff0000)));
    game.text("../" + name + "-images/plank.png", Names.decode(plank));
    Files.createSymbolicLink(game.folder().resolve("linked"), Path.of("../" + name + "-images"));
    Files.createSymbolicLink(game.folder().resolve("circle"), Path.of("."));
    game.text(
        "resources.cfg",
        """
        [General]
        FileSystem=far/away
        FileSystem=models
        FileSystem=scripts
        FileSystem=linked
        Zip=rigs.zip
        """);
    try (var zip = new ZipOutputStream(Files.newOutputStream(game.folder().resolve("rigs.zip")))) {
      zip.putNextEntry(new ZipEntry("tubes.skeleton"));
      Files.copy(TUBES.resolve("tubes.skeleton"), zip);
    }
    Cli.ok(
        "modify",
        TUBES.resolve("tubes.mesh"),
        game.folder().resolve("models/tubes.mesh"),
        "--alone",
        "--rename-material=skin=Hull",
        "--rename-material=cloth=Hull",
        "--rename-material=metal=Hull");
    return game.folder();
  }

  /** Root reads any folder, so there the command runs in a process without that right. */
  private Cli.Result run(Object... args) throws IOException, InterruptedException {
    if (locked == null || !Files.isReadable(locked)) {
      return Cli.run(args);
    }
    var command = new ArrayList<Object>();
    command.add(Programs.require("setpriv"));
    command.add("--bounding-set=-dac_override,-dac_read_search");
    command.addAll(Programs.ogx());
    command.addAll(List.of(args));
    return Programs.run(folder, command.toArray());
  }

  private static void assertHas(String text, String... parts) {
    Stream.of(parts)
        .forEach(
            part ->
                assertTrue(
                    text.contains(part),
                    () -> part + " is not in " + text.substring(0, Math.min(2000, text.length()))));
  }

  private static byte[] png(int colour) throws IOException {
    var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, colour);
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }
}
