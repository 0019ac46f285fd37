package ogx.material;

/** A colour whose components usually lie between 0 and 1. */
public record Colour(float red, float green, float blue, float alpha) {
  /** Opaque white. */
  public static final Colour WHITE = of(1, 1, 1);

  /** Opaque black. */
  public static final Colour BLACK = of(0, 0, 0);

  /** Returns an opaque colour. */
  public static Colour of(float red, float green, float blue) {
    return new Colour(red, green, blue, 1);
  }
}
