package ogx.project.toml;

import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.check.Budget;
import ogx.check.Checker;
import ogx.check.lint.Findings;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.Codes;
import ogx.io.FileNames;
import ogx.io.Nearness;

/** The table {@code [check]}, with its rules and budgets. */
public record CheckSettings(
    Optional<Path> baseline, boolean strict, List<Ranking> rules, List<Budget> budgets) {
  public static final CheckSettings NONE =
      new CheckSettings(Optional.empty(), false, List.of(), List.of());

  /** Gives some findings a severity, or none. */
  public record Ranking(Predicate<Diagnostic> matches, Optional<Severity> severity) {}

  public static CheckSettings read(TomlSection table) {
    var settings =
        new CheckSettings(
            table.text("baseline").flatMap(unused -> table.paths("baseline").stream().findFirst()),
            table.flag("strict").orElse(false),
            table.sections("rule").stream().map(CheckSettings::rule).toList(),
            table.sections("budget").stream().map(CheckSettings::budget).toList());
    table.finish();
    return settings;
  }

  public Checker applyTo(Checker checker) {
    Checker configured = checker.withRanking(this::rank);
    for (Budget budget : budgets) {
      configured = configured.withBudget(budget);
    }
    return configured;
  }

  /** The last rule that matches decides. */
  public Optional<Severity> rank(Diagnostic finding) {
    return rules.stream()
        .filter(rule -> rule.matches.test(finding))
        .map(Ranking::severity)
        .reduce(Optional.of(finding.severity()), (earlier, later) -> later);
  }

  private static Ranking rule(TomlSection table) {
    List<String> codes =
        table.texts("code").stream()
            .flatMap(code -> table.oneOf("code", code, Codes.all(), Code::id).stream())
            .map(Code::id)
            .toList();
    Predicate<Path> paths = paths(table);
    List<Pattern> names = table.texts("name").stream().map(CheckSettings::wildcards).toList();
    List<Optional<Severity>> severities =
        Stream.concat(
                Stream.of(Optional.<Severity>empty()),
                Stream.of(Severity.values()).map(Optional::of))
            .toList();
    Optional<Severity> severity =
        table
            .choice("severity", severities, one -> one.map(Severity::toString).orElse("ignore"))
            .orElse(Optional.empty());
    table.finish();
    if (!table.has("severity")) {
      table.error("severity", "this rule has no `severity`", "add severity = \"ignore\"");
    }
    // An empty list would make the rule match everything.
    if (Stream.of("code", "path", "name").allMatch(key -> table.texts(key).isEmpty())) {
      table.error(
          "code", "this rule has no `code`, `path` or `name`", "say which findings it is for");
    }
    return new Ranking(
        finding ->
            (codes.isEmpty() || codes.contains(finding.code()))
                && (names.isEmpty()
                    || names.stream()
                        .anyMatch(name -> name.matcher(Findings.subject(finding)).matches()))
                && paths.test(Path.of(finding.place().file())),
        severity);
  }

  private static Budget budget(TomlSection table) {
    Budget budget = Budget.of(paths(table));
    budget = table.count("triangles").map(budget::withTriangles).orElse(budget);
    budget = table.count("bones").map(budget::withBones).orElse(budget);
    budget = table.count("image-size").map(budget::withImageSize).orElse(budget);
    table.finish();
    return budget;
  }

  private static Pattern wildcards(String name) {
    return Pattern.compile(
        Arrays.stream(name.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
        Pattern.DOTALL);
  }

  /** As in a .gitignore, a folder covers its files, and a pattern with no slash any depth. */
  private static Predicate<Path> paths(TomlSection table) {
    Path root = table.folder();
    var matchers = new ArrayList<PathMatcher>();
    for (String written : table.texts("path")) {
      String glob = written.replace('\\', '/').replaceFirst("/$", "");
      glob = glob.contains("/") ? glob.replaceFirst("^\\.?/", "") : "**/" + glob;
      try {
        matchers.add(FileNames.glob(glob));
      } catch (PatternSyntaxException e) {
        table.error("path", "`" + written + "` is no pattern: " + e.getDescription(), "");
      }
    }
    return file ->
        matchers.isEmpty()
            || Stream.iterate(below(root, file), path -> path != null, Path::getParent)
                .anyMatch(path -> matchers.stream().anyMatch(matcher -> matcher.matches(path)));
  }

  private static Path below(Path root, Path file) {
    Path absolute = Nearness.absolute(file);
    return String.valueOf(absolute.getRoot()).equals(String.valueOf(root.getRoot()))
        ? root.relativize(absolute)
        : absolute;
  }
}
