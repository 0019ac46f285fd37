package ogx.diff.script;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import ogx.diff.report.NoiseLimits;

/** Tells a changed value of a property from another spelling or rounding of the same one. */
final class WordComparison {
  private static final Pattern NUMBER =
      Pattern.compile("-?(\\d++(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?");

  /** Properties that hold a name or a text, which may happen to look like a number. */
  private static final Set<String> TEXTS =
      Set.of("texture", "material", "source", "caption", "data", "(text)");

  /** Colours, places and directions, for which exporters write noise such as 1e-8 in place of 0. */
  private static final Pattern NOISY_NEAR_ZERO =
      Pattern.compile(
          "(?i)ambient|diffuse|specular|emissive|colou?r|position|rotation|quaternion|direction|normal");

  /** Smaller numbers of other properties, such as a fog's density or a bias, are magnified. */
  private static final double SMALL = 0.001;

  private WordComparison() {}

  static boolean differ(
      String keyword, List<String> before, List<String> after, NoiseLimits noise) {
    if (before.size() != after.size() || TEXTS.contains(keyword)) {
      return !before.equals(after);
    }
    for (int at = 0; at < before.size(); at++) {
      if (differ(keyword, before.get(at), after.get(at), noise)) {
        return true;
      }
    }
    return false;
  }

  private static boolean differ(String keyword, String before, String after, NoiseLimits noise) {
    if (before.equals(after)) {
      return false;
    }
    // Whole numbers are counts, flags and names, for which no difference is noise.
    if (!NUMBER.matcher(before).matches()
        || !NUMBER.matcher(after).matches()
        || (before + after).matches("[-\\d]+")) {
      return true;
    }
    double old = Double.parseDouble(before);
    double now = Double.parseDouble(after);
    double size = Math.max(Math.abs(old), Math.abs(now));
    double unit =
        size == 0 || NOISY_NEAR_ZERO.matcher(keyword).find() ? 1 : Math.min(1, size / SMALL);
    return noise.differ(old / unit, now / unit);
  }
}
