package ogx.appearance;

import ogx.image.ImageFormat;
import ogx.material.Target;

/** Which images each engine can load. */
public final class TargetImages {
  private TargetImages() {}

  /** Returns whether a stock build of an engine has a decoder for a format. */
  public static boolean loads(Target target, ImageFormat format) {
    // Ogre's later builds have the smaller stb_image in FreeImage's place.
    boolean freeImage = target == Target.OGRE_1_7 || target == Target.OGRE_1_8;
    return switch (format) {
      case PNG, JPEG, GIF, BMP, TGA, DDS, HDR -> true;
      case WEBP, KTX2, AVIF -> false;
      case TIFF, EXR, RARE -> freeImage;
      case KTX -> !freeImage;
      case PSD, SIMPLE, MOBILE -> target != Target.JME;
    };
  }
}
