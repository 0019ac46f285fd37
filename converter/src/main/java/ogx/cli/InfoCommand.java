package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.cli.report.DatablockInfo;
import ogx.cli.report.Info;
import ogx.cli.report.MeshInfo;
import ogx.cli.report.SceneInfo;
import ogx.cli.report.ScriptInfo;
import ogx.cli.report.SkeletonInfo;
import ogx.cli.report.Storage;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.io.Source;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.output.json.Json;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.scene.dotscene.SceneDocument;
import ogx.skeleton.Skeleton;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx info}. */
@Command(
    description =
        "Show what meshes, skeletons, scripts, .material.json and dotScene files hold. A script's values are those that Ogre ends up with, after imports, inheritance and variables.",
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
    Project project = Project.of(resources.open(paths, console), encoding.xml());
    List<Resource> inputs =
        Kinds.pick(
            project.resources(), paths, InfoCommand::isWanted, "meshes, skeletons or scripts");
    int failed =
        new Batch(console, debug)
            .print(
                inputs,
                Resource::toString,
                (input, diagnostics) -> {
                  Optional<Info> info = describe(input, project, console, diagnostics);
                  return info.map(found -> show(input, found, input.equals(inputs.get(0))))
                      .orElse("");
                });
    return failed == 0 ? OK : BAD_INPUT;
  }

  private static boolean isWanted(String name) {
    return ScriptFiles.isScriptOrJson(name)
        || SceneDocument.isScene(name)
        || AssetKind.byName(name).isPresent();
  }

  private Optional<Info> describe(
      Resource input, Project project, Console console, Diagnostics diagnostics)
      throws IOException {
    if (ScriptFiles.isAnyScript(input.name())) {
      return Optional.of(new ScriptInfo(project.script(input, diagnostics)));
    } else if (ScriptFiles.isJson(input.name())) {
      return Optional.of(new DatablockInfo(HlmsFile.read(input, encoding.orUtf8())));
    } else if (SceneDocument.isScene(input.name())) {
      return SceneDocument.read(input, encoding.orUtf8(), diagnostics).map(SceneInfo::new);
    }
    return read(input, console, diagnostics).map(this::describe);
  }

  private String show(Resource input, Info info, boolean first) {
    if (!json) {
      return (first ? "" : "\n") + Names.printable(input.toString()) + ": " + info.text();
    }
    var object = Json.object().put("file", input.toString());
    info.addTo(object);
    return Json.print(object) + "\n";
  }

  private Optional<Asset> read(Resource input, Console console, Diagnostics diagnostics)
      throws IOException {
    return input.toString().equals("-")
        ? Asset.read(Source.of("-", console.in().readAllBytes()), encoding.xml(), diagnostics)
        : Asset.read(input, encoding.xml(), diagnostics);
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
