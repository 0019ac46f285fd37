package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.cli.report.CheckReport;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.Codes;
import ogx.io.Plural;
import ogx.io.Spelling;
import ogx.material.Target;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ogx check}. */
@Command(
    description =
        "Check meshes, skeletons and scripts, and their references to each other and to textures. All that is named counts as one resource group, with the files beside it. It exits with 1 on an error.",
    footer = {
      "  ogx check media",
      "  ogx check ship.mesh --resources materials --target ogre14",
      "  ogx check media --strict --ignore degenerate-triangle --github"
    })
final class CheckCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "The files or folders to check.")
  List<Path> paths = new ArrayList<>();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Option(
      names = "--target",
      paramLabel = "ENGINE",
      description =
          "Also report what this engine cannot load: default (Ogre 1.12 to 14), ogre14, ogre1.8, ogre1.7, ogre-next or jme.")
  @Nullable Target target;

  @Option(names = "--strict", description = "Exit with 1 on warnings too.")
  boolean strict;

  @Option(
      names = "--ignore",
      paramLabel = "CODE",
      split = ",",
      description = "Leave out the findings with this code. Repeatable.")
  List<String> ignored = new ArrayList<>();

  @Option(names = "--json", description = "Print a line of JSON for each finding.")
  boolean json;

  @Option(names = "--sarif", description = "Print a SARIF 2.1.0 log.")
  boolean sarif;

  @Option(names = "--github", description = "Print annotations for GitHub Actions.")
  boolean github;

  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  int run(Console console) throws IOException {
    requireSoundOptions();
    Resources files = resources.open(paths, console);
    List<Resource> inputs =
        Kinds.pick(files, paths, Kinds::isScriptOrAsset, "meshes, skeletons or scripts").stream()
            .filter(input -> !isOnlyReferredTo(input))
            .toList();
    var run = new CheckRun(Project.of(files, encoding.xml()), Optional.ofNullable(target));
    List<Diagnostic> findings =
        run.check(inputs, new Batch(console, debug)).stream()
            .filter(finding -> !ignored.contains(finding.code()))
            .toList();
    long errors = count(findings, Severity.ERROR);
    long warnings = count(findings, Severity.WARNING);
    if (json || sarif || github) {
      console
          .out()
          .print(
              json
                  ? CheckReport.jsonLines(findings)
                  : sarif
                      ? CheckReport.sarif(findings, Main.version())
                      : CheckReport.github(findings));
    } else {
      console.err().print(CheckReport.text(findings));
      String verdict =
          errors + warnings == 0
              ? "no problems"
              : Plural.count(errors, "error", "errors")
                  + ", "
                  + Plural.count(warnings, "warning", "warnings");
      console
          .out()
          .print(Plural.count(inputs.size(), "file", "files") + " checked: " + verdict + "\n");
    }
    return errors > 0 || (strict && warnings > 0) ? BAD_INPUT : OK;
  }

  /** A shell's {@code *} names textures and shaders too, which need only be there. */
  private static boolean isOnlyReferredTo(Resource input) {
    return Files.exists(input.path())
        && input
            .name()
            .matches(
                "(?is).*\\.(png|jpe?g|dds|tga|bmp|gif|tiff?|hdr|exr|ktx|pkm|pvr|astc|zip|glsl|hlsl|cg|vert|frag|particle|compositor|overlay|scene)");
  }

  private void requireSoundOptions() {
    if (json ? sarif || github : sarif && github) {
      throw usageError("choose one of --json, --sarif and --github");
    }
    for (String code : ignored) {
      List<String> known = Codes.all().stream().map(Code::id).toList();
      if (!known.contains(code)) {
        throw usageError(
            ("--ignore: there is no code `" + code + "`; " + Spelling.hint(code, known))
                .replaceFirst("; $", ""));
      }
    }
  }

  private static long count(List<Diagnostic> findings, Severity severity) {
    return findings.stream()
        .filter(finding -> finding.severity() == severity)
        .mapToLong(Diagnostic::count)
        .sum();
  }
}
