package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.MaterialPatch;
import ogx.io.AtomicFileSet;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.io.SourcePlaces.Part;
import ogx.material.script.LoadedScript;
import ogx.material.script.ScriptFiles;
import ogx.mesh.SubMesh;
import ogx.refactor.dedupe.Mentions;
import ogx.refactor.dedupe.Plan;
import ogx.refactor.dedupe.Planner;
import ogx.refactor.dedupe.Use;
import ogx.resource.Resource;
import ogx.resource.Resources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx materials dedupe}. */
@Command(
    description =
        "Merge materials that are defined twice and rename different ones that share a name, so that the files load as one resource group. Meshes and derived materials follow. It prints its plan, and changes files only with --write.",
    footer = {"  ogx materials dedupe media", "  ogx materials dedupe media --by-content --write"})
final class MaterialsDedupeCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The scripts and every mesh that uses them, or their folders.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--by-content",
      description =
          "Also merge equal materials that have different names. Names in your code are not seen.")
  boolean byContent;

  @Option(names = "--write", description = "Carry out the plan.")
  boolean write;

  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Resources all = resources.open(paths, console);
    List<Resource> inputs =
        Kinds.pick(
            all,
            paths,
            name ->
                ScriptFiles.isScript(name)
                    || Mentions.mayHold(name)
                    || AssetKind.byName(name).filter(AssetKind::isMesh).isPresent(),
            "scripts or meshes");
    var files = new ScriptFiles(all, UTF_8);
    var diagnostics = new Diagnostics();
    List<LoadedScript> scripts =
        inputs.stream()
            .filter(input -> ScriptFiles.isScript(input.name()))
            .map(input -> LoadedScript.read(input, files, Severity.WARNING))
            .toList();
    scripts.forEach(script -> addErrors(script.findings(), diagnostics));
    var uses = new LinkedHashMap<Path, List<Use>>();
    new Batch(console, debug)
        .<Resource, List<Use>>run(
            inputs.stream().filter(input -> !ScriptFiles.isScript(input.name())).toList(),
            Resource::toString,
            (input, found) -> usesIn(input, files, found),
            outcome -> {
              addErrors(outcome.diagnostics(), diagnostics);
              outcome.value().ifPresent(found -> uses.put(outcome.item().path(), found));
            });
    boolean allRead = !diagnostics.hasErrors();
    if (byContent && !allRead) {
      diagnostics.warning(
          CheckCode.MATERIAL_LEFT,
          Place.of(paths.get(0).toString()),
          "nothing is merged by content, since a file with errors may use any name",
          "mend those files, and run this again");
    }
    Plan plan =
        Planner.plan(
            scripts,
            uses.values().stream().flatMap(List::stream).toList(),
            byContent && allRead,
            diagnostics);
    console.report(diagnostics);
    plan.steps().forEach(step -> console.out().print(Names.printable(step) + "\n"));
    Map<Path, byte[]> changed = changedFiles(plan, uses);
    if (write) {
      AtomicFileSet.write(changed);
    }
    String count = Plural.count(changed.size(), "file", "files");
    console
        .out()
        .print(
            changed.isEmpty()
                ? "nothing to change\n"
                : write
                    ? "changed " + count + "\n"
                    : "this would change " + count + "; add --write to do so\n");
    return allRead ? OK : BAD_INPUT;
  }

  private static void addErrors(Diagnostics from, Diagnostics to) {
    from.all().stream().filter(finding -> finding.severity() == Severity.ERROR).forEach(to::add);
  }

  /** Of a mesh there is one for each submesh, in order. */
  private List<Use> usesIn(Resource input, ScriptFiles files, Diagnostics diagnostics)
      throws IOException {
    if (Mentions.mayHold(input.name())) {
      return Mentions.in(input, files);
    }
    var uses = new ArrayList<Use>();
    Asset.read(input, encoding.xml(), diagnostics)
        .ifPresent(
            asset -> {
              for (SubMesh subMesh : asset.mesh().map(mesh -> mesh.subMeshes()).orElse(List.of())) {
                uses.add(
                    new Use(
                        input.path(),
                        asset.places().of(Part.SUB_MESH, uses.size()),
                        subMesh.material(),
                        true));
              }
            });
    return uses;
  }

  private Map<Path, byte[]> changedFiles(Plan plan, Map<Path, List<Use>> uses) throws IOException {
    var changed = new LinkedHashMap<Path, byte[]>();
    plan.scripts().forEach((path, text) -> changed.put(path, Names.encode(text)));
    for (Map.Entry<Path, List<Use>> file : uses.entrySet()) {
      var materials = new TreeMap<Integer, String>();
      for (int index = 0; index < file.getValue().size(); index++) {
        String name = plan.newNames().get(file.getValue().get(index));
        if (name != null) {
          materials.put(index, name);
        }
      }
      if (!materials.isEmpty()) {
        changed.put(
            file.getKey(),
            MaterialPatch.apply(
                file.getKey().toString(),
                Files.readAllBytes(file.getKey()),
                materials,
                encoding.xml()));
      }
    }
    return changed;
  }
}
