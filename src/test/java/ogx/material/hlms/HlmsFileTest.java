package ogx.material.hlms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HlmsFileTest {
  private static String findings(String text) {
    var found = Diagnostics.unfolded();
    Refusal.attempt(
        found,
        () -> {
          HlmsValidator.check(HlmsFile.parse(new SourceText("a", text)), found);
          return text;
        });
    return found.toString();
  }

  private static MaterialScript resolve(String json) throws IOException {
    var found = new Diagnostics();
    MaterialScript script =
        MaterialScript.resolve(new ScriptText("a.material.json", json), Imports.none(), found);
    assertEquals("", found.toString());
    return script;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          {"pbs": {"a": {},}}           | a:1:17: error: JSON allows no comma before `}`
          {"pbs": {"a": {} "b": {}}}    | a:1:18: error: a comma is missing before this
          {"pbs" {}}                    | a:1:8: error: a colon is missing after the key
          {"pbs": { // mine             | a:1:11: error: Ogre-Next refuses a file that has a comment
          {"pbs": {}} /* end */         | a:1:13: error: Ogre-Next refuses a file that has a comment
          {"pbs": {}}}                  | a:1:12: error: text follows the closing brace
          {"pbs": {"a": {"uv": .5}}}    | a:1:22: error: JSON cannot have `.5}}}` here
          {pbs: {}}                     | a:1:2: error: JSON cannot have `pbs:` here
          {"texture": "maps\\wood.png"} | a:1:13: error: this string is not closed on its line, or has a backslash
          {"pbs": {                     | a:1:10: error: the file ends before every
          [1]                           | a:1:1: error: a .material.json file is one JSON object
          """)
  void aSlipOfTheHandIsNamedWhereItIs(String text, String expected) {
    String found = findings(text);
    assertTrue(found.startsWith(expected), found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          "difuse": {}                        | unknown-key         | did you mean `diffuse`?
          "normal": {"textur": "n.png"}       | unknown-key         | did you mean `texture`?
          "two_sided": "true"                 | ignored-value       | unless it is true or false
          "diffuse": [1, 0, 0]                | ignored-value       | unless it is an object
          "diffuse": {"uv": 1.0}              | ignored-value       | no decimal point
          "diffuse": {"value": [1, 0]}        | ignored-value       | takes 3 numbers
          "transparency": {"mode": "fade"}    | ignored-value       | did you mean `Fade`?
          "alpha_test": ["grater", 0.5]       | ignored-value       | did you mean `greater`?
          "two_sided": true, "two_sided": true | ignored-value      | only the first holds
          "metalness": {"value": 1}           | ignored-value       | "workflow": "metallic"
          "diffuse": {"sampler": "warp"}      | undefined-reference | did you mean `wrap`?
          "diffuse": {"uv": 8}                | index-out-of-range  | past 7
          """)
  void whatTheEngineIgnoresInSilenceIsReported(String member, String code, String words) {
    String found = findings("{\"samplers\": {\"wrap\": {}},\n\"pbs\": {\"a\": {" + member + "}}}");
    assertTrue(found.startsWith("a:2:") && found.contains(code) && found.contains(words), found);
  }

  @Test
  void aMisspeltSectionDefinesNothingButAnApplicationsOwnDoes() {
    String text = "{\"Pbs\": {\"a\": {}}, \"Terra\": {\"b\": {\"any\": 1}}, \"//\": \"remark\"}";

    assertEquals(
        List.of("b"),
        HlmsFile.parse(new SourceText("", text)).datablocks().stream()
            .map(Datablock::name)
            .toList());
    assertEquals(2, findings(text).split("unknown-key", -1).length - 1, findings(text));
  }

  @Test
  void aByteOrderMarkIsReadPastAndReported() {
    String text =
        "\uFEFF{\r\n\"pbs\": {\"\\u00e9\": {\"diffuse\": {\"texture\": [\"a.png\", \"x\"]}}}}";

    assertEquals(
        "[:2:9: defines material `é`, :2:44: uses texture `a.png`]",
        HlmsFile.parse(new SourceText("", text)).mentions().toString());
    assertTrue(findings(text).contains("[byte-order-mark]"));
  }

  @Test
  void deepNestingIsRefusedAndNotOverflowed() {
    assertTrue(findings("[".repeat(100_000)).contains("[limit-exceeded]"));
  }

  @Test
  void orderSpellingDefaultsAndTheNamesOfStatesDoNotCount() throws IOException {
    String plain =
        """
        {"samplers": {"s": {"u": "wrap"}},
         "pbs": {"a": {"metalness": {"value": 0.5}, "diffuse": {"texture": "a.png", "sampler": "s"}}}}""";
    String wordy =
        """
        {"pbs": {"a": {"two_sided": false, "metallness": {"value": 5e-1}, "_why": "rust",
                       "diffuse": {"uv": 0, "sampler": "t", "value": [1.0, 1, 1], "texture": "a.png"}}},
         "samplers": {"t": {"v": "clamp", "u": "wrap"}}}""";

    assertEquals(resolve(plain).materials(), resolve(wordy).materials());
    assertNotEquals(
        resolve(plain).materials(), resolve(plain.replace("wrap", "mirror")).materials());
  }

  @Test
  void materialsAreWrittenAgainWithKeysThatOnlyTheApplicationKnows() throws IOException {
    MaterialScript read =
        resolve(
            """
            {"macroblocks": {"a": {"depth_write": false}, "b": {"cull_mode": "none"}},
             "unlit": {"sky \\"1\\"": {"macroblock": ["a", "b"], "diffuse_map0": {"texture": "12",
                 "animate": [[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]},
               "my key": ["1", 1, null, []], "one": [true], "text": "{", "empty": {}}}}""");

    assertEquals(read.materials(), resolve(read.toString()).materials());
    assertTrue(read.toString().contains("\"my key\": [\"1\", 1, null, []]"), read.toString());
    assertTrue(read.toString().contains("[\"no_depth_write\", \"no_cull_mode\"]"), read.toString());
  }
}
