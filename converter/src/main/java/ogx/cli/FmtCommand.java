package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.AssetKind;
import ogx.files.asset.FileLayout;
import ogx.io.LayoutStyle;
import ogx.io.Names;
import ogx.material.script.ScriptFiles;
import ogx.project.style.EditorConfigs;
import ogx.resource.ChangeSet;
import ogx.resource.ChangeSet.Content;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx fmt}. */
@Command(
    description =
        "Lay out scripts and mesh and skeleton XML in place, and list the files that change. Comments, numbers, charsets and line ends stay as they are. A file with errors is left alone.",
    footer = {"  ogx fmt media", "  ogx fmt --check media      fails if a file is not laid out"})
final class FmtCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "The files or folders to lay out; - goes from standard input to standard output.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--check",
      description = "Change nothing, and exit with 1 if a file would change.")
  boolean check;

  @Option(
      names = "--editorconfig",
      negatable = true,
      description = "Take indentation and line ends from the .editorconfig files above each file.")
  @Nullable Boolean editorConfig;

  @Option(
      names = "--all-kinds",
      negatable = true,
      description =
          "In a folder, also lay out particle, overlay, compositor, font and .os scripts and dotScene files.")
  @Nullable Boolean allKinds;

  @Mixin EncodingOption encoding = new EncodingOption();

  private final EditorConfigs editorConfigs = new EditorConfigs();

  @Override
  int run(Console console) throws IOException {
    if (paths.equals(List.of(Path.of("-")))) {
      return filter(console);
    }
    Resources files = new ResourcesOption().open(paths, console);
    List<Resource> inputs = Kinds.pick(files, paths, this::isWanted, "scripts or XML assets");
    var changes = new AtomicBoolean();
    int failed =
        new Batch(console, debug)
            .write(
                inputs,
                Resource::toString,
                (input, diagnostics) -> {
                  Batch.Planned planned = plan(input, diagnostics);
                  changes.compareAndSet(false, !planned.text().isEmpty());
                  return planned;
                });
    return failed > 0 || (check && changes.get()) ? BAD_INPUT : OK;
  }

  private boolean isWanted(String name) {
    return ScriptFiles.isScript(name)
        || AssetKind.byName(name).filter(AssetKind::isXml).isPresent()
        || (Objects.requireNonNullElse(allKinds, configuration.formatsAllKinds())
            && (ScriptFiles.isAnyScript(name) || SceneDocument.isScene(name)));
  }

  private Batch.Planned plan(Resource input, Diagnostics diagnostics) throws IOException {
    return layoutOf(input.path())
        .plan(input, diagnostics)
        .map(
            changes ->
                new Batch.Planned(
                    check ? new ChangeSet() : changes, Names.printable(input.toString()) + "\n"))
        .orElseGet(Batch.Planned::nothing);
  }

  private FileLayout layoutOf(Path file) throws IOException {
    LayoutStyle style =
        Objects.requireNonNullElse(editorConfig, configuration.followsEditorConfig())
            ? editorConfigs.styleOf(file)
            : LayoutStyle.DEFAULT;
    return new FileLayout(style, encoding.xml(), encoding.orUtf8());
  }

  private int filter(Console console) throws IOException {
    byte[] bytes = console.in().readAllBytes();
    Resource old = Resource.of(Path.of("-"), Path.of("-"), () -> bytes);
    var diagnostics = new Diagnostics();
    boolean script = !Names.decode(bytes).replace("\uFEFF", "").stripLeading().startsWith("<");
    FileLayout layout = layoutOf(Path.of(script ? "input.material" : "input.mesh.xml"));
    Content tidy = layout.format(old, script, diagnostics).orElse(out -> out.write(bytes));
    console.report(diagnostics);
    if (!check) {
      tidy.writeTo(console.out());
    }
    return diagnostics.hasErrors() || (check && !FileLayout.isSame(old, tidy)) ? BAD_INPUT : OK;
  }
}
