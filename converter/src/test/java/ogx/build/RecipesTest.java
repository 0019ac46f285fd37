package ogx.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ogx.cli.Cli;
import ogx.cli.Programs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the recipes of docs/building.md as they stand there. */
class RecipesTest {
  @TempDir Path scratch;
  private Game game;

  @BeforeEach
  void start() throws IOException {
    game = new Game(Files.createDirectory(scratch.resolve("my game")));
    game.write("ogx.toml", Game.ONE_TABLE);
    game.prop("art/crate", "Pine", "map_Kd old wood (1).png");
    game.image("art/old wood (1).png", 1);
    String words =
        Programs.ogx().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    Path launcher = Files.createDirectory(scratch.resolve("bin")).resolve("ogx");
    Files.writeString(launcher, "#!/bin/sh\nexec " + words + " \"$@\"\n");
    assertTrue(launcher.toFile().setExecutable(true));
  }

  private static String recipe(String language) throws IOException {
    Matcher block =
        Pattern.compile("(?s)```" + language + "\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/building.md")));
    assertTrue(block.find(), language);
    return block.group(1);
  }

  private String run(Object... command) throws IOException, InterruptedException {
    String path = scratch.resolve("bin") + File.pathSeparator + System.getenv("PATH");
    Cli.Result result = Programs.runWith(game.root(), Map.of("PATH", path), command);
    assertEquals(0, result.status(), result.out() + result.err());
    return result.out();
  }

  /** Expects ogx to be started after each kind of change, and not otherwise. */
  private void expectIncremental(Object... command) throws IOException, InterruptedException {
    assertTrue(run(command).contains("1 scene exported"));
    // From 1.12 on, Ninja runs a rule once more if it has changed one of its own inputs.
    run(command);
    assertFalse(run(command).contains("1 scene"));

    game.image("art/old wood (1).png", 2);
    assertTrue(run(command).contains("1 scene exported"));
    game.prop("art/rock", "Stone", "");
    assertTrue(run(command).contains("1 scene exported, 1 up to date"));
    game.delete("media/rock.mesh");
    assertTrue(run(command).contains("1 scene exported, 1 up to date"));
    game.delete("art/rock.obj");
    assertTrue(run(command).contains("removed media/rock.mesh"));
  }

  @Test
  void cmakeWithNinja() throws IOException, InterruptedException {
    Programs.require("ninja");
    game.write("CMakeLists.txt", recipe("cmake"));
    run(Programs.require("cmake"), "-G", "Ninja", "-B", "build");

    expectIncremental("cmake", "--build", "build");
  }

  @Test
  void makeAlone() throws IOException, InterruptedException {
    game.write("Makefile", recipe("make"));

    expectIncremental(Programs.require("make"));
  }

  @Test
  void aNameThatNoRuleCanSpellMakesItRunEachTime() throws IOException, InterruptedException {
    game.write("Makefile", recipe("make"));
    game.prop("art/crate", "Pine", "map_Kd 50%=half.png");
    game.image("art/50%=half.png", 1);
    run(Programs.require("make"));
    game.image("art/50%=half.png", 2);

    assertTrue(run("make").contains("1 scene exported"));
  }

  @Test
  void maven() throws IOException, InterruptedException {
    game.write(
        "ogx.toml",
        "target = \"jme\"\n" + Game.ONE_TABLE.replace("media", "target/classes/Models"));
    game.write(
        "pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId><artifactId>game</artifactId><version>1</version>
          <build><plugins>%s</plugins></build>
        </project>
        """
            .formatted(recipe("xml")));
    // Offline: this project's own build has fetched the same plugin by now.
    var command =
        new ArrayList<Object>(List.of(Programs.require("mvn"), "-B", "-o", "generate-resources"));
    String repository = System.getProperty("localRepository");
    if (repository != null) {
      command.add("-Dmaven.repo.local=" + repository);
    }

    assertTrue(run(command.toArray()).contains("1 scene exported"));
    assertTrue(Files.exists(game.file("target/classes/Models/crate.mesh")));
  }
}
