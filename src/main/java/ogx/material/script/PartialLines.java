package ogx.material.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.io.SourceText;

/** What Ogre still applies of a property whose arguments do not fit its rule. */
final class PartialLines {
  /**
   * The words that take effect.
   *
   * @param silently whether Ogre logs nothing about the others
   */
  record Applied(List<Token> words, boolean silently) {}

  private static final int ANY = Integer.MAX_VALUE;

  /** The properties of which Ogre applies what fits, unless they have more words than this. */
  private static final Map<String, Integer> MOST_WORDS =
      Map.ofEntries(
          Map.entry("lod_values", ANY),
          Map.entry("lod_distances", ANY),
          Map.entry("gpu_device_rule", 3),
          Map.entry("ambient", 4),
          Map.entry("diffuse", 4),
          Map.entry("emissive", 4),
          Map.entry("specular", 5),
          Map.entry("depth_bias", 2),
          Map.entry("iteration", ANY),
          Map.entry("fog_override", 8),
          Map.entry("texture", 5),
          Map.entry("anim_texture", ANY),
          Map.entry("cubic_texture", 7),
          Map.entry("content_type", 4),
          Map.entry("colour_op_ex", 10),
          Map.entry("alpha_op_ex", 6),
          Map.entry("tex_address_mode", ANY),
          Map.entry("tex_border_colour", ANY));

  private PartialLines() {}

  /** Returns nothing if Ogre drops the whole line. */
  static Optional<Applied> of(String keyword, Rule rule, List<Token> words) {
    if (words.isEmpty() || words.size() > MOST_WORDS.getOrDefault(keyword, 0)) {
      return Optional.empty();
    }
    List<Token> start = longestStart(rule, words);
    int kept = start.size();
    boolean tracks = words.get(0).value().equals("vertexcolour");
    Applied applied =
        switch (keyword) {
          case "lod_values", "lod_distances" -> new Applied(eachThatFits(rule, words, 0), false);
          case "texture" -> new Applied(eachThatFits(rule, words, 1), false);
          case "ambient", "diffuse", "emissive" -> new Applied(tracks ? start : List.of(), true);
          case "specular" -> new Applied(specular(words, kept, tracks), false);
          case "iteration" -> {
            // A type of light that is unknown undoes all but the count.
            boolean badType = kept > 0 && !isLastOfIteration(start);
            yield badType
                ? new Applied(isNumber(words.get(0)) ? words.subList(0, 1) : List.of(), false)
                : new Applied(start, true);
          }
          case "anim_texture" ->
              new Applied(kept >= 3 && isNumber(words.get(1)) ? start : List.of(), true);
          case "cubic_texture" ->
              new Applied(
                  words.size() == 2 || words.size() == 7
                      ? with(words.subList(0, words.size() - 1), "separateUV")
                      : List.of(),
                  false);
          case "tex_address_mode" -> new Applied(start, kept == 3);
          case "tex_border_colour" -> new Applied(kept == 4 ? start : List.of(), true);
          case "gpu_device_rule", "fog_override" -> new Applied(start, false);
          default -> new Applied(start, true);
        };
    return Optional.of(applied).filter(some -> !some.words.isEmpty());
  }

  private static boolean isLastOfIteration(List<Token> start) {
    return start.size() == 1
        ? !start.get(0).value().equals("once_per_light")
        : List.of("point", "directional", "spot").contains(start.get(start.size() - 1).value());
  }

  /** The last word is the shininess, which stays 0 if that is no number. */
  private static List<Token> specular(List<Token> words, int kept, boolean tracks) {
    Token last = words.get(words.size() - 1);
    if (tracks) {
      return isNumber(last) ? List.of(words.get(0), last) : words.subList(0, 1);
    }
    return kept == 4 ? with(words.subList(0, 4), "0") : List.of();
  }

  private static List<Token> longestStart(Rule rule, List<Token> words) {
    var mismatch = new ArgumentPattern.Mismatch();
    rule.accepts(values(words), mismatch);
    int count = Math.min(mismatch.index, words.size());
    while (count > 0 && !rule.accepts(values(words.subList(0, count)))) {
      count--;
    }
    return words.subList(0, count);
  }

  /** Keeps the first few words, and each later one that the rule takes directly after them. */
  private static List<Token> eachThatFits(Rule rule, List<Token> words, int first) {
    var kept = new ArrayList<>(words.subList(0, first));
    for (Token word : words.subList(first, words.size())) {
      if (rule.accepts(values(with(words.subList(0, first), word.value())))) {
        kept.add(word);
      }
    }
    return kept;
  }

  private static List<Token> with(List<Token> words, String last) {
    var longer = new ArrayList<>(words);
    longer.add(new Token(new SourceText("", last), Token.Kind.WORD, 0, last.length()));
    return longer;
  }

  private static boolean isNumber(Token word) {
    return !Float.isNaN(TokenSpelling.number(word.value()));
  }

  private static List<String> values(List<Token> words) {
    return words.stream().map(Token::value).toList();
  }
}
