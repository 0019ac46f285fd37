package ogx.export.surface;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import ogx.appearance.TargetImages;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.image.ImageFormat;
import ogx.image.Images;
import ogx.image.Pixels;
import ogx.material.Target;

/** Makes the images that a target needs from those of one scene, each once. */
final class DerivedImages {
  /** Where an image keeps what could serve as opacity. */
  enum Coverage {
    /** Also assumed of an image that cannot be read. */
    ALPHA,
    GREY,
    COLOUR
  }

  private record Recipe(List<Image> sources, String purpose, Object settings) {}

  private final Target target;
  private final Report report;
  private final Map<Recipe, Optional<Image>> made = new HashMap<>();
  private final Map<Image, Image> loadable = new HashMap<>();
  private final Map<Image, Image> expanded = new HashMap<>();
  private final Map<Image, Coverage> coverages = new HashMap<>();

  DerivedImages(Target target, Report report) {
    this.target = target;
    this.report = report;
  }

  /**
   * Returns a changed copy of an image, as {@code STEM_PURPOSE.png}. There is none of an image that
   * is missing, or that cannot be decoded, which is reported.
   *
   * @param settings whatever else tells this change from another of the same purpose
   */
  Optional<Image> changed(
      Image image, String purpose, Object settings, UnaryOperator<Pixels> change) {
    return make(new Recipe(List.of(image), purpose, settings), all -> change.apply(all.get(0)));
  }

  /** Does the same with two images. The result is named after the first. */
  Optional<Image> combined(Image first, Image second, String purpose, BinaryOperator<Pixels> mix) {
    return make(
        new Recipe(List.of(first, second), purpose, ""), all -> mix.apply(all.get(0), all.get(1)));
  }

  Coverage coverage(Image image) {
    return coverages.computeIfAbsent(
        image,
        unused -> {
          try {
            Pixels pixels = decode(image);
            return pixels.hasAlpha()
                ? Coverage.ALPHA
                : pixels.isGrey() ? Coverage.GREY : Coverage.COLOUR;
          } catch (IOException e) {
            return Coverage.ALPHA;
          }
        });
  }

  /** Returns an image as a PNG if the target cannot load its format, or warns that it cannot. */
  Image loadable(Image image) {
    return loadable.computeIfAbsent(image, this::convert);
  }

  /** Ogre-Next shows a grey image red, and decodes sRGB only in channels of one byte. */
  Image withRgb(Image image) {
    return expanded.computeIfAbsent(
        image,
        unused -> {
          try {
            return Images.isPlainRgb(image.name(), bytesOf(image))
                ? image
                : changed(image, "rgb", "", pixels -> pixels).orElse(image);
          } catch (IOException e) {
            return image;
          }
        });
  }

  private Image convert(Image image) {
    ImageFormat format = image.format().orElse(ImageFormat.PNG);
    if (image.content() == null || TargetImages.loads(target, format)) {
      return image;
    }
    try {
      return png(image.stem(), decode(image));
    } catch (IOException e) {
      report.warning(
          ExportCode.IMAGE_NOT_CONVERTED,
          "the target cannot load `"
              + image.name()
              + "`, and ogx cannot convert it"
              + (format.isDecodable() ? ": " + e.getMessage() : ""),
          "save it as PNG or JPEG, and export the scene again");
      return image;
    }
  }

  private Optional<Image> make(Recipe recipe, Function<List<Pixels>, Pixels> work) {
    return made.computeIfAbsent(
        recipe,
        unused -> {
          var decoded = new ArrayList<Pixels>();
          for (Image source : recipe.sources) {
            if (source.content() == null) {
              return Optional.empty();
            }
            try {
              decoded.add(decode(source));
            } catch (IOException e) {
              report.warning(
                  ExportCode.IMAGE_NOT_CONVERTED,
                  "the "
                      + recipe.purpose
                      + " image cannot be made from `"
                      + source.name()
                      + "`: "
                      + e.getMessage(),
                  "save it as PNG or JPEG, and export the scene again");
              return Optional.empty();
            }
          }
          String stem = recipe.sources.get(0).stem();
          String suffix = "_" + recipe.purpose;
          return Optional.of(
              png(stem.endsWith(suffix) ? stem : stem + suffix, work.apply(decoded)));
        });
  }

  private static Image png(String stem, Pixels pixels) {
    return new Image(stem, ".png", ByteBuffer.wrap(pixels.png()).asReadOnlyBuffer());
  }

  private static Pixels decode(Image image) throws IOException {
    return Images.decode(image.name(), bytesOf(image));
  }

  private static byte[] bytesOf(Image image) {
    ByteBuffer content = image.content() == null ? ByteBuffer.allocate(0) : image.content();
    byte[] bytes = new byte[content.limit()];
    content.get(0, bytes);
    return bytes;
  }
}
