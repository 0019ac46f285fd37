package ogx.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import ogx.check.lint.FileLint;
import ogx.check.lint.FileLint.Demands;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.SourcePlaces;
import ogx.material.Target;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/**
 * Checks the files of a project, each in itself and against those that it names. It is thread-safe.
 *
 * <pre>{@code
 * Resources media = Resources.open(List.of(Path.of("resources.cfg")), diagnostics);
 * List<Diagnostic> findings = Checker.of(media).withTarget(Target.OGRE_14).checkAll();
 * }</pre>
 *
 * <p>The files of meshes and skeletons are read only if the module {@code ogx.converter} is there.
 * Without it, give them as models.
 */
public final class Checker {
  private final FileLint lint;
  private final Optional<Target> target;
  private final List<Budget> budgets;
  private final Function<Diagnostic, Optional<Severity>> ranking;

  private Checker(
      FileLint lint,
      Optional<Target> target,
      List<Budget> budgets,
      Function<Diagnostic, Optional<Severity>> ranking) {
    this.lint = lint;
    this.target = target;
    this.budgets = List.copyOf(budgets);
    this.ranking = ranking;
  }

  /** Lists the files at any depth under some folders, and reads the scripts among them. */
  public static Checker of(List<Path> folders) throws IOException {
    return of(Resources.open(folders, folders, new Diagnostics()));
  }

  /** Reads the scripts among some resources, which may lie in folders, zips or a commit. */
  public static Checker of(Resources resources) {
    return of(resources, XmlOptions.defaults());
  }

  /** Returns a checker that reads XML and scripts in the encoding of the options. */
  public static Checker of(Resources resources, XmlOptions options) {
    return new Checker(
        new FileLint(resources, options),
        Optional.empty(),
        List.of(),
        finding -> Optional.of(finding.severity()));
  }

  /** Returns a checker that also reports what an engine cannot load. */
  public Checker withTarget(Target target) {
    return new Checker(lint, Optional.of(target), budgets, ranking);
  }

  /** Adds a budget. Where several set the same limit for a file, the last one holds. */
  public Checker withBudget(Budget budget) {
    var more = new ArrayList<>(budgets);
    more.add(budget);
    return new Checker(lint, target, more, ranking);
  }

  /** Sets what gives each finding its severity, or none to leave it out. */
  public Checker withRanking(Function<Diagnostic, Optional<Severity>> ranking) {
    return new Checker(lint, target, budgets, ranking);
  }

  /** Returns whether a file name is that of a mesh, skeleton, script, dotScene file or image. */
  public static boolean reads(String fileName) {
    return FileLint.reads(fileName);
  }

  /**
   * Checks every {@linkplain Resources#named named} file that it {@linkplain #reads reads}, on all
   * cores. The findings come file by file, and none is folded into another.
   */
  public List<Diagnostic> checkAll() {
    return Findings.distinct(
        lint.group().resources().named().parallelStream()
            .filter(file -> reads(file.name()))
            .flatMap(file -> check(file).stream())
            .toList());
  }

  /** Returns the findings of one file, in the order of their places. */
  public List<Diagnostic> check(Resource file) {
    return ranked(found -> lint.check(file, demandsOn(file.path()), found));
  }

  /** Checks every script in the folders. */
  public void checkScripts(Diagnostics diagnostics) {
    lint.group().scripts().forEach(script -> check(script.file()).forEach(diagnostics::add));
  }

  /** Returns the file that holds the skeleton of a mesh, for the caller to read. */
  public Optional<Path> findSkeleton(Mesh mesh, Path meshFile) {
    return mesh.skeletonLink()
        .flatMap(link -> lint.group().resources().findAsset(link, Resource.of(meshFile)))
        .flatMap(Resource::file);
  }

  /** Checks a mesh, all but the bones that its weights name. */
  public void check(Mesh mesh, Path file, Diagnostics diagnostics) {
    check(mesh, Optional.empty(), file, diagnostics);
  }

  /** Checks a mesh, with the skeleton that it links to. */
  public void check(Mesh mesh, Skeleton skeleton, Path file, Diagnostics diagnostics) {
    check(mesh, Optional.of(skeleton), file, diagnostics);
  }

  private void check(Mesh mesh, Optional<Skeleton> skeleton, Path file, Diagnostics diagnostics) {
    var places = new SourcePlaces(file.toString());
    ranked(found -> lint.check(mesh, skeleton, Resource.of(file), places, demandsOn(file), found))
        .forEach(diagnostics::add);
  }

  /** Checks a skeleton. */
  public void check(Skeleton skeleton, Path file, Diagnostics diagnostics) {
    var places = new SourcePlaces(file.toString());
    ranked(found -> lint.check(skeleton, Resource.of(file), places, demandsOn(file), found))
        .forEach(diagnostics::add);
  }

  private List<Diagnostic> ranked(Consumer<Diagnostics> rules) {
    Diagnostics found = Diagnostics.unfolded();
    rules.accept(found);
    return found.all().stream()
        .filter(finding -> !lint.isSilenced(finding))
        .flatMap(finding -> ranking.apply(finding).map(finding::withSeverity).stream())
        .sorted(Findings.BY_PLACE)
        .toList();
  }

  private Demands demandsOn(Path file) {
    List<Budget> covering = budgets.stream().filter(budget -> budget.covers(file)).toList();
    return new Demands(
        target,
        last(covering, Budget::triangles),
        last(covering, Budget::bones),
        last(covering, Budget::imageSize));
  }

  private static OptionalLong last(List<Budget> budgets, Function<Budget, OptionalLong> limit) {
    return budgets.stream()
        .map(limit)
        .reduce(OptionalLong.empty(), (earlier, later) -> later.isPresent() ? later : earlier);
  }
}
