package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.cli.report.Info;
import ogx.cli.report.MeshInfo;
import ogx.cli.report.ScriptInfo;
import ogx.cli.report.SkeletonInfo;
import ogx.cli.report.Storage;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.Names;
import ogx.io.Source;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.script.ImportFinder;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.output.JsonObject;
import ogx.skeleton.Skeleton;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx info}. */
@Command(
    description =
        "Show what meshes, skeletons and scripts hold. A script's values are those that Ogre ends up with, after imports, inheritance and variables.",
    footer = {
      "  ogx info ship.mesh ship.skeleton",
      "  ogx info --json ship.material --resources media"
    })
final class InfoCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files or folders to describe; - is a mesh or skeleton on standard input.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each file.")
  boolean json;

  @Mixin ResourcesOption resources = new ResourcesOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    List<Input> inputs = Kinds.list(paths, Kinds::isScriptOrAsset, "meshes, skeletons or scripts");
    List<Path> others = resources.files();
    inputs.forEach(input -> others.add(input.path()));
    var scripts = new ScriptFiles(others, encoding.orUtf8());
    int failed =
        new Batch(console, debug)
            .print(
                inputs,
                Input::name,
                (input, diagnostics) -> {
                  Optional<Info> info =
                      Kinds.isScript(input)
                          ? Optional.of(script(input.path(), scripts, diagnostics))
                          : read(input, console, diagnostics).map(this::describe);
                  return info.map(found -> show(input, found, input.equals(inputs.get(0))))
                      .orElse("");
                });
    return failed == 0 ? OK : BAD_INPUT;
  }

  private String show(Input input, Info info, boolean first) {
    if (!json) {
      return (first ? "" : "\n") + Names.printable(input.name()) + ": " + info.text();
    }
    var object = new JsonObject().put("file", input.name());
    info.addTo(object);
    return object.line();
  }

  private static Info script(Path path, ScriptFiles scripts, Diagnostics diagnostics)
      throws IOException {
    ImportFinder importer = scripts.importer(path);
    var text = new ScriptText(path.toString(), scripts.read(path).text());
    return new ScriptInfo(
        MaterialScript.resolve(
            text,
            name -> importer.find(name).map(found -> new ScriptText(found.file(), found.text())),
            diagnostics));
  }

  private Optional<Asset> read(Input input, Console console, Diagnostics diagnostics)
      throws IOException {
    try (Source source =
        input.name().equals("-")
            ? Source.of("-", console.in().readAllBytes())
            : Source.open(input.path())) {
      return Asset.read(source, encoding.xml(), diagnostics);
    }
  }

  private Info describe(Asset asset) {
    boolean xml = asset.kind().isXml();
    if (asset.kind().isMesh()) {
      Mesh mesh = asset.mesh().orElseThrow();
      return new MeshInfo(
          mesh,
          new Storage(
              xml, mesh.storage().version(), mesh.storage().byteOrder(), encoding.orUtf8()));
    }
    Skeleton skeleton = asset.skeleton().orElseThrow();
    return new SkeletonInfo(
        skeleton,
        new Storage(
            xml, skeleton.storage().version(), skeleton.storage().byteOrder(), encoding.orUtf8()));
  }
}
