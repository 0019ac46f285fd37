package ogx.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptNode;
import ogx.material.script.SyntaxTree;
import ogx.material.script.SyntaxTree.Edit;
import ogx.merge.MergeOptions.Preference;
import org.junit.jupiter.api.Test;

class ScriptMergeTest {
  private static final String SHIP =
      """
      // The ship's materials

      material Hull
      {
          technique
          {
              pass
              {
                  // Kept dark on purpose
                  ambient 0.1 0.1 0.1
                  diffuse 1 1 1
              }
              pass
              {
                  scene_blend add
                  lighting off
              }
          }
      }

      material Deck
      {
          receive_shadows on
      }
      """;

  private static UnaryOperator<String> swap(String old, String now) {
    return text -> {
      assertTrue(text.contains(old), old);
      return text.replace(old, now);
    };
  }

  private static Merged<String> merge(
      String base, UnaryOperator<String> ours, UnaryOperator<String> theirs) {
    return ThreeWay.mergeScripts(
        base, ours.apply(base), theirs.apply(base), MergeOptions.defaults());
  }

  private static void assertBothApply(
      String base, UnaryOperator<String> first, UnaryOperator<String> second) {
    for (Merged<String> merged : List.of(merge(base, first, second), merge(base, second, first))) {
      assertEquals(List.of(), merged.conflicts());
      assertEquals(second.apply(first.apply(base)), merged.value());
    }
  }

  private static void assertConflict(
      String words, String base, UnaryOperator<String> ours, UnaryOperator<String> theirs) {
    Merged<String> merged = merge(base, ours, theirs);
    assertEquals("[" + words + "]", merged.conflicts().toString());
    assertTrue(merged.value().contains("<<<<<<< ours\n"), merged.value());
    assertFalse(merge(base, theirs, ours).isClean());
  }

  @Test
  void neighbouringLinesMerge() {
    assertBothApply(SHIP, swap("0.1 0.1 0.1", "0 0 0"), swap("diffuse 1 1 1", "diffuse 1 0 0"));
  }

  @Test
  void aValueChangesUnderTheOtherSidesCommentsAndLayout() {
    UnaryOperator<String> value = swap("1 1 1", "1 0 0");
    assertBothApply(
        SHIP,
        swap("diffuse 1 1 1", "// Tinted in code\n            diffuse 1 1 1 // white"),
        value);
    assertBothApply(SHIP, swap("    ", "\t"), value);
    assertBothApply(SHIP, text -> text.replaceAll("\n *\\{", " {"), value);
    assertBothApply(
        SHIP,
        swap("ship's", "boat's"),
        swap("material Hull", "material Keel\n{\n}\n\nmaterial Hull"));
  }

  @Test
  void bothSidesCanAddCommentsPropertiesAndObjectsAtOnePlace() {
    assertEquals(
        "material A\n{\n  // ours\n  // theirs\n  lod_values 1\n  receive_shadows off\n  lod_strategy x\n}\nmaterial B { }\nmaterial C { }\n",
        ThreeWay.mergeScripts(
                "material A\n{\n  lod_values 1\n}",
                "material A\n{\n  // ours\n  lod_values 1\n  receive_shadows off\n}\nmaterial B { }",
                "material A\n{\n  // theirs\n  lod_values 1\n  lod_strategy x\n}\nmaterial C { }\n",
                MergeOptions.defaults())
            .value());
  }

  @Test
  void propertiesAddedToABlockOfOneLineStayApart() {
    assertEquals(
        "pass { lighting off\n depth_write off }\n",
        merge("pass { }\n", swap("{ ", "{ lighting off "), swap("{ ", "{ depth_write off "))
            .value());
  }

