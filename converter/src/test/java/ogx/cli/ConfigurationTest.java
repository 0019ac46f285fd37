package ogx.cli;

import static ogx.cli.CheckTest.image;
import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.project.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code ogx.toml}, baselines and {@code .editorconfig}. */
class ConfigurationTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() throws IOException {
    media = new Media(folder);
    media.text("ogx.toml", "");
  }

  private Cli.Result run(Object... arguments) {
    return Cli.runWith(
        new byte[0], Map.of("OGX_CONFIG", folder.resolve("ogx.toml").toString()), arguments);
  }

  private static void assertHas(String text, String part) {
    assertTrue(text.contains(part), text);
  }

  @Test
  void theNearestFileAboveAFolderIsFound() throws IOException {
    Path deep = Files.createDirectories(folder.resolve("a/b"));

    assertEquals(Optional.of(folder.resolve("ogx.toml")), Configuration.find(deep));
  }

  @Test
  void optionsTakeTheirDefaultsFromItAndFlagsWin() throws IOException {
    media.text("ogx.toml", "\uFEFFresources = 'shared'\r\ntarget = 'jme'\r\n");
    media.text("shared/a.material", material("M", ""));
    Path mesh = media.mesh("models/a.mesh", triangles("M"));

    assertHas(run("check", mesh).err(), "jMonkeyEngine reads only");
    assertEquals("", run("check", mesh, "--target", "ogre14").err());
    assertHas(run("check", mesh, "--resources", mesh.getParent()).err(), "undefined-material");
    assertEquals("1 file checked: no problems\n", run("check").out());
  }

  @Test
  void evenAPlainConvertTakesItsEncoding() throws IOException {
    media.text("ogx.toml", "encoding = 'ISO-8859-1'");
    run("convert", media.mesh("a.mesh", triangles("caf\uDCE9")));

    assertHas(media.read("a.mesh.xml"), "encoding=\"ISO-8859-1\"");
  }

  @Test
  void theLastRuleThatMatchesRanksAFinding() throws IOException {
    media.text(
        "ogx.toml",
        """
        [[check.rule]]
        code = "undefined-material"
        name = "Runtime/*"
        severity = "ignore"
        [[check.rule]]
        path = ["old", "**/*.bak.mesh"]
        severity = "warning"
        """);
    // More than are listed for one code, so that the last would hide in a count.
    String[] names =
        IntStream.range(0, 30)
            .mapToObj(n -> n < 29 ? "Runtime/" + n : "Gone")
            .toArray(String[]::new);
    media.mesh("a.mesh", triangles(names));
    media.mesh("deep/old/b.mesh", triangles("Runtime/1"));
    media.mesh("c.bak.mesh", triangles("Gone"));

    assertEquals("3 files checked: 1 error, 2 warnings\n", run("check", folder).out());
  }

  @Test
  void theLastBudgetOfAPathHolds() throws IOException {
    media.text(
        "ogx.toml",
        """
        [[check.budget]]
        triangles = 1
        image-size = 4
        [[check.budget]]
        path = "heroes/**"
        triangles = 2
        """);
    media.mesh("a.mesh", triangles("BaseWhite", "BaseWhite"));
    media.mesh("heroes/b.mesh", triangles("BaseWhite", "BaseWhite"));
    image(folder, "heroes/b.png", 8);

    Cli.Result result = run("check", folder);
    assertHas(result.err(), "`a.mesh` has 2 triangles, and its budget is 1 [over-budget]");
    assertHas(result.err(), "`b.png` has 8 pixels on a side");
    assertHas(result.out(), "2 errors");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "#;resorces = 'a' | 2 | did you mean `resources`?",
        "target = 'ogre41' | 1 | did you mean `ogre14`?",
        "target = ogre14 | 1 | text needs quotes",
        "encoding = 'UTF-9' | 1 | there is no encoding",
        "[check];strict = 'yes' | 2 | takes true or false",
        "[[check.rule]];severity = 'note';code = 'missing-textur' | 3 | did you mean `missing-texture`?",
        "#;[[check.rule]];code = 'bad-image' | 2 | has no `severity`",
        "[check.rule];code = 'bad-image' | 1 | double brackets",
        "[[check.budget]];path = '{a' | 2 | is no pattern",
      })
  void aMistakeGetsItsLineAndASuggestion(String lines, int line, String words) throws IOException {
    media.text("ogx.toml", lines.replace(';', '\n'));

    Cli.Result result = run("check", folder);
    assertHas(result.err(), "ogx.toml:" + line + ":");
    assertHas(result.err(), words);
    assertHas(result.err(), "[bad-configuration]");
    assertEquals(1, result.status());
  }

  @Test
  void aBaselineOutlastsMovedLinesAndSaysWhatIsFixed() throws IOException {
    String units =
        "texture_unit { texture a.png }; texture_unit { texture a.png }; texture_unit { texture b.png }";
    Path script = media.text("media/a.material", material("M", units));
    Path mesh = media.mesh("media/b.mesh", triangles("Gone"));
    Path baseline = folder.resolve("accepted.txt");

    assertEquals(0, run("check", folder, "--write-baseline", baseline).status());
    assertEquals(
        """
        # ogx baseline 1
        # Findings that `ogx check` accepts. Remove a line when it is fixed.
        media/a.material: missing-texture `a.png` x2
        media/a.material: missing-texture `b.png`
        media/b.mesh: undefined-material `Gone`
        """,
        media.read("accepted.txt"));

    media.text("ogx.toml", "check.baseline = 'accepted.txt'");
    media.text("accepted.txt", "\uFEFF" + media.read("accepted.txt").replace("\n", "\r\n"));
    media.text("media/a.material", "\n\n" + material("M", units));
    assertEquals("2 files checked: no new problems\n", run("check", folder).out());
    assertEquals("", run("check", mesh).err());

    Files.writeString(script, material("M", units.replace("b.png", "c.png")));
    Cli.Result result = run("check", folder, "--baseline", baseline);
    assertEquals(1, result.status());
    assertHas(result.err(), "`c.png` is not found");
    assertHas(
        result.err(),
        "accepted.txt:4: note: fixed: media/a.material: missing-texture `b.png` [baseline-fixed]");
    assertFalse(result.err().contains("`a.png` is not"));
  }

  @Test
  void aBaselineReplacesNoOtherFile() throws IOException {
    Path script = media.text("a.material", material("M", ""));

    assertEquals(1, run("check", folder, "--write-baseline", script).status());
    assertEquals(1, run("check", folder, "--baseline", script).status());
    assertEquals(material("M", ""), media.read("a.material"));
  }

  @Test
  void anEditorConfigValueThatMeansNothingIsNamed() throws IOException {
    Path script = media.text("a.material", "material M { receive_shadows off }");
    media.text(".editorconfig", "root = true\n[*]\nindent_size = \"2\"\n");
    assertHas(run("fmt", "--editorconfig", script).err(), "sets `indent_size` to `\"2\"`");

    media.text(
        ".editorconfig", "\uFEFF[*]\nindent_style = Tab\nindent_size = tab\nend_of_line = unset\n");
    assertEquals(0, run("fmt", "--editorconfig", script).status());
    assertHas(media.read("a.material"), "\treceive_shadows");
  }

  @Test
  void fmtFollowsEditorConfigAndTakesNewKindsOnlyWhenAsked() throws IOException {
    media.text(
        ".editorconfig", "root = true\n[*]\nindent_style = tab\n[*.scene]\nend_of_line = crlf\n");
    media.text("a.material", "material M\n{\n    receive_shadows off\n}\n");
    media.text("a.particle", "particle_system P { quota 1 }");
    media.text("a.scene", "<scene><nodes></nodes></scene>");
    assertEquals(0, run("fmt", "--check", folder).status());

    media.text("ogx.toml", "[fmt]\neditorconfig = true\nall-kinds = true");
    assertEquals(0, run("fmt", "--check", "--no-editorconfig", "--no-all-kinds", folder).status());
    assertEquals(0, run("fmt", folder).status());

    assertEquals("material M\n{\n\treceive_shadows off\n}\n", media.read("a.material"));
    assertEquals("particle_system P\n{\n\tquota 1\n}\n", media.read("a.particle"));
    assertEquals("<scene>\r\n\t<nodes/>\r\n</scene>\r\n", media.read("a.scene"));
    assertEquals(0, Cli.run("fmt", "--check", "--editorconfig", "--all-kinds", folder).status());
  }
}
