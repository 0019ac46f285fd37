package ogx.material;

import static ogx.material.Scripts.firstPass;
import static ogx.material.Scripts.last;
import static ogx.material.Scripts.material;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected values are what Ogre 14.5 holds after compiling the same scripts. */
class ResolveTest {
  private static final Colour RED = Colour.of(1, 0, 0);
  private static final Colour GREEN = Colour.of(0, 1, 0);

  private static List<String> passes(Material material) {
    return material.techniques().stream()
        .flatMap(technique -> technique.passes().stream())
        .map(pass -> pass.name() + "=" + (int) pass.diffuse().red())
        .toList();
  }

  @Test
  void anEmptyPassHasOgresDefaults() {
    Pass pass = firstPass(last(material("M", "texture_unit { }")));

    assertEquals(
        List.of(Colour.WHITE, Colour.WHITE, Colour.BLACK, Colour.BLACK),
        List.of(pass.ambient(), pass.diffuse(), pass.specular(), pass.emissive()));
    assertEquals(Blend.REPLACE, pass.blend());
    assertEquals(UvTransform.IDENTITY, pass.textureUnits().get(0).transform());
  }

  @Test
  void theLastOfFourSpecularNumbersIsShininess() {
    Pass pass = firstPass(last(material("M", "specular 1 0 0 12.5f")));

    assertEquals(RED, pass.specular());
    assertEquals(12.5f, pass.shininess());
  }

  @Test
  void childrenMergeByNameOrElseInOrderAmongTheUnnamed() {
    String base =
        "material B { technique { pass { diffuse 1 0 0 }; pass x { diffuse 2 0 0 }; pass { diffuse 3 0 0 } } }; ";

    assertEquals(
        List.of("=9", "x=2", "=3"),
        passes(last(base + "material D : B { technique { pass { diffuse 9 0 0 } } }")));
    assertEquals(
        List.of("=1", "x=8", "=9"),
        passes(
            last(
                base
                    + "material D : B { technique { pass x { diffuse 8 0 0 }; pass { diffuse 9 0 0 } } }")));
    assertEquals(
        List.of("=1", "x=2", "=3", "1=9"),
        passes(last(base + "material D : B { technique { pass 1 { diffuse 9 0 0 } } }")));
    assertEquals(
        List.of("=9", "x=9", "=9"),
        passes(last(base + "material D : B { technique { pass * { diffuse 9 0 0 } } }")));
    assertEquals(
        List.of("=1", "x=9", "=3"),
        passes(last(base + "material D : B { technique { pass x* { diffuse 9 0 0 } } }")));
  }

  @Test
  void ofTwoBasesTheLaterWinsOnlyInBlocksThatTheHeirSpellsOut() {
    String bases = material("R", "diffuse 1 0 0") + material("G", "diffuse 0 1 0");

    assertEquals(GREEN, firstPass(last(bases + material("D : R G", ""))).diffuse());
    assertEquals(RED, firstPass(last(bases + "material D : R G { }")).diffuse());
  }

  @Test
  void anHeirSuppliesTheVariablesOfItsAbstractBase() {
    String script =
        "abstract pass P { diffuse $c }; set $one 1; material M { set $c \"0 0 1\"; technique { pass : P { } }; set $c \"$one 0 0\" }";

    assertEquals(RED, firstPass(last(script)).diffuse());
    assertEquals(1, Scripts.resolve(script, Map.of(), new Diagnostics()).objects().size());
  }

  @Test
  void atTheTopLevelTheFirstValueOfAVariableWins() {
    assertEquals(
        RED,
        firstPass(last("set $c \"1 0 0\"; set $c \"0 1 0\"; " + material("M", "diffuse $c")))
            .diffuse());
  }

  @Test
  void theFirstTextureAliasWins() {
    String base =
        material(
            "B",
            "texture_unit skin { texture old.png gamma }; texture_unit { texture_alias glow }");
    Pass pass =
        firstPass(
            last(
                base
                    + "material C : B { set_texture_alias skin c.png }; material D : C { set_texture_alias skin d.png; set_texture_alias glow g.png }"));

    assertEquals(
        List.of("c.png", "g.png"),
        pass.textureUnits().stream().map(unit -> unit.texture().orElseThrow()).toList());
  }

