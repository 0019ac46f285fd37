package ogx.appearance;

import java.util.List;
import java.util.Optional;
import ogx.material.Colour;
import ogx.material.Statement;
import ogx.material.TextureUnit;

/**
 * What a texture unit does to the colour so far, or to the alpha so far.
 *
 * @param constant what it works with in its image's place
 * @param tint what its image is multiplied by
 */
record UnitOperation(Kind kind, Optional<Colour> constant, Colour tint) {
  enum Kind {
    KEEP,
    REPLACE,
    MULTIPLY,
    ADD,
    /** By the image's alpha. */
    COVER,
    OTHER
  }

  static UnitOperation ofColour(TextureUnit unit) {
    return extended(unit, "colour_op_ex", 3).orElseGet(() -> simple(unit));
  }

  /** {@code colour_op} sets only the colour's operation, and alpha multiplies by default. */
  static UnitOperation ofAlpha(TextureUnit unit) {
    return extended(unit, "alpha_op_ex", 1).orElse(of(Kind.MULTIPLY));
  }

  boolean readsImage() {
    return constant.isEmpty() && (kind == Kind.MULTIPLY || kind == Kind.REPLACE);
  }

  boolean replacesByImage() {
    return constant.isEmpty() && kind == Kind.REPLACE;
  }

  private static UnitOperation of(Kind kind) {
    return new UnitOperation(kind, Optional.empty(), Colour.WHITE);
  }

  private static UnitOperation simple(TextureUnit unit) {
    return of(
        switch (unit.colourOp()) {
          case REPLACE -> Kind.REPLACE;
          case ADD -> Kind.ADD;
          case MODULATE -> Kind.MULTIPLY;
          case ALPHA_BLEND -> Kind.COVER;
        });
  }

  /** Reads {@code OPERATION SOURCE1 SOURCE2}, and so many numbers for a manual source. */
  private static Optional<UnitOperation> extended(TextureUnit unit, String keyword, int numbers) {
    return unit.block().properties(keyword).stream()
        .map(Statement::arguments)
        .filter(words -> words.size() >= 3)
        .reduce((earlier, later) -> later)
        .map(words -> parse(words, numbers));
  }

  private static UnitOperation parse(List<String> words, int numbers) {
    String operation = words.get(0);
    List<String> sources =
        switch (operation) {
          case "source1" -> words.subList(1, 2);
          case "source2" -> words.subList(2, 3);
          default -> words.subList(1, 3);
        };
    Kind kind =
        switch (operation) {
          case "source1", "source2" -> Kind.REPLACE;
          case "modulate", "modulate_x2", "modulate_x4" -> Kind.MULTIPLY;
          case "add" -> Kind.ADD;
          case "blend_texture_alpha" -> Kind.COVER;
          default -> Kind.OTHER;
        };
    float gain = operation.endsWith("_x2") ? 2 : operation.endsWith("_x4") ? 4 : 1;
    if (sources.contains("src_manual")) {

      boolean withImage = sources.contains("src_texture") && numbers > 1;
      return manual(words.subList(3, words.size()), numbers)
          .filter(constant -> kind != Kind.OTHER)
          .map(
              constant ->
                  withImage
                      ? new UnitOperation(kind, Optional.empty(), Colours.times(constant, gain))
                      : new UnitOperation(
                          kind, Optional.of(Colours.times(constant, gain)), Colour.WHITE))
          .orElse(of(Kind.OTHER));
    }
    return sources.contains("src_texture")
        ? new UnitOperation(kind, Optional.empty(), Colours.times(Colour.WHITE, gain))
        : of(kind == Kind.REPLACE ? Kind.KEEP : Kind.OTHER);
  }

  private static Optional<Colour> manual(List<String> words, int numbers) {
    try {
      return words.size() < numbers
          ? Optional.empty()
          : Optional.of(
              numbers == 1
                  ? Colours.withAlpha(Colour.WHITE, Float.parseFloat(words.get(0)))
                  : Colour.of(
                      Float.parseFloat(words.get(0)),
                      Float.parseFloat(words.get(1)),
                      Float.parseFloat(words.get(2))));
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }
}
