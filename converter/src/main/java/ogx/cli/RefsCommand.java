package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.cli.report.ReferenceReport;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.refactor.Usage;
import ogx.resource.Mention;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx refs}. */
@Command(
    description =
        "List where a material, texture, mesh, skeleton, program, font, particle system, compositor or overlay is defined and used. It exits with 1 if it is nowhere, or if a file that may name it cannot be read.",
    footer = {"  ogx refs Wood media", "  ogx refs hero.skeleton resources.cfg --json"})
final class RefsCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "NAME", description = "The name, or a file's name.")
  String name = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files, folders, zips or resources.cfg to search.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each place.")
  boolean json;

  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Project project = Project.of(resources.openExisting(paths, console), encoding.xml());
    var diagnostics = new Diagnostics();
    List<Mention> mentions = Usage.of(project).find(encoding.stored(name), diagnostics);
    console.out().print(ReferenceReport.mentions(mentions, json));
    console.report(diagnostics);
    return diagnostics.hasErrors() ? BAD_INPUT : OK;
  }
}