  @Test
  void anEditFollowsItsPassWhenAnotherIsPutBeforeIt() {
    assertBothApply(
        SHIP,
        text ->
            text.replace(
                    "technique\n    {\n",
                    "technique\n    {\n        pass\n        {\n            colour_write off\n        }\n")
                .replace("diffuse 1 1 1", "diffuse 0 1 1"),
        swap("0.1 0.1 0.1", "0 0 0"));
  }

  @Test
  void anEditFollowsARenamedOrMovedMaterial() {
    assertBothApply(
        SHIP, swap("material Deck", "material Floor"), swap("shadows on", "shadows off"));
    String deck = SHIP.substring(SHIP.indexOf("\nmaterial Deck"));
    assertBothApply(
        SHIP,
        text -> text.replace(deck, "").replace("\nmaterial Hull", deck + "\nmaterial Hull"),
        swap("shadows on", "shadows off"));
  }

  @Test
  void aMaterialThatWasRenamedAndEditedIsFollowedOnlyInItsPlace() {
    UnaryOperator<String> reworked =
        text ->
            text.replace("material Hull", "material Keel")
                .replace("lighting off", "lighting off\n            depth_write off");
    assertBothApply(SHIP, reworked, swap("diffuse 1 1 1", "diffuse 1 0 0"));
    String deck = SHIP.substring(SHIP.indexOf("\nmaterial Deck"));
    UnaryOperator<String> replaced =
        text ->
            reworked.apply(
                text.replace(deck, "").replace("\nmaterial Hull", deck + "\nmaterial Hull"));
    assertFalse(merge(SHIP, replaced, swap("diffuse 1 1 1", "diffuse 1 0 0")).isClean());
  }

  @Test
  void ourLineEndsStay() {
    assertEquals(
        SHIP.replace("shadows on", "shadows on\n    lod_values 5").replace("\n", "\r\n"),
        merge(SHIP, swap("\n", "\r\n"), swap("shadows on", "shadows on\n    lod_values 5"))
            .value());
  }

  @Test
  void markersGoAroundOnlyTheConflictAndAPreferenceKeepsTheRest() {
    String ours = SHIP.replace("diffuse 1 1 1", "diffuse 1 0 0").replace("0.1 0.1 0.1", "0 0 0");
    String theirs =
        SHIP.replace("diffuse 1 1 1", "diffuse 0 0 1").replace("shadows on", "shadows off");
    String rest = SHIP.replace("0.1 0.1 0.1", "0 0 0").replace("shadows on", "shadows off");

    Merged<String> merged = ThreeWay.mergeScripts(SHIP, ours, theirs, MergeOptions.defaults());

    assertEquals(
        rest.replace(
            "            diffuse 1 1 1\n",
            "<<<<<<< ours\n            diffuse 1 0 0\n=======\n            diffuse 0 0 1\n>>>>>>> theirs\n"),
        merged.value());
    assertEquals(
        "[material Hull, technique, pass: diffuse 1 1 1 -> 1 0 0 (ours), but diffuse 1 1 1 -> 0 0 1 (theirs)]",
        merged.conflicts().toString());
    Merged<String> settled =
        ThreeWay.mergeScripts(
            SHIP, ours, theirs, MergeOptions.defaults().withPreference(Preference.THEIRS));
    assertTrue(settled.isClean());
    assertEquals(rest.replace("diffuse 1 1 1", "diffuse 0 0 1"), settled.value());
  }

