package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diff.report.Finding;
import ogx.diff.report.NoiseLimits;
import ogx.diff.subject.Subject;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.review.Entry;
import ogx.review.FileReport;
import ogx.review.Git;
import ogx.review.Printer;
import ogx.review.Review;
import ogx.review.Review.Versions;
import ogx.review.TextForm;
import ogx.review.Tree;
import ogx.review.page.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    customSynopsis = {"ogx diff [OPTIONS] OLD NEW", "       ogx diff [OPTIONS] --git A..B"},
    description =
        "Say what changed between two meshes, skeletons, scripts, folders or commits. It exits with 0 if they mean the same, 1 if they differ, and 2 on trouble.",
    footer = {
      "  ogx diff old/ship.mesh ship.mesh.xml --html ship.html",
      "  ogx diff --git main...HEAD --markdown"
    })
final class DiffCommand extends Subcommand {
  private static final int DIFFERENT = 1;
  private static final int TROUBLE = 2;
  private static final Review.Audience NOBODY =
      (file, before, after) -> (pair, match, tolerance) -> {};

  @Parameters(paramLabel = "OLD NEW", description = "Two files, binary or XML, or two folders.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--git",
      paramLabel = "A..B",
      description =
          "Compare two commits. A...B starts at their merge base, and A alone ends at HEAD.")
  @Nullable String range;

  @Option(
      names = "-C",
      paramLabel = "DIR",
      description = "The repository for --git, if it is not here.")
  Path repository = Path.of(".");

  @Option(names = "--exact", description = "Count a change of order or storage as a difference.")
  boolean exact;

  @Option(
      names = "--tolerance",
      paramLabel = "DISTANCE",
      description =
          "How far a point may move: in units, or a percentage of the model's size. Default: 0.001%%.")
  @Nullable String distance;

  @Option(
      names = "--angle-tolerance",
      paramLabel = "DEGREES",
      description = "How far a normal or bone may turn. Default: 0.1.")
  double degrees = Math.toDegrees(NoiseLimits.DEFAULT.angle());

  @Option(
      names = "--value-tolerance",
      paramLabel = "N",
      description = "How far UVs, weights, times and other numbers may differ. Default: 0.00002.")
  double value = NoiseLimits.DEFAULT.value();

  @Option(
      names = {"-v", "--verbose"},
      description = "List the vertices, triangles and tracks behind each line.")
  boolean verbose;

  @Option(names = "--json", description = "Print a line of JSON for each change.")
  boolean json;

  @Option(names = "--markdown", description = "Print a comment for a pull request.")
  boolean markdown;

  @Option(
      names = "--html",
      paramLabel = "OUT",
      description = "Also write a page that shows the changes in 3D.")
  @Nullable Path html;

  @Mixin ForceOption force = new ForceOption();

  @Mixin ResourcesOption resources = new ResourcesOption();

  @Mixin EncodingOption encoding = new EncodingOption();

  @Option(
      names = "--text-form",
      paramLabel = "FILE",
      description = "Print the compact text that git log -p compares.")
  @Nullable String textForm;

  @Option(names = "--git-driver", hidden = true)
  boolean driver;

  @Override
  int troubleStatus() {
    return driver ? OK : TROUBLE;
  }

  @Override
  int run(Console console) throws IOException {
    if (textForm != null) {
      TextForm.print(textForm, console.out());
      return OK;
    } else if (driver) {
      return drive(console);
    } else if (json && markdown) {
      throw usageError("choose one of --json and --markdown");
    } else if (arguments.size() != (range == null ? 2 : 0)) {
      throw usageError("name OLD and NEW, or else --git A..B");
    } else if (range != null) {
      var git = new Git(repository);
      Git.Range commits = git.range(range);
      return compareTrees(console, git.files(commits.before()), git.files(commits.after()));
    }
    Path old = Path.of(arguments.get(0));
    Path now = Path.of(arguments.get(1));
    if (Files.isDirectory(old) && Files.isDirectory(now)) {
      return compareTrees(console, Tree.under(old), Tree.under(now));
    }
    // As in diff(1), a folder beside a file stands for the file of that name in it.
    Path before = Files.isDirectory(old) ? old.resolve(now.getFileName()) : old;
    Path after = Files.isDirectory(now) ? now.resolve(old.getFileName()) : now;
    var review =
        new Review(tree(() -> Tree.beside(before)), tree(() -> Tree.beside(after)), noise());
    return compare(
        console,
        review,
        List.of(
            new Versions(
                Entry.of(before.toString(), before), Entry.of(after.toString(), after), false)),
        false);
  }

