package ogx.export.surface;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.io.FileNames;
import ogx.scene.SceneFiles;
import ogx.scene.TextureMap;
import org.jspecify.annotations.Nullable;

/** Finds the images of one scene, by paths from its author's machine and in any letter case. */
public final class ImageFinder {
  private static final List<String> CUSTOMARY_FOLDERS =
      List.of("textures", "texture", "tex", "maps", "images", "sourceimages");

  /** No real path has more folders that still mean something on this machine. */
  private static final int LONGEST_TAIL = 16;

  private final Path scene;
  private final List<Path> resources;
  private final Report report;
  private final Map<Reference, Optional<Image>> found = new HashMap<>();
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();
  private @Nullable Map<String, Path> belowResources;

  private record Reference(String path, @Nullable Object embedded) {}

  public ImageFinder(Path scene, List<Path> resources, Report report) {
    this.scene = scene.toAbsolutePath();
    this.resources = resources;
    this.report = report;
  }

  /** Returns a map's image, without content if it is missing, or nothing if it can be no image. */
  Optional<Image> find(TextureMap map) {
    return found.computeIfAbsent(new Reference(map.path, map.embedded), unused -> load(map));
  }

  private Optional<Image> load(TextureMap map) {
    Optional<Image> image;
    if (map.embedded != null && map.embedded.length > 0) {
      image = Image.named(map.path, ByteBuffer.wrap(map.embedded).asReadOnlyBuffer()).recognised();
    } else {
      Image wanted = Image.named(map.path, null);
      Optional<Path> file =
          wanted.name().isEmpty() ? Optional.empty() : locate(map.path, wanted.name());
      if (file.isEmpty() && !wanted.name().isEmpty()) {
        report.warning(
            CheckCode.MISSING_TEXTURE,
            "image `" + map.path + "` was not found",
            "put it beside the scene, or name its folder with --resources");
        return Optional.of(wanted);
      }
      image = file.flatMap(path -> read(path, wanted));
    }
    if (image.isEmpty()) {
      report.warning(
          ExportCode.NOT_AN_IMAGE,
          "`" + map.path + "` is not an image, so its map is left out",
          "");
    }
    return image;
  }

  private Optional<Image> read(Path file, Image wanted) {
    try {
      // A link's own name says nothing of what it leads to.
      if (!Image.named(file.toRealPath().toString(), null).hasImageEnding()) {
        try (var in = Files.newInputStream(file)) {
          if (new Image("", "", ByteBuffer.wrap(in.readNBytes(4))).recognised().isEmpty()) {
            return Optional.empty();
          }
        }
      }
      return new Image(
              wanted.stem(),
              wanted.ending(),
              ByteBuffer.wrap(SceneFiles.bytes(file)).asReadOnlyBuffer())
          .recognised();
    } catch (IOException e) {
      report.warning(
          CheckCode.MISSING_TEXTURE,
          "image `" + file + "` cannot be read",
          "check its permissions");
      return Optional.of(wanted);
    }
  }

  /** Tries ever shorter tails of the path, so that images of one name in two folders stay apart. */
  private Optional<Path> locate(String path, String name) {
    Path home = scene.resolveSibling("");
    var roots = new ArrayList<>(List.of(home));
    roots.addAll(resources);
    List<String> steps =
        Arrays.stream(path.strip().split("[/\\\\:]")).filter(step -> !step.isEmpty()).toList();
    for (int skipped = Math.max(0, steps.size() - LONGEST_TAIL);
        skipped < steps.size();
        skipped++) {
      for (Path root : roots) {
        Optional<Path> file = follow(root, steps.subList(skipped, steps.size()));
        if (file.isPresent()) {
          return file;
        }
      }
    }
    return Stream.concat(
            Stream.of(List.of(FileNames.stem(scene) + ".fbm", name)),
            CUSTOMARY_FOLDERS.stream()
                .flatMap(folder -> Stream.of(List.of(folder, name), List.of("..", folder, name))))
        .flatMap(near -> follow(home, near).stream())
        .findFirst()
        .or(() -> Optional.ofNullable(belowResources().get(fold(name))));
  }

  private Optional<Path> follow(Path root, List<String> steps) {
    Path at = root;
    for (String step : steps) {
      if (step.equals("..") || step.equals(".")) {
        at = at.resolve(step);
        continue;
      }
      List<Path> matches = listing(at).getOrDefault(fold(step), List.of());
      if (matches.isEmpty()) {
        return Optional.empty();
      }
      at =
          matches.stream()
              .filter(match -> step.equals(String.valueOf(match.getFileName())))
              .findFirst()
              .orElse(matches.get(0));
    }
    return Optional.of(at).filter(Files::isRegularFile);
  }

  /** Returns every file below the resource folders by name; the shallowest of a name wins. */
  private Map<String, Path> belowResources() {
    if (belowResources == null) {
      belowResources = new HashMap<>();
      for (var folders = new ArrayDeque<>(resources); !folders.isEmpty(); ) {
        for (Path child : children(folders.remove())) {
          String name = String.valueOf(child.getFileName());
          if (Files.isRegularFile(child)) {
            belowResources.putIfAbsent(fold(name), child);
          } else if (!name.startsWith(".") && !Files.isSymbolicLink(child)) {
            folders.add(child);
          }
        }
      }
    }
    return belowResources;
  }

  private Map<String, List<Path>> listing(Path folder) {
    return listings.computeIfAbsent(
        folder,
        unused -> {
          var byName = new HashMap<String, List<Path>>();
          children(folder)
              .forEach(
                  child ->
                      byName
                          .computeIfAbsent(
                              fold(String.valueOf(child.getFileName())), name -> new ArrayList<>())
                          .add(child));
          return byName;
        });
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      // What cannot be listed holds no image, and the missing image is what gets reported.
      return List.of();
    }
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
