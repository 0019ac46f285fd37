package ogx.export.surface;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ogx.io.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * An image file. Two are equal if their names and bytes are.
 *
 * @param ending with its dot, or empty
 * @param content null if the file was not found
 */
public record Image(String stem, String ending, @Nullable ByteBuffer content) {
  private static final List<String> ENDINGS =
      List.of(
          ".png", ".jpg", ".jpeg", ".tga", ".bmp", ".dds", ".gif", ".tif", ".tiff", ".psd", ".hdr",
          ".exr", ".ktx", ".ktx2", ".webp", ".pvr", ".pkm", ".astc", ".pic", ".pcx", ".ppm", ".pgm",
          ".sgi", ".rgb", ".iff", ".jp2");

  private static final String PNG = "\u0089PNG";
  private static final String JPEG = "\u00ff\u00d8\u00ff";
  private static final int PNG_COLOUR_TYPE = 25;

  /** Names an image after the last part of a path from any system. */
  static Image named(String path, @Nullable ByteBuffer content) {
    String name = FileNames.baseName(path.substring(path.lastIndexOf(':') + 1)).strip();
    int dot = name.lastIndexOf('.');
    boolean hasEnding = dot >= 0 && name.substring(dot).matches("\\.\\w{1,5}");
    return new Image(
        hasEnding ? name.substring(0, dot) : name, hasEnding ? name.substring(dot) : "", content);
  }

  public String name() {
    return stem + ending;
  }

  boolean hasImageEnding() {
    return ENDINGS.contains(ending.toLowerCase(Locale.ROOT));
  }

  /** Returns it under a name by which Ogre picks its decoder, or nothing if it is no image. */
  Optional<Image> recognised() {
    if (hasImageEnding()) {
      return Optional.of(this);
    }
    String head = head(4);
    String found =
        head.equals(PNG)
            ? ".png"
            : head.startsWith(JPEG)
                ? ".jpg"
                : head.equals("DDS ") ? ".dds" : head.equals("GIF8") ? ".gif" : "";
    return found.isEmpty() ? Optional.empty() : Optional.of(new Image(name(), found, content));
  }

  /** Returns whether it is known to have no alpha channel. */
  boolean lacksAlpha() {
    // A transparent colour or palette is declared before the first pixels.
    String head = head(1 << 16);
    return head.startsWith(JPEG)
        || (head.startsWith(PNG)
            && head.length() > PNG_COLOUR_TYPE
            && (head.charAt(PNG_COLOUR_TYPE) & 4) == 0
            && !head.contains("tRNS"));
  }

  /** Returns whether it is a PNG of grey levels alone. */
  boolean isGrey() {
    String head = head(PNG_COLOUR_TYPE + 1);
    return head.startsWith(PNG)
        && head.length() > PNG_COLOUR_TYPE
        && head.charAt(PNG_COLOUR_TYPE) == 0;
  }

  private String head(int length) {
    return content == null
        ? ""
        : ISO_8859_1.decode(content.slice(0, Math.min(length, content.limit()))).toString();
  }
}
