package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.resource.Resources;
import picocli.CommandLine.Option;

/** The {@code --resources} option of the commands that follow references between files. */
final class ResourcesOption {
  @Option(
      names = "--resources",
      paramLabel = "PATH",
      description =
          "Also look for related files, such as skeletons, scripts and images, in this folder, zip or resources.cfg. Repeatable.")
  List<Path> given = new ArrayList<>();

  /** Refuses a mistyped folder, which would otherwise show only as files that are not found. */
  List<Path> folders() {
    for (Path location : given) {
      if (!Resources.isLocation(location)) {
        throw new Refusal(
            FileCode.CANNOT_READ,
            Place.of(location.toString()),
            "--resources names no such folder",
            Files.exists(location) ? "name the folder that holds this file" : "");
      }
    }
    return given;
  }

  /**
   * Lists in the same way for a command about all of its paths, which one mistyped would mislead.
   */
  Resources openExisting(List<Path> paths, Console console) throws IOException {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new NoSuchFileException(path.toString());
      }
    }
    return open(paths, console);
  }

  /** Lists a command's paths together with these, and prints what could not be listed. */
  Resources open(List<Path> paths, Console console) throws IOException {
    var diagnostics = new Diagnostics();
    Resources resources = Resources.open(paths, folders(), diagnostics);
    console.report(diagnostics);
    return resources;
  }
}