  @Test
  void whatAPluginReadsIsKept() {
    Pass pass =
        firstPass(last(material("M", "rtshader_system { lighting_stage normal_map \"a b.png\" }")));

    assertEquals(
        List.of("normal_map", "a b.png"),
        pass.block().blocks("rtshader_system").get(0).children().get(0).arguments());
  }

  @Test
  void importsOfImportsAreBasesButNotDefinitions() {
    var diagnostics = new Diagnostics();
    MaterialScript script =
        Scripts.resolve(
            "import Mid from \"mid\"; material D : Mid { }",
            Map.of(
                "mid",
                "import * from root; material Mid : Root { }",
                "root",
                material("Root", "diffuse 1 0 0")),
            diagnostics);

    assertEquals("", diagnostics.toString());
    assertEquals(1, script.materials().size());
    assertEquals(RED, firstPass(script.materials().get(0)).diffuse());
  }

  @Test
  void anImportIsLookedUpBesideTheScriptAndThenUnderTheResources(@TempDir Path folder)
      throws IOException {
    Files.createDirectories(folder.resolve("shared/deep"));
    Files.writeString(folder.resolve("shared/deep/base.material"), material("B", "diffuse 0 1 0"));
    var text = new ScriptText("a", "import * from base.material\nmaterial D : B { }");
    Imports imports =
        Imports.near(
            folder.resolve("a.material"),
            List.of(folder.resolve("shared")),
            StandardCharsets.UTF_8);

    assertEquals(
        GREEN,
        firstPass(MaterialScript.resolve(text, imports, new Diagnostics()).materials().get(0))
            .diffuse());
    Files.writeString(folder.resolve("base.material"), material("B", "diffuse 1 0 0"));
    assertEquals(
        RED,
        firstPass(MaterialScript.resolve(text, imports, new Diagnostics()).materials().get(0))
            .diffuse());
  }

  @Test
  void anImportLeavesItsFolderOnlyForAScript(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("in"));
    Files.writeString(folder.resolve("notes.txt"), "private");
    Files.writeString(folder.resolve("base.material"), "");
    Imports imports =
        Imports.near(folder.resolve("in/a.material"), List.of(), StandardCharsets.UTF_8);

    assertTrue(imports.find("../notes.txt").isEmpty());
    assertTrue(imports.find("../base.material").isPresent());
  }

  @Test
  void scriptsThatImportEachOtherAreAnError() {
    var diagnostics = new Diagnostics();
    Scripts.resolve(
        "import * from b",
        Map.of("b", "import * from a.material", "a.material", "import * from b"),
        diagnostics);

    assertEquals("import-cycle", diagnostics.all().get(0).code());
    assertTrue(
        diagnostics.toString().contains("a.material -> b -> a.material"), diagnostics.toString());
  }

  @Test
  void aChainOfFiftyThousandHeirsKeepsOnlyWhatStillCounts() {
    var script = new StringBuilder(material("M0", "ambient 1 0 0"));
    for (int i = 1; i < 50_000; i++) {
      script.append(material("M" + i + " : M" + (i - 1), "diffuse " + i + " 0 0"));
    }
    Pass pass = firstPass(last(script.toString()));

    assertEquals(
        Pass.empty()
            .plus(Statement.property("ambient", 1, 0, 0))
            .plus(Statement.property("diffuse", 49_999, 0, 0)),
        pass);
  }

  @Test
  void spellingOrderAndDefaultsDoNotCountWhenNormalised() {
    Statement plain =
        last(material(
                "M",
                "diffuse 1 0 0.5; scene_blend add; lighting off; texture_unit { texture a.png }"))
            .block();
    Statement wordy =
        last(material(
                "M",
                "lighting no; diffuse 0 0 0; depth_write true; scene_blend one one; diffuse 1.0 0.00 .5 1; texture_unit { tex_coord_set 0; texture \"a.png\" 2d; tex_address_mode wrap wrap }"))
            .block();

    assertEquals(plain.normalised(), wordy.normalised());
  }

  @Test
  void aDefaultThatUndoesSomethingStaysWhenNormalised() {
    Statement unit =
        firstPass(
                last(material("M", "texture_unit { sampler_ref Clamped; tex_address_mode wrap }")))
            .textureUnits()
            .get(0)
            .block();

    assertEquals(unit, unit.normalised());
  }
}
