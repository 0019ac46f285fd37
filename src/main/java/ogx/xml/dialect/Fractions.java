package ogx.xml.dialect;

import ogx.mesh.ElementType;

/** Colours, and UVs of shorts and bytes, are integers that the XML spells from 0 to 1. */
public final class Fractions {
  private static final int BYTE_UNIT = 0xFF;
  private static final int SHORT_UNIT = 0xFFFF;

  private Fractions() {}

  /** Returns the integer that a UV of this type spells as 1, or 0 if it is spelled as it is. */
  public static int uvUnit(ElementType type) {
    return switch (type) {
      case SHORT1, SHORT2, SHORT3, SHORT4 -> SHORT_UNIT;
      case UBYTE4 -> BYTE_UNIT;
      default -> 0;
    };
  }

  /** Returns the integer that a colour of this type spells as 1, or 0 if it holds no bytes. */
  public static int colourUnit(ElementType type) {
    return switch (type) {
      case COLOUR, COLOUR_ARGB, COLOUR_ABGR, UBYTE4_NORM -> BYTE_UNIT;
      default -> 0;
    };
  }

  /** Returns a short decimal that gives the level whether it is rounded or, as in Ogre, cut off. */
  public static float spell(int level, int unit) {
    long steps = unit == BYTE_UNIT ? 1_000 : 1_000_000;
    long step = (level * steps + unit - 1) / unit;
    float fraction = (float) ((double) step / steps);
    return (int) (fraction * unit) == level ? fraction : (float) ((step + 1.0) / steps);
  }

  /** Returns the value that a UV's column stores for a fraction. Its shorts are signed. */
  public static double uvValue(double fraction, int unit) {
    long level = Math.max(0, Math.min(unit, Math.round(fraction * unit)));
    return unit == SHORT_UNIT ? (short) level : (double) level;
  }
}
