package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import ogx.io.Sha256;
import org.joml.Vector3d;

/** What Ogre 14 holds once its DotScene plugin has loaded a scene without any error. */
record LoadedScene(JsonNode json) {
  private static final Path SOURCE = Path.of("testdata/levels/load-scene.cpp").toAbsolutePath();

  /** Where the engine's loader installs Ogre. */
  private static final Path OGRE =
      Path.of(
          Objects.requireNonNullElse(
              System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache"),
          "ogre-14");

  static LoadedScene atRest(Path scene) throws IOException, InterruptedException {
    return at(scene, -1, "unused");
  }

  /** Plays all animations up to a time, in a scene manager that has one static geometry. */
  static LoadedScene at(Path scene, double seconds, String staticGeometry)
      throws IOException, InterruptedException {
    Cli.Result result =
        Programs.run(
            scene.getParent(),
            program(),
            OGRE.resolve("lib/OGRE/Plugin_DotScene"),
            scene,
            seconds,
            staticGeometry);
    assertEquals(0, result.status(), result.err());
    JsonNode json = new ObjectMapper().readTree(result.out());
    assertEquals("[]", json.get("errors").toString());
    return new LoadedScene(json);
  }

  private static synchronized Path program() throws IOException, InterruptedException {
    Path loader = Programs.engine();
    Path program =
        Path.of("target/load-scene-" + Sha256.hex(Files.readAllBytes(SOURCE))).toAbsolutePath();
    if (!Files.exists(program) || !Files.exists(OGRE)) {
      Path folder = Files.createDirectories(program.getParent());
      Programs.run(folder, loader);
      Cli.Result built =
          Programs.run(
              folder,
              Programs.require("g++"),
              "-std=c++17",
              "-w",
              SOURCE,
              "-I" + OGRE.resolve("include/OGRE"),
              "-L" + OGRE.resolve("lib"),
              "-Wl,--allow-shlib-undefined,-rpath," + OGRE.resolve("lib"),
              "-lOgreMain",
              "-o",
              program);
      assertEquals(0, built.status(), built.err());
    }
    return program;
  }

  /** Returns something of a node, or of what is attached to it. */
  JsonNode get(String node, String key) {
    return json.path(node).path(key);
  }

  Vector3d vector(String node, String key) {
    JsonNode numbers = json.required(node).required(key);
    return new Vector3d(
        numbers.get(0).asDouble(), numbers.get(1).asDouble(), numbers.get(2).asDouble());
  }
}
