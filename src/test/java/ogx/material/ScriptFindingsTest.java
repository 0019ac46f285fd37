package ogx.material;

import static ogx.material.Scripts.material;
import static ogx.material.Scripts.onlyFinding;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;

class ScriptFindingsTest {
  private static void assertFinding(String code, String place, String saying, String script) {
    Diagnostic found = onlyFinding(script);
    assertEquals(
        code + " a.material:" + place, found.code() + " " + found.place(), found.toString());
    assertTrue(found.toString().contains(saying), found.toString());
  }

  @Test
  void anUnclosedBracePointsAtItselfAndAtWhereItBelongs() throws IOException {
    Path file = Path.of("testdata/cases/unclosed-brace.material");

    assertFinding(
        "unclosed-brace",
        "2:1",
        "`material Deck` at line 11 begins inside it",
        Files.readString(file));
    assertTrue(MaterialScript.read(file, new Diagnostics()).isEmpty());
    assertEquals(
        List.of("Hull", "Deck"),
        Scripts.resolve(Files.readString(file), Map.of(), new Diagnostics()).materials().stream()
            .map(Material::name)
            .toList());
  }

  @Test
  void indentationAndKindsTellWhichInnerBraceIsUnclosed() {
    assertFinding(
        "unclosed-brace",
        "3:10",
        "line 5 lines up with `technique`",
        "material M {\n  technique {\n    pass {\n      lighting off\n  }\n}\n");
    assertFinding(
        "unclosed-brace",
        "3:6",
        "`pass` at line 4 begins inside",
        "material M {; technique {; pass {; pass {; }; }; }");
    assertFinding("unclosed-brace", "1:12", "end of the file", "material M {; technique { }");
  }

  @Test
  void faultsOfSyntaxAreLocated() {
    assertFinding("unmatched-brace", "2:1", "closes nothing", "material M { }; }");
    assertFinding("unmatched-brace", "2:1", "follows no keyword", "material M { }; { }");
    assertFinding("glued-brace", "1:14", "put a space", "material M { }// done");
    assertFinding(
        "unclosed-string",
        "2:24",
        "never closed",
        material("M", "texture_unit { texture \"a.png }"));
    assertFinding("unclosed-comment", "1:1", "end of the file", "/* material M { }");
    assertFinding("no-break-space", "1:11", "plain space", "material A\u00A0B { }");
    assertFinding("byte-order-mark", "1:1", "loses this `material`", "\uFEFFmaterial M { }");
    assertFinding("bad-directive", "1:1", "import * from", "import base.material");
    assertFinding("bad-directive", "1:12", "no base", "material M : { }");
    assertFinding("ignored-text", "1:10", "quotes", "set $c 1 0 0");
    assertFinding(
        "ignored-text", "2:12", "space after the colon", "material B { }; material M :B { }");
    assertFinding("ignored-text", "1:1", "`//`", "# a comment");
  }

  @Test
  void faultsOfMeaningAreLocated() {
    assertFinding(
        "missing-import",
        "1:15",
        "gone.material",
        "import * from gone.material; material M : B { }");
    assertFinding(
        "unknown-base", "2:14", "did you mean `Base`?", "material Base { }; material M : Bsae { }");
    assertFinding("unknown-base", "2:14", "quotes", "material B { }; material M : \"B\" { }");
    assertFinding("inheritance-cycle", "1:14", "itself", "material M : M { }");
    assertFinding(
        "late-base",
        "1:14",
        "move it above",
        "material A : B { }; material C { }; material B : C { }");
    assertFinding(
        "duplicate-override",
        "3:1",
        "`technique t`",
        "material B { technique t { } }; material M : B { technique t { }; technique t { } }");
    assertFinding("undefined-variable", "2:9", "`$c` is not set", material("M", "diffuse $c"));
    assertFinding(
        "undefined-variable",
        "3:9",
        "in terms of itself",
        material("M", "set $c \"1 $c\"; diffuse $c"));
    assertFinding(
        "unknown-property", "2:1", "did you mean `diffuse`?", material("M", "difuse 1 0 0"));
    assertFinding(
        "unknown-property", "2:1", "belongs in a `texture_unit`", material("M", "texture a.png"));
    assertFinding("unknown-block", "1:14", "belongs in a `technique`", "material M { pass { } }");
    assertFinding("wrong-arguments", "2:1", "SHININESS", material("M", "specular 1 1 1"));
    assertFinding("wrong-arguments", "2:9", "write `0.5`", material("M", "diffuse 0,5 0 0"));
    assertFinding("wrong-arguments", "2:13", "one of on, off", material("M", "depth_write 0"));
    assertFinding(
        "wrong-arguments", "2:26", "quotes", material("M", "texture_unit { texture a b.png }"));
  }

  @Test
  void aLongerCycleIsAnError() {
    var diagnostics = new Diagnostics();
    Scripts.resolve(
        "material A : C { }; material B : A { }; material C : B { }", Map.of(), diagnostics);

    assertEquals(
        "a.material:1:14: error: `A` inherits from itself through `C` [inheritance-cycle]",
        diagnostics.toString().lines().findFirst().orElseThrow());
  }

  @Test
  void utf16IsNamedAsTheCause() throws IOException {
    var diagnostics = new Diagnostics();
    MaterialScript.resolve(
        ScriptText.decode(
            "a", "material M { }".getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_8),
        Imports.none(),
        diagnostics);

    assertTrue(diagnostics.toString().contains("UTF-16"), diagnostics.toString());
  }

  @Test
  void nestingAndExpansionPastTheLimitsAreRefused() {
    var variables = new StringBuilder("set $v0 1; ");
    var blocks = new StringBuilder("abstract b B0 { }; ");
    for (int i = 1; i < 40; i++) {
      variables.append("set $v" + i + " \"$v" + (i - 1) + " $v" + (i - 1) + "\"; ");
      blocks.append(
          "abstract b B" + i + " { b : B" + (i - 1) + " { }; b : B" + (i - 1) + " { } }; ");
    }

    assertEquals("limit-exceeded", onlyFinding("a { ".repeat(10_000)).code());
    assertEquals("limit-exceeded", onlyFinding(variables + material("M", "diffuse $v39")).code());
    assertEquals("limit-exceeded", onlyFinding(blocks.toString()).code());
  }

  @Test
  void damagedScriptsGiveFindingsAndNoException() {
    String whole =
        "set $c \"1 0 0\"; abstract pass P { diffuse $c } /* c */; "
            + material("B", "texture_unit t { texture \"a b.png\" // x; }")
            + "material M : B { set_texture_alias t x.png; technique { pass * : P { } } }";
    var random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      var text = new StringBuilder(Scripts.lines(whole));
      for (int change = 0; change < 3; change++) {
        text.setCharAt(random.nextInt(text.length()), "{}:\"$*/\\\n x".charAt(random.nextInt(11)));
      }
      text.setLength(round % 4 == 0 ? random.nextInt(text.length()) : text.length());
      Scripts.resolve(text.toString(), Map.of(), new Diagnostics())
          .objects()
          .forEach(object -> assertFalse(object.normalised().toString().isEmpty()));
    }
  }
}
