package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.check.Checker;
import ogx.check.lint.FileLint;
import ogx.check.lint.Findings;
import ogx.cli.report.CheckReport;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.Codes;
import ogx.io.Plural;
import ogx.io.Spelling;
import ogx.material.Target;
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
        "Check meshes, skeletons, scripts of every kind, dotScene files and images, and their references to each other. All that is named counts as one resource group, with the files beside it, unless a resources.cfg names the groups. It exits with 1 on an error.",
    footer = {
      "  ogx check media",
      "  ogx check ship.mesh --resources materials --target ogre14",
      "  ogx check media --strict --ignore degenerate-triangle --github"
    })
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files, folders, zips or resources.cfg to check.")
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
    Resources files = Resources.open(paths, resources.folders(), new Diagnostics());
    List<Resource> inputs =
        Kinds.pick(files, paths, Checker::reads, "meshes, skeletons, scripts or scenes");
    List<Diagnostic> findings = Findings.folded(check(files, inputs, console));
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
          .print(
              Plural.count(checkedCount(inputs), "file", "files") + " checked: " + verdict + "\n");
    }
    return errors > 0 || (strict && warnings > 0) ? BAD_INPUT : OK;
  }

  private List<Diagnostic> check(Resources files, List<Resource> inputs, Console console) {
    Checker plain = Checker.of(files, encoding.xml());
    Checker checker = target == null ? plain : plain.withTarget(target);
    boolean readsSome = !inputs.stream().allMatch(CheckCommand::isOnlyLookedFor);
    var found = new ArrayList<>(files.unread());
    new Batch(console, debug)
        .run(
            inputs,
            Resource::toString,
            (input, diagnostics) -> {
              if (!isOnlyLookedFor(input)) {
                return checker.check(input);
              }
              diagnostics.report(
                  readsSome ? Severity.NOTE : Severity.ERROR,
                  CheckCode.NOT_CHECKED,
                  Place.of(input.toString()),
                  "ogx does not read this kind of file, and only looks for it",
                  "check the script that names it, or its folder");
              return List.<Diagnostic>of();
            },
            outcome -> {
              outcome.value().ifPresent(found::addAll);
              found.addAll(outcome.diagnostics().all());
            });
    found.removeIf(finding -> ignored.contains(finding.code()));
    return Findings.distinct(found);
  }

  /** A shell's {@code *} names shaders and fonts too, which is no error among other files. */
  private static boolean isOnlyLookedFor(Resource input) {
    return input.name().matches("(?is).*\\.(glsl|glsles|hlsl|cg|metal|vert|frag|ttf|otf)")
        && Files.exists(input.path());
  }

  /** Images count only where there is nothing else, since they are checked for their users. */
  private static long checkedCount(List<Resource> inputs) {
    List<Resource> read = inputs.stream().filter(input -> !isOnlyLookedFor(input)).toList();
    long others = read.stream().filter(input -> !FileLint.isImage(input.name())).count();
    return others > 0 ? others : read.size();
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
