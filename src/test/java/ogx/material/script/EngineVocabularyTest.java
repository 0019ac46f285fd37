package ogx.material.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.SourceText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the vocabulary against the script compiler of Ogre 14, keyword by keyword. */
class EngineVocabularyTest {
  private static final Path ENGINE = Path.of("../shared/tools/ogre-load");
  private static final String PASS = "material M { technique { pass {";
  private static final String TARGET = "compositor C { technique { target_output {";
  private static final Map<String, String> OPENINGS =
      new TreeMap<>(
          Map.of(
              "material",
              "material M {",
              "technique",
              "material M { technique {",
              "pass",
              PASS,
              "texture_unit",
              PASS + " texture_unit {",
              "sampler",
              "sampler S {",
              "compositor technique",
              "compositor C { technique {",
              "target_output",
              TARGET,
              "compositor pass",
              TARGET + " pass render_quad {"));

  /** Only Ogre 1.12 has these, which {@code --target} reports. */
  private static final Set<String> GONE_IN_14 = Set.of("normalise_normals", "binding_type");

  /** Lines that need more than the shortest words of their rule to mean something. */
  private static final Map<String, String> SAMPLES =
      Map.of(
          "texture",
          "texture other.png",
          "lod_strategy",
          "lod_strategy pixel_count",
          "anim_texture",
          "anim_texture a.png 2 1",
          "sampler_ref",
          "sampler_ref Known",
          "visibility_mask",
          "visibility_mask 0xFF",
          "material",
          "material BaseWhite",
          "mask",
          "mask 1");

  @TempDir Path folder;

  @BeforeEach
  void needsTheEngine() {
    assumeTrue(Files.isExecutable(ENGINE), "the engine is not here");
  }

  private static String script(String block, String line) {
    String opening = OPENINGS.get(block);
    return "sampler Known { }\n"
        + opening
        + "\n"
        + line
        + "\n"
        + "} ".repeat((int) opening.chars().filter(c -> c == '{').count());
  }

  /** Returns the engine's report on each script. */
  private List<String> compile(List<String> scripts) throws IOException {
    var command = new ArrayList<>(List.of(ENGINE.toString()));
    for (String script : scripts) {
      command.add(
          Files.writeString(folder.resolve(command.size() + ".material"), script).toString());
    }
    Process engine =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    List<String> reports =
        new String(engine.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertEquals(scripts.size(), reports.size());
    return reports;
  }

  /** Grows a line by a word that its rule expects, until the rule accepts it. */
  private static String sample(String block, String keyword) {
    if (block.equals("compositor technique") && keyword.equals("texture")) {
      return "texture rt 8 8 PF_R8G8B8";
    }
    Rule rule = ScriptVocabulary.rule(block, keyword);
    var words = new ArrayList<String>();
    for (var next = new ArgumentPattern.Mismatch();
        !rule.accepts(words, next) || words.isEmpty();
        next = new ArgumentPattern.Mismatch()) {
      String expected = next.expected.get(next.expected.size() - 1);
      words.add(
          Character.isUpperCase(expected.charAt(0))
              ? "1"
              : expected.replace("src_manual", "src_current"));
    }
    return SAMPLES.getOrDefault(keyword, keyword + " " + String.join(" ", words));
  }

  @Test
  void eachBlockTakesJustTheKeywordsThatItTakesInTheEngine() throws IOException {
    var lines = new TreeMap<String, String>(Map.of("use_linear_colours", "use_linear_colours on"));
    OPENINGS
        .keySet()
        .forEach(
            block ->
                ScriptVocabulary.properties(block)
                    .forEach(keyword -> lines.put(keyword, sample(block, keyword))));
    var scripts = new ArrayList<String>();
    for (String block : OPENINGS.keySet()) {
      var own = new TreeMap<>(lines);
      ScriptVocabulary.properties(block)
          .forEach(keyword -> own.put(keyword, sample(block, keyword)));
      // Sources of different types would clash in one unit.
      String between = block.equals("texture_unit") ? " } texture_unit {\n" : "\n";
      scripts.add(script(block, String.join(between, own.values())));
    }
    List<String> reports = compile(scripts);

    int index = 0;
    for (String block : OPENINGS.keySet()) {
      Set<Integer> refused =
          Pattern.compile("Error: [^(]*\\((\\d+)\\)")
              .matcher(reports.get(index++))
              .results()
              .map(found -> Integer.parseInt(found.group(1)))
              .collect(Collectors.toSet());
      var taken = new TreeSet<String>();
      int line = 3;
      for (String keyword : lines.keySet()) {
        if (!refused.contains(line++)) {
          taken.add(keyword);
        }
      }
      var known = new TreeSet<>(ScriptVocabulary.properties(block));
      known.removeAll(GONE_IN_14);
      assertEquals(known, taken, block);
    }
  }

  @Test
  void aLineIsAnErrorJustWhenTheEngineComplainsOrCrashes() throws IOException {
    List<String[]> cases =
        """
        pass: depth_bias 2 [2]
        pass: depth_bias 2 3 4
        pass: diffuse vertexcolour 1
        pass: diffuse 1 0 0 x
        pass: specular 1 1 1 1 x
        pass: iteration once_per_light point x
        pass: iteration 3 per_light x
        pass: fog_override true x
        pass: use_linear_colours on
        pass: point_size_attenuation on 1
        pass: point_size_attenuation on 1 2 3
        pass: separate_scene_blend add
        texture_unit: compare_func less
        texture_unit: scroll 2
        texture_unit: anim_texture a.png 2 3 x
        texture_unit: content_type shadow x
        texture_unit: tex_address_mode clamp x
        texture_unit: tex_address_mode clamp clamp clamp x
        texture_unit: tex_border_colour 1 1 1 1 x
        texture_unit: colour_op_ex add src_manual src_current
        texture_unit: colour_op_ex add src_manual src_current 1 0 0
        texture_unit: colour_op_ex add src_manual src_manual 1 0 0
        texture_unit: colour_op_ex add src_texture src_current x
        texture_unit: colour_op_ex blend_manual src_texture src_current
        texture_unit: alpha_op_ex add src_manual src_manual 1
        texture_unit: alpha_op_ex add src_manual src_manual 1 0
        sampler: compare_func less
        """
            .lines()
            .map(row -> row.split(": ", 2))
            .toList();
    List<String> scripts = cases.stream().map(row -> script(row[0], row[1])).toList();
    List<String> reports = compile(scripts);

    for (int index = 0; index < scripts.size(); index++) {
      var ours = new Diagnostics();
      Resolver.resolve(
          new SourceText("a.material", scripts.get(index)),
          name -> Optional.empty(),
          Severity.ERROR,
          ours);
      String report = reports.get(index);
      assertEquals(
          report.contains("\"ok\": false"), ours.hasErrors(), cases.get(index)[1] + report);
      assertTrue(
          !report.contains("crashed") || ours.toString().contains("crashes"), ours.toString());
    }
  }
}
