package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.refactor.Refactoring;
import ogx.resource.Mention.Kind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ogx rename}. */
@Command(
    description =
        "Rename a definition or a file together with every use of it, in binaries too, and change no other byte. It prints its plan, and changes files only with --write. Names in your code are not seen.",
    footer = {
      "  ogx rename material Wood Oak media",
      "  ogx rename texture barn/diffuse.png barn.png media --write",
      "  ogx rename skeleton old.skeleton hero.skeleton resources.cfg --write"
    })
final class RenameCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description =
          "material, texture, mesh, skeleton, program, font, particle_system, compositor, overlay, or file for a shader's source or an imported script.")
  Kind kind = Kind.MATERIAL;

  @Parameters(
      index = "1",
      paramLabel = "OLD",
      description = "The name. Give a file's folder too, to choose one of several with that name.")
  String oldName = "";

  @Parameters(index = "2", paramLabel = "NEW", description = "A name that is not taken.")
  String newName = "";

  @Parameters(
      index = "3..*",
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files that may be changed, their folders, or a resources.cfg.")
  List<Path> paths = new ArrayList<>();

  @Mixin PlanOption plan = new PlanOption();
  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Project project = Project.of(resources.openExisting(paths, console), encoding.xml());
    var diagnostics = new Diagnostics();
    Refactoring renaming =
        kind.isFile()
            ? Refactoring.rename(project, kind, oldName, newName, diagnostics)
            : Refactoring.rename(
                project, kind, encoding.stored(oldName), encoding.stored(newName), diagnostics);
    return plan.finish(renaming, diagnostics, console);
  }
}
