package ogx.appearance;

import static ogx.appearance.ColourSpace.DISPLAY;
import static ogx.appearance.ColourSpace.LINEAR;
import static ogx.image.Pixels.alpha;
import static ogx.image.Pixels.blue;
import static ogx.image.Pixels.green;
import static ogx.image.Pixels.level;
import static ogx.image.Pixels.pack;
import static ogx.image.Pixels.red;
import static ogx.image.Pixels.table;

import java.util.function.IntUnaryOperator;
import ogx.image.Pixels;
import ogx.material.Colour;

/** Puts into an image what a material format has no way to say. */
public final class Baking {
  private Baking() {}

  /** Returns the grey light map that darkens as an occlusion map does. */
  public static Pixels lightOfOcclusion(Pixels occlusion, float strength) {
    int[] grey = table(red -> LINEAR.to(DISPLAY, 1 + strength * (red - 1)));
    return occlusion.map(pixel -> grey(grey[red(pixel)]));
  }

  /** Returns the occlusion map that darkens as a light map does, whose colour is lost. */
  public static Pixels occlusionOfLight(Pixels light) {
    int[] linear = table(grey -> DISPLAY.to(LINEAR, grey));
    return light.map(pixel -> grey(linear[brightness(pixel)]));
  }

  /** Multiplies an image's colours, in linear light, by a tint that is given as displayed. */
  public static Pixels tinted(Pixels image, Colour tint) {
    int[] red = tinting(tint.red());
    int[] green = tinting(tint.green());
    int[] blue = tinting(tint.blue());
    return image.map(
        pixel -> pack(red[red(pixel)], green[green(pixel)], blue[blue(pixel)], alpha(pixel)));
  }

  private static int[] tinting(float tint) {
    return table(value -> LINEAR.to(DISPLAY, DISPLAY.to(LINEAR, value) * DISPLAY.to(LINEAR, tint)));
  }

  /** Multiplies a metal-roughness map by its factors. */
  public static Pixels withFactors(Pixels map, Lighting.MetalRoughness factors) {
    int[] rough = table(value -> value * factors.roughness());
    int[] metal = table(value -> value * factors.metalness());
    return map.map(pixel -> pack(red(pixel), rough[green(pixel)], metal[blue(pixel)], 255));
  }

  /** Returns one channel as a grey image. */
  public static Pixels channel(Pixels image, IntUnaryOperator channel) {
    return image.map(pixel -> grey(channel.applyAsInt(pixel)));
  }

  /** Packs the red channels of two images into a metal-roughness map. */
  public static Pixels metalRoughness(Pixels metalness, Pixels roughness) {
    return metalness.combine(roughness, (metal, rough) -> pack(255, red(rough), red(metal), 255));
  }

  /** Scales the slopes of a normal map, as glTF defines it. */
  public static Pixels withSlopes(Pixels normals, float scale) {
    return normals.map(
        pixel -> {
          double x = scale * (red(pixel) / 127.5 - 1);
          double y = scale * (green(pixel) / 127.5 - 1);
          double z = blue(pixel) / 127.5 - 1;
          double twice = 2 * Math.sqrt(x * x + y * y + z * z);
          return pack(level(x / twice + 0.5), level(y / twice + 0.5), level(z / twice + 0.5), 255);
        });
  }

  /** Multiplies an image's alpha by an {@linkplain ImageLayer.Role#OPACITY opacity} map. */
  public static Pixels withOpacity(Pixels colour, Pixels opacity) {
    boolean inAlpha = opacity.hasAlpha();
    return colour.combine(
        opacity,
        (pixel, cover) ->
            withAlpha(pixel, product(alpha(pixel), inAlpha ? alpha(cover) : brightness(cover))));
  }

  /** Multiplies an image's colour by a light map. */
  public static Pixels withLight(Pixels colour, Pixels light) {
    return colour.combine(
        light,
        (pixel, lit) ->
            pack(
                product(red(pixel), red(lit)),
                product(green(pixel), green(lit)),
                product(blue(pixel), blue(lit)),
                alpha(pixel)));
  }

  /** Makes each pixel opaque if its alpha reaches a cutoff, and else clear. */
  public static Pixels cutOut(Pixels image, float cutoff) {
    return image.map(pixel -> withAlpha(pixel, alpha(pixel) / 255f >= cutoff ? 255 : 0));
  }

  private static int withAlpha(int pixel, int alpha) {
    return pack(red(pixel), green(pixel), blue(pixel), alpha);
  }

  private static int product(int a, int b) {
    return (a * b + 127) / 255;
  }

  private static int brightness(int pixel) {
    return (red(pixel) + 2 * green(pixel) + blue(pixel) + 2) / 4;
  }

  private static int grey(int level) {
    return pack(level, level, level, 255);
  }
}
