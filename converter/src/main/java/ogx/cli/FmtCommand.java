package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.LayoutStyle;
import ogx.io.Names;
import ogx.io.Source;
import ogx.io.SourceText;
import ogx.material.script.Limits;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptLayout;
import ogx.material.script.SyntaxTree;
import ogx.project.style.EditorConfigs;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;
import ogx.xml.markup.XmlLayout;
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
  /** As {@code ogx export} writes a scene. */
  private static final String SCENE_INDENT = "    ";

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
    boolean script = ScriptFiles.isAnyScript(input.name());
    byte[] old;
    try (InputStream in = input.open()) {
      old = script ? Names.encode(Limits.read(input.toString(), in, UTF_8)) : in.readAllBytes();
    }
    byte[] tidy = format(input.toString(), old, script, styleOf(input.path()), diagnostics);
    if (Arrays.equals(old, tidy)) {
      return Batch.Planned.nothing();
    }
    var changes = new ChangeSet();
    if (!check && input.file().isEmpty()) {
      changes.holdBack(Place.of(input.toString()), "it lies in a zip", "unpack the zip first");
    } else if (!check) {
      changes.watch(input.path(), old).write(input.path(), tidy);
    }
    return new Batch.Planned(changes, Names.printable(input.toString()) + "\n");
  }

  private LayoutStyle styleOf(Path file) throws IOException {
    return Objects.requireNonNullElse(editorConfig, configuration.followsEditorConfig())
        ? editorConfigs.styleOf(file)
        : LayoutStyle.DEFAULT;
  }

  private int filter(Console console) throws IOException {
    byte[] old = console.in().readAllBytes();
    var diagnostics = new Diagnostics();
    boolean script = !Names.decode(old).replace("\uFEFF", "").stripLeading().startsWith("<");
    LayoutStyle style = styleOf(Path.of(script ? "input.material" : "input.mesh.xml"));
    byte[] tidy = format("-", old, script, style, diagnostics);
    console.report(diagnostics);
    if (!check) {
      console.out().writeBytes(tidy);
    }
    return diagnostics.hasErrors() || (check && !Arrays.equals(old, tidy)) ? BAD_INPUT : OK;
  }

  /** Returns the same bytes after an error. Warnings are the business of {@code check}. */
  private byte[] format(
      String name, byte[] bytes, boolean script, LayoutStyle style, Diagnostics diagnostics)
      throws IOException {
    var found = new Diagnostics();
    byte[] tidy = bytes;
    if (script) {
      SyntaxTree tree = SyntaxTree.parse(new SourceText(name, Names.decode(bytes)), found);
      tidy = found.hasErrors() ? bytes : Names.encode(ScriptLayout.format(tree, style));
    } else if (SceneDocument.isScene(name)) {
      if (SceneDocument.read(name, bytes, encoding.orUtf8(), found).isPresent()) {
        tidy = XmlLayout.format(bytes, style.orIndent(SCENE_INDENT));
      }
    } else {
      Optional<Asset> asset = Asset.read(Source.of(name, bytes), encoding.xml(), found);
      if (asset.isPresent() && asset.get().kind().isXml()) {
        tidy = XmlLayout.format(bytes, style);
      } else if (asset.isPresent()) {
        found.error(
            FileCode.UNKNOWN_FORMAT,
            Place.of(name),
            "a binary file has no layout",
            "`ogx convert` turns it into XML");
      }
    }
    found.all().stream()
        .filter(finding -> finding.severity() == Severity.ERROR)
        .forEach(diagnostics::add);
    return tidy;
  }
}
