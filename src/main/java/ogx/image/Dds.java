package ogx.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes the first and largest image of a DirectDraw surface: uncompressed, or DXT1, 3 or 5. */
final class Dds {
  private static final int HEADER = 128;
  private static final int HAS_ALPHA = 0x1;
  private static final int HAS_FOUR_CC = 0x4;
  private static final int LUMINANCE = 0x20000;

  private Dds() {}

  static Images.Size size(ByteBuffer in) {
    return new Images.Size(in.getInt(16), in.getInt(12));
  }

  static BufferedImage decode(ByteBuffer in) throws IOException {
    int height = size(in).height();
    int width = size(in).width();
    int flags = in.getInt(80);
    in.position(HEADER);
    if ((flags & HAS_FOUR_CC) == 0) {
      return decodePlain(in, width, height, flags);
    }
    String format = ISO_8859_1.decode(in.slice(84, 4)).toString();
    if (!format.matches("DXT[135]")) {
      throw new IOException("its DDS format is not DXT1, DXT3, DXT5 or plain colour");
    }
    BufferedImage image = Images.blank(width, height, true, 2L * in.remaining());
    for (int y = 0; y < height; y += 4) {
      for (int x = 0; x < width; x += 4) {
        image.setRGB(
            x, y, Math.min(4, width - x), Math.min(4, height - y), block(in, format), 0, 4);
      }
    }
    return image;
  }

  private static BufferedImage decodePlain(ByteBuffer in, int width, int height, int flags)
      throws IOException {
    int bytes = Math.max(1, in.getInt(88) / 8);
    int red = in.getInt(92);
    boolean grey = (flags & LUMINANCE) != 0;
    int alpha = (flags & HAS_ALPHA) != 0 ? in.getInt(104) : 0;
    BufferedImage image = Images.blank(width, height, alpha != 0, in.remaining() / bytes);
    for (int at = 0; at < width * height; at++) {
      image.setRGB(
          at % width,
          at / width,
          Images.unpack(
              Images.unsigned(in, bytes),
              red,
              grey ? red : in.getInt(96),
              grey ? red : in.getInt(100),
              alpha));
    }
    return image;
  }

  /** Returns sixteen pixels: two bits each choose among two colours and two between them. */
  private static int[] block(ByteBuffer in, String format) {
    boolean hasAlphaBlock = !format.equals("DXT1");
    long alphas = hasAlphaBlock ? in.getLong() : 0;
    int first = in.getChar();
    int second = in.getChar();
    int a = Images.unpack(first, 0xF800, 0x7E0, 0x1F, 0);
    int b = Images.unpack(second, 0xF800, 0x7E0, 0x1F, 0);
    int[] colours =
        hasAlphaBlock || first > second
            ? new int[] {a, b, mix(a, b, 2, 1), mix(a, b, 1, 2)}
            : new int[] {a, b, mix(a, b, 1, 1), 0};
    int choices = in.getInt();
    int[] pixels = new int[16];
    for (int i = 0; i < 16; i++) {
      pixels[i] = colours[(choices >>> (2 * i)) & 3];
      if (hasAlphaBlock) {
        int alpha =
            format.equals("DXT3") ? 17 * (int) ((alphas >>> (4 * i)) & 15) : gradedAlpha(alphas, i);
        pixels[i] = (pixels[i] & 0xFFFFFF) | (alpha << 24);
      }
    }
    return pixels;
  }

  private static int gradedAlpha(long block, int pixel) {
    int a = (int) (block & 0xFF);
    int b = (int) ((block >>> 8) & 0xFF);
    int choice = (int) ((block >>> (16 + 3 * pixel)) & 7);
    int steps = a > b ? 7 : 5;
    if (choice > steps) {
      return choice == 6 ? 0 : 255;
    }
    return choice == 0
        ? a
        : choice == 1 ? b : ((steps + 1 - choice) * a + (choice - 1) * b) / steps;
  }

  private static int mix(int a, int b, int partsOfA, int partsOfB) {
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      mixed |=
          ((((a >>> shift) & 0xFF) * partsOfA + ((b >>> shift) & 0xFF) * partsOfB)
                  / (partsOfA + partsOfB))
              << shift;
    }
    return mixed;
  }
}
