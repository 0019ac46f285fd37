package ogx.check.lint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.image.ImageFormat;
import ogx.image.Images;
import ogx.io.IoReasons;
import ogx.resource.Resource;

/** Reads each image's header once, however many scripts use it. It is thread-safe. */
final class ImageLint {
  /** The size, if the format is one that is read, or else what is wrong, if anything. */
  private record Reading(Optional<Images.Size> size, Optional<String> fault) {}

  private final Map<Resource, Reading> readings = new ConcurrentHashMap<>();

  static boolean isImage(String name) {
    return ImageFormat.ofName(name).isPresent();
  }

  void checkUse(String name, Resource image, Place place, Diagnostics diagnostics) {
    if (isImage(image.name())) {
      reading(image)
          .fault
          .ifPresent(
              fault ->
                  diagnostics.error(
                      CheckCode.BAD_IMAGE,
                      place,
                      "the texture `" + name + "` cannot be loaded: " + fault,
                      "replace " + image));
    }
  }

  /** Checks an image that no script uses, and that only the application may load. */
  void checkUnused(Resource image, Diagnostics diagnostics) {
    reading(image)
        .fault
        .ifPresent(
            fault ->
                diagnostics.warning(
                    CheckCode.BAD_IMAGE,
                    Place.of(image.toString()),
                    "the image `" + image.name() + "` cannot be loaded: " + fault));
  }

  Optional<Images.Size> size(Resource image) {
    return reading(image).size;
  }

  private Reading reading(Resource image) {
    Reading known = readings.get(image);
    if (known == null) {
      known = read(image);
      readings.put(image, known);
    }
    return known;
  }

  private static Reading read(Resource image) {
    try {
      byte[] bytes = Images.bytesOf(image);
      Optional<Images.Size> size = Images.size(image.name(), bytes);
      return new Reading(size, Optional.of("it is cut short").filter(unused -> isCutPng(bytes)));
    } catch (IOException e) {
      return new Reading(Optional.empty(), Optional.of(IoReasons.of(e)));
    }
  }

  private static boolean isCutPng(byte[] bytes) {
    return ImageFormat.of("", ByteBuffer.wrap(bytes)).equals(Optional.of(ImageFormat.PNG))
        && new String(bytes, ISO_8859_1).lastIndexOf("IEND") < 0;
  }
}
