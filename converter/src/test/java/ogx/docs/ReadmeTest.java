package ogx.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ogx.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  @TempDir Path folder;

  @Test
  void itsCommandsRunInOrderWithoutAComplaint() throws IOException {
    List<String> commands =
        Files.readAllLines(Path.of("README.md")).stream()
            .filter(line -> line.startsWith("./ogx "))
            .toList();
    for (String command : commands) {
      String said = Cli.ok(words(command)).err();

      assertTrue(!said.contains("warning:") && !said.contains("error:"), command + "\n" + said);
    }

    assertEquals("./ogx export testdata/crate.fbx --out-dir out", commands.get(0));
    assertTrue(
        Cli.run(words("ogx diff out/crate.mesh out/small.mesh"))
            .out()
            .contains("whole mesh scaled by 0.01"));
  }

  private Object[] words(String command) {
    return Stream.of(command.split(" "))
        .skip(1)
        .map(word -> word.matches("out(/.*)?") ? folder.resolve(word) : word)
        .toArray();
  }
}
