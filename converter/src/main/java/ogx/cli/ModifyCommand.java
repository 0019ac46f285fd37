package ogx.cli;

import static ogx.cli.ModifyOutcomes.STREAM;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.cli.ModifyOutcomes.Task;
import ogx.cli.ModifyPlanner.Output;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;

/** {@code ogx modify}. */
@Command(
    customSynopsis = {
      "ogx modify IN [OUT] OPERATION...",
      "       ogx modify PATH... (--in-place | --out-dir DIR) OPERATION..."
    },
    description =
        "Change meshes and skeletons, binary or XML. Without OUT, IN itself is changed. A mesh's skeleton changes with it. Operations apply in the order listed here.",
    footer = {
      "  ogx modify ninja.mesh small/ninja.mesh --scale 0.01 --rotate y,180",
      "  ogx modify ship.mesh --tangents --weld --lod 100:50,300:20 --optimise",
      "  ogx modify models --in-place --rename-material Material.001=Hull"
    })
final class ModifyCommand extends Subcommand {

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "The files or folders to change.")
  List<Path> paths = new ArrayList<>();

  @Mixin ModifyOptions options = new ModifyOptions();
  @Mixin StorageOptions storage = new StorageOptions();

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description = "Where to write. A folder's structure is kept under it.")
  @Nullable Path outDir;

  @Option(names = "--in-place", description = "Change each of several files where it is.")
  boolean inPlace;

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Option(
      names = "--alone",
      description = "Change only the files named, whatever they link or is linked to them.")
  boolean alone;

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Modification modification = modification();
    List<Task> tasks = tasks();
    XmlOptions xml = encoding.xml();
    var links = new SkeletonLinks(resources.folders(), xml);
    var general = new Diagnostics();
    var planner = new ModifyPlanner(modification, storage, xml, links, merged(xml, general), alone);
    var outcomes = new ModifyOutcomes();
    if (!general.hasErrors()) {
      new Batch(console, debug)
          .run(
              tasks,
              task -> task.in().toString(),
              (task, diagnostics) -> plan(task, planner, xml, console, diagnostics),
              outcomes::add);
    }
    if (outcomes.anySound()) {
      modification.names.reportMissing(Place.of(paths.get(0).toString()), general);
    }
    outcomes.refuseClashes();
    outcomes.refuseStranding(links);
    outcomes.report(console);
    console.report(general);
    if (!general.hasErrors()) {
      outcomes.write(console);
    }
    return !general.hasErrors() && outcomes.allSound() ? OK : BAD_INPUT;
  }

  private Modification modification() {
    ParseResult parsed = spec.commandLine().getParseResult();
    if (Stream.of("options", "storage")
        .map(spec.mixins()::get)
        .filter(Objects::nonNull)
        .flatMap(mixin -> mixin.options().stream())
        .noneMatch(option -> parsed.hasMatchedOption(option.longestName()))) {
      throw usageError("name an operation, such as --scale 2 or --tangents");
    }
    try {
      return new Modification(options, parsed);
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
  }

  private List<Task> tasks() throws IOException {
    Path folder = outDir;
    if (inPlace && folder != null) {
      throw usageError("choose one of --in-place and --out-dir");
    } else if (!inPlace && folder == null) {
      if (paths.size() > 2 || paths.stream().anyMatch(Files::isDirectory)) {
        throw usageError("folders and several files need --in-place or --out-dir DIR");
      }
      Path out = paths.get(paths.size() - 1);
      if (paths.size() == 2
          && !out.equals(STREAM)
          && !out.toString().matches("(?is).*\\.(mesh|skeleton|xml)")) {
        throw usageError(
            "OUT must end in .mesh, .skeleton or .xml; for other formats, run ogx convert afterwards");
      }
      return List.of(new Task(paths.get(0), out));
    }
    // A skeleton has no centre of its own; it follows its mesh.
    List<Input> inputs =
        Input.expand(
            paths,
            name ->
                AssetKind.byName(name)
                    .filter(kind -> kind.isMesh() || !options.centre)
                    .isPresent());
    Kinds.requireSome(inputs, paths, "meshes or skeletons");
    return inputs.stream()
        .map(
            input ->
                new Task(
                    input.path(), folder == null ? input.path() : folder.resolve(input.relative())))
        .toList();
  }

  private List<Mesh> merged(XmlOptions xml, Diagnostics diagnostics) throws IOException {
    var meshes = new ArrayList<Mesh>();
    for (Path file : options.merged) {
      Asset.read(file, xml, diagnostics)
          .ifPresent(
              asset ->
                  meshes.add(
                      asset
                          .mesh()
                          .orElseThrow(
                              () ->
                                  new Refusal(
                                      ModifyCode.CANNOT_MERGE,
                                      Place.of(file.toString()),
                                      "a skeleton cannot be merged"))));
    }
    return meshes;
  }

  private List<Output> plan(
      Task task, ModifyPlanner planner, XmlOptions xml, Console console, Diagnostics diagnostics)
      throws IOException {
    Optional<Asset> read =
        task.in().equals(STREAM)
            ? Asset.read(Source.of("-", console.in().readAllBytes()), xml, diagnostics)
            : Asset.read(task.in(), xml, diagnostics);
    if (read.isEmpty()) {
      return List.of();
    }
    Place place = read.get().places().file();
    Optional<String> unfit =
        spec.commandLine().getParseResult().matchedOptions().stream()
            .map(option -> option.names()[0])
            .filter(
                name ->
                    name.equals("--centre")
                        || (outDir == null
                            && !inPlace
                            && Objects.requireNonNull(spec.mixins().get("options")).findOption(name)
                                != null
                            && !name.matches(
                                "--(scale|rotate|translate|swap-axes|.*-(bone|animation)|.*key.*)")))
            .findFirst();
    if (read.get().skeleton().isPresent() && unfit.isPresent()) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          place,
          unfit.get() + " needs a mesh, and this is a skeleton",
          "name the mesh; its skeleton changes with it");
    }
    List<Output> outputs = planner.plan(read.get(), task.in(), task.out(), diagnostics);
    if (task.out().equals(STREAM) && outputs.size() > 1) {
      throw new Refusal(
          FileCode.CANNOT_WRITE,
          place,
          "its skeleton cannot go to standard output with it",
          "name a file as OUT, or leave the skeleton out with --alone");
    }
    return outputs;
  }
}
