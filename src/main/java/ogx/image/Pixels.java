package ogx.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A decoded image: 8-bit ARGB as stored, with no colour management and no premultiplying. */
public final class Pixels {
  /** One opaque white pixel, which stands in for an image that a material lacks. */
  public static final Pixels WHITE = of(1, 0xFFFFFFFF);

  private final int width;
  private final int[] argb;

  private Pixels(int width, int[] argb) {
    this.width = width;
    this.argb = argb;
  }

  /** Returns an image of some pixels, row by row from the top. */
  public static Pixels of(int width, int... argb) {
    return new Pixels(width, argb.clone());
  }

  static Pixels of(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    ColorModel model = image.getColorModel();
    if (!(model instanceof ComponentColorModel)
        || model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return new Pixels(width, image.getRGB(0, 0, width, height, null, 0, width));
    }
    // The JDK takes grey levels as linear and would brighten them, which no engine does.
    int[] argb = new int[width * height];
    int bands = model.getNumComponents();
    int type = model.getTransferType();
    boolean fractions = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
    double most = fractions ? 1 : (double) ((1L << model.getComponentSize(0)) - 1);
    double[] row = new double[bands * width];
    for (int y = 0; y < height; y++) {
      image.getRaster().getPixels(0, y, width, 1, row);
      for (int x = 0; x < width; x++) {
        int grey = level(row[bands * x] / most);
        argb[y * width + x] =
            pack(grey, grey, grey, bands > 1 ? level(row[bands * x + 1] / most) : 255);
      }
    }
    return new Pixels(width, argb);
  }

  public int width() {
    return width;
  }

  public int height() {
    return argb.length / width;
  }

  /** Returns one pixel, counted from the top left. */
  public int at(int x, int y) {
    return argb[y * width + x];
  }

  /** Returns whether any pixel is less than opaque. */
  public boolean hasAlpha() {
    return Arrays.stream(argb).anyMatch(pixel -> alpha(pixel) < 255);
  }

  /** Returns whether no pixel has more colour than JPEG compression leaves in a grey image. */
  public boolean isGrey() {
    return Arrays.stream(argb)
        .allMatch(
            pixel ->
                Math.abs(red(pixel) - green(pixel)) <= 4
                    && Math.abs(blue(pixel) - green(pixel)) <= 4);
  }

  /** Returns a copy with each pixel changed. */
  public Pixels map(IntUnaryOperator change) {
    int[] changed = new int[argb.length];
    Arrays.setAll(changed, at -> change.applyAsInt(argb[at]));
    return new Pixels(width, changed);
  }

  /** Lays another image on this one. The smaller is stretched, so that no detail is lost. */
  public Pixels combine(Pixels other, IntBinaryOperator mix) {
    int across = Math.max(width, other.width);
    int down = Math.max(height(), other.height());
    int[] mixed = new int[across * down];
    for (int y = 0; y < down; y++) {
      for (int x = 0; x < across; x++) {
        mixed[y * across + x] =
            mix.applyAsInt(stretched(x, y, across, down), other.stretched(x, y, across, down));
      }
    }
    return new Pixels(across, mixed);
  }

  private int stretched(int x, int y, int across, int down) {
    return at(x * width / across, y * height() / down);
  }

  /** Returns it as a PNG file of RGB, with alpha if any pixel needs it. */
  public byte[] png() {
    boolean opaque = !hasAlpha();
    var image =
        new BufferedImage(
            width, height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, width, height(), argb);
    var png = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }

  public static int red(int pixel) {
    return pixel >> 16 & 0xFF;
  }

  public static int green(int pixel) {
    return pixel >> 8 & 0xFF;
  }

  public static int blue(int pixel) {
    return pixel & 0xFF;
  }

  public static int alpha(int pixel) {
    return pixel >>> 24;
  }

  public static int pack(int red, int green, int blue, int alpha) {
    return alpha << 24 | red << 16 | green << 8 | blue;
  }

  /** Returns the nearest of the 256 levels to a share from 0 to 1. */
  public static int level(double share) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
  }

  /** Returns what a curve over 0 to 1 makes of each level. */
  public static int[] table(DoubleUnaryOperator curve) {
    int[] levels = new int[256];
    Arrays.setAll(levels, level -> level(curve.applyAsDouble(level / 255.0)));
    return levels;
  }
}
