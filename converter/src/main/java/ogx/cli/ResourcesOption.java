package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.io.FileIndex;
import picocli.CommandLine.Option;

/** The {@code --resources} option of the commands that resolve scripts. */
final class ResourcesOption {
  @Option(
      names = "--resources",
      paramLabel = "DIR",
      description =
          "A further folder in which to look for the files that assets refer to. It may be repeated.")
  List<Path> folders = new ArrayList<>();

  /** Returns the files at any depth under the folders. */
  List<Path> files() throws IOException {
    var files = new ArrayList<Path>();
    for (Path folder : folders) {
      files.addAll(FileIndex.under(folder));
    }
    return files;
  }
}
