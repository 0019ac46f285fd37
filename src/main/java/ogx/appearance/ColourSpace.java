package ogx.appearance;

import ogx.material.Colour;

/** What the numbers of a colour mean. Alpha is the same in both. */
public enum ColourSpace {
  /** Amounts of light, as in glTF and Ogre-Next. */
  LINEAR,
  /** sRGB values that reach the screen as they are, as in Ogre 1.x, MTL and Collada. */
  DISPLAY;

  /** Converts one component by the curve of IEC 61966-2-1, which is continued above 1. */
  public double to(ColourSpace other, double value) {
    if (other == this || value == 1) {
      return value;
    }
    if (this == LINEAR) {
      return value <= 0.0031308 ? 12.92 * value : 1.055 * StrictMath.pow(value, 1 / 2.4) - 0.055;
    }
    return value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
  }

  public Colour to(ColourSpace other, Colour colour) {
    return new Colour(
        (float) to(other, colour.red()),
        (float) to(other, colour.green()),
        (float) to(other, colour.blue()),
        colour.alpha());
  }
}
