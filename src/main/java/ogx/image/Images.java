package ogx.image;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.stream.MemoryCacheImageInputStream;
import ogx.io.LfsPointer;
import ogx.resource.Resource;

/**
 * Reads image files. Each method takes a file's name, which tells only a format that has no
 * signature, and throws an {@link IOException} whose message is the reason, such as "it is empty".
 */
public final class Images {
  private static final int MAX_SIDE = 16_384;
  private static final long MAX_FILE_BYTES = 1L << 30;

  /** Deflate packs 1,032 bytes into one at best, and a byte holds eight pixels at most. */
  private static final int MOST_PIXELS_PER_BYTE = 10_000;

  /** A PNG or JPEG file, which are the kinds that glTF and browsers read. */
  public record WebImage(String mediaType, byte[] bytes) {}

  /** An image's sides in pixels. */
  public record Size(int width, int height) {}

  private interface Reading<T> {
    T from(ImageReader reader) throws IOException;
  }

  private Images() {}

  /** Returns a file's bytes, unless it is too large to be an image. */
  public static byte[] bytesOf(Resource file) throws IOException {
    if (file.size() > MAX_FILE_BYTES) {
      throw new IOException("it is larger than 1 GiB");
    }
    return file.readAllBytes();
  }

  /** Returns a PNG or JPEG as it is, and any other image that can be decoded as a PNG. */
  public static WebImage forWeb(String name, byte[] bytes) throws IOException {
    // A name alone proves nothing about the bytes.
    return switch (ImageFormat.of("", ByteBuffer.wrap(bytes)).orElse(ImageFormat.TGA)) {
      case PNG -> new WebImage("image/png", bytes);
      case JPEG -> new WebImage("image/jpeg", bytes);
      default -> new WebImage("image/png", decode(name, bytes).png());
    };
  }

  /** Returns the pixels of an image whose format {@linkplain ImageFormat#isDecodable is read}. */
  public static Pixels decode(String name, byte[] bytes) throws IOException {
    ImageFormat format = decodableFormat(name, bytes);
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      return Pixels.of(
          switch (format) {
            case DDS -> Dds.decode(in);
            case TGA -> Tga.decode(in);
            default ->
                withImageIo(
                    format,
                    bytes,
                    reader -> {
                      checkSize(reader.getWidth(0), reader.getHeight(0));
                      checkLength(format, (long) reader.getWidth(0) * reader.getHeight(0), bytes);
                      if (format == ImageFormat.TIFF) {
                        checkTiffDepth(reader);
                      }
                      return reader.read(0);
                    });
          });
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new IOException("it is damaged or cut short", e);
    }
  }

  /**
   * Returns the size that an image's header states, without decoding its pixels, or nothing for a
   * format that is not read here.
   */
  public static Optional<Size> size(String name, byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length > 0
        && !LfsPointer.isStartOf(bytes)
        && ImageFormat.of(name, in).filter(known -> !known.isDecodable()).isPresent()) {
      return Optional.empty();
    }
    ImageFormat format = decodableFormat(name, bytes);
    try {
      return Optional.of(
          switch (format) {
            case DDS -> Dds.size(in);
            case TGA -> Tga.size(in);
            default ->
                withImageIo(
                    format, bytes, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
          });
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("it is damaged or cut short", e);
    }
  }

  /**
   * Returns whether an image's header states three or four channels of a byte each. A DDS image is
   * taken to, since it is made for the GPU as it is.
   */
  public static boolean isPlainRgb(String name, byte[] bytes) throws IOException {
    ImageFormat format = decodableFormat(name, bytes);
    return switch (format) {
      case DDS, WEBP -> true;
      case TGA -> bytes.length > 16 && bytes[16] >= 24;
      default ->
          withImageIo(
              format,
              bytes,
              reader -> {
                ColorModel model = reader.getImageTypes(0).next().getColorModel();
                return model.getNumColorComponents() == 3
                    && model.getComponentSize(0) == 8
                    && !(model instanceof IndexColorModel);
              });
    };
  }

  private static ImageFormat decodableFormat(String name, byte[] bytes) throws IOException {
    if (bytes.length == 0) {
      throw new IOException("it is empty");
    }
    if (LfsPointer.isStartOf(bytes)) {
      throw new IOException(LfsPointer.MESSAGE);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return ImageFormat.of("", in)
        .or(() -> ImageFormat.ofName(name).filter(ImageFormat.TGA::equals))
        .filter(ImageFormat::isDecodable)
        .orElseThrow(
            () -> new IOException("it is no PNG, JPEG, WebP, TGA, DDS, BMP, GIF or TIFF image"));
  }

  private static <T> T withImageIo(ImageFormat format, byte[] bytes, Reading<T> reading)
      throws IOException {
    ImageReader reader =
        format == ImageFormat.WEBP
            ? new WebPImageReaderSpi().createReaderInstance(null)
            : ImageIO.getImageReadersByFormatName(format.name()).next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
      return reading.from(reader);
    } catch (IIOException | EOFException | RuntimeException e) {
      // The decoders meet bad data with exceptions of every kind.
      throw new IOException("it is damaged or cut short", e);
    } finally {
      reader.dispose();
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

  /** A decoder makes room for all the pixels first, so a header must not claim absurdly many. */
  private static void checkLength(ImageFormat format, long pixels, byte[] bytes)
      throws IOException {
    // Lossless WebP holds one colour at any size in a few bytes.
    if (format != ImageFormat.WEBP && pixels > (long) MOST_PIXELS_PER_BYTE * bytes.length) {
      throw new IOException("it is cut short");
    }
  }

  /** For a TIFF of an odd depth the JDK makes a table of every level, which takes gigabytes. */
  private static void checkTiffDepth(ImageReader reader) throws IOException {
    TIFFField depths =
        TIFFDirectory.createFromMetadata(reader.getImageMetadata(0))
            .getTIFFField(BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE);
    int[] bits = depths == null ? new int[0] : depths.getAsInts();
    if (Arrays.stream(bits).anyMatch(depth -> depth > 16)
        && !Arrays.stream(bits).allMatch(depth -> depth == 32)) {
      throw new IOException("its channels have more than 16 bits, and not 32 each");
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
