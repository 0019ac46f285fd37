package ogx.appearance;

import ogx.material.Colour;

/** Arithmetic on colours. */
public final class Colours {
  private Colours() {}

  /** Multiplies all four components. */
  public static Colour times(Colour a, Colour b) {
    return new Colour(
        a.red() * b.red(), a.green() * b.green(), a.blue() * b.blue(), a.alpha() * b.alpha());
  }

  /** Multiplies red, green and blue. */
  public static Colour times(Colour colour, float factor) {
    return times(colour, Colour.of(factor, factor, factor));
  }

  /** Adds red, green and blue, and keeps the first one's alpha. */
  public static Colour plus(Colour a, Colour b) {
    return new Colour(a.red() + b.red(), a.green() + b.green(), a.blue() + b.blue(), a.alpha());
  }

  public static Colour withAlpha(Colour colour, float alpha) {
    return new Colour(colour.red(), colour.green(), colour.blue(), alpha);
  }

  /** Returns the largest of red, green and blue. */
  public static float brightest(Colour colour) {
    return Math.max(colour.red(), Math.max(colour.green(), colour.blue()));
  }

  public static boolean isBlack(Colour colour) {
    return brightest(colour) <= 0;
  }

  public static boolean isWhite(Colour colour) {
    return areAlike(colour, Colour.WHITE);
  }

  /** Returns whether red, green and blue differ by no more than printing them may have caused. */
  public static boolean areAlike(Colour a, Colour b) {
    return Math.abs(a.red() - b.red())
            + Math.abs(a.green() - b.green())
            + Math.abs(a.blue() - b.blue())
        < 1e-4;
  }
}
