package ogx.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import ogx.image.Images;
import ogx.image.Pixels;

/** The fuzz target for images, and a seed in each format that is decoded. */
final class ImageFuzzing {
  /** A sound file of a few bytes may hold far more pixels than the fuzzer's small heap. */
  private static final long MOST_PIXELS = 1 << 20;

  private ImageFuzzing() {}

  /** Any bytes are refused with a reason, or give the pixels that their header states. */
  static void run(byte[] input) throws IOException {
    Images.Size size;
    Pixels pixels;
    try {
      // The name matters only to bytes without a signature.
      Optional<Images.Size> stated = Images.size("a.tga", input);
      if (stated.isEmpty() || (long) stated.get().width() * stated.get().height() > MOST_PIXELS) {
        return;
      }
      size = stated.get();
      pixels = Images.decode("a.tga", input);
    } catch (IOException refusal) {
      require(refusal.getMessage() != null, "a refusal gives its reason");
      return;
    }
    require(size.equals(new Images.Size(pixels.width(), pixels.height())), "the size is as stated");
    require(
        Images.decode("a.png", pixels.png()).at(0, 0) == pixels.at(0, 0),
        "a PNG of the pixels reads back");
  }

  static List<byte[]> seeds() throws IOException {
    var seeds = new ArrayList<byte[]>();
    for (String format : List.of("png", "jpeg", "gif", "bmp", "tiff")) {
      for (int type : List.of(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY)) {
        var image = new BufferedImage(3, 2, type);
        image.setRGB(1, 1, 0xFF8040);
        var out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        seeds.add(out.toByteArray());
      }
    }
    // TGAs: colours in runs, and a palette.
    seeds.add(HexFormat.of().parseHex("00000a000000000000000000020001002008" + "810000ffff"));
    seeds.add(HexFormat.of().parseHex("000101000001001800000000010001000800" + "0000ff00"));
    List.of("DXT1", "DXT3", "DXT5", "").forEach(format -> seeds.add(dds(format)));
    byte[] glb = Files.readAllBytes(Path.of("testdata/cases/webp-image.glb"));
    seeds.add(Arrays.copyOfRange(glb, new String(glb, ISO_8859_1).indexOf("RIFF"), glb.length));
    return seeds;
  }

  /** Four by four pixels, which are plain bytes of red if no format is named. */
  private static byte[] dds(String format) {
    return ByteBuffer.allocate(128 + 16)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("DDS ".getBytes(ISO_8859_1))
        .putInt(12, 4)
        .putInt(16, 4)
        .putInt(80, format.isEmpty() ? 0x40 : 0x4)
        .put(84, format.getBytes(ISO_8859_1))
        .putInt(88, 8)
        .putInt(92, 0xFF)
        .array();
  }

  private static void require(boolean holds, String promise) {
    if (!holds) {
      throw new AssertionError("broken: " + promise);
    }
  }
}
