package ogx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ogx.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What users stored with a release opens whole in every later one. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("testdata/released");

  static List<Path> binaries() throws IOException {
    try (Stream<Path> files = Files.walk(RELEASED)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(mesh|skeleton)"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("binaries")
  void itsXmlStillCompilesToItsBinary(Path binary, @TempDir Path folder) throws IOException {
    Path compiled = folder.resolve(binary.getFileName());

    assertEquals("", Cli.ok("convert", binary + ".xml", compiled).err());

    assertArrayEquals(Files.readAllBytes(binary), Files.readAllBytes(compiled));
  }

  @ParameterizedTest
  @MethodSource("binaries")
  void itsBinaryStillGivesItsXml(Path binary, @TempDir Path folder) throws IOException {
    Path xml = folder.resolve(binary.getFileName() + ".xml");

    Cli.ok("convert", binary, xml);

    assertArrayEquals(Files.readAllBytes(Path.of(binary + ".xml")), Files.readAllBytes(xml));
  }

  @Test
  void itsScriptAndSceneStillPassTheCheck() throws IOException {
    Path folder = RELEASED.resolve("1.0.0");

    Cli.ok("check", folder.resolve("worm.material"), folder.resolve("worm.scene"), "--strict");
    Cli.ok("fmt", "--check", folder);
    assertFalse(binaries().isEmpty());
  }
}
