package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.mesh.Mesh;
import ogx.modify.Modification;
import ogx.modify.Modifier;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import ogx.transform.Rebind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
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

  private record Task(Resource in, Path out) {}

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

  @Mixin ForceOption force = new ForceOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    ModifyChain chain = chain();
    boolean single = checkPaths();
    Resources files = resources.open(single ? paths.subList(0, 1) : paths, console);
    List<Task> tasks = single ? List.of(onlyTask(console)) : tasks(files);
    var diagnostics = new Diagnostics();
    var changes = new ChangeSet();
    Modifier modifier =
        chain.build(
            rebound(
                read(
                    options.merged,
                    Asset::mesh,
                    "a skeleton cannot be merged",
                    changes,
                    diagnostics),
                files,
                diagnostics),
            read(
                options.animated,
                Asset::skeleton,
                "--copy-animations takes a skeleton",
                changes,
                diagnostics),
            storage);
    Modification modification =
        Modification.of(
                Project.of(files, encoding.xml()), refuseSkeletons(single).andThen(modifier))
            .withAlone(alone)
            .withForce(force.given);
    boolean done = !diagnostics.hasErrors();
    if (done && tasks.get(0).out.equals(STREAM)) {
      modification.toBytes(tasks.get(0).in, diagnostics).ifPresent(console.out()::writeBytes);
    } else if (done) {
      done = write(modification, tasks, changes, console);
    }
    console.report(diagnostics);
    return done && !diagnostics.hasErrors() ? OK : BAD_INPUT;
  }

  /** Writes the outputs of the inputs that have no error, and returns whether that is all. */
  private boolean write(
      Modification modification, List<Task> tasks, ChangeSet changes, Console console)
      throws IOException {
    var drafts = new ArrayList<Modification.Draft>();
    new Batch(console, debug)
        .run(
            tasks,
            task -> task.in.toString(),
            (task, diagnostics) -> modification.prepare(task.in, task.out, diagnostics),
            outcome -> {
              console.report(outcome.diagnostics());
              outcome.value().flatMap(draft -> draft).ifPresent(drafts::add);
            });
    var diagnostics = new Diagnostics();
    Modification.Plan plan = modification.finish(drafts, diagnostics);
    boolean committed;
    try {
      committed = changes.addAll(plan.changes()).commit(diagnostics);
    } finally {
      console.report(diagnostics);
    }
    if (committed) {
      Set<Path> written =
          changes.steps().stream().map(ChangeSet.Step::file).collect(Collectors.toSet());
      var report = new StringBuilder();
      for (Path output : plan.outputs()) {
        report.append(written.contains(output) ? "wrote " : "unchanged ");
        report.append(Names.printable(output.toString())).append('\n');
      }
      console.out().print(report);
    }
    return drafts.size() == tasks.size() && !diagnostics.hasErrors();
  }

  private ModifyChain chain() {
    ParseResult parsed = spec.commandLine().getParseResult();
    if (Stream.of("options", "storage")
        .map(spec.mixins()::get)
        .filter(Objects::nonNull)
        .flatMap(mixin -> mixin.options().stream())
        .noneMatch(option -> parsed.hasMatchedOption(option.longestName()))) {
      throw usageError("name an operation, such as --scale 2 or --tangents");
    }
    try {
      return new ModifyChain(options, parsed);
    } catch (IllegalArgumentException e) {
      throw usageError(String.valueOf(e.getMessage()));
    }
  }

  /** Returns whether the paths are IN and perhaps OUT, and not a list of inputs. */
  private boolean checkPaths() {
    if (inPlace && outDir != null) {
      throw usageError("choose one of --in-place and --out-dir");
    } else if (inPlace || outDir != null) {
      return false;
    } else if (paths.size() > 2 || paths.stream().anyMatch(Resources::isLocation)) {
      throw usageError("folders and several files need --in-place or --out-dir DIR");
    }
    Path out = paths.get(paths.size() - 1);
    if (paths.size() == 2
        && !out.equals(STREAM)
        && !out.toString().matches("(?is).*\\.(mesh|skeleton|xml)")) {
      throw usageError(
          "OUT must end in .mesh, .skeleton or .xml; for other formats, run ogx convert afterwards");
    }
    return true;
  }

  private Task onlyTask(Console console) throws IOException {
    Path out = paths.get(paths.size() - 1);
    if (!paths.get(0).equals(STREAM)) {
      return new Task(Resource.of(paths.get(0)), out);
    }
    byte[] piped = console.in().readAllBytes();
    return new Task(Resource.of(STREAM, STREAM, () -> piped), out);
  }

  private List<Task> tasks(Resources files) {
    Path folder = outDir;
    // A skeleton has no centre of its own; it follows its mesh.
    Predicate<String> wanted =
        name -> AssetKind.byName(name).filter(kind -> kind.isMesh() || !options.centre).isPresent();
    return Kinds.pickAll(files, paths, wanted, "meshes or skeletons").stream()
        .map(
            input ->
                new Task(input, folder == null ? input.path() : folder.resolve(input.relative())))
        .toList();
  }

  /** Reads the files that an option names, which must all be of one kind. */
  private <T> List<T> read(
      List<Path> files,
      Function<Asset, Optional<T>> model,
      String otherwise,
      ChangeSet changes,
      Diagnostics diagnostics)
      throws IOException {
    var models = new ArrayList<T>();
    for (Path file : files) {
      changes.watch(file);
      Optional<Asset> asset = Asset.read(file, encoding.xml(), diagnostics);
      asset.flatMap(model).ifPresent(models::add);
      if (asset.isPresent() && asset.flatMap(model).isEmpty()) {
        diagnostics.error(ModifyCode.CANNOT_MERGE, Place.of(file.toString()), otherwise);
      }
    }
    return models;
  }

  /** Moves the meshes of {@code --merge} onto the skeleton of {@code --skeleton-link}. */
  private List<Mesh> rebound(List<Mesh> merged, Resources files, Diagnostics diagnostics)
      throws IOException {
    var meshes = new ArrayList<>(merged);
    for (int i = 0;
        options.skeletonLink != null && !alone && !diagnostics.hasErrors() && i < meshes.size();
        i++) {
      Mesh mesh = meshes.get(i);
      Resource file = Resource.of(options.merged.get(i));
      var project =
          Project.of(
              Resources.open(List.of(file.path()), diagnostics).lookingIn(files), encoding.xml());
      Optional<Skeleton> from = project.skeletonOf(mesh, file);
      Optional<Skeleton> to = project.skeletonOf(mesh.withSkeletonLink(options.skeletonLink), file);
      if (from.isPresent() && to.isPresent()) {
        meshes.set(
            i,
            Rebind.onto(mesh, from.get(), to.get(), Place.of(file.toString()), diagnostics)
                .orElse(mesh));
      }
    }
    return meshes;
  }

  /** Among many files a skeleton ignores what concerns meshes, but named alone it is a mistake. */
  private Modifier refuseSkeletons(boolean single) {
    CommandSpec operations = Objects.requireNonNull(spec.mixins().get("options"));
    String forSkeletons = "--(scale|rotate|translate|swap-axes|.*-(bone|animations?)|.*key.*)";
    Optional<String> unfit =
        spec.commandLine().getParseResult().matchedOptions().stream()
            .map(option -> option.names()[0])
            .filter(
                name ->
                    name.equals("--centre")
                        || (single
                            && operations.findOption(name) != null
                            && !name.matches(forSkeletons)))
            .findFirst();
    return (model, context) -> {
      if (model.mesh().isEmpty() && unfit.isPresent()) {
        context
            .diagnostics()
            .error(
                FileCode.UNKNOWN_FORMAT,
                context.place(),
                unfit.get() + " needs a mesh, and this is a skeleton",
                "name the mesh; its skeleton changes with it");
      }
      return model;
    };
  }
}
