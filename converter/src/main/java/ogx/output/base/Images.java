package ogx.output.base;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import ogx.resource.Resource;

/** Turns the images that Ogre reads into the two kinds that glTF and browsers do. */
public final class Images {
  private static final int MAX_SIDE = 16_384;
  private static final long MAX_FILE_BYTES = 1L << 30;

  /** A PNG or JPEG file. */
  public record WebImage(String mediaType, byte[] bytes) {}

  private Images() {}

  /**
   * Returns a PNG or JPEG as it is, and a TGA, DDS, BMP, GIF or TIFF as a PNG.
   *
   * @throws IOException with the reason, also if the file is no such image
   */
  public static WebImage forWeb(Resource file) throws IOException {
    if (file.size() > MAX_FILE_BYTES) {
      throw new IOException("it is larger than 1 GiB");
    }
    byte[] bytes = file.readAllBytes();
    String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    if (start.equals("\211PNG")) {
      return new WebImage("image/png", bytes);
    }
    if (start.startsWith("\377\330\377")) {
      return new WebImage("image/jpeg", bytes);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    var png = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(png)) {
      // TGA has no signature.
      boolean isTga = file.toString().toLowerCase(Locale.ROOT).endsWith(".tga");
      ImageIO.write(
          start.equals("DDS ") ? Dds.decode(in) : isTga ? Tga.decode(in) : decodeWithJdk(bytes),
          "png",
          out);
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new IOException("it is damaged or cut short", e);
    }
    return new WebImage("image/png", png.toByteArray());
  }

  private static BufferedImage decodeWithJdk(byte[] bytes) throws IOException {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("it is no PNG, JPEG, TGA, DDS, BMP, GIF or TIFF image");
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      checkSize(reader.getWidth(0), reader.getHeight(0));
      return reader.read(0);
    }
  }

  /** Returns a blank image, if the file has the bytes that so many pixels need at the least. */
  static BufferedImage blank(int width, int height, boolean hasAlpha, long mostPixels)
      throws IOException {
    checkSize(width, height);
    if ((long) width * height > mostPixels) {
      throw new IOException("it is cut short");
    }
    return new BufferedImage(
        width, height, hasAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
  }

  private static void checkSize(int width, int height) throws IOException {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IOException(
          "its sides of " + width + " and " + height + " are not between 1 and " + MAX_SIDE);
    }
  }

  /** Reads a little-endian number of up to four bytes. */
  static int unsigned(ByteBuffer in, int byteCount) {
    int value = 0;
    for (int i = 0; i < byteCount; i++) {
      value |= (in.get() & 0xFF) << (8 * i);
    }
    return value;
  }

  /** Returns a pixel as ARGB, given the masks of its red, green, blue and alpha. */
  static int unpack(int pixel, int red, int green, int blue, int alpha) {
    return (alpha == 0 ? 0xFF : channel(pixel, alpha)) << 24
        | channel(pixel, red) << 16
        | channel(pixel, green) << 8
        | channel(pixel, blue);
  }

  private static int channel(int pixel, int mask) {
    long full = Integer.toUnsignedLong(mask);
    return mask == 0 ? 0 : (int) ((255 * (pixel & full) + full / 2) / full);
  }
}
