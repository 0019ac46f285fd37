package ogx.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;

class ImagesTest {
  /** Two by two, bottom row first: a run of two reds, then a green and a half-clear blue. */
  private static final byte[] TGA =
      HexFormat.of()
          .parseHex("00000a000000000000000000020002002008" + "810000ffff" + "0100ff00ffff000080");

  private int[] pixels(String name, byte[] bytes) throws IOException {
    Images.WebImage png = Images.forWeb(name, bytes);
    assertEquals("image/png", png.mediaType());
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.bytes()));
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** One row of four pixels. */
  private static byte[] dds(String format, String block) {
    byte[] data = HexFormat.of().parseHex(block);
    return ByteBuffer.allocate(128 + data.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("DDS ".getBytes(US_ASCII))
        .putInt(12, 1)
        .putInt(16, 4)
        .putInt(80, 4)
        .put(84, format.getBytes(US_ASCII))
        .put(128, data)
        .array();
  }

  @Test
  void decodesTgaRunsFromTheBottomUp() throws IOException {
    assertArrayEquals(
        new int[] {0xFF00FF00, 0x800000FF, 0xFFFF0000, 0xFFFF0000}, pixels("a.TGA", TGA));
  }

  @Test
  void decodesEachKindOfDxtBlock() throws IOException {
    // Red and blue, and the choices 0, 1, 2 and 3.
    String colours = "00f81f00e4000000";

    assertArrayEquals(
        new int[] {0xFFFF0000, 0xFF0000FF, 0xFFAA0055, 0xFF5500AA},
        pixels("a.dds", dds("DXT1", colours)));
    assertArrayEquals(
        new int[] {0xFF0000FF, 0xFFFF0000, 0xFF7F007F, 0},
        pixels("a.dds", dds("DXT1", "1f0000f8e4000000")));
    assertArrayEquals(
        new int[] {0x11FF0000, 0x220000FF, 0x33AA0055, 0xFF5500AA},
        pixels("a.dds", dds("DXT3", "21f3000000000000" + colours)));
    assertArrayEquals(
        new int[] {0x70FF0000, 0x000000FF, 0x60AA0055, 0x505500AA},
        pixels("a.dds", dds("DXT5", "7000880600000000" + colours)));
  }

  @Test
  void greyLevelsAreNotBrightened() throws IOException {
    var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x40);
    var png = new ByteArrayOutputStream();
    ImageIO.write(grey, "png", png);

    assertEquals(0xFF404040, Images.decode("a.png", png.toByteArray()).at(0, 0));
  }

  @Test
  void theSizeComesFromTheHeaderWhateverTheName() throws IOException {
    assertEquals(Optional.of(new Images.Size(4, 1)), Images.size("a.png", dds("BC7 ", "")));
    assertEquals(
        Optional.of(new Images.Size(2, 1)), Images.size("a.jpg", Pixels.of(2, 0, 0).png()));
    assertEquals(Optional.empty(), Images.size("a.astc", new byte[16]));
    assertEquals(
        "it is empty",
        assertThrows(IOException.class, () -> Images.size("a.astc", new byte[0])).getMessage());
  }

  @Test
  void aHeaderThatClaimsMorePixelsThanTheFileCanHoldIsRefusedAtOnce() {
    byte[] png = Pixels.WHITE.png();
    ByteBuffer.wrap(png).putInt(16, 16_384).putInt(20, 16_384);

    assertEquals(
        "it is cut short",
        assertThrows(IOException.class, () -> Images.decode("a.png", png)).getMessage());
  }

  @Test
  void aTiffOfAnOddDepthIsRefused() throws IOException {
    var out = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY), "tiff", out);
    String hex = HexFormat.of().formatHex(out.toByteArray());
    // Tag 0x102, one short: the bits of a sample.
    byte[] odd =
        HexFormat.of().parseHex(hex.replace("01020003000000010008", "0102000300000001001d"));

    assertEquals(1, Images.decode("a.tif", out.toByteArray()).width());
    assertEquals(
        "its channels have more than 16 bits, and not 32 each",
        assertThrows(IOException.class, () -> Images.decode("a.tif", odd)).getMessage());
  }

  @Test
  void anImageThatIsCutShortIsRefused() {
    for (byte[] whole : new byte[][] {TGA, dds("DXT5", "00".repeat(16))}) {
      for (int length = 0; length < whole.length; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThrows(IOException.class, () -> pixels("a.tga", cut));
      }
    }
  }

  @Test
  void greyLevelsMayBeFloats() throws IOException {
    BufferedImage heights =
        ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                new int[] {0},
                DataBuffer.TYPE_FLOAT,
                false,
                false)
            .createBufferedImage(1, 1);
    heights.getRaster().setSample(0, 0, 0, 0.2f);
    var tiff = new ByteArrayOutputStream();
    ImageIO.write(heights, "tiff", tiff);

    assertEquals(0xFF333333, Images.decode("a.tif", tiff.toByteArray()).at(0, 0));
  }
}
