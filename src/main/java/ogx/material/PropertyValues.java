package ogx.material;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import ogx.io.Floats;
import ogx.material.script.TokenSpelling;

/** Turns a property's words into typed values, and back. */
final class PropertyValues {
  static final String VERTEX_COLOUR = "vertexcolour";

  private PropertyValues() {}

  /** Returns the value of the last property that has one, as Ogre applies them in order. */
  static <T> Optional<T> last(
      Statement block, String keyword, Function<List<String>, Optional<T>> parse) {
    return block.properties(keyword).stream()
        .flatMap(property -> parse.apply(property.arguments()).stream())
        .reduce((earlier, later) -> later);
  }

  static Optional<String> first(List<String> words) {
    return words.stream().findFirst();
  }

  static Optional<Float> number(List<String> words, int index) {
    return index < words.size()
        ? Optional.of(TokenSpelling.number(words.get(index))).filter(value -> !value.isNaN())
        : Optional.empty();
  }

  static Optional<Colour> colour(List<String> words) {
    List<Float> parts = words.stream().limit(4).map(TokenSpelling::number).toList();
    return parts.size() < 3 || parts.contains(Float.NaN)
        ? Optional.empty()
        : Optional.of(
            new Colour(
                parts.get(0), parts.get(1), parts.get(2), parts.size() > 3 ? parts.get(3) : 1));
  }

  static boolean flag(Statement block, String keyword, boolean absent) {
    return last(
            block,
            keyword,
            words ->
                first(words)
                    .map(
                        word ->
                            switch (word) {
                              case "on", "true", "yes" -> true;
                              case "off", "false", "no" -> false;
                              default -> null;
                            }))
        .orElse(absent);
  }

  static <E extends Enum<E>> Optional<E> constant(Class<E> type, List<String> words, int index) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> index < words.size() && word(constant).equals(words.get(index)))
        .findFirst();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static boolean tracksVertexColour(Statement property) {
    return property.name().equals(VERTEX_COLOUR);
  }

  /** Replaces a property. A colour and the tracking of vertex colours are separate settings. */
  static Statement set(Statement block, String keyword, Object... values) {
    Statement property = Statement.property(keyword, values);
    return block
        .withChildren(
            block.children().stream()
                .filter(
                    old ->
                        old.isBlock()
                            || !old.keyword().equals(keyword)
                            || (!keyword.equals("texture")
                                && tracksVertexColour(old) != tracksVertexColour(property)))
                .toList())
        .plus(property);
  }

  static List<String> words(Object... values) {
    var words = new ArrayList<String>();
    for (Object value : values) {
      if (value instanceof Colour colour) {
        words.addAll(words(colour.red(), colour.green(), colour.blue(), colour.alpha()));
      } else if (value instanceof Float || value instanceof Double) {
        float number = ((Number) value).floatValue();
        if (!Float.isFinite(number)) {
          throw new IllegalArgumentException("a script cannot hold the number " + value);
        }
        words.add(Floats.format(number + 0f));
      } else if (value instanceof Boolean on) {
        words.add(on ? "on" : "off");
      } else if (value instanceof Enum<?> constant) {
        words.add(word(constant));
      } else if (value instanceof String || value instanceof Integer) {
        words.add(value.toString());
      } else {
        throw new IllegalArgumentException("a script cannot hold a " + value.getClass().getName());
      }
    }
    return words;
  }
}
