package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.build.Build;
import ogx.build.BuildReport;
import ogx.build.ExportJob;
import ogx.build.Workers;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.Plural;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ogx build}. */
@Command(
    description =
        "Run the [[export]] tables of ogx.toml. Only the scenes whose files or settings have changed are exported; then stale output is removed, and the new output is checked.",
    footer = {"  ogx build", "  ogx build --watch", "  ogx build --check"})
final class BuildCommand extends Subcommand {
  @Option(names = "--watch", description = "Build again whenever a file is saved, until Ctrl-C.")
  boolean watch;

  @Option(
      names = "--check",
      description = "Write nothing, and exit with 1 if any output is out of date.")
  boolean check;

  @Option(
      names = "--depfile",
      paramLabel = "FILE",
      description =
          "After a good build, write a rule for Make, Ninja or CMake, whose target is FILE itself.")
  @Nullable Path depfile;

  @Option(names = "--all", description = "Export and check every scene, changed or not.")
  boolean all;

  @Option(
      names = {"-v", "--verbose"},
      description = "List every file written.")
  boolean verbose;

  @Override
  boolean takePlain(String[] args) {
    return args.length == 0;
  }

  @Override
  boolean readsSettingsItself() {
    return true;
  }

  @Override
  int run(Console console) throws IOException {
    if (check && (watch || all || depfile != null)) {
      throw usageError(
          "--check writes nothing, so it goes with none of --watch, --all and --depfile");
    }
    Path settings =
        ConfiguredOptions.file(console)
            .orElseThrow(
                () -> usageError("there is no ogx.toml here or above; `ogx init` writes one"));
    Build build = Build.of(settings);
    if (!watch) {
      return once(build, settings, console);
    }
    try {
      while (true) {
        var trouble = new Diagnostics();
        Build current = build;
        new Failures(console, debug)
            .guard(settings.toString(), trouble, () -> once(current, settings, console));
        console.report(trouble);
        console.out().print("waiting for changes\n");
        all = false;
        build.awaitChange();
        build = Build.of(settings);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OK;
    }
  }

  private int once(Build build, Path settings, Console console) throws IOException {
    var diagnostics = new Diagnostics();
    Optional<BuildReport> report = all ? Optional.empty() : build.unchanged();
    try {
      if (report.isEmpty()) {
        Optional<List<ExportJob>> jobs = ExportTables.read(settings, console, diagnostics);
        if (jobs.isEmpty()) {
          return BAD_INPUT;
        }
        Workers workers = tasks -> runAll(tasks, console);
        report =
            Optional.of(
                check
                    ? build.verify(jobs.get(), workers, diagnostics)
                    : all
                        ? build.rebuild(jobs.get(), workers, diagnostics)
                        : build.run(jobs.get(), workers, diagnostics));
      }
    } finally {
      console.report(diagnostics);
    }
    console.out().print(check ? verdict(report.get()) : summary(report.get(), diagnostics));
    if (depfile != null && report.get().succeeded()) {
      build.writeDepfile(depfile);
    }
    return report.get().succeeded() ? OK : BAD_INPUT;
  }

  private List<Diagnostics> runAll(List<? extends Workers.Task> tasks, Console console) {
    var reported = new ArrayList<Diagnostics>();
    new Batch(console, debug)
        .run(
            tasks,
            task -> task.file().toString(),
            (task, diagnostics) -> {
              task.run(diagnostics);
              return true;
            },
            outcome -> reported.add(outcome.diagnostics()));
    return reported;
  }

  private static String verdict(BuildReport report) {
    int files = report.written().size() + report.removed().size();
    return report.succeeded()
        ? scenes(report.upToDate() + report.exported().size()) + " up to date\n"
        : files == 0
            ? ""
            : Plural.count(files, "file", "files") + " out of date; run `ogx build`\n";
  }

  private String summary(BuildReport report, Diagnostics diagnostics) {
    var text = new StringBuilder();
    list("exported", report.exported(), text);
    list("wrote", verbose ? report.written() : List.of(), text);
    list("removed", report.removed(), text);
    var counts = new ArrayList<String>();
    count(report.exported().size(), "exported", counts);
    count(report.upToDate(), "up to date", counts);
    count(report.failed().size(), "failed", counts);
    if (!counts.isEmpty()) {
      boolean strict = !report.succeeded() && !diagnostics.hasErrors();
      text.append(String.join(", ", counts))
          .append(
              report.succeeded()
                  ? ""
                  : strict
                      ? "; warnings fail a strict check"
                      : "; " + Plural.count(diagnostics.errorCount(), "error", "errors"))
          .append('\n');
    }
    return text.toString();
  }

  private static void list(String verb, List<Path> files, StringBuilder text) {
    for (Path file : files) {
      text.append(verb).append(' ').append(Names.printable(file.toString())).append('\n');
    }
  }

  private static void count(int number, String what, List<String> counts) {
    if (number > 0) {
      counts.add((counts.isEmpty() ? scenes(number) : String.valueOf(number)) + " " + what);
    }
  }

  private static String scenes(int count) {
    return Plural.count(count, "scene", "scenes");
  }
}
