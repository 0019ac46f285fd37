package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.files.asset.AssetKind;
import ogx.material.script.ScriptFiles;
import ogx.output.Interchange;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx convert}. */
@Command(
    customSynopsis = {
      "ogx convert [OPTIONS] IN [OUT]",
      "       ogx convert [OPTIONS] PATH... --out-dir DIR"
    },
    description =
        "Convert meshes and skeletons from XML to binary and back, losing nothing. An OUT that ends in .glb or .obj gets that format, and - is a standard stream. A .material script becomes a .material.json for Ogre-Next.",
    footer = {
      "  ogx convert ship.mesh                  writes ship.mesh.xml",
      "  ogx convert ship.mesh.xml              writes ship.mesh",
      "  ogx convert ship.mesh --numbered       for deleting and moving by hand",
      "  ogx convert ship.mesh ship.glb",
      "  ogx convert ship.material              writes ship.material.json",
      "  ogx convert models --out-dir xml --to xml"
    })
final class ConvertCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "The files or folders to convert.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description = "Where to write. A folder's structure is kept under it.")
  @Nullable Path outDir;

  @Option(
      names = "--to",
      paramLabel = "xml|binary|glb|obj|json",
      description =
          "What to write, where no OUT says it. Default: XML for a binary, and a binary for XML. json takes a folder's scripts.")
  FileConversion.@Nullable Form to;

  @Option(
      names = "--plain",
      description = "Write XML without extensions, and list what that loses.")
  boolean plain;

  @Option(
      names = "--numbered",
      description =
          "Number each submesh, vertex and pose in the XML, so that references follow when you delete, insert or move one.")
  boolean numbered;

  @Mixin ForceOption force = new ForceOption();
  @Mixin StorageOptions storage = new StorageOptions();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Override
  boolean takePlain(String[] args) {
    boolean plain = args.length == 1 || args.length == 2;
    for (String arg : args) {
      plain &= !arg.startsWith("-") && !Resources.isLocation(Path.of(arg));
    }
    for (int i = 0; plain && i < args.length; i++) {
      paths.add(Path.of(args[i]));
    }
    return plain;
  }

  @Override
  int run(Console console) throws IOException {
    if (plain && numbered) {
      throw usageError("--numbered needs an extension, which --plain leaves out");
    }
    boolean single =
        outDir == null && paths.size() <= 2 && paths.stream().noneMatch(Resources::isLocation);
    Resources files = resources.open(single ? paths.subList(0, 1) : paths, console);
    if (isAboutScripts(files, single)) {
      return convertScripts(files, single, console);
    }
    var project = Project.of(files, encoding.xml().withPlain(plain).withNumbered(numbered));
    var conversion = new FileConversion(project, Interchange.of(project), storage, to, force.given);
    if (single) {
      return conversion.runOne(
          paths.get(0), paths.size() == 2 ? paths.get(1) : null, console, debug);
    }
    Path folder = requireOutDir();
    List<Resource> inputs =
        Kinds.pickAll(
            files,
            paths,
            name -> AssetKind.byName(name).filter(conversion::takesFromFolder).isPresent(),
            "meshes or skeletons to convert");
    return conversion.runAll(
        conversion.takesBothForms() ? withoutCompiled(inputs) : inputs, folder, console, debug);
  }

  private Path requireOutDir() {
    if (outDir == null) {
      throw usageError(
          "folders and several files need --out-dir DIR; use --out-dir . for the current folder");
    }
    return outDir;
  }

  /** Scripts are converted where the user asks for JSON, or names nothing else to convert. */
  private boolean isAboutScripts(Resources files, boolean single) {
    if (to == FileConversion.Form.JSON) {
      return true;
    } else if (single) {
      return ScriptConversion.takes(paths.get(0).toString())
          || paths.stream().anyMatch(path -> ScriptFiles.isJson(path.toString()));
    }
    return to == null
        && files.named().stream().anyMatch(file -> ScriptConversion.takes(file.name()))
        && files.named().stream().noneMatch(file -> AssetKind.byName(file.name()).isPresent());
  }

  private int convertScripts(Resources files, boolean single, Console console) throws IOException {
    var conversion = new ScriptConversion(Project.of(files, encoding.xml()), console, debug);
    if (single) {
      return conversion.runOne(paths.get(0), paths.size() == 2 ? paths.get(1) : null);
    }
    Path folder = requireOutDir();
    return conversion.runAll(
        Kinds.pickAll(files, paths, ScriptConversion::takes, ".material scripts"), folder);
  }

  /** Leaves out a folder's binaries whose XML is there too, since both would give the same file. */
  private List<Resource> withoutCompiled(List<Resource> inputs) {
    Set<String> all = inputs.stream().map(Resource::toString).collect(Collectors.toSet());
    return inputs.stream()
        .filter(input -> !all.contains(input + ".xml") || paths.contains(input.path()))
        .toList();
  }
}
