package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.Overwrites;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.review.page.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write one web page that shows a mesh or skeleton in 3D, and works offline.",
    footer = {
      "  ogx view ship.mesh                     writes ship.mesh.html",
      "  ogx view ship.mesh --resources media --html ship.html"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ViewCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "The mesh or skeleton, binary or XML.")
  Path file;

  @Option(
      names = "--html",
      paramLabel = "OUT",
      description = "Where to write the page. Default: FILE.html.")
  @Nullable Path html;

  @Mixin ForceOption force = new ForceOption();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    Kinds.requireFile(file);
    Project project = Project.of(resources.open(List.of(file), console), encoding.xml());
    var diagnostics = new Diagnostics();
    Optional<Asset> asset = Asset.read(file, encoding.xml(), diagnostics);
    console.report(diagnostics);
    if (asset.isEmpty()) {
      return BAD_INPUT;
    }
    Path target = html != null ? html : Path.of(file + ".html");
    if (!write(
        found -> Page.of(project, Resource.of(file), asset.get(), found),
        target,
        List.of(file),
        force.given,
        console)) {
      return BAD_INPUT;
    }
    console.out().print("wrote " + Names.printable(target.toString()) + "\n");
    return OK;
  }

  /** Makes a page, and reports what it lacks. */
  interface PageMaker {
    byte[] make(Diagnostics diagnostics) throws IOException;
  }

  /** Returns whether the page was written. */
  static boolean write(
      PageMaker page, Path target, List<Path> inputs, boolean force, Console console)
      throws IOException {
    for (Path input : inputs) {
      if (Files.exists(target) && Files.isSameFile(target, input)) {
        throw new Refusal(
            FileCode.OUTPUT_CLASH, Place.of(target.toString()), "the page would replace an input");
      }
    }
    if (!force) {
      Overwrites.refuseAsset(target, "the page");
    }
    var diagnostics = new Diagnostics();
    boolean written = new ChangeSet().write(target, page.make(diagnostics)).commit(diagnostics);
    console.report(diagnostics);
    return written;
  }
}
