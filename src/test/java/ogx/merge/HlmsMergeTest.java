package ogx.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ogx.io.SourceText;
import ogx.material.hlms.HlmsFile;
import ogx.merge.MergeOptions.Preference;
import org.junit.jupiter.api.Test;

class HlmsMergeTest {
  private static final String BASE =
      """
      {
      \t"samplers" : {
      \t\t"wrap" : { "u" : "wrap" },
      \t\t"spare" : { "u" : "mirror" }
      \t},
      \t"pbs" : {
      \t\t"Wood" : {
      \t\t\t"diffuse" : { "texture" : "wood.png", "sampler" : "wrap" },
      \t\t\t"roughness" : { "value" : 0.50 }
      \t\t}
      \t}
      }
      """;

  private static Merged<String> merge(String ours, String theirs) {
    return ThreeWay.mergeScripts(BASE, ours, theirs, MergeOptions.defaults());
  }

  private static String withMaterial(String text, String member) {
    return text.replace("\t\t}\n\t}\n}", "\t\t},\n\t\t" + member + "\n\t}\n}");
  }

  private static void assertClean(String expected, Merged<String> merged) {
    assertEquals(List.of(), merged.conflicts());
    assertEquals(expected, merged.value());
  }

  @Test
  void twoValuesOfOneLineMergeAndEveryOtherByteStays() {
    String ours = BASE.replace("wood.png", "oak.png");

    assertClean(
        ours.replace("\"sampler\" : \"wrap\"", "\"sampler\" : \"spare\""),
        merge(ours, BASE.replace("\"sampler\" : \"wrap\"", "\"sampler\" : \"spare\"")));
  }

  @Test
  void bothSidesAppendAMaterialAndTheCommasComeRight() {
    String ours = withMaterial(BASE, "\"Iron\" : {}");

    assertClean(
        withMaterial(BASE, "\"Iron\" : {},\n\t\t\"Clay\" : {}"),
        merge(ours, withMaterial(BASE, "\"Clay\" : {}")));
  }

  @Test
  void anEditFollowsItsRenamedMaterial() {
    assertClean(
        BASE.replace("Wood", "Oak").replace("0.50", "0.9"),
        merge(BASE.replace("Wood", "Oak"), BASE.replace("0.50", "0.9")));
  }

  @Test
  void bothSidesMayStartTheSameSection() {
    Merged<String> merged =
        merge(
            BASE.replace("\t}\n}", "\t},\n\t\"unlit\" : { \"Sky\" : {} }\n}"),
            BASE.replace("\t}\n}", "\t},\n\t\"unlit\" : { \"Sun\" : {} }\n}"));

    assertClean(
        BASE.replace("\t}\n}", "\t},\n\t\"unlit\" : { \"Sky\" : {}, \"Sun\" : {} }\n}"), merged);
  }

  @Test
  void oneValueChangedTwiceConflictsWithMarkers() {
    Merged<String> merged = merge(BASE.replace("0.50", "0.1"), BASE.replace("0.50", "0.9"));

    assertEquals(1, merged.conflicts().size());
    assertTrue(merged.conflicts().toString().contains("material Wood, roughness"));
    assertTrue(merged.value().contains("<<<<<<<"), merged.value());
  }

  @Test
  void aSamplerThatOneSideRemovesAndTheOtherBeginsToUseConflicts() {
    String ours = BASE.replace(",\n\t\t\"spare\" : { \"u\" : \"mirror\" }", "");
    String theirs = withMaterial(BASE, "\"Tile\" : { \"normal\" : { \"sampler\" : \"spare\" } }");

    assertTrue(merge(ours, theirs).conflicts().toString().contains("now used by Tile"));
    MergeOptions theirWay = MergeOptions.defaults().withPreference(Preference.THEIRS);
    assertEquals(theirs, ThreeWay.mergeScripts(BASE, ours, theirs, theirWay).value());
  }

  @Test
  void theChecksumsOfTwoExportsAreNoConflict() {
    String marked =
        BASE.replaceFirst("\\{", "{\n\t\"ogx\": \"Written by ogx; checksum 00000000\",");
    Merged<String> merged =
        ThreeWay.mergeScripts(
            marked,
            marked.replace("0000\"", "1111\"").replace("wood", "oak"),
            marked.replace("0000\"", "2222\"").replace("0.50", "0.9"),
            MergeOptions.defaults());

    assertClean(
        marked.replace("0000\"", "1111\"").replace("wood", "oak").replace("0.50", "0.9"), merged);
  }

  @Test
  void aFileThatBothSidesAddedMerges() {
    Merged<String> merged =
        ThreeWay.mergeScripts(
            "", "{\"pbs\": {\"A\": {}}}\n", "{\"pbs\": {\"B\": {}}}\n", MergeOptions.defaults());

    assertClean("{\"pbs\": {\"A\": {},\"B\": {}}}\n", merged);
  }

  @Test
  void brokenJsonIsMergedByLinesWithAWarning() {
    Merged<String> merged = merge(BASE.replace("0.50", "0.5,"), BASE.replace("mirror", "clamp"));

    assertEquals(BASE.replace("0.50", "0.5,").replace("mirror", "clamp"), merged.value());
    assertFalse(merged.warnings().isEmpty());
  }

  @Test
  void editsOfDifferentMaterialsAlwaysGiveJsonWithBoth() {
    var random = new Random(19);
    for (int round = 0; round < 300; round++) {
      var base = new TreeMap<String, Integer>();
      for (int material = random.nextInt(5); material > 0; material--) {
        base.put("m" + random.nextInt(8), 10 + material);
      }
      List<Map<String, Integer>> sides = List.of(new TreeMap<>(base), new TreeMap<>(base));
      var expected = new TreeMap<>(base);
      for (int material = 0; material < 8; material++) {
        int edit = random.nextInt(4);
        for (Map<String, Integer> version : List.of(sides.get(random.nextInt(2)), expected)) {
          if (edit == 0) {
            version.remove("m" + material);
          } else if (edit == 1) {
            version.put("m" + material, 100 + material);
          }
        }
      }
      Merged<String> merged =
          ThreeWay.mergeScripts(
              json(base), json(sides.get(0)), json(sides.get(1)), MergeOptions.defaults());

      assertEquals(List.of(), merged.conflicts());
      assertEquals(materials(json(expected)), materials(merged.value()), merged.value());
    }
  }

  private static String json(Map<String, Integer> materials) {
    return materials.entrySet().stream()
        .map(it -> "\n  \"" + it.getKey() + "\": {\"shadow_const_bias\": " + it.getValue() + "}")
        .collect(Collectors.joining(",", "{\"pbs\": {", "\n}}\n"));
  }

  private static List<String> materials(String json) {
    var materials = new ArrayList<String>();
    HlmsFile.parse(new SourceText("", json))
        .datablocks()
        .forEach(datablock -> materials.add(datablock.name() + datablock.written().json()));
    return materials.stream().sorted().toList();
  }
}
