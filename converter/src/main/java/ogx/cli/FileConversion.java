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
import ogx.io.AtomicFiles;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.output.Interchange;
import ogx.output.base.Companions;
import ogx.project.Project;
import ogx.resource.Resource;
import org.jspecify.annotations.Nullable;

/**
 * What {@code convert} does: it chooses each file's output, and sees that none replaces an input or
 * another output.
 *
 * @param to the form that the user asked for, if any
 */
record FileConversion(Project project, StorageOptions storage, @Nullable Form to) {
  private static final Path STANDARD_STREAM = Path.of("-");

  /** What a file is converted to. */
  enum Form {
    XML,
    BINARY,
    GLB,
    OBJ;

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

  /** With {@code --to}, a folder's files that have that form already are left alone. */
  boolean takesFromFolder(AssetKind kind) {
    return to == null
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
              try (Source source =
                  piped ? Source.of(name, console.in().readAllBytes()) : Source.open(input)) {
                Optional<Asset> asset = Asset.read(source, project.options(), diagnostics);
                if (asset.isPresent()) {
                  Path target =
                      output != null
                          ? output
                          : piped ? STANDARD_STREAM : outputOf(input, asset.get().kind());
                  write(asset.get(), Resource.of(input), target, console, diagnostics);
                }
                return asset;
              }
            });
    console.report(diagnostics);
    return diagnostics.hasErrors() ? Subcommand.BAD_INPUT : Subcommand.OK;
  }

  int runAll(List<Resource> inputs, Path outDir, Console console, boolean debug) {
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
            .print(
                inputs,
                Resource::toString,
                (input, diagnostics) -> {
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
                    write(asset.get(), input, target, console, diagnostics);
                  }
                  return "";
                });
    console
        .out()
        .print(
            "converted "
                + (inputs.size() - failed)
                + " of "
                + Plural.count(inputs.size(), "file", "files")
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
          case GLB, OBJ -> binary.substring(0, binary.length() - ending.length()) + form.ending();
        });
  }

  private void write(
      Asset read, Resource input, Path target, Console console, Diagnostics diagnostics)
      throws IOException {
    Asset asset = storage.apply(read);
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
      writeForeign(
          asset, form, new Companions(input, project, diagnostics), target, console, diagnostics);
    } else if (target.equals(STANDARD_STREAM)) {
      asset.write(console.out(), form == Form.XML, project.options(), diagnostics);
    } else if (asset.kind().isXml() == (form == Form.XML)
        && to == null
        && !storage.isGiven()
        && !project.options().plain()
        && Files.isRegularFile(target)) {
      // A shell pattern that matches two files must not overwrite the second.
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          place,
          target + " exists, and has the same form as its input",
          "to convert both, use --out-dir; to replace it, add --to "
              + form.name().toLowerCase(Locale.ROOT));
    } else if (asset.kind().isXml() != (form == Form.XML)
        && identity(target).equals(identity(input.path()))) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH, place, "its output would replace it", "name another file as OUT");
    } else {
      AtomicFiles.write(
          target, out -> asset.write(out, form == Form.XML, project.options(), diagnostics));
    }
  }

  private static void writeForeign(
      Asset asset,
      Form form,
      Companions companions,
      Path target,
      Console console,
      Diagnostics diagnostics)
      throws IOException {
    Mesh mesh = asset.mesh().orElseThrow();
    if (Form.byName(target).isPresent()) {
      Interchange.write(mesh, companions, target, diagnostics);
    } else if (form == Form.GLB && target.equals(STANDARD_STREAM)) {
      Interchange.glb(mesh, companions, diagnostics).ifPresent(console.out()::writeBytes);
    } else {
      throw new Refusal(
          FileCode.CANNOT_WRITE,
          Place.of(target.toString()),
          "OUT must be a file that ends in " + form.ending());
    }
  }
}
