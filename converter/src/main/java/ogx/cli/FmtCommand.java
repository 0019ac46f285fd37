package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.io.Source;
import ogx.io.SourceText;
import ogx.material.script.Limits;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptLayout;
import ogx.material.script.SyntaxTree;
import ogx.resource.ChangeSet;
import ogx.xml.markup.XmlLayout;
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

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    if (paths.equals(List.of(Path.of("-")))) {
      return filter(console);
    }
    List<Input> inputs =
        Kinds.list(
            paths,
            name ->
                ScriptFiles.isScript(name)
                    || AssetKind.byName(name).filter(AssetKind::isXml).isPresent(),
            "scripts or XML assets");
    var changes = new AtomicBoolean();
    int failed =
        new Batch(console, debug)
            .write(
                inputs,
                Input::name,
                (input, diagnostics) -> {
                  byte[] old =
                      Kinds.isScript(input)
                          ? Names.encode(Limits.read(input.path(), UTF_8))
                          : Files.readAllBytes(input.path());
                  byte[] tidy = format(input.name(), old, Kinds.isScript(input), diagnostics);
                  if (Arrays.equals(old, tidy)) {
                    return Batch.Planned.nothing();
                  }
                  changes.set(true);
                  var plan = new ChangeSet();
                  if (!check) {
                    plan.watch(input.path(), old).write(input.path(), tidy);
                  }
                  return new Batch.Planned(plan, Names.printable(input.name()) + "\n");
                });
    return failed > 0 || (check && changes.get()) ? BAD_INPUT : OK;
  }

  private int filter(Console console) throws IOException {
    byte[] old = console.in().readAllBytes();
    var diagnostics = new Diagnostics();
    byte[] tidy =
        format(
            "-",
            old,
            !Names.decode(old).replace("\uFEFF", "").stripLeading().startsWith("<"),
            diagnostics);
    console.report(diagnostics);
    if (!check) {
      console.out().writeBytes(tidy);
    }
    return diagnostics.hasErrors() || (check && !Arrays.equals(old, tidy)) ? BAD_INPUT : OK;
  }

  /** Returns the same bytes after an error. Warnings are the business of {@code check}. */
  private byte[] format(String name, byte[] bytes, boolean script, Diagnostics diagnostics)
      throws IOException {
    var found = new Diagnostics();
    byte[] tidy = bytes;
    if (script) {
      SyntaxTree tree = SyntaxTree.parse(new SourceText(name, Names.decode(bytes)), found);
      tidy = found.hasErrors() ? bytes : Names.encode(ScriptLayout.format(tree));
    } else {
      Optional<Asset> asset = Asset.read(Source.of(name, bytes), encoding.xml(), found);
      if (asset.isPresent() && asset.get().kind().isXml()) {
        tidy = XmlLayout.format(bytes);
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
