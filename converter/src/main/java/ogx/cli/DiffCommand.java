package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Tolerances;
import ogx.diff.report.NoiseLimits;
import ogx.io.Names;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.review.FileChange;
import ogx.review.Review;
import ogx.review.Snapshot;
import ogx.review.git.DriverCall;
import ogx.review.git.Git;
import ogx.review.git.TextForm;
import ogx.review.git.TreeEntry;
import ogx.review.page.Page;
import ogx.review.print.JsonReport;
import ogx.review.print.MarkdownReport;
import ogx.review.print.TextReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    customSynopsis = {
      "ogx diff [OPTIONS] OLD NEW",
      "       ogx diff [OPTIONS] --git A..B [-- PATH...]",
      "       ogx diff [OPTIONS] --git REV --worktree|--staged [-- PATH...]"
    },
    description =
        "Say what changed between two meshes, skeletons, scripts, scenes, folders or commits, and what that breaks. It exits with 0 if they mean the same, 1 if they differ, and 2 on trouble.",
    footer = {
      "  ogx diff old/ship.mesh ship.mesh.xml --html ship.html",
      "  ogx diff --git main...HEAD --markdown",
      "  ogx diff --git HEAD --worktree -- media/ships"
    })
final class DiffCommand extends Subcommand {
  private static final int DIFFERENT = 1;
  private static final int TROUBLE = 2;

  @Parameters(
      paramLabel = "OLD NEW",
      description =
          "Two files, binary or XML, or two folders, zips or resources.cfg files. With --git, the paths to compare.")
  List<String> arguments = new ArrayList<>();

