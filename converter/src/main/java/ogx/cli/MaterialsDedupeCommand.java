package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.refactor.Refactoring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx materials dedupe}. */
@Command(
    description =
        "Merge materials that are defined twice and rename different ones that share a name, so that the files load as one resource group. All that uses them follows. It prints its plan, and changes files only with --write.",
    footer = {"  ogx materials dedupe media", "  ogx materials dedupe media --by-content --write"})
final class MaterialsDedupeCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The scripts and every file that uses them, their folders, or a resources.cfg.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--by-content",
      description =
          "Also merge equal materials that have different names. Names in your code are not seen.")
  boolean byContent;

  @Mixin PlanOption plan = new PlanOption();
  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Project project = Project.of(resources.openExisting(paths, console), encoding.xml());
    Kinds.requireSome(
        project.resources().named().stream().filter(file -> Checker.reads(file.name())).toList(),
        paths,
        "scripts or meshes");
    var diagnostics = new Diagnostics();
    return plan.finish(
        Refactoring.dedupeMaterials(project, byContent, diagnostics), diagnostics, console);
  }
}
