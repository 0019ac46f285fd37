package ogx.diff.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.diff.Tolerances;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import org.junit.jupiter.api.Test;

class ScriptComparisonTest {
  /** Reads a script in which a semicolon ends a line, and each brace has a line of its own. */
  private static MaterialScript script(String file, String text, String imported)
      throws IOException {
    return MaterialScript.resolve(
        new ScriptText(file, lines(text)),
        name ->
            imported.isEmpty()
                ? Optional.empty()
                : Optional.of(new ScriptText(name, lines(imported))),
        new Diagnostics());
  }

  private static String lines(String text) {
    return text.replaceAll(" *([{}]) *", "\n$1\n").replace("; ", "\n").replace("\n\n", "\n");
  }

  private static Diff diff(String before, String after) throws IOException {
    return Diff.of(script("a.material", before, ""), script("a.material", after, ""));
  }

  private static List<String> said(List<Change> changes) {
    return changes.stream().map(Change::toString).toList();
  }

  private static String pass(String header, String lines) {
    return header + " { technique { pass { " + lines + " } } }";
  }

  @Test
  void anEditedBaseComesFirstAndHoldsItsEffects() throws IOException {
    String heirs = "material Deck : Base { } " + pass("material Red : Base", "diffuse 1 0 0");
    Diff diff =
        diff(
            pass("abstract material Base", "diffuse 0 1 0") + heirs,
            pass("abstract material Base", "diffuse 0 0 1") + heirs);
    assertEquals(List.of("Base: diffuse 0 1 0 -> 0 0 1"), said(diff.causes()));
    assertEquals(List.of("Base", "Deck"), diff.changes().stream().map(Change::subject).toList());
    assertEquals(List.of(false, true), diff.changes().stream().map(Change::isEffect).toList());
    Change cause = diff.changes().get(0);
    assertEquals(List.of("Deck: diffuse 0 1 0 1 -> 0 0 1 1"), said(cause.effects()));
    assertEquals(List.of("technique 0", "pass 0"), cause.about().blocks());
    assertEquals(Optional.of("diffuse"), cause.about().property());
    assertEquals(Optional.of("0 0 1"), cause.newValue());
    assertEquals(7, cause.about().newPlace().orElseThrow().line());
  }

  @Test
  void theSameEditOfManyMaterialsIsOneCauseAndAChangeOfEach() throws IOException {
    String text =
        Stream.of("A", "B", "C", "D")
            .map(name -> pass("material " + name, "max_lights 2"))
            .collect(Collectors.joining());
    Diff diff = diff(text, text.replace("2", "3"));
    assertEquals(List.of("A, B and 2 more: max_lights 2 -> 3"), said(diff.causes()));
    assertEquals(
        List.of("A", "B", "C", "D"), diff.changes().stream().map(Change::subject).toList());
  }

  @Test
  void aVariableIsTheCauseOfWhatUsesIt() throws IOException {
    String user = pass("material Deck", "max_lights $n");
    Diff diff = diff("set $n 2; " + user, "set $n 3; " + user);
    assertEquals(List.of("set $n 2 -> 3"), said(diff.causes()));
    assertEquals(List.of("Deck: max_lights 2 -> 3"), said(diff.changes().get(0).effects()));
  }

  @Test
  void whatOgreDoesNotApplyHereStillCounts() throws IOException {
    for (String text :
        List.of(
            "set $unused #",
            "import * from \"#.material\"",
            "abstract pass Lit { max_lights # }",
            "material Deck : Missing# { }",
            "vertex_program Skin glsl { source #.vert }",
            "particle_system Smoke { quota # }",
            pass("material Deck", "lighting maybe#"),
            pass("material Deck", "sparkle #"),
            "material Deck { technique { pass { max_lights # }")) {
      assertFalse(diff(text.replace("#", "2"), text.replace("#", "3")).sameMeaning(), text);
    }
    assertFalse(diff("material A { } material B { }", "material A { material B { }").sameMeaning());
    assertFalse(diff("material A { }", "\uFEFFmaterial A { }").sameMeaning());
  }

  @Test
  void whatChangesNothingIsCalledWhatItIs() throws IOException {
    String deck = pass("material Deck", "diffuse 1 0 0");
    Map<String, String> edits =
        Map.of(
            "// red; " + deck,
            "only comments changed\n",
            deck.replace("diffuse", "  diffuse\t"),
            "only spacing or line ends changed\n",
            deck.replace("1 0 0", "1.0 0 0"),
            "Deck: diffuse 1 0 0 -> 1.0 0 0, which has no effect\n",
            deck.replace("1 0 0", "1 0 0; lighting on"),
            "Deck: lighting on added, which has no effect\n");
    for (Map.Entry<String, String> edit : edits.entrySet()) {
      assertEquals(edit.getValue(), diff(deck, edit.getKey()).toString());
      assertTrue(diff(deck, edit.getKey()).sameMeaning());
    }
    assertEquals("", diff(deck, deck).toString());
  }

  @Test
  void aMaterialIsFollowedWhenItsFileAndPassAreRenamedWithIt() throws IOException {
    String text = "material # { technique { pass # { diffuse 1 0 0 } } }";
    Diff diff =
        Diff.ofScripts(
            Map.of("Oak.material", script("Oak.material", text.replace("#", "Oak"), "")),
            Map.of("Ash.material", script("Ash.material", text.replace("#", "Ash"), "")),
            Tolerances.defaults());
    assertEquals(
        List.of(
            "material Oak renamed to Ash",
            "Ash: pass Oak -> Ash",
            "material Ash moved here from Oak.material"),
        said(diff.changes()));
  }

  @Test
  void aChangeInAnImportThatIsNotComparedShowsInWhatInheritsIt() throws IOException {
    String deck = "import * from \"base.material\"; material Deck : Base { }";
    Diff diff =
        Diff.of(
            script("a.material", deck, pass("abstract material Base", "")),
            script("a.material", deck, pass("abstract material Base", "lighting off")));
    assertEquals(List.of("Deck: lighting on -> off"), said(diff.changes()));
    assertEquals("base.material", diff.changes().get(0).about().newPlace().orElseThrow().file());
  }

  private static boolean means(String line, String other) throws IOException {
    return diff(pass("material M", line), pass("material M", other)).sameMeaning();
  }

  @Test
  void aTinyNumberCountsUnlessItIsAnExportersNoise() throws IOException {
    assertFalse(
        means(
            "fog_override true exp 1 1 1 0.00001 0 1", "fog_override true exp 1 1 1 0.00003 0 1"));
    assertFalse(means("depth_bias 0", "depth_bias 0.00001"));
    assertTrue(means("depth_bias 0.000333333", "depth_bias 0.00033333334"));
    assertTrue(means("ambient 0 1 1", "ambient 0.00000001 1 1"));
  }

  @Test
  void aNameThatLooksLikeANumberIsStillAName() throws IOException {
    assertFalse(means("texture_unit { texture 1.10 }", "texture_unit { texture 1.1 }"));
  }

  @Test
  void theOrderOfBlocksCountsWhereOgreMindsIt() throws IOException {
    String red = pass("material M", "ambient 1 0 0");
    String green = pass("material M", "ambient 0 1 0");
    String user = pass("material Lit", "vertex_program_ref Skin { }");
    String program = "vertex_program Skin glsl { source skin.vert }";

    assertEquals(
        List.of("M: moved above another definition of that name"),
        said(diff(red + green, green + red).causes()));
    assertEquals(
        List.of("Lit: moved above the program Skin, which it uses"),
        said(diff(program + user, user + program).causes()));
    assertTrue(diff(red + program, program + red).sameMeaning());
  }
}
