package ogx.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of image file that scenes and scripts name. */
public enum ImageFormat {
  PNG("\\x89PNG", "png"),
  JPEG("\\xFF\\xD8\\xFF", "jpg", "jpeg"),
  GIF("GIF8", "gif"),
  BMP("BM.{4}\\x00{4}", "bmp"),
  TIFF("II\\*\\x00|MM\\x00\\*", "tif", "tiff"),
  DDS("DDS ", "dds"),
  WEBP("RIFF.{4}WEBP", "webp"),
  TGA("", "tga"),
  KTX("\\xABKTX 11", "ktx"),
  KTX2("\\xABKTX 20", "ktx2"),
  AVIF(".{4}ftypavi", "avif"),
  PSD("8BPS", "psd"),
  HDR("#\\?RADIANCE", "hdr"),
  EXR("v/1\\x01", "exr"),
  /** The compressed textures of phones. */
  MOBILE("", "pvr", "pkm", "astc"),
  /** Older formats that stb_image, which is Ogre's usual codec, reads. */
  SIMPLE("", "pic", "ppm", "pgm"),
  /** Older formats that only FreeImage reads. */
  RARE("", "pcx", "sgi", "rgb", "iff", "jp2");

  /** How many of a file's first bytes tell its format. */
  public static final int SIGNATURE_LENGTH = 12;

  private final Pattern signature;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  ImageFormat(String signature, String... endings) {
    this.signature = Pattern.compile(signature.isEmpty() ? "(?!)" : signature, Pattern.DOTALL);
    this.endings = List.of(endings);
  }

  /** Returns the format that a file's first bytes show, or else the one that its name claims. */
  public static Optional<ImageFormat> of(String name, ByteBuffer content) {
    CharSequence head =
        ISO_8859_1.decode(content.slice(0, Math.min(SIGNATURE_LENGTH, content.limit())));
    return Arrays.stream(values())
        .filter(format -> format.signature.matcher(head).lookingAt())
        .findFirst()
        .or(() -> ofName(name));
  }

  /** Returns the format that a file's ending claims, by which the engines pick a decoder. */
  public static Optional<ImageFormat> ofName(String name) {
    int dot = name.lastIndexOf('.');
    String ending = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(format -> format.endings.contains(ending)).findFirst();
  }

  /** Returns its usual ending, with the dot. */
  public String ending() {
    return "." + endings.get(0);
  }

  /** Returns whether {@link Images#decode} reads it, or for DDS its commonest kinds. */
  public boolean isDecodable() {
    return switch (this) {
      case PNG, JPEG, GIF, BMP, TIFF, DDS, WEBP, TGA -> true;
      default -> false;
    };
  }
}
