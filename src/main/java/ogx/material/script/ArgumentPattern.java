package ogx.material.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * The arguments that a property takes, in the notation of a manual page: {@code (a | b) [NUMBER]
 * NAME...}. A word in capitals stands for a kind of value.
 */
final class ArgumentPattern {
  private static final String COMPARISONS =
      "always_fail always_pass less less_equal equal not_equal greater_equal greater";
  private static final Map<String, String> CHOICES =
      Map.ofEntries(
          Map.entry("BOOL", "on off true false yes no"),
          Map.entry("COMPARISON", COMPARISONS),
          Map.entry("BLEND", "add modulate colour_blend alpha_blend"),
          Map.entry(
              "FACTOR",
              "one zero src_colour dest_colour src_alpha dest_alpha one_minus_src_colour one_minus_dest_colour one_minus_src_alpha one_minus_dest_alpha"),
          Map.entry("BLEND_OP", "add subtract reverse_subtract min max"),
          Map.entry("LIGHT", "point directional spot"),
          Map.entry("MODE", "wrap clamp mirror border"),
          Map.entry(
              "STENCIL_OP",
              "keep zero replace increment decrement increment_wrap decrement_wrap invert"),
          Map.entry("FILTER", "none point linear anisotropic"),
          Map.entry(
              "OPERATION",
              "source1 source2 modulate modulate_x2 modulate_x4 add add_signed add_smooth subtract dotproduct blend_manual blend_diffuse_colour blend_diffuse_alpha blend_texture_alpha blend_current_alpha"),
          Map.entry("SOURCE", "src_current src_texture src_diffuse src_specular src_manual"));

  /** Where arguments stop fitting: at one of them, or at their end. It lists what would fit. */
  static final class Mismatch {
    int index;
    final List<String> expected = new ArrayList<>();
  }

  /** Takes the positions where a part may start, and returns those where it may end. */
  private interface Part {
    BitSet match(List<String> words, BitSet starts, Mismatch furthest);
  }

  private final Part whole;

  ArgumentPattern(String notation) {
    whole =
        alternatives(
            new ArrayDeque<>(
                Arrays.asList(
                    notation.replaceAll("[()\\[\\]|]|\\.{3}", " $0 ").strip().split(" +", -1))));
  }

  /** Returns whether the words fit, and otherwise says where they do not. */
  boolean matches(List<String> words, Mismatch furthest) {
    var start = new BitSet();
    start.set(0);
    BitSet ends = whole.match(words, start, furthest);
    if (ends.length() - 1 > furthest.index) {
      furthest.index = ends.length() - 1;
      furthest.expected.clear();
    }
    return ends.get(words.size());
  }

  private static Part alternatives(Deque<String> notation) {
    Part first = sequence(notation);
    if (!"|".equals(notation.peek())) {
      return first;
    }
    notation.pop();
    return either(first, alternatives(notation));
  }

  private static Part sequence(Deque<String> notation) {
    if (notation.isEmpty() || List.of("|", ")", "]").contains(notation.element())) {
      return (words, starts, furthest) -> starts;
    }
    String symbol = notation.pop();
    Part part = symbol.equals("(") || symbol.equals("[") ? group(symbol, notation) : word(symbol);
    boolean repeats = "...".equals(notation.peek());
    if (repeats) {
      notation.pop();
    }
    Part head = repeats ? repeated(part) : part;
    Part tail = sequence(notation);
    return (words, starts, furthest) ->
        starts.isEmpty()
            ? starts
            : tail.match(words, head.match(words, starts, furthest), furthest);
  }

  private static Part group(String bracket, Deque<String> notation) {
    Part inside = alternatives(notation);
    notation.pop();
    return bracket.equals("(") ? inside : either(inside, (words, starts, furthest) -> starts);
  }

  private static Part either(Part one, Part other) {
    return (words, starts, furthest) -> {
      var ends = new BitSet();
      ends.or(one.match(words, starts, furthest));
      ends.or(other.match(words, starts, furthest));
      return ends;
    };
  }

  private static Part repeated(Part part) {
    return (words, starts, furthest) -> {
      var ends = new BitSet();
      for (BitSet fresh = starts; !fresh.isEmpty(); ends.or(fresh)) {
        fresh = (BitSet) part.match(words, fresh, furthest).clone();
        fresh.andNot(ends);
      }
      return ends;
    };
  }

  private static Part word(String symbol) {
    List<String> choices = List.of(CHOICES.getOrDefault(symbol, symbol).split(" ", -1));
    return (words, starts, furthest) -> {
      var ends = new BitSet();
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        if (at < words.size() && fits(symbol, choices, words.get(at))) {
          ends.set(at + 1);
        } else if (at >= furthest.index) {
          if (at > furthest.index) {
            furthest.index = at;
            furthest.expected.clear();
          }
          furthest.expected.addAll(choices);
        }
      }
      return ends;
    };
  }

  private static boolean fits(String symbol, List<String> choices, String word) {
    return switch (symbol) {
      case "NAME", "FILE", "VALUE" -> true;
      case "NUMBER", "R", "G", "B", "A", "U", "V", "SHININESS" ->
          !Float.isNaN(TokenSpelling.number(word));
      case "COUNT", "MASK" -> TokenSpelling.number(word) >= 0;
      case "PF_FORMAT" -> word.regionMatches(true, 0, "PF_", 0, 3);
      default -> choices.contains(word);
    };
  }
}
