package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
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
import ogx.io.SourceText;
import ogx.material.script.Limits;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptLayout;
import ogx.material.script.SyntaxTree;
import ogx.project.style.EditorConfigs;
import ogx.resource.ChangeSet;
import ogx.resource.ChangeSet.Content;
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

  /** A shorter file is held in memory, and must still have the same bytes when it is replaced. */
  private static final int HELD_BYTES = 1 << 20;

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
    var changes = new ChangeSet().watch(input.path());
    boolean script = ScriptFiles.isAnyScript(input.name());
    Resource old = input;
    // Long XML is read again for each pass, but a pipe can be read only once.
    if (script || !Files.isRegularFile(input.path()) || input.size() < HELD_BYTES) {
      try (InputStream in = input.open()) {
        byte[] bytes =
            script ? Names.encode(Limits.read(input.toString(), in, UTF_8)) : in.readAllBytes();
        changes = new ChangeSet().watch(input.path(), bytes);
        old = Resource.of(input.path(), input.relative(), () -> bytes);
      }
    }
    Optional<Content> tidy = format(old, script, styleOf(input.path()), diagnostics);
    if (tidy.isEmpty() || isSame(old, tidy.get())) {
      return Batch.Planned.nothing();
    } else if (check) {
      changes = new ChangeSet();
    } else if (input.file().isEmpty()) {
      changes.holdBack(Place.of(input.toString()), "it lies in a zip", "unpack the zip first");
    } else {
      changes.write(input.path(), tidy.get());
    }
    return new Batch.Planned(changes, Names.printable(input.toString()) + "\n");
  }

  private LayoutStyle styleOf(Path file) throws IOException {
    return Objects.requireNonNullElse(editorConfig, configuration.followsEditorConfig())
        ? editorConfigs.styleOf(file)
        : LayoutStyle.DEFAULT;
  }

  private int filter(Console console) throws IOException {
    byte[] bytes = console.in().readAllBytes();
    Resource old = Resource.of(Path.of("-"), Path.of("-"), () -> bytes);
    var diagnostics = new Diagnostics();
    boolean script = !Names.decode(bytes).replace("\uFEFF", "").stripLeading().startsWith("<");
    LayoutStyle style = styleOf(Path.of(script ? "input.material" : "input.mesh.xml"));
    Content tidy = format(old, script, style, diagnostics).orElse(out -> out.write(bytes));
    console.report(diagnostics);
    if (!check) {
      tidy.writeTo(console.out());
    }
    return diagnostics.hasErrors() || (check && !isSame(old, tidy)) ? BAD_INPUT : OK;
  }

  /** Returns nothing after an error. Warnings are the business of {@code check}. */
  private Optional<Content> format(
      Resource input, boolean script, LayoutStyle style, Diagnostics diagnostics)
      throws IOException {
    String name = input.toString();
    var found = new Diagnostics();
    Content tidy = null;
    if (script) {
      var text = new SourceText(name, Names.decode(input.readAllBytes()));
      SyntaxTree tree = SyntaxTree.parse(text, found);
      if (!found.hasErrors()) {
        tidy = out -> out.write(Names.encode(ScriptLayout.format(tree, style)));
      }
    } else if (SceneDocument.isScene(name)) {
      if (SceneDocument.read(name, input.readAllBytes(), encoding.orUtf8(), found).isPresent()) {
        tidy = out -> XmlLayout.format(input::open, style.orIndent(SCENE_INDENT), out);
      }
    } else {
      Optional<Asset> asset = Asset.read(input, encoding.xml(), found);
      if (asset.isPresent() && asset.get().kind().isXml()) {
        tidy = out -> XmlLayout.format(input::open, style, out);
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
    return Optional.ofNullable(tidy);
  }

  private static boolean isSame(Resource old, Content tidy) throws IOException {
    try (InputStream in = old.open()) {
      tidy.writeTo(new Matching(in));
      return in.read() < 0;
    } catch (Matching.Mismatch e) {
      return false;
    }
  }

  /** Takes the bytes that a stream holds, and stops the writer at the first that differ. */
  private static final class Matching extends OutputStream {
    private static final class Mismatch extends IOException {
      private static final long serialVersionUID = 1;
    }

    private final InputStream expected;

    Matching(InputStream expected) {
      this.expected = expected;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      byte[] old = new byte[length];
      int count = expected.readNBytes(old, 0, length);
      if (!Arrays.equals(old, 0, count, bytes, offset, offset + length)) {
        throw new Mismatch();
      }
    }
  }
}
