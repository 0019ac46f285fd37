package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ogx.check.Baseline;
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
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.io.Spelling;
import ogx.material.Target;
import ogx.resource.ChangeSet;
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
      "  ogx check media --write-baseline ogx-baseline.txt",
      "  ogx check ship.mesh --resources materials --target ogre14",
      "  ogx check media --strict --ignore degenerate-triangle --github"
    })
final class CheckCommand extends Subcommand {
  private static final Pattern LOOKED_FOR =
      Pattern.compile("(?is).*\\.(glsl|glsles|hlsl|cg|metal|vert|frag|ttf|otf)");

  @Parameters(
      arity = "0..*",
      paramLabel = "PATH",
      description =
          "The files, folders, zips or resources.cfg to check; by default, the resources of ogx.toml.")
  List<Path> paths = new ArrayList<>();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Option(
      names = "--target",
      paramLabel = "ENGINE",
      description =
          "Also report what this engine cannot load: default (Ogre 1.12 to 14), ogre14, ogre1.8, ogre1.7, ogre-next or jme.")
  @Nullable Target target;

  @Option(names = "--strict", negatable = true, description = "Exit with 1 on warnings too.")
  @Nullable Boolean strict;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "Report only the findings that this baseline lacks, and which of its entries are fixed.")
  @Nullable Path baseline;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description = "Record today's findings as accepted, in place of reporting them.")
  @Nullable Path newBaseline;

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
    if (paths.isEmpty()) {
      paths.addAll(configuration.resources());
    }
    requireSoundOptions();
    var listing = new Diagnostics();
    Resources files = Resources.open(paths, resources.folders(), listing);
    if (files.named().isEmpty()) {
      // It says why there is nothing to check.
      console.report(listing);
    }
    List<Resource> inputs =
        Kinds.pick(files, paths, Checker::reads, "meshes, skeletons, scripts or scenes");
    List<Diagnostic> all = check(files, inputs, listing, console);
    if (newBaseline != null) {
      return writeBaseline(newBaseline, withoutIgnored(all), console);
    }
    Optional<Path> accepted = Optional.ofNullable(baseline).or(configuration::baseline);
    List<Diagnostic> findings =
        Findings.folded(
            withoutIgnored(
                accepted.isEmpty() ? all : against(accepted.get(), all, files, console)));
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
              ? (accepted.isEmpty() ? "no problems" : "no new problems")
              : Plural.count(errors, "error", "errors")
                  + ", "
                  + Plural.count(warnings, "warning", "warnings");
      console
          .out()
          .print(
              Plural.count(checkedCount(inputs), "file", "files") + " checked: " + verdict + "\n");
    }
    return errors > 0
            || (Objects.requireNonNullElse(strict, configuration.isStrict()) && warnings > 0)
        ? BAD_INPUT
        : OK;
  }

  private List<Diagnostic> check(
      Resources files, List<Resource> inputs, Diagnostics listing, Console console) {
    Checker plain = configuration.applyTo(Checker.of(files, encoding.xml()));
    Checker checker = target == null ? plain : plain.withTarget(target);
    boolean readsSome = !inputs.stream().allMatch(CheckCommand::isOnlyLookedFor);
    var found = new ArrayList<>(listing.all());
    found.addAll(files.unread());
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
    return Findings.distinct(found);
  }

  private List<Diagnostic> withoutIgnored(List<Diagnostic> findings) {
    return findings.stream().filter(finding -> !ignored.contains(finding.code())).toList();
  }

  /** Returns the findings that a baseline lacks, and then a note for each entry that is fixed. */
  private static List<Diagnostic> against(
      Path file, List<Diagnostic> all, Resources files, Console console) throws IOException {
    var diagnostics = new Diagnostics();
    Optional<Baseline> read = Baseline.read(file, diagnostics);
    console.report(diagnostics);
    Baseline known = read.orElseThrow(Refusal::alreadyReported);
    Set<Path> checked =
        files.named().stream()
            .map(named -> Nearness.absolute(named.path()))
            .collect(Collectors.toSet());
    var findings = new ArrayList<>(known.newAmong(all));
    findings.addAll(known.fixedAmong(all, checked::contains));
    return findings;
  }

  private static int writeBaseline(Path file, List<Diagnostic> findings, Console console)
      throws IOException {
    if (!Baseline.mayReplace(file)) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          Place.of(file.toString()),
          "this file is no baseline, so it is not replaced",
          "name a new file, such as ogx-baseline.txt");
    }
    Baseline accepted = Baseline.of(file, findings);
    var diagnostics = new Diagnostics();
    boolean written =
        new ChangeSet()
            .writeText(file, out -> out.write(Names.encode(accepted.toString())))
            .commit(diagnostics);
    console.report(diagnostics);
    if (written) {
      console
          .out()
          .print(
              Plural.count(accepted.size(), "finding", "findings")
                  + " recorded in "
                  + Names.printable(file.toString())
                  + "\n");
    }
    return written ? OK : BAD_INPUT;
  }

  /** A shell's {@code *} names shaders and fonts too, which is no error among other files. */
  private static boolean isOnlyLookedFor(Resource input) {
    return LOOKED_FOR.matcher(input.name()).matches() && Files.exists(input.path());
  }

  /** Images count only where there is nothing else, since they are checked for their users. */
  private static long checkedCount(List<Resource> inputs) {
    List<Resource> read = inputs.stream().filter(input -> !isOnlyLookedFor(input)).toList();
    long others = read.stream().filter(input -> !FileLint.isImage(input.name())).count();
    return others > 0 ? others : read.size();
  }

  private void requireSoundOptions() {
    if (paths.isEmpty()) {
      throw usageError("name a PATH to check, or list `resources` in ogx.toml");
    }
    if (baseline != null && newBaseline != null) {
      throw usageError("choose one of --baseline and --write-baseline");
    }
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
