package ogx.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes Truevision TGA: true colour, grey or with a palette, plain or in runs. */
final class Tga {
  private static final int HEADER = 18;
  private static final int PALETTE = 1;
  private static final int GREY = 3;
  private static final int IN_RUNS = 8;
  private static final int RIGHT_TO_LEFT = 0x10;
  private static final int TOP_DOWN = 0x20;
  private static final int LONGEST_RUN = 128;

  private Tga() {}

  static Images.Size size(ByteBuffer in) throws IOException {
    int kind = in.get(2) & ~IN_RUNS;
    if (kind < PALETTE || kind > GREY || in.get(16) < 8 || in.get(16) > 32) {
      throw new IOException("it is no kind of TGA that ogx reads");
    }
    return new Images.Size(in.getChar(12), in.getChar(14));
  }

  static BufferedImage decode(ByteBuffer in) throws IOException {
    int width = size(in).width();
    int height = size(in).height();
    int kind = in.get(2) & ~IN_RUNS;
    boolean inRuns = (in.get(2) & IN_RUNS) != 0;
    int depth = in.get(16);
    int order = in.get(17);
    int colourDepth = kind == PALETTE ? in.get(7) : depth;

    in.position(HEADER + (in.get(0) & 0xFF));
    int[] palette = new int[in.get(1) == 0 ? 0 : in.getChar(3) + in.getChar(5)];
    for (int i = in.getChar(3); i < palette.length; i++) {
      palette[i] = colour(Images.unsigned(in, (in.get(7) + 7) / 8), in.get(7));
    }

    BufferedImage image =
        Images.blank(
            width,
            height,
            colourDepth == 32 || (kind == GREY && depth == 16),
            (long) in.remaining() * (inRuns ? LONGEST_RUN : 1));
    for (int at = 0; at < width * height; ) {
      int packet = inRuns ? in.get() : 0;
      int argb = 0;
      for (int i = 0; i <= (packet & 0x7F) && at < width * height; i++, at++) {
        if (i == 0 || packet >= 0) {
          int stored = Images.unsigned(in, (depth + 7) / 8);
          argb =
              kind == PALETTE
                  ? palette[stored]
                  : kind == GREY
                      ? Images.unpack(stored, 0xFF, 0xFF, 0xFF, depth == 16 ? 0xFF00 : 0)
                      : colour(stored, depth);
        }
        image.setRGB(
            (order & RIGHT_TO_LEFT) == 0 ? at % width : width - 1 - at % width,
            (order & TOP_DOWN) == 0 ? height - 1 - at / width : at / width,
            argb);
      }
    }
    return image;
  }

  private static int colour(int stored, int depth) {
    return depth <= 16
        ? Images.unpack(stored, 0x7C00, 0x3E0, 0x1F, 0)
        : depth == 32 ? stored : stored | 0xFF000000;
  }
}
