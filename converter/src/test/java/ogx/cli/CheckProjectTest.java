package ogx.cli;

import static ogx.cli.CheckTest.image;
import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import ogx.check.Budget;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostic;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code check} finds between the files of a whole project. */
class CheckProjectTest {
  private static final Path PROJECTS = Path.of("testdata/cases/projects");
  private static final Path SCRIPTS = Path.of("testdata/cases/scripts");

  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  /** Returns each finding as {@code name:line severity code}. */
  private static List<String> findings(Object... arguments) throws IOException {
    Object[] line = Stream.concat(Stream.of("check", "--json"), Stream.of(arguments)).toArray();
    var findings = new ArrayList<String>();
    for (String json : Cli.run(line).out().lines().toList()) {
      JsonNode found = new ObjectMapper().readTree(json);
      findings.add(
          "%s:%s %s %s"
              .formatted(
                  Path.of(found.get("file").asText()).getFileName(),
                  found.get("line"),
                  found.get("severity").asText(),
                  found.get("code").asText()));
    }
    return findings;
  }

  private Path script(String name) throws IOException {
    return Files.copy(SCRIPTS.resolve(name), folder.resolve(name));
  }

  @Test
  void eachOfManyMistakesIsFound() throws IOException {
    assertEquals(
        List.of(
            "a.compositor:9 error undefined-material",
            "a.fontdef:4 error missing-file",
            "a.material:7 error wrong-program-kind",
            "a.material:12 error bad-image",
            "a.overlay:5 error undefined-material",
            "a.overlay:6 error unknown-property",
            "a.overlay:6 error undefined-reference",
            "a.particle:2 error unclosed-brace",
            "a.particle:3 error undefined-material",
            "a.particle:4 error unknown-property",
            "a.particle:6 error unclosed-brace",
            "a.program:3 error missing-file",
            "a.program:5 error duplicate-definition",
            "a.program:10 error wrong-arguments",
            "a.scene:1 error missing-mesh",
            "x.mesh:0 warning stale-binary",
            "x.mesh:0 warning duplicate-file"),
        findings(PROJECTS.resolve("many-mistakes")));
  }

  @Test
  void aMaterialInAZipIsFound() throws IOException {
    assertEquals(List.of(), findings(PROJECTS.resolve("zipped")));
    assertEquals(List.of(), findings(PROJECTS.resolve("zipped/resources.cfg")));
  }

  @Test
  void aBinaryThatDiffersFromItsXmlIsStaleWhicheverIsNamed() throws IOException {
    for (String path : List.of("", "a.mesh", "a.mesh.xml")) {
      assertEquals(
          List.of("a.mesh:0 warning stale-binary"),
          findings(PROJECTS.resolve("stale-binary").resolve(path)));
    }
    Cli.ok("convert", media.mesh("b.mesh.xml", triangles("BaseWhite")));
    assertEquals(List.of(), findings(folder));
  }

  @Test
  void aProgramDefinedTwiceIsAnError() throws IOException {
    media.text("v.vert", "void main() {}");

    assertEquals(
        List.of("program-twice.material:5 error duplicate-definition"),
        findings(script("program-twice.material")));
  }

  @Test
  void aTrailingWordIsAWarningAndTheRestCounts() throws IOException {
    Path script = script("trailing-word.material");
    String text = Files.readString(script);

    assertEquals(List.of("trailing-word.material:7 warning wrong-arguments"), findings(script));
    Cli.ok("diff", script, media.text("b/same.material", text.replace(" [2]", "")));
    assertEquals(
        1,
        Cli.run("diff", script, media.text("b/three.material", text.replace("2 [", "3 [")))
            .status());
  }

  @Test
  void anOverlayMayCopyAnElementOfAnotherScript() throws IOException {
    media.text("a.overlay", "template container Panel(Frame) { left 1 }");
    media.text(
        "b.overlay", "Hud {\n container Panel(A) : Frame { }\n container Panel(B) : Gone { } }");

    assertEquals(List.of("b.overlay:3 error unknown-base"), findings(folder));
  }