  @Mixin GitRangeOptions git = new GitRangeOptions();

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
      description = "List the vertices, tracks, heirs and files behind each line.")
  boolean verbose;

  @Option(names = "--json", description = "Print a line of JSON for each change.")
  boolean json;

  @Option(
      names = "--markdown",
      description = "Print a comment for a pull request, of at most 60,000 characters.")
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
    } else if (git.mistake().isPresent()) {
      throw usageError(git.mistake().get());
    } else if (git.range != null) {
      // Each commit has its own copy of the project's folders, and the one on disk would mask it.
      Path root = new Git(git.repository).root().folder().toRealPath();
      resources.given =
          resources.given.stream()
              .filter(
                  path ->
                      !(configuration.resources().contains(path)
                          && path.toAbsolutePath().normalize().startsWith(root)))
              .toList();
      Resources more = resources.open(List.of(), console);
      GitRangeOptions.Sides sides = git.open(git.range, arguments, console);
      try (Snapshot before = sides.before();
          Snapshot after = sides.after()) {
        return compare(before.lookingIn(more), after.lookingIn(more), true, console);
      }
    } else if (arguments.size() != 2) {
      throw usageError("name OLD and NEW, or else --git A..B");
    }
    Path old = Path.of(arguments.get(0));
    Path now = Path.of(arguments.get(1));
    if (Resources.isLocation(old) && Resources.isLocation(now)) {
      Resources before = resources.open(List.of(old), console);
      Resources after = resources.open(List.of(now), console);
      int status = compare(Snapshot.of(before), Snapshot.of(after), true, console);
      // A folder that cannot be listed may hide a change.
      boolean hidden =
          Stream.of(before, after)
              .flatMap(side -> side.unread().stream())
              .anyMatch(it -> Files.isDirectory(Path.of(it.place().file())));
      return hidden ? TROUBLE : status;
    }
    return compare(file(old, now, console), file(now, old, console), false, console);
  }

  /** As in diff(1), a folder beside a file stands for the file of that name in it. */
  private Snapshot file(Path path, Path other, Console console) throws IOException {
    Path file = Files.isDirectory(path) ? path.resolve(other.getFileName()) : path;
    Resources around = resources.open(List.of(file), console);
    if (!Resources.isLocation(file)) {
      return Snapshot.ofFile(file.toString(), Resource.of(file), around);
    }
    Resource found =
        around
            .find(String.valueOf(other.getFileName()), Resource.of(other))
            .orElseThrow(
                () -> new NoSuchFileException(file.resolve(other.getFileName()).toString()));
    return Snapshot.ofFile(found.toString(), found, around);
  }

  private Tolerances tolerances() {
    NoiseLimits noise = noise();
    Tolerances given = Tolerances.defaults().withDegrees(degrees).withValue(value);
    return noise.relative()
        ? given.withRelativeDistance(noise.distance())
        : given.withDistance(noise.distance());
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

  private int compare(Snapshot before, Snapshot after, boolean many, Console console)
      throws IOException {
    Review review = Review.of(before, after, tolerances(), encoding.xml());
    List<FileChange> files = review.files();
    reportProblems(files, console);
    List<Diagnostic> broken = review.broken(configuration::applyTo);
    boolean complete = files.stream().allMatch(FileChange::isComplete);
    if (json) {
      console.out().print(JsonReport.print(files, broken));
    } else if (markdown) {
      console.out().print(new MarkdownReport(verbose).print(files, broken));
    } else {
      console.out().print(new TextReport(verbose, console.colour()).print(files, broken));
    }
    if (files.isEmpty()) {
      git.hintAtUncommitted(console);
    }
    if (html != null && (many || complete)) {
      complete &= writePage(html, review, broken, console);
    }
    boolean differs =
        files.stream().anyMatch(file -> exact ? !file.changes().isEmpty() : file.differs());
    return !complete ? TROUBLE : differs ? DIFFERENT : OK;
  }

  private boolean writePage(Path target, Review review, List<Diagnostic> broken, Console console)
      throws IOException {
    List<Path> inputs = git.range == null ? arguments.stream().map(Path::of).toList() : List.of();
    ViewCommand.refuseClash(target, inputs, force.given);
    List<String> names =
        git.range == null ? inputs.stream().map(Page::nameOf).toList() : git.namesOf(git.range);
    var lacks = new Diagnostics();
    byte[] page = new Page(lacks).ofReview(names.get(0), names.get(1), review, broken);
    console.report(lacks);
    return ViewCommand.write(page, target, console);
  }

  private static void reportProblems(List<FileChange> files, Console console) {
    for (FileChange file : files) {
      var diagnostics = new Diagnostics();
      file.problems().forEach(diagnostics::add);
      console.report(diagnostics);
    }
  }

  /** Prints the summary of one file for git, and then its patch if it is text. */
  private int drive(Console console) throws IOException {
    var call = new DriverCall(arguments);
    if (call.isUnmerged()) {
      console.out().print(Names.printable(String.join(" ", arguments)) + ": unmerged\n");
      return OK;
    }
    boolean colour =
        (console.terminal() || console.environment().containsKey("GIT_PAGER_IN_USE"))
            && console.environment().getOrDefault("NO_COLOR", "").isEmpty();
    // The patch is printed even if the summary fails.
    var failures = new Diagnostics();
    new Failures(console, debug)
        .guard(arguments.get(0), failures, () -> summarise(call, colour, console))
        .ifPresent(console.out()::print);
    console.report(failures);
    console.out().write(call.patch(new Git(git.repository), colour));
    // Any other status would make git give up on the files that follow.
    return OK;
  }

  private String summarise(DriverCall call, boolean colour, Console console) throws IOException {
    Resources here =
        Resources.open(List.of(git.repository), resources.folders(), new Diagnostics());
    List<FileChange> files =
        Review.of(side(call.before(), here), side(call.after(), here), tolerances(), encoding.xml())
            .files();
    reportProblems(files, console);
    return new TextReport(verbose, colour).print(files, List.of());
  }

  private static Snapshot side(Optional<TreeEntry> entry, Resources around) {
    return entry
        .map(it -> Snapshot.ofFile(it.path(), it.file(), around).withGitMode(it.mode()))
        .orElseGet(() -> Snapshot.ofNoFile(around));
  }
}
