package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.ExportFiles;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.mesh.Mesh;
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

  @Option(
      names = {"-v", "--verbose"},
      description = "List every file written.")
  boolean verbose;

  /** A scene that takes its names only after the one before it has, whichever is read first. */
  private record Turn(
      Path scene, CompletableFuture<?> previous, CompletableFuture<Boolean> named) {}

  @Override
  int run(Console console) throws IOException {
    var seen = new HashSet<Path>();
    List<Path> scenes =
        Input.expand(paths, Exporter::isScene).stream()
            .map(Input::path)
            .filter(path -> seen.add(path.toAbsolutePath().normalize()))
            .toList();
    Exporter exporter;
    try {
      ExportOptions options = flags.toOptions(console);
      scenes = RigFlags.withoutClips(scenes, paths, options.rig());
      exporter = ExportFiles.exporterFor(scenes, folder, options);
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
    Kinds.requireSome(scenes, paths, "scene files");
    var turns = new ArrayList<Turn>();
    CompletableFuture<Boolean> previous = CompletableFuture.completedFuture(true);
    for (Path scene : scenes) {
      turns.add(new Turn(scene, previous, new CompletableFuture<>()));
      previous = turns.get(turns.size() - 1).named;
    }
    int failed =
        new Batch(console, debug)
            .print(
                turns,
                turn -> turn.scene.toString(),
                (turn, diagnostics) -> export(exporter, turn, diagnostics));
    return failed == 0 ? OK : BAD_INPUT;
  }

  private String export(Exporter exporter, Turn turn, Diagnostics diagnostics) throws IOException {
    Optional<Export> export;
    try {
      Optional<Exporter.Draft> draft = exporter.prepare(turn.scene, diagnostics);
      turn.previous.join();
      export = draft.map(prepared -> exporter.finish(prepared, diagnostics));
    } finally {
      turn.previous.join();
      turn.named.complete(true);
    }
    if (export.isEmpty()) {
      return "";
    }
    List<Path> written = ExportFiles.write(export.get(), folder, diagnostics);
    var text = new StringBuilder(Names.printable(summary(export.get()))).append('\n');
    for (Path file : verbose ? written : List.<Path>of()) {
      text.append("  ").append(Names.printable(file.toString())).append('\n');
    }
    return diagnostics.hasErrors() ? "" : text.toString();
  }

  private String summary(Export export) {
    var counts = new ArrayList<String>();
    List<Mesh> meshes = List.copyOf(export.meshes().values());
    boolean placed = export.dotScene().isPresent();
    count(counts, placed || meshes.size() > 1 ? meshes.size() : 0, "mesh", "meshes");
    count(
        counts,
        meshes.stream().mapToLong(mesh -> mesh.subMeshes().size()).sum(),
        "submesh",
        "submeshes");
    count(
        counts,
        meshes.stream()
            .flatMap(mesh -> mesh.geometries().stream())
            .mapToLong(geometry -> geometry.vertexCount())
            .sum(),
        "vertex",
        "vertices");
    count(
        counts,
        meshes.stream()
            .flatMap(mesh -> mesh.subMeshes().stream())
            .filter(subMesh -> subMesh.operation().drawsTriangles())
            .mapToLong(subMesh -> subMesh.indices().size() / 3)
            .sum(),
        "triangle",
        "triangles");
    count(counts, export.images().size(), "image", "images");
    count(
        counts,
        export.skeleton().map(skeleton -> skeleton.bones().size()).orElse(0),
        "bone",
        "bones");
    count(counts, meshes.stream().mapToLong(mesh -> mesh.poses().size()).sum(), "pose", "poses");
    count(
        counts,
        export
            .skeleton()
            .map(skeleton -> skeleton.animations().size())
            .orElseGet(() -> export.mesh().animations().size()),
        "animation",
        "animations");
    return folder.resolve(
            export.name() + (placed ? ".scene" : meshes.isEmpty() ? ".skeleton" : ".mesh"))
        + ": "
        + String.join(", ", counts);
  }

  private static void count(List<String> counts, long number, String one, String many) {
    if (number > 0) {
      counts.add(Plural.count(number, one, many));
    }
  }
}
