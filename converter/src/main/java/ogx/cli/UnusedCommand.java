package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.cli.report.ReferenceReport;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.refactor.Usage;
import ogx.resource.Resources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx unused}. */
@Command(
    description =
        "List the materials, images, skeletons and programs that nothing names, with the bytes they take. It deletes nothing. Code loads assets by name too, so let it search your sources.",
    footer = {"  ogx unused media", "  ogx unused resources.cfg --sources src --sources levels"})
final class UnusedCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files, folders, zips or resources.cfg to look through.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "PATH",
      description =
          "Count a name as used if it stands in any text file here. Unused meshes are then listed too. Repeatable.")
  List<Path> sources = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each.")
  boolean json;

  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Usage usage = Usage.of(Project.of(resources.openExisting(paths, console), encoding.xml()));
    var diagnostics = new Diagnostics();
    if (!sources.isEmpty()) {
      usage = usage.withSources(Resources.open(sources, diagnostics));
    }
    List<Usage.Unused> unused = usage.unused(diagnostics);
    console.out().print(ReferenceReport.unused(unused, !sources.isEmpty(), json));
    console.report(diagnostics);
    return diagnostics.hasErrors() ? BAD_INPUT : OK;
  }
}
