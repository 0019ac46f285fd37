package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.build.init.FirstSettings;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.resource.ChangeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx init}. */
@Command(
    description =
        "Write a first ogx.toml from the scenes and Ogre assets in a folder, for `ogx build` and `ogx check`.",
    footer = {"  ogx init", "  ogx init --out-dir media/models"})
final class InitCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The top of the project. Default: the working folder.")
  Path folder = Path.of("");

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description =
          "Where builds will write, from the top of the project. Default: media/exported.")
  Path output = Path.of("media/exported");

  @Option(names = "--force", description = "Replace an ogx.toml, which is kept as ogx.toml~.")
  boolean force;

  @Override
  boolean readsSettingsItself() {
    return true;
  }

  @Override
  int run(Console console) throws IOException {
    Path file = folder.resolve("ogx.toml");
    if (!force && Files.exists(file)) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          Place.of(file.toString()),
          "it is there already",
          "edit it, or to start afresh, add --force");
    }
    FirstSettings settings = FirstSettings.of(folder, output);
    var diagnostics = new Diagnostics();
    boolean written =
        new ChangeSet()
            .write(file, settings.toString().getBytes(UTF_8))
            .keepBackup(file, "it may hold your settings")
            .commit(diagnostics);
    console.report(diagnostics);
    if (written) {
      String next =
          settings.sceneCount() == 0
              ? "no scenes were found; add an [[export]] table when there are some"
              : Plural.count(settings.sceneCount(), "scene", "scenes") + "; now run `ogx build`";
      console.out().print(Names.printable(file.toString()) + ": " + next + "\n");
    }
    return written ? OK : BAD_INPUT;
  }
}
