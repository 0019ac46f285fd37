package ogx.appearance;

/**
 * How a surface covers what lies behind it.
 *
 * @param cutoff the lowest alpha that is drawn; above 0 with {@link Mode#OPAQUE}, it is glTF's mask
 */
public record Transparency(Mode mode, float cutoff) {
  public static final Transparency NONE = new Transparency(Mode.OPAQUE, 0);
  public static final Transparency BLENDED = new Transparency(Mode.BLEND, 0);

  /** How what is drawn meets the scene. */
  public enum Mode {
    OPAQUE,
    /** By alpha. */
    BLEND,
    /** It brightens the scene, as fire does. */
    ADD,
    /** It darkens the scene, as tinted glass does. */
    MULTIPLY
  }

  public static Transparency mask(float cutoff) {
    return new Transparency(Mode.OPAQUE, cutoff);
  }

  public boolean isMask() {
    return mode == Mode.OPAQUE && cutoff > 0;
  }

  /** Returns whether alpha makes a difference. */
  public boolean usesAlpha() {
    return mode == Mode.BLEND || cutoff > 0;
  }
}
