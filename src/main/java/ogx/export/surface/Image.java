package ogx.export.surface;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import ogx.image.ImageFormat;
import ogx.io.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * An image file. Two are equal if their names and bytes are.
 *
 * @param ending with its dot, or empty
 * @param content null if the file was not found
 */
public record Image(String stem, String ending, @Nullable ByteBuffer content) {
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

  Optional<ImageFormat> format() {
    return content == null ? ImageFormat.ofName(name()) : ImageFormat.of(name(), content);
  }

  /** Returns it under a name by which Ogre picks its decoder, or nothing if it is no image. */
  Optional<Image> recognised() {
    Optional<ImageFormat> claimed = ImageFormat.ofName(name());
    return format()
        .map(
            format ->
                claimed.equals(Optional.of(format))
                    ? this
                    : new Image(claimed.isPresent() ? stem : name(), format.ending(), content));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Image that
        && stem.equals(that.stem)
        && ending.equals(that.ending)
        && Objects.equals(content, that.content);
  }

  /** Leaves out the bytes, as thousands of materials may share one large image. */
  @Override
  public int hashCode() {
    return Objects.hash(stem, ending, content == null ? -1 : content.limit());
  }
}
