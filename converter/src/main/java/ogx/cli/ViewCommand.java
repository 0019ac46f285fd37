package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.asset.Asset;
import ogx.code.FileCode;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.AtomicFiles;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.review.Entry;
import ogx.review.Tree;
import ogx.viewer.Page;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write one web page that shows a mesh or skeleton in 3D, and works offline.",
    footer = {"%nExample:", "  ogx view ship.mesh --resources media"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ViewCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "A mesh or skeleton, binary or XML.")
  Path file;

  @Option(
      names = {"-o", "--html"},
      paramLabel = "OUT",
      description = "The page. Default: FILE.html.")
  @Nullable Path html;

  @Option(
      names = "--resources",
      paramLabel = "DIR",
      description = "Also look here for skeletons, scripts and images. Repeatable.")
  List<Path> resources = new ArrayList<>();

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    var tree =
        new Tree(
            () -> Tree.beside(file), resources, XmlOptions.defaults().withEncoding(encoding.given));
    Entry entry = Entry.of(file.toString(), file);
    var diagnostics = new Diagnostics();
    Optional<Asset> asset = tree.asset(entry, diagnostics);
    console.report(diagnostics);
    if (asset.isEmpty()) {
      return BAD_INPUT;
    }
    Path target = html != null ? html : Path.of(file + ".html");
    write(Page.of(tree, entry, asset.get()), target, List.of(file), console);
    console.out().print(Names.printable(target.toString()) + "\n");
    return OK;
  }

  static void write(Page page, Path target, List<Path> inputs, Console console) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(target) && Files.isSameFile(target, input)) {
        throw new Refusal(
            FileCode.OUTPUT_CLASH, Place.of(target.toString()), "the page would replace an input");
      }
    }
    var diagnostics = new Diagnostics();
    AtomicFiles.write(target, page.html(diagnostics));
    console.report(diagnostics);
  }
}
