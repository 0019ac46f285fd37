package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Overwrites;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.review.page.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write one web page that shows a mesh, a skeleton, a scene, a script or a whole folder in 3D, and works offline.",
    footer = {
      "  ogx view ship.mesh                     writes ship.mesh.html",
      "  ogx view ship.mesh --resources media --html ship.html",
      "  ogx view media                         writes media.html"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ViewCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description =
          "A mesh or skeleton (binary or XML), a .scene, a material script, or a folder, zip or resources.cfg.")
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
    Resources found = resources.open(List.of(file), console);
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    List<Resource> files =
        Kinds.pick(found, List.of(file), Page::shows, "meshes, skeletons, scripts or scenes");
    Path target = html != null ? html : besideInput();
    refuseClash(target, List.of(file), force.given);
    var diagnostics = new Diagnostics();
    Optional<byte[]> page =
        new Page(diagnostics)
            .ofFiles(
                Page.nameOf(file),
                Project.of(found, encoding.xml()),
                files,
                configuration.applyTo(Checker.of(found, encoding.xml())));
    console.report(diagnostics);
    if (page.isEmpty() || !write(page.get(), target, console)) {
      return BAD_INPUT;
    }
    console.out().print("wrote " + Names.printable(target.toString()) + "\n");
    return diagnostics.hasErrors() ? BAD_INPUT : OK;
  }

  /** The page of {@code .} or {@code ..} gets that folder's real name, and is written here. */
  private Path besideInput() {
    boolean unnamed =
        file.getFileName() == null || file.getFileName().toString().matches("\\.{0,2}");
    return Path.of((unnamed ? Page.nameOf(file) : file.toString()) + ".html");
  }

  /** Refuses to write a page over an input, or over an asset unless it is forced. */
  static void refuseClash(Path target, List<Path> inputs, boolean force) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(target) && Files.isSameFile(target, input)) {
        throw new Refusal(
            FileCode.OUTPUT_CLASH, Place.of(target.toString()), "the page would replace an input");
      }
    }
    if (!force) {
      Overwrites.refuseAsset(target, "the page");
    }
  }

  /** Returns whether the page was written. */
  static boolean write(byte[] page, Path target, Console console) throws IOException {
    var diagnostics = new Diagnostics();
    boolean written = new ChangeSet().write(target, page).commit(diagnostics);
    console.report(diagnostics);
    return written;
  }
}
