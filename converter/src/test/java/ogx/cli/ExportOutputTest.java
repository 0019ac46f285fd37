package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flags that choose which files an export writes. */
class ExportOutputTest {
  private static final Path LEVEL = Path.of("testdata/cases/levels/level.glb");
  private static final Path DOORS = Path.of("testdata/cases/levels/doors.glb");

  @TempDir Path out;

  private List<String> files() throws IOException {
    return new Media(out).snapshot().keySet().stream().map(Path::toString).toList();
  }

  @Test
  void theOutputTakesTheGivenNameWithoutXml() throws IOException {
    Cli.ok("export", DOORS, "--static", "--name", "hall.mesh", "--no-xml", "--out-dir", out);

    assertEquals(List.of("hall.material", "hall.mesh"), files());
    assertEquals(2, Cli.run("export", DOORS, LEVEL, "--name", "hall", "--out-dir", out).status());
  }

  @Test
  void xmlOfAnEarlierExportIsPointedOut() {
    Cli.ok("export", DOORS, "--static", "--out-dir", out);

    String said = Cli.ok("export", DOORS, "--static", "--no-xml", "--out-dir", out).err();

    assertTrue(said.contains("[xml-left-behind]"), said);
  }

  @Test
  void aDryRunListsWhatTheRealOneWrites() throws IOException {
    Path folder = out.resolve("new");
    JsonNode plan =
        new ObjectMapper()
            .readTree(Cli.ok("export", DOORS, "--dry-run", "--json", "--out-dir", folder).out());
    assertFalse(Files.exists(folder));
    assertFalse(plan.get("written").asBoolean());
    assertEquals(3, plan.get("animations").asInt());

    Cli.ok("export", DOORS, "--out-dir", folder);

    assertEquals(files().size(), plan.get("files").size());
    plan.get("files").forEach(file -> assertTrue(Files.exists(Path.of(file.asText()))));
  }

  @Test
  void keptMaterialsStayAsEditedAndNewOnesFollowThem() throws IOException {
    String edited = "// tuned\r\nmaterial Wood\r\n{\r\n  receive_shadows off\r\n}\r\n";
    Path script = Files.writeString(out.resolve("level.material"), edited);

    Cli.ok("export", LEVEL, "--keep-materials", "--out-dir", out);
    String grown = Files.readString(script);
    Cli.ok("export", LEVEL, "--keep-materials", "--out-dir", out);

    assertTrue(grown.startsWith(edited + "\r\nmaterial "), grown);
    assertTrue(grown.contains("material Stone\r\n"), grown);
    assertEquals(grown.indexOf("material Wood"), grown.lastIndexOf("material Wood"));
    assertEquals(grown, Files.readString(script));
    assertFalse(Files.exists(out.resolve("level.material~")));
  }

  @Test
  void keptMaterialsMayLiveInAnotherScript() throws IOException {
    Files.writeString(out.resolve("shared.material"), "material Wood\n{\n}\n");

    Cli.ok("export", DOORS, "--keep-materials", "--out-dir", out);

    assertTrue(Files.readString(out.resolve("doors.mesh.xml")).contains("material=\"Wood\""));
    assertFalse(Files.readString(out.resolve("doors.material")).contains("Wood"));
  }
}
