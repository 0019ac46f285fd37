package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plainest command lines skip picocli, and must do just what they would do through it. */
class ShortCutTest {
  @TempDir Path root;

  private record Effect(int status, String out, String err, Map<Path, String> files) {}

  /** An {@code @} stands for the folder. After {@code --}, the same words go through the parser. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@a.mesh",
        "@b.mesh.xml",
        "@a.mesh @new/c.mesh.xml",
        "@a.mesh @a.glb",
        "@a.mesh @b.mesh.xml",
        "@a.mesh @a.skeleton",
        "@a.mesh @",
        "@gone.mesh",
        "@bad.mesh",
        "@pack.zip",
        "@resources.cfg",
        "@a.mesh @resources.cfg",
        "@"
      })
  void convert(String paths) throws IOException {
    assertEquals(run("long", "convert -- " + paths), run("short", "convert " + paths));
  }

  @ParameterizedTest
  @ValueSource(strings = {"@a.mesh", "@b.mesh.xml", "@bad.mesh", "@gone.mesh"})
  void textForm(String file) throws IOException {
    assertEquals(run("long", "diff --text-form=" + file), run("short", "diff --text-form " + file));
  }

  private Effect run(String name, String line) throws IOException {
    var media = new Media(root.resolve(name));
    media.mesh("a.mesh", Media.triangles("A"));
    media.mesh("b.mesh.xml", Media.triangles("B", "C"));
    media.text("bad.mesh", "?");
    media.text("pack.zip", "PK\5\6" + "\0".repeat(18));
    media.text("resources.cfg", "[General]\nFileSystem=.\n");
    String folder = media.folder().toString();
    Cli.Result result =
        Cli.run(Stream.of(line.split(" ")).map(word -> word.replace("@", folder + "/")).toArray());
    return new Effect(
        result.status(),
        result.out().replace(folder, "@"),
        result.err().replace(folder, "@"),
        media.snapshot());
  }
}
