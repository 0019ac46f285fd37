package ogx.export.surface;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.io.FolderListings;
import ogx.io.InputLog;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;

/** The places where one run's scenes look for images, each listed once. Threads may share it. */
public final class ImageLibrary {
  private final List<Path> locations;
  private final FolderListings listings = new FolderListings();
  private @Nullable Resources resources;

  /** Takes the folders, zips and {@code resources.cfg} files that the user named. */
  public ImageLibrary(List<Path> locations) {
    this.locations = locations;
  }

  public FolderListings listings() {
    return listings;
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
      Optional<Path> entry = listings.find(at, step);
      if (entry.isEmpty()) {
        return entry;
      }
      at = entry.get();
    }
    return Optional.of(at).filter(Files::isRegularFile);
  }
}
