package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileIndex;
import ogx.io.Refusal;
import picocli.CommandLine.Option;

/** The {@code --resources} option of the commands that follow references between files. */
final class ResourcesOption {
  @Option(
      names = "--resources",
      paramLabel = "DIR",
      description =
          "Also look in and below this folder for related files, such as skeletons, scripts and images. Repeatable.")
  List<Path> given = new ArrayList<>();

  /** Refuses a mistyped folder, which would otherwise show only as files that are not found. */
  List<Path> folders() {
    for (Path folder : given) {
      if (!Files.isDirectory(folder)) {
        throw new Refusal(
            FileCode.CANNOT_READ,
            Place.of(folder.toString()),
            "--resources names no such folder",
            Files.exists(folder) ? "name the folder that holds this file" : "");
      }
    }
    return given;
  }

  /** Returns the files at any depth under the folders. */
  List<Path> files() throws IOException {
    var files = new ArrayList<Path>();
    for (Path folder : folders()) {
      files.addAll(FileIndex.under(folder));
    }
    return files;
  }
}
