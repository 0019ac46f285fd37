package ogx.cli;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.asset.Asset;
import ogx.asset.AssetKind;
import ogx.cli.Batch.Outcome;
import ogx.cli.ModifyPlanner.Output;
import ogx.code.FileCode;
import ogx.code.ModifyCode;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.AtomicFileSet;
import ogx.io.Names;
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
  private static final Path STREAM = Path.of("-");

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

  private record Task(Path in, Path out) {}

  @Override
  int run(Console console) throws IOException {
    Modification modification = modification();
    List<Task> tasks = tasks();
    XmlOptions xml = encoding.xml();
    var links = new SkeletonLinks(resources.folders(), xml);
    var general = new Diagnostics();
    var planner = new ModifyPlanner(modification, storage, xml, links, merged(xml, general), alone);
    var outcomes = new ArrayList<Outcome<Task, List<Output>>>();
    if (!general.hasErrors()) {
      new Batch(console, debug)
          .run(
              tasks,
              task -> task.in().toString(),
              (task, diagnostics) -> plan(task, planner, xml, console, diagnostics),
              outcomes::add);
    }
    if (outcomes.stream().anyMatch(ModifyCommand::isSound)) {
      modification.names.reportMissing(Place.of(paths.get(0).toString()), general);
    }
    refuseClashes(outcomes);
    refuseStranding(outcomes, links);
    outcomes.forEach(outcome -> console.report(outcome.diagnostics()));
    console.report(general);
    if (!general.hasErrors()) {
      write(
          outcomes.stream().filter(ModifyCommand::isSound).flatMap(ModifyCommand::outputs).toList(),
          console);
    }
    return !general.hasErrors() && outcomes.stream().allMatch(ModifyCommand::isSound)
        ? OK
        : BAD_INPUT;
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

  private static boolean isSound(Outcome<Task, List<Output>> outcome) {
    return !outcome.diagnostics().hasErrors();
  }

  private static Stream<Output> outputs(Outcome<Task, List<Output>> outcome) {
    return outcome.value().orElse(List.of()).stream();
  }

  /** Inputs may share an output, as meshes share a skeleton, if they agree on its content. */
  private static void refuseClashes(List<Outcome<Task, List<Output>>> outcomes) {
    List<Outcome<Task, List<Output>>> sound =
        outcomes.stream().filter(ModifyCommand::isSound).toList();
    var versions = new HashMap<Path, Set<ByteBuffer>>();
    sound.stream()
        .flatMap(ModifyCommand::outputs)
        .forEach(
            output ->
                versions
                    .computeIfAbsent(identity(output.path()), unused -> new HashSet<>())
                    .add(ByteBuffer.wrap(output.bytes())));
    for (Outcome<Task, List<Output>> outcome : sound) {
      outputs(outcome)
          .filter(output -> versions.getOrDefault(identity(output.path()), Set.of()).size() > 1)
          .forEach(
              output ->
                  outcome
                      .diagnostics()
                      .error(
                          FileCode.OUTPUT_CLASH,
                          Place.of(outcome.item().in().toString()),
                          "another input needs " + output.path() + " to have other content"));
    }
  }

  /** Refuses each input whose skeleton has a user that will not change, until none is left. */
  private static void refuseStranding(
      List<Outcome<Task, List<Output>>> outcomes, SkeletonLinks links) throws IOException {
    for (long before = -1; before != outcomes.stream().filter(ModifyCommand::isSound).count(); ) {
      List<Outcome<Task, List<Output>>> sound =
          outcomes.stream().filter(ModifyCommand::isSound).toList();
      before = sound.size();
      Set<Path> changing =
          sound.stream()
              .flatMap(ModifyCommand::outputs)
              .map(output -> identity(output.path()))
              .collect(Collectors.toSet());
      for (Outcome<Task, List<Output>> outcome : sound) {
        for (Output output : outputs(outcome).filter(Output::unsettles).toList()) {
          List<Path> stranded =
              isOnDisk(output)
                  ? List.of()
                  : links.users(output.path(), outcome.item().out()).stream()
                      .filter(user -> !changing.contains(identity(user)))
                      .toList();
          if (!stranded.isEmpty()) {
            outcome
                .diagnostics()
                .error(
                    ModifyCode.SHARED_SKELETON,
                    Place.of(outcome.item().in().toString()),
                    output.path()
                        + " would no longer fit "
                        + stranded.get(0)
                        + (stranded.size() > 1 ? " and " + (stranded.size() - 1) + " more" : ""),
                    "name them all, with --in-place or --out-dir; or give a mesh its own skeleton with --skeleton-link NEW.skeleton");
          }
        }
      }
    }
  }

  private static boolean isOnDisk(Output output) throws IOException {
    return Files.isRegularFile(output.path())
        && Arrays.equals(output.bytes(), Files.readAllBytes(output.path()));
  }

  private static void write(List<Output> outputs, Console console) throws IOException {
    var files = new LinkedHashMap<Path, byte[]>();
    var seen = new HashSet<Path>();
    var report = new StringBuilder();
    for (Output output : outputs) {
      if (output.path().equals(STREAM)) {
        console.out().write(output.bytes());
      } else if (seen.add(identity(output.path()))) {
        boolean same = isOnDisk(output);
        report
            .append(same ? "unchanged " : "wrote ")
            .append(Names.printable(output.path().toString()))
            .append('\n');
        if (!same) {
          files.put(output.path(), output.bytes());
        }
      }
    }
    AtomicFileSet.write(files);
    console.out().print(report);
  }
}
