package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.GeneratedFiles;
import ogx.io.Nearness;
import ogx.io.Refusal;
import ogx.material.MaterialScript;
import ogx.material.script.ScriptFiles;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Staging;
import ogx.transform.Datablocks;
import org.jspecify.annotations.Nullable;

/** What {@code convert} does with scripts: each becomes a {@code .material.json} for Ogre-Next. */
record ScriptConversion(Project project, Console console, boolean debug) {
  private static final Path STANDARD_STREAM = Path.of("-");

  static boolean takes(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".material");
  }

  int runOne(Path input, @Nullable Path output) {
    // Every line that is lost is listed, however many are alike.
    Diagnostics diagnostics = Diagnostics.unfolded();
    Path target = output != null ? output : outputOf(input);
    new Failures(console, debug)
        .guard(
            input.toString(),
            diagnostics,
            () -> {
              ChangeSet changes = plan(Resource.of(input), target, diagnostics);
              return !diagnostics.hasErrors() && changes.commit(diagnostics);
            });
    console.report(diagnostics);
    return diagnostics.hasErrors() ? Subcommand.BAD_INPUT : Subcommand.OK;
  }

  /** Commits the scripts without errors as one. */
  int runAll(List<Resource> inputs, Path outDir) throws IOException {
    var owners = new HashMap<Path, Resource>();
    var general = new Diagnostics();
    int failed = 0;
    try (var staging = new Staging()) {
      for (Resource input : inputs) {
        Diagnostics diagnostics = Diagnostics.unfolded();
        Path target = outDir.resolve(outputOf(input.relative()));
        Resource owner = owners.computeIfAbsent(Nearness.identity(target), unused -> input);
        new Failures(console, debug)
            .guard(
                input.toString(),
                diagnostics,
                () -> {
                  if (!owner.equals(input)) {
                    throw new Refusal(
                        FileCode.OUTPUT_CLASH,
                        Place.of(input.toString()),
                        "its output " + target + " is also that of " + owner,
                        "convert them to different folders");
                  }
                  ChangeSet changes = plan(input, target, diagnostics);
                  return !diagnostics.hasErrors() && staging.add(changes, diagnostics);
                });
        console.report(diagnostics);
        failed += diagnostics.hasErrors() ? 1 : 0;
      }
      failed = staging.commit(general) ? failed : inputs.size();
    }
    console.report(general);
    return FileConversion.sumUp(inputs.size(), failed, console);
  }

  private static Path outputOf(Path script) {
    return script.resolveSibling(script.getFileName() + ".json");
  }

  private ChangeSet plan(Resource input, Path target, Diagnostics diagnostics) throws IOException {
    boolean piped = target.equals(STANDARD_STREAM);
    if (!takes(input.name()) || !(piped || ScriptFiles.isJson(target.toString()))) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          Place.of(input.toString()),
          "only a .material script becomes a .material.json, and it becomes nothing else",
          "to convert several files, use --out-dir");
    }
    var changes = new ChangeSet().watch(input.path());
    MaterialScript script = project.script(input, diagnostics);
    if (!diagnostics.hasErrors()) {
      MaterialScript json = Datablocks.of(script, diagnostics);
      if (piped) {
        json.write(console.out());
      } else {
        GeneratedFiles.planScript(json, target, changes);
      }
    }
    return changes;
  }
}
