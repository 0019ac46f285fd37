package ogx.material.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.io.Spelling;

/** Mistakes in a property whose arguments have the right form, and those that crash Ogre. */
final class LineFaults {
  /** What is wrong, and the position of the word that shows it. */
  record Fault(int index, String message, String hint) {}

  /** Ogre reads this many words without counting them first. */
  private static final Map<String, Integer> READ_BLINDLY =
      Map.of("scroll", 2, "scale", 2, "scroll_anim", 2, "wave_xform", 6, "separate_scene_blend", 2);

  private LineFaults() {}

  static boolean crashes(String keyword, List<String> words) {
    return !words.isEmpty() && words.size() < READ_BLINDLY.getOrDefault(keyword, 0);
  }

  /** Looks at words that the property's rule accepts. */
  static Optional<Fault> in(String keyword, List<String> words) {
    return switch (keyword) {
      case "param_named_auto", "param_indexed_auto" -> autoConstant(words.get(1));
      case "colour_op_ex" -> manualValues(keyword, words, 3);
      case "alpha_op_ex" -> manualValues(keyword, words, 1);
      case "point_size_attenuation" ->
          words.size() > 1
                  && words.size() < 4
                  && List.of("on", "true", "yes").contains(words.get(0))
              ? Optional.of(
                  new Fault(
                      1,
                      "`point_size_attenuation` with fewer than three numbers crashes Ogre",
                      "write the constant, linear and quadratic term, or none of them"))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static Optional<Fault> autoConstant(String name) {
    return AutoConstants.contains(name)
        ? Optional.empty()
        : Optional.of(
            new Fault(
                1,
                "Ogre knows no automatic parameter `" + name + "`",
                Spelling.hint(name, AutoConstants.NAMES)));
  }

  /** Ogre takes the first colour for a second that is left out, but not so with alpha. */
  private static Optional<Fault> manualValues(String keyword, List<String> words, int perSource) {
    int sources = (int) words.subList(1, 3).stream().filter("src_manual"::equals).count();
    int needed =
        (words.get(0).equals("blend_manual") ? 1 : 0)
            + perSource * (perSource > 1 ? Math.min(1, sources) : sources);
    int given = words.size() - 3;
    return given >= needed
        ? Optional.empty()
        : Optional.of(
            new Fault(
                words.size() - 1,
                "this `" + keyword + "` needs " + needed + " manual values, and has " + given,
                "after the sources write the factor of `blend_manual`, and then the "
                    + (perSource > 1 ? "R G B" : "alpha")
                    + " of each `src_manual`"));
  }
}
