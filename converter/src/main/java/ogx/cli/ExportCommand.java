package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import ogx.cli.report.ExportReport;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.FolderExport;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Export scenes to meshes, skeletons, materials and textures, ready for the engine. It reads FBX, ASE, 3DS, OBJ, glTF, and Collada, STL, PLY and Assimp's other formats.",
    footer = {
      "  ogx export crate.fbx --out-dir out --units m",
      "  ogx export level.glb --out-dir out --per-node --resources textures"
    })
final class ExportCommand extends Subcommand {
  @Parameters(
      paramLabel = "SCENE",
      arity = "1..*",
      description = "The scene files or folders to export.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      required = true,
      description = "Where to write. All of the output loads as one resource group.")
  Path folder = Path.of("");

  @Mixin ExportFlags flags = new ExportFlags();
  @Mixin ForceOption force = new ForceOption();

  @Option(
      names = {"-v", "--verbose"},
      description = "List every file written.")
  boolean verbose;

  @Option(
      names = "--dry-run",
      description = "List the files that would be written, and write none.")
  boolean dryRun;

  @Option(names = "--json", description = "Print a line of JSON for each scene.")
  boolean json;

  /** A scene that takes its names only after the one before it has, whichever is read first. */
  private record Turn(
      Path scene, CompletableFuture<?> previous, CompletableFuture<Boolean> named) {}

  @Override
  int run(Console console) throws IOException {
    var listing = new Diagnostics();
    Resources files = Resources.open(paths, listing);
    console.report(listing);
    try (var zips = new UnpackedZips()) {
      var scenes = new ArrayList<Path>();
      for (Resource scene : Kinds.pickAll(files, paths, Exporter::isScene, "scene files")) {
        scenes.add(zips.onDisk(scene, files));
      }
      return exportAll(scenes, zips, zips.naming(console));
    }
  }

  private int exportAll(List<Path> found, UnpackedZips zips, Console console) throws IOException {
    List<Path> scenes;
    FolderExport run;
    try {
      ExportOptions options = flags.toOptions(console, zips);
      scenes = options.rig().withoutClips(found, paths);
      run =
          force.given
              ? FolderExport.forced(scenes, folder, options)
              : FolderExport.of(scenes, folder, options);
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
    var turns = new ArrayList<Turn>();
    CompletableFuture<Boolean> previous = CompletableFuture.completedFuture(true);
    for (Path scene : scenes) {
      turns.add(new Turn(scene, previous, new CompletableFuture<>()));
      previous = turns.get(turns.size() - 1).named;
    }
    var batch = new Batch(console, debug);
    int failed =
        dryRun
            ? batch.print(
                turns,
                turn -> turn.scene.toString(),
                (turn, diagnostics) -> export(run, turn, diagnostics).text())
            : batch.write(
                turns,
                turn -> turn.scene.toString(),
                (turn, diagnostics) -> export(run, turn, diagnostics),
                (done, diagnostics) ->
                    run.planScripts(done.stream().map(Turn::scene).toList(), diagnostics));
    if (dryRun && !json) {
      console.out().print("this was a dry run, so nothing is written\n");
    }
    return failed == 0 ? OK : BAD_INPUT;
  }

  private Batch.Planned export(FolderExport run, Turn turn, Diagnostics diagnostics)
      throws IOException {
    Exporter exporter = run.exporter();
    Optional<Export> export;
    try {
      Optional<Exporter.Draft> draft = exporter.prepare(turn.scene, diagnostics);
      turn.previous.join();
      export = draft.map(prepared -> exporter.finish(prepared, diagnostics));
    } finally {
      turn.previous.join();
      turn.named.complete(true);
    }
    Optional<ChangeSet> changes =
        export.isEmpty() ? Optional.empty() : run.plan(export.get(), diagnostics);
    if (changes.isEmpty()) {
      return Batch.Planned.nothing();
    }
    List<Path> files =
        Stream.concat(
                changes.get().steps().stream().map(ChangeSet.Step::file),
                export.get().scripts().keySet().stream().map(folder::resolve))
            .toList();
    var report = new ExportReport(export.get(), folder, files);
    return new Batch.Planned(
        changes.get(), json ? report.json(!dryRun) : report.text(verbose || dryRun));
  }
}
