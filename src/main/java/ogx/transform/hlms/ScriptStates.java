package ogx.transform.hlms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import ogx.material.Blend;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.script.TokenSpelling;

/** Says a pass's depth, culling and blending, and a unit's sampling, in Ogre-Next's words. */
final class ScriptStates {
  static final Set<String> PASS_LINES =
      Set.of(
          "depth_check",
          "depth_write",
          "depth_func",
          "depth_bias",
          "cull_hardware",
          "polygon_mode",
          "scene_blend",
          "separate_scene_blend",
          "scene_blend_op",
          "separate_scene_blend_op",
          "alpha_to_coverage",
          "colour_write");
  static final Set<String> SAMPLER_LINES =
      Set.of("tex_address_mode", "tex_border_colour", "filtering", "max_anisotropy", "mipmap_bias");

  private static final Map<String, List<String>> FILTERS =
      Map.of(
          "none", List.of("point", "point", "none"),
          "bilinear", List.of("linear", "linear", "point"),
          "trilinear", List.of("linear", "linear", "linear"),
          "anisotropic", List.of("anisotropic", "anisotropic", "linear"));

  private final Map<String, Statement> members = new LinkedHashMap<>();

  private ScriptStates() {}

  static Statement macroblock(Pass pass) {
    var state = new ScriptStates();
    state.set("depth_check", String.valueOf(pass.depthCheck()));
    state.set("depth_write", String.valueOf(pass.depthWrite()));
    state.set("cull_mode", word(pass.culling()));
    for (Statement line : pass.block().children()) {
      switch (line.keyword()) {
        case "depth_func" ->
            state.set(
                "depth_function",
                line.name().replace("always_fail", "never").replace("always_pass", "always"));
        case "polygon_mode" -> state.set("polygon_mode", line.name());
        case "depth_bias" ->
            state.setEach(numbers(line), "depth_bias_constant", "depth_bias_slope_scale");
        default -> {}
      }
    }
    return state.block("macroblock");
  }

  static Statement blendblock(Pass pass) {
    var state = new ScriptStates();
    for (Statement line : pass.block().children()) {
      List<String> words = line.arguments();
      switch (line.keyword()) {
        case "scene_blend" -> state.setFactors(words, "");
        case "separate_scene_blend" -> {
          state.setFactors(words.subList(0, words.size() / 2), "");
          state.setFactors(words.subList(words.size() / 2, words.size()), "_alpha");
          state.set("separate_blend", "true");
        }
        case "scene_blend_op", "separate_scene_blend_op" ->
            state.setEach(words, "blend_operation", "blend_operation_alpha");
        case "alpha_to_coverage" -> state.set(line.keyword(), String.valueOf(isOn(line.name())));
        case "colour_write" -> state.set("blendmask", channels(words));
        default -> {}
      }
    }
    return state.block("blendblock");
  }

  /** Takes the lines of a texture unit, after those of the sampler that it names. */
  static Statement sampler(List<Statement> lines) {
    var state = new ScriptStates();
    state.setEach(List.of("wrap", "wrap"), "u", "v");
    state.set("border", 0, 0, 0, 1);
    for (Statement line : lines) {
      List<String> words = line.arguments();
      switch (line.keyword()) {
        case "tex_address_mode" ->
            state.setEach(words.size() == 1 ? List.of(line.name(), line.name()) : words, "u", "v");
        case "filtering" ->
            state.setEach(
                words.size() == 1 ? FILTERS.getOrDefault(line.name(), List.of()) : words,
                "min",
                "mag",
                "mip");
        case "tex_border_colour" -> state.set("border", numbers(line).toArray());
        case "max_anisotropy" -> state.setEach(numbers(line), "max_anisotropic");
        case "mipmap_bias" -> state.setEach(numbers(line), "miplodbias");
        default -> {}
      }
    }
    if (state.members.values().stream().noneMatch(member -> member.name().equals("border"))) {
      state.members.remove("border");
    }
    return state.block("sampler");
  }

  private void setFactors(List<String> words, String part) {
    Blend blend = Pass.empty().plus(Statement.property("scene_blend", words.toArray())).blend();
    set("src" + part + "_blend_factor", word(blend.source()).replace("dest", "dst"));
    set("dst" + part + "_blend_factor", word(blend.destination()).replace("dest", "dst"));
  }

  private static String channels(List<String> switches) {
    var mask = new StringBuilder();
    for (int channel = 0; channel < 4; channel++) {
      if (isOn(switches.get(Math.min(channel, switches.size() - 1)))) {
        mask.append("rgba".charAt(channel));
      }
    }
    return mask.toString();
  }

  private static boolean isOn(String word) {
    return List.of("on", "true", "yes").contains(word);
  }

  private static List<Float> numbers(Statement line) {
    return line.arguments().stream().map(TokenSpelling::number).filter(Float::isFinite).toList();
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private void setEach(List<?> values, String... keys) {
    for (int at = 0; at < Math.min(values.size(), keys.length); at++) {
      set(keys[at], values.get(at));
    }
  }

  private void set(String key, Object... values) {
    members.put(key, Statement.property(key, values));
  }

  private Statement block(String key) {
    return Statement.block(key).withChildren(new ArrayList<>(members.values()));
  }
}
