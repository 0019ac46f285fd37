package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Runs other programs for interop tests. A missing one skips the test, except in CI. */
public final class Programs {
  private Programs() {}

  /** Returns a program on the PATH. */
  public static Path require(String name) {
    return present(
        name,
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst());
  }

  /** Returns the program that prints, as JSON, what the real engine sees in a file. */
  public static Path engine() {
    Path loader = Path.of("../shared/tools/ogre-load").toAbsolutePath().normalize();
    assumeTrue(Files.exists(loader), "the engine's loader is not beside this checkout");
    return loader;
  }

  /** Returns the words that start ogx in a JVM of its own, from any folder. */
  public static List<String> ogx() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator)),
        Main.class.getName());
  }

  private static Path present(String name, Optional<Path> found) {
    assertTrue(found.isPresent() || System.getenv("CI") == null, name + " is not installed");
    assumeTrue(found.isPresent(), name + " is not installed");
    return found.get();
  }

  public static Cli.Result run(Path folder, Object... command)
      throws IOException, InterruptedException {
    return runWith(folder, Map.of(), command);
  }

  public static Cli.Result runWith(Path folder, Map<String, String> environment, Object... command)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile("ogx", ".out");
    Path err = Files.createTempFile("ogx", ".err");
    var builder = new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList());
    builder.environment().putAll(environment);
    Process process =
        builder
            .directory(folder.toAbsolutePath().toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      process.getOutputStream().close();
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), command[0] + " hangs");
      return new Cli.Result(
          process.exitValue(), Files.readAllBytes(out), new String(Files.readAllBytes(err), UTF_8));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
