package ogx.cli;

import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefsAndUnusedTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void fill() throws IOException {
    media = new Media(folder);
    media.text(
        "a.material",
        "material Spare { }\nmaterial Hud/Bar { }\n"
            + material("Wood", "texture_unit { texture wood.png }"));
    media.text("a.program", "vertex_program Idle glsl { source a.vert }");
    media.text("a.particle", "particle_system P { material Wood }");
    media.text("wood.png", "12345");
    media.text("old.png", "123");
    media.text("sky.jpg", "1");
    media.mesh("crate.mesh", triangles("Wood").withSkeletonLink("rig.skeleton"));
    media.mesh("barrel.mesh", triangles("Wood"));
    media.skeleton("rig.skeleton", Media.bone(1));
    media.skeleton("rig.skeleton.xml", Media.bone(1));
  }

  private List<String> lines(Cli.Result result) {
    return result.out().replace(folder + "/", "").lines().toList();
  }

  @Test
  void refsListsDefinitionsAndThenUses() {
    assertEquals(
        List.of(
            "a.material:3:10: defines material `Wood`",
            "a.particle:1:30: uses material `Wood`",
            "barrel.mesh: byte 33: uses material `Wood`",
            "crate.mesh: byte 33: uses material `Wood`"),
        lines(Cli.ok("refs", "Wood", folder)));
    assertEquals(
        "{\"kind\":\"texture\",\"name\":\"wood.png\",\"file\":\"a.material\",\"line\":6,\"column\":24,\"offset\":null,\"role\":\"use\"}",
        lines(Cli.ok("refs", "wood.png", folder, "--json")).get(1));
  }

  @Test
  void particleSystemsAndCompositorsAreFoundAndRenamed(@TempDir Path effects) throws IOException {
    var files = new Media(effects);
    files.text("a.particle", "particle_system Glow { quota 1 }");
    String scene =
        "<scene><nodes><node><particleSystem name='Glow' template='%s'/></node></nodes></scene>";
    files.text("a.scene", scene.formatted("Glow"));
    String chain = "compositor %1$s { }\ncompositor Next { technique { texture_ref a %1$s b } }";
    files.text("a.compositor", chain.formatted("Glow"));

    assertEquals(
        List.of(
            "defines particle_system",
            "defines compositor",
            "uses particle_system",
            "uses compositor"),
        Cli.ok("refs", "Glow", effects)
            .out()
            .lines()
            .map(line -> line.replaceAll(".*: | `.*", ""))
            .toList());
    Cli.ok("rename", "particle_system", "Glow", "Sparks", effects, "--write");
    Cli.ok("rename", "compositor", "Glow", "Bloom", effects, "--write");
    assertEquals(scene.formatted("Sparks"), files.read("a.scene"));
    assertEquals(chain.formatted("Bloom"), files.read("a.compositor"));
  }

  @Test
  void aNameThatIsNowhereGetsASuggestion() {
    Cli.Result result = Cli.run("refs", "Wod", folder);

    assertEquals(1, result.status());
    assertTrue(result.err().contains("`Wood`"), result.err());
  }

  @Test
  void unusedListsWhatNothingNamesAndDeletesNothing() throws IOException {
    Map<Path, String> before = media.snapshot();

    assertEquals(
        List.of(
            "a.material:1:10: material `Spare`, 18 bytes",
            "a.material:2:10: material `Hud/Bar`, 20 bytes",
            "old.png: texture `old.png`, 3 bytes",
            "sky.jpg: texture `sky.jpg`, 1 byte",
            "a.program:1:16: program `Idle`, 42 bytes",
            "5 unused, 84 bytes; your code may still load them by name, so search it with --sources"),
        lines(Cli.ok("unused", folder)));
    assertEquals(before, media.snapshot());
  }

  @Test
  void namesInTheSourcesCountAndMeshesAreThenListedToo() throws IOException {
    media.text(
        "src/game.cpp",
        "load(\"Hud/Bar\"); sky(\"Sky.JPG\"); spawn('crate'); Spares; Idle_2; bold.png");

    assertEquals(
        List.of("Spare", "old.png", "barrel.mesh", "Idle"),
        lines(Cli.ok("unused", folder, "--sources", folder, "--json")).stream()
            .map(line -> line.split("\"")[7])
            .toList());
  }

  @Test
  void aFileThatCannotBeReadMakesTheAnswerDoubtful() throws IOException {
    Files.writeString(folder.resolve("crate.mesh"), "");

    for (Cli.Result result : List.of(Cli.run("unused", folder), Cli.run("refs", "Wood", folder))) {
      assertEquals(1, result.status());
      assertTrue(result.err().contains("uses-unknown"), result.err());
    }
  }
}
