package ogx.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import ogx.cli.Cli;
import ogx.cli.Console;
import ogx.cli.Main;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildCommandTest {
  @TempDir Path scratch;
  private Game game;

  @BeforeEach
  void start() throws IOException {
    game = new Game(Files.createDirectory(scratch.resolve("game")));
    game.write("ogx.toml", Game.ONE_TABLE);
    game.prop("art/crate", "Pine", "map_Kd wood.png");
    game.prop("art/rock", "Stone", "Kd 0.5 0.5 0.5");
    game.image("art/wood.png", 1);
  }

  private static void assertSays(String expected, String text) {
    assertTrue(text.contains(expected), text);
  }

  private String failure(Object... args) {
    Cli.Result result = game.run(args);
    assertEquals(1, result.status(), result.out() + result.err());
    return result.err();
  }

  @Test
  void aKeyDoesWhatTheFlagOfItsNameDoes() throws IOException {
    game.copy("worm.fbx", "art/worm.fbx");
    game.append(
        "ogx.toml",
        """
        per-node = true
        tangents = false
        scale = 0.5
        axes = "left-handed"
        material-prefix = "-x/"
        clip = ["first=1-3", "second=3-5"]
        rename-animation = { first = "start" }
        """);
    game.build();

    var plain = new Game(scratch.resolve("plain"));
    Cli.ok(
        "export",
        game.file("art"),
        "--out-dir",
        plain.file("media"),
        "--per-node",
        "--scale=0.5",
        "--axes=left-handed",
        "--material-prefix=-x/",
        "--clip=first=1-3",
        "--clip=second=3-5",
        "--rename-animation=first=start");
    assertEquals(plain.output(), game.output());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          per_node = true            | did you mean `per-node`?
          per-node = "yes"           | `per-node` takes true or false
          scale = "big"              | `scale` takes a number, not `big`
          scale = [1, 2]             | `scale` takes one value
          units = "metres"           | `units` takes mm, cm, m
          clip = "walk"              | `clip` takes NAME=FIRST-LAST
          material-prefix = true     | takes text in quotes
          """)
  void aMistakeGetsItsLineAndWhatWouldBeRight(String line, String message) throws IOException {
    game.append("ogx.toml", line + "\n");

    String report = failure("build");

    assertSays("ogx.toml:4:1: error: ", report);
    assertSays(message, report);
    assertFalse(Files.exists(game.file("media/rock.mesh")));
  }

  @Test
  void settingsThatNameNothingToBuildSaySo() throws IOException {
    game.write("ogx.toml", "");
    assertSays("[no-scenes]", failure("build"));
    game.write("ogx.toml", Game.ONE_TABLE.replace("export", "exports"));
    assertSays("did you mean `export`?", failure("build"));
    game.write("ogx.toml", "[[export]]\nscenes = \"art\"\n");
    assertSays("this export has no `out-dir`", failure("build"));
    game.write("ogx.toml", Game.ONE_TABLE.replace("\"art\"", "\"*.obj\""));
    assertSays("`*.obj` matches no scene [no-scenes]", game.build().err());
    assertSays("`ogx init`", Cli.runWith(new byte[0], Map.of("OGX_CONFIG", ""), "build").err());
  }

  @Test
  void patternsIgnoreCaseAndCanTakeScenesOut() throws IOException {
    game.prop("art/deep/er/Tree", "Bark", "");
    game.prop("art/old/tree", "Bark", "");
    game.prop("loose [2]", "Bark", "");
    game.write(
        "ogx.toml",
        Game.ONE_TABLE.replace(
            "\"art\"", "['art/**/*.{OBJ,fbx}', '!art/old', '!art/r*', 'loose [2].obj']"));

    assertEquals(
        List.of("crate.obj", "Tree.obj", "loose [2].obj"), Game.named("exported", game.build()));
  }

  @Test
  void aFolderThatIsGoneRemovesNothing() throws IOException {
    game.build();
    Map<String, String> before = game.output();
    Files.move(game.file("art"), game.file("unmounted"));

    assertSays("there is no file or folder", failure("build"));
    assertEquals(before, game.output());
  }

  @Test
  void onlyItsOwnUntouchedStaleFilesAreRemoved() throws IOException {
    game.write("media/readme.txt", "mine");
    game.image("media/wood.png", 1);
    game.build();
    game.append("media/crate.material", "// tuned\n");
    game.delete("art/crate.obj");

    Cli.Result result = game.build();

    assertEquals(List.of("crate.mesh.xml", "crate.mesh"), Game.named("removed", result));
    assertSays("it was changed after the build wrote it [stale-file-kept]", result.err());
    assertSays("it was there before the build [stale-file-kept]", result.err());
    for (String kept : List.of("readme.txt", "wood.png", "crate.material")) {
      assertTrue(Files.exists(game.file("media/" + kept)), kept);
    }
  }

  @Test
  void aSourceInTheOutputFolderIsNeitherRemovedNorReplaced() throws IOException {
    game.write("ogx.toml", Game.ONE_TABLE.replace("media", "art"));
    game.build();
    game.prop("art/a/barrel", "Oak", "map_Kd wood.png");
    game.image("art/a/wood.png", 2);
    assertSays("the build reads this file", failure("build"));

    game.delete("art/a/barrel.obj");
    game.delete("art/crate.obj");
    assertFalse(Game.named("removed", game.build()).contains("wood.png"));
    assertTrue(Files.exists(game.file("art/wood.png")));
  }

  @Test
  void anEditedScriptIsTheUsersOwnWithKeepMaterials() throws IOException {
    game.append("ogx.toml", "keep-materials = true\n");
    game.build();
    String tuned = "material Stone { technique { pass { lighting off } } }\n";
    game.write("media/rock.material", tuned);
    game.append("art/rock.mtl", "Ke 1 0 0\n");
    game.build();
    game.build("--check");

    game.delete("art/rock.obj");
    game.delete("art/crate.obj");
    game.build();
    assertEquals(List.of("media/rock.material"), List.copyOf(game.output().keySet()));
    assertEquals(tuned, Files.readString(game.file("media/rock.material")));
  }

  @Test
  void twoTablesCannotGiveOneFile() throws IOException {
    game.write("level/town.obj", "o rock\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    game.append("ogx.toml", Game.ONE_TABLE.replace("art", "level") + "per-node = true\n");

    assertSays("rock.mesh [output-clash]", failure("build"));
  }

  @Test
  void theStateCannotSendADeletionOutOfTheFolder() throws IOException {
    game.build();
    String state = Files.readString(game.file(".ogx/ogx.toml.state"));
    // This copy has the digest that the state has for the output.
    Files.copy(game.file("media/rock.mesh"), game.file("art/rock.mesh"));

    for (String name : List.of("../art/rock.mesh", game.file("art/rock.mesh").toString())) {
      game.write(".ogx/ogx.toml.state", state.replace("file\trock.mesh\t", "file\t" + name + "\t"));
      assertSays("[build-state-ignored]", game.build().err());
    }
    game.write(".ogx/ogx.toml.state", state.replace("folder\tmedia", "folder\tart"));
    assertSays("no longer an out-dir", game.build().err());

    assertTrue(Files.exists(game.file("art/rock.mesh")));
    assertTrue(Files.exists(game.file("art/wood.png")));
  }

  @Test
  void aStateThatIsCutShortOrOfALaterVersionCostsOnlyAFullBuild() throws IOException {
    game.build();
    String state = Files.readString(game.file(".ogx/ogx.toml.state"));

    for (String other : List.of(state.substring(0, 200), state.replace("state 1", "state 2"))) {
      game.write(".ogx/ogx.toml.state", other);
      Cli.Result result = game.build("--verbose");
      assertEquals(List.of("crate.obj", "rock.obj"), Game.named("exported", result));
      assertEquals(List.of(), Game.named("wrote", result));
    }
  }

  @Test
  void aFileWithTheRightBytesKeepsItsDate() throws IOException {
    game.build();
    Files.setLastModifiedTime(game.file("media/rock.mesh"), FileTime.fromMillis(1000));
    game.append("art/rock.mtl", "Ke 1 0 0\n");

    assertEquals(List.of("rock.material"), Game.named("wrote", game.build("--verbose")));
    assertEquals(1000, Files.getLastModifiedTime(game.file("media/rock.mesh")).toMillis());
  }

  @Test
  void aBrokenSceneKeepsItsFilesAndNamesAndStopsNoOther() throws IOException {
    game.copy("crate.fbx", "art/a.fbx");
    game.copy("crate.fbx", "art/b.fbx");
    game.run("build");
    Map<String, String> before = game.output();
    game.write("art/a.fbx", "Kaydara FBX Binary  \0");
    game.append("art/rock.obj", "# saved again\n");

    for (List<String> exported : List.of(List.of("rock.obj"), List.<String>of())) {
      Cli.Result result = game.run("build");
      assertEquals(1, result.status());
      assertSays("1 failed", result.out());
      assertEquals(exported, Game.named("exported", result));
      assertEquals(before, game.output());
    }
  }

  @Test
  void theOutputIsCheckedUntilItPasses() throws IOException {
    game.delete("art/wood.png");
    assertSays("crate.material:", failure("build"));
    assertSays("[missing-texture]", failure("build"));

    game.append("ogx.toml", "[[check.rule]]\ncode = \"missing-texture\"\nseverity = \"warning\"\n");
    assertSays("[missing-texture]", game.build().err());
    game.append("art/rock.obj", "# saved again\n");
    assertEquals("", game.build().err());

    game.write("media/own.material", "material Stone { technique { pass { } } }\n");
    assertSays("rock.material:", failure("build"));
  }

  @Test
  void checkComparesBytesAndWritesNothing() throws IOException {
    assertSays("it is missing [out-of-date]", failure("build", "--check"));
    assertFalse(Files.exists(game.file("media")) || Files.exists(game.file(".ogx")));

    // As in a new clone of a repository that holds the output.
    Cli.ok("export", game.file("art"), "--out-dir", game.file("media"));
    assertEquals("2 scenes up to date\n", game.build("--check").out());

    game.build();
    Map<String, String> before = game.output();
    game.append("art/rock.mtl", "Ke 1 0 0\n");
    game.delete("art/crate.obj");
    String report = failure("build", "--check");
    assertSays("rock.material: error: it is not what", report);
    assertSays("crate.mesh: error: no scene gives it any longer", report);
    assertFalse(report.contains("rock.mesh"), report);
    assertEquals(before, game.output());
  }

  @Test
  @Timeout(120)
  void watchRebuildsOnSaveAndSurvivesHalfWrittenFiles() throws Exception {
    var pipe = new PipedOutputStream();
    var printed = new BufferedReader(new InputStreamReader(new PipedInputStream(pipe), UTF_8));
    var out = new PrintStream(pipe, true, UTF_8);
    Map<String, String> environment = Map.of("OGX_CONFIG", game.file("ogx.toml").toString());
    var console = new Console(InputStream.nullInputStream(), out, out, environment, false);
    var watcher = new Thread(() -> Main.run(console, "build", "--watch"));
    watcher.start();
    try {
      awaitRound(printed, "2 scenes exported");
      byte[] whole = Files.readAllBytes(Path.of("testdata/worm.fbx"));
      Files.write(game.file("art/worm.fbx"), Arrays.copyOf(whole, whole.length / 2));
      awaitRound(printed, "1 failed");
      game.copy("worm.fbx", "art/worm.fbx");
      awaitRound(printed, "1 scene exported, 2 up to date");
      game.append("ogx.toml", "scale =");
      awaitRound(printed, "not valid TOML");
      game.append("ogx.toml", " 2\n");
      awaitRound(printed, "3 scenes exported");
    } finally {
      watcher.interrupt();
      watcher.join();
    }
    game.assertAsCleanBuild(scratch);
  }

  private static void awaitRound(BufferedReader printed, String text) throws IOException {
    for (String wanted : List.of(text, "waiting for changes")) {
      assertTrue(printed.lines().anyMatch(line -> line.contains(wanted)), wanted);
    }
  }

  @Test
  void initWritesSettingsThatBuildAndCheck() throws IOException {
    game.prop("levels/town/well", "Brick", "");
    game.write("build/main.obj", "compiled code");
    game.write("configure.ac", "AC_INIT");
    game.write("media/sky.material", "material Sky { technique { pass { } } }\n");
    assertSays("--force", failure("init", game.root()));

    assertSays("3 scenes", Cli.ok("init", game.root(), "--force").out());

    assertEquals(Game.ONE_TABLE, Files.readString(game.file("ogx.toml~")));
    assertSays("resources = [\"media\"]", Files.readString(game.file("ogx.toml")));
    assertEquals(
        List.of("crate.obj", "rock.obj", "well.obj"), Game.named("exported", game.build()));
    assertEquals("10 files checked: no problems\n", game.run("check").out());
  }
}
