package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import ogx.mesh.Mesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends real signals to a real process in the middle of a batch. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class SignalTest {
  @TempDir Path folder;
  final Mesh mesh = Media.triangles("A");

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void aSignalBeforeTheCommitUndoesEverything(String signal, int status) throws Exception {
    var media = new Media(folder);
    media.mesh("in/a.mesh", mesh);
    media.mesh("in/deep/b.mesh", mesh);
    media.text("out/a.mesh.xml", "old");
    // Nobody writes to this pipe, so the batch waits with the other two files staged.
    Programs.run(folder, "mkfifo", "never.mesh");
    Map<Path, String> before = media.snapshot();

    assertEquals(
        status,
        signalWhen(
            signal,
            () -> Files.exists(folder.resolve("out/deep")),
            "convert",
            "in",
            "never.mesh",
            "--out-dir",
            "out"));
    assertEquals(before, media.snapshot());
    assertFalse(Files.exists(folder.resolve("out/deep")));
  }

  @Test
  void aSignalDuringTheCommitLetsItFinish() throws Exception {
    var media = new Media(folder);
    Path first = media.mesh("0000.mesh", mesh);
    byte[] old = Files.readAllBytes(first);
    for (int i = 1; i < 1000; i++) {
      Files.write(folder.resolve(String.format(Locale.ROOT, "%04d.mesh", i)), old);
    }

    signalWhen(
        "TERM",
        () -> !Arrays.equals(old, Files.readAllBytes(first)),
        "modify",
        ".",
        "--in-place",
        "--scale",
        "2");

    Map<Path, String> after = media.snapshot();
    assertEquals(1000, after.size());
    assertEquals(Set.of(media.read("0000.mesh")), Set.copyOf(after.values()));
  }

  private int signalWhen(String signal, Callable<Boolean> moment, String... args) throws Exception {
    // A build that runs in the background hands down an order to ignore Ctrl-C.
    var command = new ArrayList<>(List.of("env", "--default-signal=INT"));
    command.addAll(Programs.ogx());
    command.addAll(List.of(args));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      while (!moment.call()) {
        assertTrue(process.isAlive() || moment.call(), "it ended before the signal was due");
        Thread.sleep(1);
      }
      if (signal.equals("TERM")) {
        process.destroy();
      } else {
        Programs.run(folder, "sh", "-c", "kill -" + signal + " " + process.pid());
      }
      return process.waitFor();
    } finally {
      process.destroyForcibly();
    }
  }
}