  @Test
  void whatALineMergeWouldPassIsAConflict() {
    UnaryOperator<String> withoutDeck = text -> text.substring(0, text.indexOf("\nmaterial Deck"));
    UnaryOperator<String> useDeck = swap("material Hull", "material Hull : Deck");
    assertConflict(
        "material Deck: material removed (ours), but now used by material Hull (theirs)",
        SHIP,
        withoutDeck,
        useDeck);
    assertConflict(
        "material Deck: renamed to Floor (ours), but now used by material Hull (theirs)",
        SHIP,
        swap("material Deck", "material Floor"),
        useDeck);
    assertConflict(
        "material Deck: material removed (ours), but receive_shadows on -> off (theirs)",
        SHIP,
        withoutDeck,
        swap("shadows on", "shadows off"));
    assertConflict(
        "material Hull, technique, pass: depth_bias 1 added (ours), but depth_bias 2 added (theirs)",
        SHIP,
        swap("scene_blend", "depth_bias 1\nscene_blend"),
        swap("lighting off", "lighting off\ndepth_bias 2"));
    assertConflict(
        "material Floor: renamed from Deck (ours), but added (theirs)",
        SHIP,
        swap("material Deck", "material Floor"),
        swap("material Hull", "material Floor { }\nmaterial Hull"));
  }

  @Test
  void parametersAndCompositorTexturesAreToldByName() {
    String program = "vertex_program P glsl\n{\ndefault_params\n{\nparam_named a float 1\n}\n}\n";
    assertBothApply(
        program,
        swap("param_named a", "param_named b float 2\nparam_named a"),
        swap("float 1\n", "float 1\nparam_named_auto c time\n"));
    assertFalse(
        merge(
                program,
                swap("param_named a", "param_named c float 2\nparam_named a"),
                swap("float 1\n", "float 1\nparam_named_auto c time\n"))
            .isClean());
    String compositor = "compositor C\n{\ntechnique\n{\nscheme x\n}\n}\n";
    assertBothApply(
        compositor,
        swap("scheme", "texture a 8 8 PF_L8\nscheme"),
        swap("x\n", "x\ntexture b 8 8 PF_L8\n"));
  }

  @Test
  void twoPropertiesOfAnyRealScriptChangeTogetherAndNoOtherByteDoes() throws IOException {
    Path corpus = Path.of("../shared/corpus");
    assumeTrue(Files.isDirectory(corpus), "the corpus is not beside this checkout");
    var random = new Random(1);
    var faults = new ArrayList<String>();
    int count = 0;
    try (Stream<Path> files = Files.walk(corpus)) {
      for (Path file :
          files.filter(each -> ScriptFiles.isAnyScript(each.toString())).sorted().toList()) {
        var source = new SourceText("", Names.decode(Files.readAllBytes(file)));
        var found = new Diagnostics();
        SyntaxTree tree =
            Refusal.attempt(found, () -> SyntaxTree.parse(source, found)).orElse(null);
        var properties = new ArrayList<ScriptNode>();
        collect(tree == null ? List.of() : tree.nodes(), properties);
        if (properties.size() >= 2) {
          ScriptNode first = properties.remove(random.nextInt(properties.size()));
          Edit ours = extended(first, " 1");
          Edit theirs = extended(properties.get(random.nextInt(properties.size())), " 2");
          Merged<String> merged =
              merge(
                  source.text(),
                  text -> tree.print(List.of(ours)),
                  text -> tree.print(List.of(theirs)));
          if (!merged.value().equals(tree.print(List.of(ours, theirs)))
              || merge(
                      source.text(),
                      text -> tree.print(List.of(ours)),
                      text -> tree.print(List.of(extended(first, " 2"))))
                  .isClean()) {
            faults.add(
                file
                    + ":"
                    + first.first().place().line()
                    + " "
                    + source.place(theirs.start()).line()
                    + merged.conflicts());
          }
          count++;
        }
      }
    }
    assertEquals(List.of(), faults);
    assertTrue(count > 100, count + " scripts");
  }

  private static Edit extended(ScriptNode property, String word) {
    return new Edit(property.last().end(), property.last().end(), word);
  }

  private static void collect(List<ScriptNode> nodes, List<ScriptNode> properties) {
    for (ScriptNode node : nodes) {
      collect(node.children(), properties);
      if (!node.isBlock()
          && !node.values().isEmpty()
          && !node.keyword().text().matches("set|import|gpu_.*|connect.*")) {
        properties.add(node);
      }
    }
  }
}
