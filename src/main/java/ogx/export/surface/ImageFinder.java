package ogx.export.surface;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.image.ImageFormat;
import ogx.image.Images;
import ogx.io.FileNames;
import ogx.io.InputLog;
import ogx.io.IoReasons;
import ogx.io.LfsPointer;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.TextureMap;
import org.jspecify.annotations.Nullable;

/** Finds the images of one scene, by paths from its author's machine and in any letter case. */
public final class ImageFinder {
  private static final List<String> CUSTOMARY_FOLDERS =
      List.of("textures", "texture", "tex", "maps", "images", "sourceimages");

  /** No real path has more folders that still mean something on this machine. */
  private static final int LONGEST_TAIL = 16;

  private final Path scene;
  private final ImageLibrary library;
  private final Report report;
  private final Map<Reference, Optional<Image>> found = new HashMap<>();

  private record Reference(String path, @Nullable Object embedded) {}

  public ImageFinder(Path scene, ImageLibrary library, Report report) {
    this.scene = scene.toAbsolutePath();
    this.library = library;
    this.report = report;
  }

  /**
   * Returns a map's image, without content if it is missing, or nothing if it can be no image.
   *
   * @param stem names an embedded image that has no name, unless an earlier map has named it
   */
  Optional<Image> find(TextureMap map, String stem) {
    return found.computeIfAbsent(new Reference(map.path, map.embedded), unused -> load(map, stem));
  }

  private Optional<Image> load(TextureMap map, String stem) {
    Image wanted = Image.named(map.path, null);
    Optional<Image> image = Optional.empty();
    if (map.embedded != null && map.embedded.length > 0) {
      image = withContent(map.nameless ? stem : wanted.stem(), wanted.ending(), map.embedded);
    } else if (!wanted.name().isEmpty()) {
      try {
        Optional<Resource> file = locate(map.path, wanted.name());
        if (file.isEmpty()) {
          return missing(
              wanted,
              "image `" + map.path + "` was not found",
              "put it beside the scene, or name its folder with --resources");
        }
        InputLog.current().reads(file.get().archive().orElse(file.get()).path());
        if (mayBeImage(file.get())) {
          byte[] bytes = Images.bytesOf(file.get());
          if (LfsPointer.isStartOf(bytes)) {
            return missing(
                wanted, "image `" + map.path + "`: " + LfsPointer.MESSAGE, LfsPointer.HINT);
          }
          image = withContent(wanted.stem(), wanted.ending(), bytes);
        }
      } catch (IOException e) {
        return missing(wanted, "image `" + map.path + "` cannot be read: " + IoReasons.of(e), "");
      }
    }
    if (image.isEmpty()) {
      report.warning(
          ExportCode.NOT_AN_IMAGE,
          "`" + map.path + "` is not an image, so its map is left out",
          "");
    }
    return image;
  }

  private Optional<Image> missing(Image wanted, String message, String hint) {
    report.warning(CheckCode.MISSING_TEXTURE, message, hint);
    return Optional.of(wanted);
  }

  private static Optional<Image> withContent(String stem, String ending, byte[] bytes) {
    return new Image(stem, ending, ByteBuffer.wrap(bytes).asReadOnlyBuffer()).recognised();
  }

  private static boolean mayBeImage(Resource file) throws IOException {
    // A link's own name says nothing of what it leads to.
    String name = file.file().isPresent() ? file.file().get().toRealPath().toString() : file.name();
    try (InputStream in = file.open()) {
      return ImageFormat.of(name, ByteBuffer.wrap(in.readNBytes(ImageFormat.SIGNATURE_LENGTH)))
          .isPresent();
    }
  }

  /** What may be an earlier build's copy comes last, or it would hide each change to its source. */
  private Optional<Resource> locate(String path, String name) throws IOException {
    Optional<Resource> file = locate(path, name, any -> false);
    InputLog log = InputLog.current();
    if (file.isEmpty()) {
      library.resources().unread().forEach(report.diagnostics()::add);
    } else if (log.mayBeCopy(file.get().path())) {
      return locate(path, name, log::mayBeCopy).or(() -> file);
    }
    return file;
  }

  /**
   * Tries ever shorter tails of the path, so that images of one name in two folders stay apart.
   *
   * @param passedOver the files that count only if the whole path leads to them from the scene
   */
  private Optional<Resource> locate(String path, String name, Predicate<Path> passedOver)
      throws IOException {
    Path home = scene.resolveSibling("");
    var roots = new ArrayList<>(List.of(home));
    roots.addAll(library.locations());
    List<String> steps =
        Arrays.stream(path.strip().split("[/\\\\:]")).filter(step -> !step.isEmpty()).toList();
    for (int skipped = Math.max(0, steps.size() - LONGEST_TAIL);
        skipped < steps.size();
        skipped++) {
      for (Path root : roots) {
        Optional<Path> file = library.follow(root, steps.subList(skipped, steps.size()));
        boolean exact = skipped == 0 && root.equals(home);
        if (file.isPresent() && (exact || !passedOver.test(file.get()))) {
          return file.map(Resource::of);
        }
      }
    }
    Optional<Path> customary =
        Stream.concat(
                Stream.of(List.of(FileNames.stem(scene) + ".fbm", name)),
                CUSTOMARY_FOLDERS.stream()
                    .flatMap(
                        folder -> Stream.of(List.of(folder, name), List.of("..", folder, name))))
            .flatMap(near -> library.follow(home, near).stream())
            .filter(passedOver.negate())
            .findFirst();
    if (customary.isPresent()) {
      return customary.map(Resource::of);
    }
    InputLog.current().searchesFor(name);
    Resources all = library.resources();
    Resource from = Resource.of(scene);
    Optional<Resource> nearest = all.find(name, from);
    return nearest.filter(file -> passedOver.test(file.path())).isEmpty()
        ? nearest
        : Resources.of(all.findAll(name))
            .without(file -> passedOver.test(file.path()))
            .find(name, from);
  }
}
