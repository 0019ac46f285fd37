package ogx.cli;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.Overwrites;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.output.Interchange;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;

/**
 * What {@code convert} does: it chooses each file's output, and sees that none replaces an input or
 * another output.
 *
 * @param force whether an output may replace another asset
 * @param to the form that the user asked for, if any
 */
record FileConversion(
    Project project,
    Interchange interchange,
    StorageOptions storage,
    @Nullable Form to,
    boolean force) {
  private static final Path STANDARD_STREAM = Path.of("-");

  /** What a file is converted to. */
  enum Form {
    XML,
    BINARY,
    GLB,
    OBJ,
    JSON;

    String ending() {
      return "." + name().toLowerCase(Locale.ROOT);
    }

    static Optional<Form> byName(Path file) {
      String name = file.toString().toLowerCase(Locale.ROOT);
      for (Form form : List.of(XML, GLB, OBJ)) {
        if (name.endsWith(form.ending())) {
          return Optional.of(form);
        }
      }
      return AssetKind.byName(name).map(kind -> BINARY);
    }
  }

  /** Returns whether a binary and its XML would both be converted, to the same output. */
  boolean takesBothForms() {
    return rewritesBinaries() || to == Form.GLB || to == Form.OBJ;
  }

  /**
   * Returns whether a folder's binaries are to be written again, in another version or byte order.
   */
  private boolean rewritesBinaries() {
    return to == Form.BINARY && storage.isGiven();
  }

  /** With {@code --to}, a folder's files that have that form already are left alone. */
  boolean takesFromFolder(AssetKind kind) {
    return to == null
        || rewritesBinaries()
        || (to == Form.XML ? !kind.isXml() : to == Form.BINARY ? kind.isXml() : kind.isMesh());
  }

  int runOne(Path input, @Nullable Path output, Console console, boolean debug) {
    var diagnostics = new Diagnostics();
    boolean piped = input.equals(STANDARD_STREAM);
    String name = piped ? "<stdin>" : input.toString();
    new Failures(console, debug)
        .guard(
            name,
            diagnostics,
            () -> {
              XmlOptions xml = project.options();
              var changes = new ChangeSet().watch(input);
              Optional<Asset> asset =
                  piped
                      ? Asset.read(Source.of(name, console.in().readAllBytes()), xml, diagnostics)
                      : Asset.read(input, xml, diagnostics);
              if (asset.isPresent()) {
                Path target =
                    output != null
                        ? output
                        : piped ? STANDARD_STREAM : outputOf(input, asset.get().kind());
                changes.addAll(plan(asset.get(), Resource.of(input), target, console, diagnostics));
              }
              return !diagnostics.hasErrors() && changes.commit(diagnostics);
            });
    console.report(diagnostics);
    return diagnostics.hasErrors() ? Subcommand.BAD_INPUT : Subcommand.OK;
  }

  int runAll(List<Resource> inputs, Path outDir, Console console, boolean debug)
      throws IOException {
    // Names decide ahead of the work, so that the outcome does not depend on which thread is first.
    var claims = new ConcurrentHashMap<Path, Resource>();
    inputs.forEach(input -> claims.put(identity(input.path()), input));
    for (Resource input : inputs) {
      AssetKind.byName(input.name())
          .ifPresent(
              kind ->
                  claims.putIfAbsent(
                      identity(outDir.resolve(outputOf(input.relative(), kind))), input));
    }
    int failed =
        new Batch(console, debug)
            .write(
                inputs,
                Resource::toString,
                (input, diagnostics) -> {
                  var changes = new ChangeSet().watch(input.path());
                  Optional<Asset> asset = Asset.read(input, project.options(), diagnostics);
                  if (asset.isPresent()) {
                    Path target = outDir.resolve(outputOf(input.relative(), asset.get().kind()));
                    Resource owner = claims.computeIfAbsent(identity(target), unused -> input);
                    if (!owner.path().equals(input.path())) {
                      throw new Refusal(
                          FileCode.OUTPUT_CLASH,
                          Place.of(input.toString()),
                          identity(owner.path()).equals(identity(target))
                              ? "its output would replace the input " + owner
                              : "its output " + target + " is also that of " + owner,
                          "choose one direction with --to, or convert them to different folders");
                    }
                    changes.addAll(plan(asset.get(), input, target, console, diagnostics));
                  }
                  return new Batch.Planned(changes, "");
                });
    return sumUp(inputs.size(), failed, console);
  }

  /** Says how many files were converted, and returns the exit code. */
  static int sumUp(int inputs, int failed, Console console) {
    console
        .out()
        .print(
            "converted "
                + (inputs - failed)
                + " of "
                + Plural.count(inputs, "file", "files")
                + (failed > 0 ? "; " + failed + " failed\n" : "\n"));
    return failed > 0 ? Subcommand.BAD_INPUT : Subcommand.OK;
  }

  private Form formFor(AssetKind kind) {
    return to != null ? to : kind.isXml() ? Form.BINARY : Form.XML;
  }

  /** Returns the path with the ending of the output in place of its own. */
  private Path outputOf(Path input, AssetKind kind) {
    String name = input.getFileName().toString();
    String binary =
        AssetKind.hasXmlEnding(name) ? name.substring(0, name.length() - ".xml".length()) : name;
    String ending = AssetKind.of(kind.isMesh(), false).ending();
    if (!binary.toLowerCase(Locale.ROOT).endsWith(ending)) {
      binary += ending;
    }
    Form form = formFor(kind);
    return input.resolveSibling(
        switch (form) {
          case BINARY -> binary;
          case XML -> binary + ".xml";
          case GLB, OBJ, JSON ->
              binary.substring(0, binary.length() - ending.length()) + form.ending();
        });
  }

  /** Returns the files to write. What goes to standard output is written at once. */
  private ChangeSet plan(
      Asset read, Resource input, Path target, Console console, Diagnostics diagnostics)
      throws IOException {
    Asset asset = storage.apply(read, diagnostics);
    Form form = Form.byName(target).orElse(formFor(asset.kind()));
    Place place = asset.places().file();
    if (AssetKind.byName(target.toString())
            .filter(kind -> kind.isMesh() != asset.kind().isMesh())
            .isPresent()
        || (!asset.kind().isMesh() && (form == Form.GLB || form == Form.OBJ))) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          place,
          "a " + (asset.kind().isMesh() ? "mesh" : "skeleton") + " cannot be written as " + target,
          "to convert several files, use --out-dir");
    } else if (form == Form.GLB || form == Form.OBJ) {
      return planForeign(asset, form, input, interchange, target, console, diagnostics);
    } else if (target.equals(STANDARD_STREAM)) {
      asset.write(console.out(), form == Form.XML, project.options(), diagnostics);
      return new ChangeSet();
    } else if (asset.kind().isXml() == (form == Form.XML)
        && to == null
        && !force
        && !storage.isGiven()
        && !project.options().plain()
        && Files.isRegularFile(target)) {
      // A shell pattern that matches two files must not overwrite the second.
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          place,
          target + " exists, and has the same form as its input",
          "to convert both, use --out-dir; to replace it, add --force");
    } else if (asset.kind().isXml() != (form == Form.XML)
        && identity(target).equals(identity(input.path()))) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH, place, "its output would replace it", "name another file as OUT");
    }
    XmlOptions xml = project.options();
    ChangeSet changes = asset.plan(target, form == Form.XML, xml, diagnostics);
    if (!force) {
      changes.guard(target, () -> Overwrites.refuseAnother(input.path(), read, target, asset, xml));
    }
    if (form == Form.XML && !read.isXml()) {
      Overwrites.keepEditedXml(target, input.path(), xml, changes);
    } else if (!identity(target).equals(identity(input.path()))) {
      Overwrites.keepEditedXml(target, xml, changes);
    }
    return changes;
  }

  private static ChangeSet planForeign(
      Asset asset,
      Form form,
      Resource input,
      Interchange writer,
      Path target,
      Console console,
      Diagnostics diagnostics)
      throws IOException {
    Mesh mesh = asset.mesh().orElseThrow();
    if (Form.byName(target).isPresent()) {
      return writer.plan(mesh, input, target, diagnostics);
    } else if (form == Form.GLB && target.equals(STANDARD_STREAM)) {
      writer.glb(mesh, input, diagnostics).ifPresent(console.out()::writeBytes);
    } else {
      throw new Refusal(
          FileCode.CANNOT_WRITE,
          Place.of(target.toString()),
          "OUT must be a file that ends in " + form.ending());
    }
    return new ChangeSet();
  }
}
