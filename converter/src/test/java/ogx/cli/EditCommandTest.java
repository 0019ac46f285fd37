package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditCommandTest {
  @TempDir Path folder;
  private Path mesh;
  private byte[] original;

  @BeforeEach
  void writeAnOldBigEndianMesh() throws IOException {
    mesh = folder.resolve("it's $a.mesh");
    Cli.ok(
        "convert",
        "testdata/modify/tubes.mesh.xml",
        mesh,
        "--format-version",
        "1.8",
        "--endian",
        "big");
    original = Files.readAllBytes(mesh);
  }

  @Test
  void savesInTheSameVersionAndPrintsTheDiff() throws IOException {
    Cli.Result result = edit("sed -i s/cloth/silk/", "");

    Mesh saved = AssetFiles.readMesh(mesh, new Diagnostics()).orElseThrow();
    assertEquals("silk", saved.subMeshes().get(1).material());
    assertEquals(MeshVersion.V1_8, saved.storage().version());
    assertEquals(ByteOrder.BIG_ENDIAN, saved.storage().byteOrder());
    assertTrue(result.out().contains("cloth") && result.out().contains("silk"), result.out());
  }

  @Test
  void aFileWhoseDataIsUnchangedIsNotRewritten() throws IOException {
    var longAgo = FileTime.fromMillis(1000);
    Files.setLastModifiedTime(mesh, longAgo);

    assertEquals(0, edit("true", "").status());
    assertEquals(0, edit("echo >>", "").status());
    assertEquals(longAgo, Files.getLastModifiedTime(mesh));
  }

  @Test
  void aMistakeIsShownAndCanBeMended() throws IOException {
    Cli.Result result =
        edit("sed -i -e 's/<mess>/<submeshes>/;t' -e 's/<submeshes>/<mess>/;s/cloth/silk/'", "\n");

    assertEquals(0, result.status(), result.err());
    assertTrue(result.err().contains("Open it again"), result.err());
    assertEquals(
        "silk",
        AssetFiles.readMesh(mesh, new Diagnostics()).orElseThrow().subMeshes().get(1).material());
  }

  @Test
  void anEditThatIsNotSavedIsKept() throws IOException {
    assertKept(edit("sed -i 's/cloth\"/silk/'", "n\n"));
    assertKept(edit("sed -i 's/cloth\"/silk/'", ""));
    assertKept(edit("sh -c 'sed -i s/cloth/silk/ \"$0\"; exit 3'", ""));
    assertArrayEquals(original, Files.readAllBytes(mesh));
  }

  @Test
  void anotherProgramsChangeIsNotOverwritten() throws IOException {
    assertKept(
        edit(
            "for m in '"
                + folder
                + "'/*.mesh; do printf other > \"$m\"; done; sed -i s/cloth/silk/",
            ""));
    assertEquals("other", Files.readString(mesh));
  }

  private Cli.Result edit(String editor, String answers) {
    return Cli.runWith(
        answers.getBytes(UTF_8), Map.of("VISUAL", editor, "EDITOR", "false"), "edit", mesh);
  }

  private static void assertKept(Cli.Result result) throws IOException {
    Matcher kept =
        Pattern.compile("kept in (.*) \\[" + "edit-not-saved" + "]").matcher(result.err());
    assertTrue(result.status() == 1 && kept.find(), result.err());
    Path draft = Path.of(kept.group(1));
    assertTrue(Files.readString(draft).contains("silk"));
    Files.delete(draft);
    Files.delete(draft.getParent());
  }
}