  @Test
  void oldFontsAndOverlaysAreReadLineByLineUnlessTheTargetIsNew() throws IOException {
    image(folder, "glyphs.png", 1);
    String font = "\n{\ntype image\nsource glyphs.png\nglyph %s 0 0 1 1\nglyph %s 0 0 1 1\n}\n";
    media.text(
        "a.fontdef",
        "Sans Bold" + font.formatted("{", "\"") + "Sans Thin" + font.formatted("}", ":"));
    Path overlay =
        media.text(
            "a.overlay",
            """
            template element TextArea(Score)
            {
              caption Score:
              font_name Sans Bold
              caption It costs $5 {or "so}
            }
            """);

    assertEquals(List.of(), findings(folder));
    assertEquals(
        List.of(3, 4, 5).stream()
            .map("a.overlay:%d error unsupported-by-target"::formatted)
            .toList(),
        findings(overlay, "--target", "ogre14"));
    Cli.ok("rename", "font", "Sans Bold", "Heavy", folder, "--write");
    assertTrue(Files.readString(overlay).contains("Score:\n  font_name Heavy\n"));
    assertEquals(List.of(), findings(folder));
    media.text("a.overlay", "overlay_element Score TextArea\n{\ncaption Score:\n}");
    assertEquals(List.of("a.overlay:3 error bad-directive"), findings(folder));
  }

  @Test
  void theSourceForAnotherRenderSystemIsOnlyAWarning() throws IOException {
    media.text(
        "a.program",
        """
        vertex_program G glsl { source a.vert }
        vertex_program H hlsl { source a.hlsl }
        vertex_program U unified { delegate G
          delegate H }
        """);

    assertEquals(
        List.of("a.program:1 error missing-file", "a.program:2 error missing-file"),
        findings(folder));
    media.text("a.vert", "void main() {}");
    assertEquals(List.of("a.program:2 warning missing-file"), findings(folder));
  }

  @Test
  void boundsOfTheRestPoseDoNotFailAStrictCheck() throws IOException {
    Path mesh = Path.of("testdata/cases/characters/tri.mesh.xml");

    assertTrue(findings(mesh).toString().contains("note motion-out-of-bounds"));
    Cli.ok("check", "--strict", mesh);
  }

  @Test
  void forJMonkeyEngineAMaterialMayBeAFileOfItsOwn() throws IOException {
    media.mesh("a.mesh.xml", triangles("Models/Trunk.j3m"));

    assertTrue(findings(folder, "--target", "jme").toString().contains("error missing-file"));
    media.text("Models/Trunk.j3m", "Material Trunk : Common/MatDefs/Light/Lighting.j3md { }");
    assertEquals(List.of(), findings(folder, "--target", "jme"));
  }

  @Test
  void sarifDoublesTheBracesOfAMessage() throws IOException {
    media.text("a.material", "material M {");

    assertTrue(Cli.run("check", "--sarif", folder).out().contains("the `{{` of `material M`"));
  }

  @Test
  void infoDescribesScenesAndEveryKindOfScript() {
    String info = Cli.run("info", "--json", PROJECTS.resolve("many-mistakes")).out();

    assertTrue(info.contains("\"meshes\":[{\"name\":\"nosuch.mesh\",\"uses\":1}]"), info);
    assertTrue(info.contains("{\"kind\":\"overlay\",\"name\":\"Hud\"}"), info);
  }

  @Test
  void anEmptyShadowCasterNamesNothing() throws IOException {
    assertEquals(List.of(), findings(script("empty-caster.material")));
  }

  @Test
  void anEnvironmentMapMayBeSixFaces() throws IOException {
    for (String face : List.of("px", "nx", "py", "ny", "pz", "nz")) {
      image(folder, "sky_" + face + ".jpg", 1);
    }

    assertEquals(List.of(), findings(script("cube-light.material")));
  }

  @Test
  void namesClashOnlyWithinAGroup() throws IOException {
    for (String group : List.of("a", "b")) {
      media.text(group + "/m.material", material("M", "texture_unit { texture t.png }"));
      image(folder, group + "/t.png", group.equals("a") ? 1 : 2);
    }
    Path groups = media.text("resources.cfg", "[A]\nFileSystem=a\n[B]\nFileSystem=b\n");

    assertEquals(List.of(), findings(groups));
    assertEquals(
        List.of(
            "m.material:4 warning duplicate-file",
            "m.material:1 error duplicate-material",
            "m.material:4 warning duplicate-file"),
        findings(folder));
  }

