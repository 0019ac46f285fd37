package ogx.material.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ogx.io.Floats;
import org.jspecify.annotations.Nullable;

/** What one property takes, and how it combines with the others of its block. */
public final class Rule {
  private static final Map<String, String> BOOLS =
      Map.of("true", "on", "yes", "on", "false", "off", "no", "off");
  private static final Map<String, String> BLENDS =
      Map.of(
          "one one",
          "add",
          "dest_colour zero",
          "modulate",
          "src_colour one_minus_src_colour",
          "colour_blend",
          "src_alpha one_minus_src_alpha",
          "alpha_blend");

  private final String keyword;
  private final String notation;
  private final String initial;
  private final String group;
  private final boolean adds;
  private volatile @Nullable ArgumentPattern usage;

  Rule(String keyword, String notation, String initial, String group, boolean adds) {
    this.keyword = keyword;
    this.notation = notation;
    this.initial = initial;
    this.group = group;
    this.adds = adds;
  }

  /** Returns the name that it shares with the properties whose order relative to it matters. */
  public String group() {
    return group;
  }

  String synopsis() {
    return keyword + " " + notation;
  }

  /**
   * Returns whether every argument is a number or a fixed word, and none a name or a mask, which
   * may be hexadecimal.
   */
  boolean takesNoNames() {
    return !notation.contains("NAME") && !notation.contains("FILE") && !notation.contains("MASK");
  }

  public boolean accepts(List<String> words) {
    return accepts(words, new ArgumentPattern.Mismatch());
  }

  boolean accepts(List<String> words, ArgumentPattern.Mismatch mismatch) {
    ArgumentPattern known = usage;
    if (known == null) {
      known = new ArgumentPattern(notation);
      usage = known;
    }
    return known.matches(words, mismatch);
  }

  /** Returns what accepted words set, such that a later property with that key undoes all of it. */
  public String key(List<String> words) {
    if (adds || words.get(0).equals("vertexcolour")) {
      return keyword + " " + words;
    }
    return group.equals("param") ? keyword + " " + words.get(0) : keyword;
  }

  /** Returns the words that hold when the property is not stated, or none if they are unknown. */
  public List<String> defaultWords() {
    return initial.isEmpty() ? List.of() : List.of(initial.split(" ", -1));
  }

  /** Returns whether normalised words say what holds anyway. */
  public boolean isDefault(List<String> words) {
    return !initial.isEmpty() && String.join(" ", words).equals(initial);
  }

  /** Returns the one spelling of accepted words: shortest numbers, and optional ones filled in. */
  public List<String> normalise(List<String> words) {
    var plain = new ArrayList<String>();
    for (String word : words) {
      boolean number =
          takesNoNames()
              || (group.equals("param")
                  && plain.size() > 1
                  && TokenSpelling.numberLength(word) == word.length());
      float value = number ? TokenSpelling.number(word) : Float.NaN;
      // Past 2^24 a float would merge distinct integers.
      plain.add(
          Math.abs(value) < 1 << 24
              ? Floats.format(value + 0f)
              : takesNoNames() ? BOOLS.getOrDefault(word, word) : word);
    }
    switch (keyword) {
      case "ambient", "diffuse", "emissive", "tex_border_colour" -> fill(plain, 3, 3, "1");
      case "specular" -> fill(plain, 4, 3, "1");
      case "alpha_rejection", "depth_bias" -> fill(plain, 1, 1, "0");
      case "texture" -> plain.subList(1, plain.size()).remove("2d");
      case "tex_address_mode", "colour_write" -> {
        if (plain.stream().distinct().count() == 1) {
          return List.of(plain.get(0));
        }
      }
      case "scene_blend" -> {
        String named = BLENDS.get(String.join(" ", plain));
        return named == null ? plain : List.of(named);
      }
      default -> {}
    }
    return plain;
  }

  private static void fill(List<String> words, int ifCount, int at, String word) {
    if (words.size() == ifCount) {
      words.add(at, word);
    }
  }
}
