package ogx.cli;

import static ogx.cli.Repository.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private static final String BEFORE = "testdata/cases/reorder-before.mesh.xml";
  private static final String AFTER = "testdata/cases/reorder-after.mesh.xml";

  @TempDir Path folder;

  /** A square of two triangles, the second to the upper left, or only the first. */
  private Path square(String name, String material, boolean whole) throws Exception {
    var vertices = new StringBuilder();
    for (String at : List.of("x='0' y='0'", "x='1' y='0'", "x='1' y='1'", "x='0' y='1'")) {
      vertices.append("<vertex><position " + at + " z='0'/></vertex>");
    }
    return Files.writeString(
        folder.resolve(name),
        "<mesh><submeshes><submesh material='"
            + material
            + "' usesharedvertices='false'><faces><face v1='0' v2='1' v3='2'/>"
            + (whole ? "<face v1='0' v2='2' v3='3'/>" : "")
            + "</faces><geometry vertexcount='4'><vertexbuffer positions='true'>"
            + vertices
            + "</vertexbuffer></geometry></submesh></submeshes></mesh>");
  }

  @Test
  void exitsAsDiffDoes() {
    assertHas(Cli.ok("diff", BEFORE, AFTER).out(), "the surface is the same", "order");
    assertEquals(1, Cli.run("diff", "--exact", BEFORE, AFTER).status());
    assertEquals(
        Cli.ok("diff", "--text-form", BEFORE).out(), Cli.ok("diff", "--text-form", AFTER).out());
    Cli.Result mixed = Cli.run("diff", BEFORE, "testdata/cases/bones-without-ids.skeleton.xml");
    assertEquals(2, mixed.status());
    assertHas(mixed.err(), "different-kinds");
    assertHas(Cli.run("diff", "-C", folder, "--git", "a..b").err(), "git-failed");
    assertHas(Cli.ok("view", BEFORE, "--html", folder.resolve("a.html")).err(), "not-on-page");
  }

  @Test
  void aMaterialThatMovesToAnotherScriptIsOneLine() throws Exception {
    Path old = Files.createDirectory(folder.resolve("old"));
    Path now = Files.createDirectory(folder.resolve("new"));
    Files.writeString(old.resolve("a.material"), "material Hull\n{\n}\nmaterial Deck\n{\n}\n");
    Files.writeString(now.resolve("a.material"), "material Hull\n{\n}\n");
    Files.writeString(now.resolve("b.material"), "material Deck\n{\n}\n");
    assertEquals(
        "b.material\n  material Deck moved here from a.material (line 1)\n",
        Cli.ok("diff", old, now).out());
    Files.writeString(now.resolve("b.material"), "material Deck\n{\nreceive_shadows off\n}\n");
    assertHas(Cli.run("diff", old, now).out(), "Deck: receive_shadows on -> off", "moved here");
  }

  @Test
  void aScriptPastTheLimitIsRefused() throws Exception {
    Path script = folder.resolve("a.material");
    try (var file = new RandomAccessFile(script.toFile(), "rw")) {
      file.setLength((64 << 20) + 1);
    }
    Cli.Result result = Cli.run("diff", script, script);
    assertEquals(2, result.status());
    assertHas(result.err(), "limit-exceeded");
  }

  @Test
  void gitShowsSummariesAndSurvivesABrokenFile() throws Exception {
    Repository repository = Repository.init(folder);
    Path launcher = Repository.launcher(folder.resolve(".git/my ogx"));
    Cli.ok("git-setup", folder, "--command", launcher);
    String attributes = Files.readString(folder.resolve(".gitattributes"));
    Cli.ok("git-setup", folder, "--command", launcher);
    assertEquals(attributes, Files.readString(folder.resolve(".gitattributes")));
    // The shell spells the name, so that this JVM's locale does not matter.
    String rename = "mv a.mesh.xml \"$(printf 'my b\\303\\245t.mesh.xml')\"";
    square("a.mesh.xml", "Old", false);
    Programs.run(folder, "sh", "-c", rename);
    repository.git("add", ".");
    repository.git("commit", "-qm", "One");
    square("a.mesh.xml", "New", true);
    Programs.run(folder, "sh", "-c", rename);
    Files.writeString(folder.resolve("broken.mesh"), "no mesh");
    repository.git("add", ".");
    assertHas(
        repository.git("diff", "--cached"),
        "cannot be compared",
        "my båt.mesh.xml",
        "material Old -> New",
        "1 triangle added");
    repository.git("commit", "-qm", "Two");
    assertHas(repository.git("show"), "+ogx cannot read", "-<mesh>", "+<mesh>");
    assertHas(
        Cli.run("diff", "-C", folder, "--git", "HEAD~1..HEAD", "--markdown").out(),
        "#### `my båt.mesh.xml`",
        "material Old -> New`");
  }
}
