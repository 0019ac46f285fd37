package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertExportedFolderTest {
  @TempDir Path media;
  @TempDir Path out;

  @ParameterizedTest
  @ValueSource(strings = {"glb", "obj"})
  void aMeshThatIsThereInBothFormsGivesOneModel(String format) {
    Cli.ok("export", "testdata/worm.fbx", "--out-dir", media);

    Cli.Result result = Cli.ok("convert", media, "--out-dir", out, "--to", format);

    assertEquals("converted 1 of 1 file\n", result.out());
    assertTrue(Files.exists(out.resolve("worm." + format)));
  }
}
