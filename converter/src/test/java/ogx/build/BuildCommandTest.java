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
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.cli.Cli;
import ogx.cli.Console;
import ogx.cli.Main;
import ogx.cli.Programs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
  void clipsInAZipAreForExportAlone() throws IOException {
    game.copy("characters/knight.fbx", "art/knight.fbx");
    try (var zip = new ZipOutputStream(Files.newOutputStream(game.file("clips.zip")))) {
      zip.putNextEntry(new ZipEntry("clips/stroll.fbx"));
      Files.copy(Path.of("testdata/characters/clips/metres.fbx"), zip);
    }
    game.append("ogx.toml", "animations = \"clips.zip\"\n");

    assertSays("ogx.toml:4:1: error: a build reads no `animations` from a zip", failure("build"));
    Cli.ok(
        "export",
        game.file("art/knight.fbx"),
        "--animations",
        game.file("clips.zip"),
        "--out-dir",
        game.file("out"));
    assertSays("\"stroll\"", Files.readString(game.file("out/knight.skeleton.xml")));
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
  void aLevelsObjectGivesWayToTheMeshOfAnEarlierTable() throws IOException {
    game.write("level/town.obj", "o Rock\nv 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    String level = Game.ONE_TABLE.replace("art", "level") + "per-node = true\n";
    game.append("ogx.toml", level);

    game.build();
    assertSays("meshFile=\"Rock_2.mesh\"", Files.readString(game.file("media/town.scene")));
    game.delete("art/rock.obj");
    assertEquals(List.of("town.obj"), Game.named("exported", game.build()));
    game.assertAsCleanBuild(scratch);

    // A game loads a scene's mesh by the scene's name, so that one does not give way.
    game.prop("art/rock", "Stone", "");
    game.write("ogx.toml", level + Game.ONE_TABLE);
    String report = failure("build");
    assertSays("rock.mesh (letter case does not count) [output-clash]", report);
    assertSays("per-node last", report);
  }

  @ParameterizedTest
  @ValueSource(strings = {"---------", "r--------"})
  void aFolderThatCannotBeListedOrEnteredRemovesNothing(String rights) throws Exception {
    game.prop("art/trees/oak", "Bark", "");
    game.build();
    Map<String, String> before = game.output();
    Path locked = game.file("art/trees");
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString(rights));
    Cli.Result result;
    try {
      // Root reads any folder, so there the build runs in a process without that right.
      var command = new ArrayList<Object>();
      if (Files.exists(locked.resolve("oak.obj"))) {
        command.add(Programs.require("setpriv"));
        command.add("--bounding-set=-dac_override,-dac_read_search");
      }
      command.addAll(Programs.ogx());
      command.add("build");
      Map<String, String> settings = Map.of("OGX_CONFIG", game.file("ogx.toml").toString());
      result = Programs.runWith(game.root(), settings, command.toArray());
    } finally {
      Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
    }

    assertEquals(before, game.output());
    assertEquals(1, result.status());
    assertSays("cannot list the folder", result.err());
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
  void whatABrokenSceneSharesStaysUntilItIsMended() throws IOException {
    game.prop("art/keg", "Pine", "map_Kd wood.png");
    game.build();
    Map<String, String> before = game.output();
    game.delete("art/crate.obj");
    game.write("art/keg.obj", "f 1 2 3\n");

    failure("build");
    assertEquals(before, game.output());

    game.prop("art/keg", "Pine", "map_Kd wood.png");
    game.build();
    game.assertAsCleanBuild(scratch);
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