  private Tree tree(Refusal.Work<List<Entry>, IOException> listing) {
    return new Tree(listing, resources.folders(), encoding.xml());
  }

  private NoiseLimits noise() {
    boolean relative = distance == null || distance.endsWith("%");
    try {
      double amount =
          distance == null
              ? NoiseLimits.DEFAULT.distance()
              : relative
                  ? Double.parseDouble(distance.substring(0, distance.length() - 1)) / 100
                  : Double.parseDouble(distance);
      if (amount >= 0 && degrees >= 0 && value >= 0) {
        return new NoiseLimits(amount, relative, Math.toRadians(degrees), value);
      }
    } catch (NumberFormatException e) {
      throw usageError("--tolerance takes a distance such as 0.01 or a share such as 0.1%");
    }
    throw usageError("a tolerance must be 0 or more");
  }

  private int compareTrees(Console console, List<Entry> before, List<Entry> after)
      throws IOException {
    return compare(
        console,
        new Review(tree(() -> before), tree(() -> after), noise()),
        Review.pair(before, after),
        true);
  }

  private int compare(Console console, Review review, List<Versions> files, boolean inTree)
      throws IOException {
    Page page = html == null ? null : new Page(review.before(), review.after());
    Review.Audience audience = page == null ? NOBODY : page;
    int[] status = {OK};
    boolean[] printed = {false};
    new Batch(console, debug)
        .<Versions, List<Finding>>run(
            files,
            Versions::title,
            (file, diagnostics) ->
                inTree
                    ? review.compareInTree(file, audience, diagnostics)
                    : review.compare(file, audience, diagnostics),
            outcome -> {
              console.report(outcome.diagnostics());
              var findings = new ArrayList<>(outcome.value().orElse(List.of()));
              if (outcome.diagnostics().hasErrors()) {
                status[0] = TROUBLE;
                if (inTree) {
                  findings.add(
                      Finding.of(
                          Finding.Kind.CHANGED,
                          Subject.whole(),
                          "cannot be compared in full: " + firstError(outcome.diagnostics())));
                }
              }
              var report = new FileReport(outcome.item().title(), findings);
              if (!findings.isEmpty()) {
                printed[0] = true;
                status[0] = Math.max(status[0], exact || report.differs() ? DIFFERENT : OK);
                console
                    .out()
                    .print(
                        json
                            ? Printer.json(report, outcome.item())
                            : markdown
                                ? Printer.markdown(report, verbose)
                                : Printer.text(
                                    report, verbose, console.colour() || isGitPager(console)));
              }
              if (page != null && (!findings.isEmpty() || !inTree)) {
                page.add(outcome.item(), report);
              }
            });
    if (markdown && !printed[0] && status[0] == OK) {
      console.out().print("No mesh, skeleton or material changed.\n");
    }
    if (page != null && html != null && (inTree || status[0] != TROUBLE)) {
      ViewCommand.write(
          page, html, arguments.stream().map(Path::of).toList(), force.given, console);
    }
    return status[0];
  }

  private boolean isGitPager(Console console) {
    return driver
        && console.environment().containsKey("GIT_PAGER_IN_USE")
        && console.environment().getOrDefault("NO_COLOR", "").isEmpty();
  }

  private static String firstError(Diagnostics diagnostics) {
    return diagnostics.all().stream()
        .filter(problem -> problem.severity() == Severity.ERROR)
        .map(Diagnostic::message)
        .findFirst()
        .orElse("");
  }

  /** Git passes a path, then each side's file, hash and mode, then any new path. */
  private int drive(Console console) throws IOException {
    if (arguments.size() < 7) {
      console.out().print(Names.printable(String.join(" ", arguments)) + ": unmerged\n");
      return OK;
    }
    Entry before =
        arguments.get(2).equals(".")
            ? null
            : Entry.standIn(arguments.get(0), Path.of(arguments.get(1)));
    Entry after =
        arguments.get(5).equals(".")
            ? null
            : Entry.standIn(arguments.get(arguments.size() > 7 ? 7 : 0), Path.of(arguments.get(4)));
    Tree here = tree(() -> Tree.under(repository));
    compare(
        console,
        new Review(here, here, noise()),
        List.of(new Versions(before, after, false)),
        true);
    // Any other status would make git give up on the files that follow.
    return OK;
  }
}
