package ogx.export.surface;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.io.InputLog;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;

/** The places where one run's scenes look for images, each listed once. Threads may share it. */
public final class ImageLibrary {
  private final List<Path> locations;
  private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();
  private @Nullable Resources resources;

  /** Takes the folders, zips and {@code resources.cfg} files that the user named. */
  public ImageLibrary(List<Path> locations) {
    this.locations = locations;
  }

  List<Path> locations() {
    return locations;
  }

  /** Lists the locations at any depth, which most runs never need. */
  synchronized Resources resources() throws IOException {
    if (resources == null) {
      resources =
          Resources.open(List.of(), locations, new Diagnostics())
              .without(file -> InputLog.current().hides(file.path()));
    }
    return resources;
  }

  /** Returns the file that some steps lead to from a folder, each in any letter case. */
  Optional<Path> follow(Path root, List<String> steps) {
    Path at = root;
    for (String step : steps) {
      if (step.equals("..") || step.equals(".")) {
        at = at.resolve(step);
        continue;
      }
      InputLog.current().looksFor(at, step);
      List<Path> matches =
          listings.computeIfAbsent(at, ImageLibrary::list).getOrDefault(fold(step), List.of());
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

  private static Map<String, List<Path>> list(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(Predicate.not(InputLog.current()::hides))
          .sorted()
          .collect(Collectors.groupingBy(child -> fold(String.valueOf(child.getFileName()))));
    } catch (IOException | UncheckedIOException e) {
      // What cannot be listed holds no image, and the missing image is what gets reported.
      return Map.of();
    }
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
