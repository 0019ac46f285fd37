package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that belong together change together. A folder in the way makes the last one fail. */
class FailedWriteTest {
  @TempDir Path folder;

  @Test
  void anObjThatCannotBeWrittenLeavesItsOldLibrary() throws IOException {
    assertNothingChanges(
        "crate.mtl",
        "crate.obj",
        "convert",
        "testdata/crate.mesh.xml",
        "--to",
        "obj",
        "--out-dir",
        folder);
  }

  @Test
  void aSceneWhoseMeshCannotBeWrittenLeavesItsOldMaterials() throws IOException {
    assertNothingChanges(
        "crate.material", "crate.mesh", "export", "testdata/crate.fbx", "--out-dir", folder);
  }

  private void assertNothingChanges(String old, String blocked, Object... command)
      throws IOException {
    Files.writeString(folder.resolve(old), "old");
    Files.createDirectory(folder.resolve(blocked));

    Cli.Result result = Cli.run(command);

    assertEquals(1, result.status());
    assertTrue(result.err().contains("[cannot-write]"), result.err());
    assertEquals("old", Files.readString(folder.resolve(old)));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(
          Set.of(folder.resolve(old), folder.resolve(blocked)), files.collect(Collectors.toSet()));
    }
  }
}
