package ogx.cli;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.io.Floats;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.meshopt.LevelsOfDetail;
import ogx.transform.Transform;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Reads the values of {@code ogx modify}'s options. A bad one throws, with a message for users. */
final class ModifyValues {
  /**
   * An attribute to remove.
   *
   * @param set -1 for all
   */
  record Columns(Semantic semantic, int set) {}

  private ModifyValues() {}

  /** Returns the transform that the options spell, in the order in which they were typed. */
  static Transform transform(ParseResult parsed, Optional<Mesh> mesh) {
    Transform transform = Transform.IDENTITY;
    var seen = new HashMap<String, Integer>();
    for (OptionSpec option : parsed.matchedOptions()) {
      String name = option.names()[0];
      int turn = seen.merge(name, 1, Integer::sum) - 1;
      if (name.equals("--centre") && mesh.isPresent()) {
        transform = transform.centred(mesh.get());
      } else if (List.of("--scale", "--rotate", "--translate", "--swap-axes").contains(name)) {
        String value = option.originalStringValues().get(turn);
        try {
          transform = step(transform, name, value);
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(name + " " + value + ": " + e.getMessage(), e);
        }
      }
    }
    return transform;
  }

  private static Transform step(Transform before, String option, String value) {
    if (option.equals("--swap-axes")) {
      return before.reoriented(value);
    }
    double[] n =
        numbers(
            value
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^x[,:=]", "1,0,0,")
                .replaceFirst("^y[,:=]", "0,1,0,")
                .replaceFirst("^z[,:=]", "0,0,1,"),
            ",");
    return switch (option + n.length) {
      case "--scale1" -> before.scaled(n[0]);
      case "--scale3" -> before.scaled(n[0], n[1], n[2]);
      case "--translate3" -> before.translated(n[0], n[1], n[2]);
      case "--rotate4" -> before.rotated(new Vec3((float) n[0], (float) n[1], (float) n[2]), n[3]);
      default ->
          throw new IllegalArgumentException(
              switch (option) {
                case "--scale" ->
                    "it takes one factor or three, with a point for decimals: 0.5 or 1,2,1";
                case "--rotate" -> "it takes an axis and degrees: y,90 or 1,1,0,45";
                default -> "it takes three numbers: 0,1.5,0";
              });
    };
  }

  /** Returns the levels that {@code --lod} spells, or nothing for {@code none}. */
  static Optional<LevelsOfDetail> levels(String typed, String strategy) {
    if (typed.equalsIgnoreCase("none")) {
      return Optional.empty();
    } else if (typed.equalsIgnoreCase("auto")) {
      return Optional.of(LevelsOfDetail.automatic());
    }
    LevelsOfDetail levels = LevelsOfDetail.of(strategy);
    for (String level : typed.split(",", -1)) {
      double[] pair = numbers(level.replaceFirst("%\\s*$", ""), ":");
      if (pair.length != 2) {
        throw new IllegalArgumentException(
            "--lod takes auto, none, or DISTANCE:PERCENT pairs such as 100:50,300:20");
      }
      levels = levels.withLevel((float) pair[0], pair[1] / 100);
    }
    return Optional.of(levels);
  }

  static Columns columns(String typed) {
    String word =
        typed
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^uv", "texcoord")
            .replaceFirst("^colou?r", "diffuse");
    for (Semantic semantic : Semantic.values()) {
      Matcher matcher =
          Pattern.compile(semantic.name().toLowerCase(Locale.ROOT) + "s?(\\d{0,4})").matcher(word);
      if (matcher.matches()) {
        return new Columns(
            semantic, matcher.group(1).isEmpty() ? -1 : Integer.parseInt(matcher.group(1)));
      }
    }
    throw new IllegalArgumentException(
        "--remove-attribute takes normal, tangent, binormal, diffuse, specular or texcoord, not `"
            + typed
            + "`");
  }

  static void requireRange(String option, @Nullable Number value, double least, double most) {
    if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw new IllegalArgumentException(
          option + " must lie between " + Floats.format(least) + " and " + Floats.format(most));
    }
  }

  /** Returns no numbers at all if one is not a number. */
  private static double[] numbers(String text, String separator) {
    try {
      return Arrays.stream(text.split(separator, -1)).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException e) {
      return new double[0];
    }
  }
}