  @Test
  void aLocationThatIsNotThereIsReportedAtItsLine() throws IOException {
    media.text("a/m.material", material("M", ""));
    Path list = media.text("resources.cfg", "FileSystem=a\nFileSystem=b # ours\nOther=c\n");

    assertEquals(
        List.of("resources.cfg:2 warning cannot-read", "resources.cfg:3 warning unknown-format"),
        findings(list));
    media.text("resources.cfg", "FileSystem=\"a\"\n");
    assertTrue(Cli.run("check", list).err().contains("Ogre takes quotes"));
  }

  @Test
  void anImageThatNothingUsesIsOnlyAWarning() throws IOException {
    byte[] whole = Files.readAllBytes(image(folder, "cut.png", 8));
    Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, whole.length - 14));

    assertEquals(List.of("cut.png:0 warning bad-image"), findings(folder));
  }

  @Test
  void aNamedFileThatIsNotReadNeverPassesAlone() throws IOException {
    Path shader = media.text("a.glsl", "");

    assertEquals(List.of("a.glsl:0 error not-checked"), findings(shader));
    assertEquals(1, Cli.run("check", media.text("notes.txt", "words")).status());
    assertEquals(1, Cli.run("check", folder.resolve("gone.png")).status());
    Cli.ok("check", shader, media.text("a.material", material("M", "")));
  }

  @Test
  void aCommentSilencesOneCodeOnOneLine() throws IOException {
    media.text(
        "a.material",
        """
        material M { technique { pass {
          texture_unit { texture a.png } // ogx-ignore missing-texture: made in code
          // ogx-ignore missing-texture, unknown-property
          // More words.
          texture_unit { texture a.png }
          texture_unit { texture a.png } // ogx-ignore mising-texture
        } } }
        """);

    assertEquals(
        List.of("a.material:6 warning bad-silence", "a.material:6 error missing-texture"),
        findings(folder));
  }

  @Test
  void findingsPointAtTheLineOfTheirVertexOrFace() throws IOException {
    media.text(
        "a.mesh.xml",
        """
        <mesh><submeshes><submesh material="BaseWhite" usesharedvertices="false"><faces>
        <face v1="0" v2="1" v3="2"/>
        <face v1="0" v2="1" v3="1"/>
        </faces><geometry vertexcount="3"><vertexbuffer positions="true" normals="true">
        <vertex><position x="0" y="0" z="0"/><normal x="0" y="0" z="1"/></vertex>
        <vertex><position x="1" y="0" z="0"/><normal x="0" y="0" z="1"/></vertex>
        <vertex><position x="0" y="1" z="0"/><normal x="0" y="0" z="0"/></vertex>
        </vertexbuffer></geometry></submesh></submeshes></mesh>
        """);

    assertEquals(
        List.of("a.mesh.xml:3 warning degenerate-triangle", "a.mesh.xml:7 warning zero-normal"),
        findings(folder));
  }

  @Test
  void aSubmeshWithoutAMaterialIsNamed() throws IOException {
    String report =
        Cli.run("check", media.mesh("a.mesh", triangles("BaseWhite", "", "Gone"))).err();

    assertTrue(
        report.contains("submesh 1 names no") && report.contains("`Gone` of submesh 2"), report);
  }

  @Test
  void theLibraryChecksFilesThatAreNotOnDisk() throws IOException {
    byte[] mesh = Files.readAllBytes(media.mesh("a.mesh", triangles("BaseWhite", "Gone")));
    Resource file = Resource.of(Path.of("HEAD/a.mesh"), Path.of("a.mesh"), () -> mesh);
    Checker checker =
        Checker.of(Resources.of(List.of(file)))
            .withBudget(Budget.of(path -> true).withTriangles(1));

    assertEquals(
        List.of("over-budget", "undefined-material"),
        checker.checkAll().stream().map(Diagnostic::code).toList());
  }
}
