package ogx.resource;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ChangeSetTest {
  @TempDir Path folder;
  final Diagnostics diagnostics = new Diagnostics();
  final ChangeSet changes = new ChangeSet();

  @Test
  void stepsTakeEffectInOrderAndOnlyAtTheCommit() throws IOException {
    Path a = file("a", "old");
    changes.write(a, text("new")).rename(a, folder.resolve("b")).delete(file("c", "gone"));

    assertEquals("write /a\nrename /a to /b\ndelete /c\n", plan());
    assertEquals(Map.of("a", "old", "c", "gone"), files());
    assertTrue(changes.commit(diagnostics));
    assertEquals(Map.of("b", "new"), files());
    assertEquals(List.of(), codes());
  }

  @Test
  void aFailureInMidWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = file("a", "old");
    changes.write(folder.resolve("new/deep/b"), text("b"));
    changes.write(
        file,
        out -> {
          out.write(new byte[100_000]);
          assertEquals("old", Files.readString(file), "a kill at this moment loses nothing");
          throw new IOException("No space left on device");
        });

    assertThrows(IOException.class, () -> changes.commit(diagnostics));
    assertEquals(Map.of("a", "old"), files());
  }

  @Test
  void aLastStepThatFailsUndoesAllBeforeIt() throws IOException {
    changes.write(file("a", "1"), text("new")).write(folder.resolve("fresh"), text("new"));
    changes.delete(file("b", "2")).rename(file("c", "3"), folder.resolve("sub/c"));
    changes.rename(file("d", "4"), file("taken", "5"));

    assertThrows(IOException.class, () -> changes.commit(diagnostics));
    assertEquals(Map.of("a", "1", "b", "2", "c", "3", "d", "4", "taken", "5"), files());
  }

  @Test
  void aHeldBackPlanSaysWhyAndChangesNothing() throws IOException {
    changes.write(file("a", "old"), text("new"));
    changes.addAll(new ChangeSet().holdBack(Place.of("b.mesh"), "it cannot be read", ""));

    assertFalse(changes.commit(diagnostics));
    assertEquals(
        "b.mesh: error: nothing is changed: it cannot be read [held-back]", diagnostics.toString());
    assertEquals(Map.of("a", "old"), files());
  }

  @Test
  void anInputThatChangedMeanwhileStopsEverything() throws IOException {
    changes.watch(file("a", "read")).watch(file("b", "read"), "read".getBytes(UTF_8));
    changes.write(folder.resolve("c"), text("new"));
    file("a", "edited");
    file("b", "reed");

    assertFalse(changes.commit(diagnostics));
    assertEquals(List.of("input-changed", "input-changed"), codes());
    assertEquals(Map.of("a", "edited", "b", "reed"), files());
  }

  @Test
  void textTakesTheLineEndsOfTheFileThatItReplaces() throws IOException {
    Files.writeString(folder.resolve("wide"), "a\r\nb", UTF_16);
    file("crlf", "a\r\nb");
    file("lf", "a\nb");
    for (String name : List.of("crlf", "lf", "wide", "new")) {
      changes.writeText(folder.resolve(name), text("x\ny\n"));
    }

    assertTrue(changes.commit(diagnostics));
    assertEquals(
        Map.of("crlf", "x\r\ny\r\n", "wide", "x\r\ny\r\n", "lf", "x\ny\n", "new", "x\ny\n"),
        files());
  }

  @Test
  void noBackupReplacesAnEarlierOne() throws IOException {
    for (String edit : List.of("first", "second", "generated")) {
      Path file = file("a", edit);
      new ChangeSet()
          .write(file, text("generated"))
          .keepBackup(file, "it was " + edit)
          .commit(diagnostics);
    }

    assertEquals(Map.of("a", "generated", "a~", "second", "a.~1~", "first"), files());
    assertEquals(List.of("backup-kept", "backup-kept"), codes());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndAReadOnlyFileGetsAWarning() throws IOException {
    Path file = file("a", "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    assertTrue(changes.write(link, text("new")).commit(diagnostics));
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("new", Files.readString(file));
    assertEquals("r--r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertEquals(List.of("read-only-replaced"), codes());
  }

  @Test
  void aSetWhoseContentReportsAnErrorIsLeftOutOfItsBatch() throws IOException {
    changes.write(folder.resolve("a"), text("a"));
    changes.write(
        folder.resolve("b"), out -> diagnostics.error(FileCode.MALFORMED, Place.of("b"), "bad"));

    try (var staging = new Staging()) {
      assertFalse(staging.add(changes, diagnostics));
      assertTrue(staging.add(new ChangeSet().write(folder.resolve("c"), text("c")), diagnostics));
      assertFalse(Files.exists(folder.resolve("c")));
      assertTrue(staging.commit(diagnostics));
    }
    assertEquals(Map.of("c", "c"), files());
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static ChangeSet.Content text(String text) {
    return out -> out.write(text.getBytes(UTF_8));
  }

  private String plan() {
    return changes.toString().replace(folder.toString(), "").replace('\\', '/');
  }

  private List<String> codes() {
    return diagnostics.all().stream().map(Diagnostic::code).toList();
  }

  private Map<String, String> files() throws IOException {
    var files = new TreeMap<String, String>();
    for (String name : folder.toFile().list()) {
      Path path = folder.resolve(name);
      files.put(name, Files.isDirectory(path) ? "a folder" : Files.readString(path));
    }
    return files;
  }
}
