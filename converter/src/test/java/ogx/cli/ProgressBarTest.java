package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressBarTest {
  @TempDir Path folder;

  /** The bar draws on a thread of its own, and fails in silence if a jar that it needs is gone. */
  @Test
  void aBatchShowsItsProgressOnATerminal() throws Exception {
    Path crate = Path.of("testdata/crate.mesh.xml");
    String first = Files.copy(crate, folder.resolve("a.mesh.xml")).toString();
    String second = Files.copy(crate, folder.resolve("b.mesh.xml")).toString();
    var shown = new ByteArrayOutputStream();
    var screen = new PrintStream(shown, true, UTF_8);
    var console = new Console(InputStream.nullInputStream(), screen, screen, Map.of(), true);

    assertEquals(
        0,
        Main.run(console, "convert", first, second, "--out-dir", folder.resolve("out").toString()));

    assertTrue(shown.toString(UTF_8).contains("] 2/2"), shown.toString(UTF_8));
  }
}
