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
import ogx.resource.ChangeSet;
import ogx.review.Entry;
import ogx.review.Tree;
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
    var tree = new Tree(() -> Tree.beside(file), resources.folders(), encoding.xml());
    Entry entry = Entry.of(file.toString(), file);
    var diagnostics = new Diagnostics();
    Optional<Asset> asset = tree.asset(entry, diagnostics);
    console.report(diagnostics);
    if (asset.isEmpty()) {
      return BAD_INPUT;
    }
    Path target = html != null ? html : Path.of(file + ".html");
    write(Page.of(tree, entry, asset.get()), target, List.of(file), force.given, console);
    console.out().print("wrote " + Names.printable(target.toString()) + "\n");
    return OK;
  }

  static void write(Page page, Path target, List<Path> inputs, boolean force, Console console)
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
    new ChangeSet().write(target, page.html(diagnostics)).commit(diagnostics);
    console.report(diagnostics);
  }
}
