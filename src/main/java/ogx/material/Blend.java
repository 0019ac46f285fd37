package ogx.material;

import java.util.List;
import java.util.Optional;

/**
 * How a pass is drawn over the scene: its colour times source, plus the scene's times destination.
 */
public record Blend(Factor source, Factor destination) {
  /** What a colour is multiplied by. */
  public enum Factor {
    ONE,
    ZERO,
    SRC_COLOUR,
    DEST_COLOUR,
    SRC_ALPHA,
    DEST_ALPHA,
    ONE_MINUS_SRC_COLOUR,
    ONE_MINUS_DEST_COLOUR,
    ONE_MINUS_SRC_ALPHA,
    ONE_MINUS_DEST_ALPHA
  }

  /** Opaque, which is the default. */
  public static final Blend REPLACE = new Blend(Factor.ONE, Factor.ZERO);

  /** Brightens the scene. */
  public static final Blend ADD = new Blend(Factor.ONE, Factor.ONE);

  /** Darkens the scene. */
  public static final Blend MODULATE = new Blend(Factor.DEST_COLOUR, Factor.ZERO);

  /** Transparent where the pass is dark. */
  public static final Blend COLOUR_BLEND =
      new Blend(Factor.SRC_COLOUR, Factor.ONE_MINUS_SRC_COLOUR);

  /** Transparent where the pass's alpha is low. */
  public static final Blend ALPHA_BLEND = new Blend(Factor.SRC_ALPHA, Factor.ONE_MINUS_SRC_ALPHA);

  private static final List<Blend> NAMED = List.of(ADD, MODULATE, COLOUR_BLEND, ALPHA_BLEND);
  private static final List<String> NAMES =
      List.of("add", "modulate", "colour_blend", "alpha_blend");

  static Optional<Blend> parse(List<String> words) {
    if (words.size() == 1) {
      return Optional.of(NAMES.indexOf(words.get(0))).filter(at -> at >= 0).map(NAMED::get);
    }
    return PropertyValues.constant(Factor.class, words, 0)
        .flatMap(
            source ->
                PropertyValues.constant(Factor.class, words, 1)
                    .map(destination -> new Blend(source, destination)));
  }

  List<String> words() {
    int at = NAMED.indexOf(this);
    return at >= 0
        ? List.of(NAMES.get(at))
        : List.of(PropertyValues.word(source), PropertyValues.word(destination));
  }
}
