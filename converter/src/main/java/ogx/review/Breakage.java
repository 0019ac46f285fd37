package ogx.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ogx.check.Checker;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.project.Project;
import ogx.review.FilePair.Content;
import ogx.review.git.TreeEntry;

/** Finds what {@code check} reports of the new side and did not report of the old one. */
final class Breakage {
  private Breakage() {}

  static List<Diagnostic> find(
      List<FilePair> all,
      List<FileChange> changed,
      Project before,
      Project after,
      UnaryOperator<Checker> rules) {
    List<FileChange> real = changed.stream().filter(FileChange::differs).toList();
    if (real.isEmpty()) {
      return List.of();
    }
    Set<FilePair> unread = new HashSet<>();
    changed.stream().filter(file -> !file.isComplete()).forEach(file -> unread.add(file.pair()));
    boolean reaches = real.stream().anyMatch(Breakage::mayBreakOthers);
    List<FilePair> suspects =
        all.stream()
            .filter(
                file ->
                    file.after() != null
                        && file.latest().isPlain()
                        && Checker.reads(file.path())
                        && !unread.contains(file))
            .filter(file -> !file.isUntouched() || (reaches && file.kind() != Content.IMAGE))
            .toList();
    if (suspects.isEmpty()) {
      return List.of();
    }
    Checker old = rules.apply(Checker.of(before.resources(), before.options()));
    Checker now = rules.apply(Checker.of(after.resources(), after.options()));
    return Findings.distinct(
        suspects.parallelStream().flatMap(file -> added(file, old, now)).toList());
  }

  /** Names in other files depend on scripts and skeletons, and on which files there are. */
  private static boolean mayBreakOthers(FileChange file) {
    FilePair pair = file.pair();
    return pair.before() == null
        || pair.after() == null
        || pair.isRenamed()
        || List.of(Content.SCRIPT, Content.ZIP, Content.POINTER).contains(pair.kind())
        || pair.path().toLowerCase(Locale.ROOT).contains(".skeleton");
  }

  private static Stream<Diagnostic> added(FilePair file, Checker old, Checker now) {
    List<Diagnostic> found = findings(now, file.latest());
    if (found.isEmpty() || file.before() == null) {
      return found.stream();
    }
    // Lines move, so a finding is known by its code and by the name that it is about.
    Map<List<String>, Integer> known = new HashMap<>();
    List<Diagnostic> earlier = findings(old, file.before());
    earlier.forEach(finding -> known.merge(key(finding), 1, Integer::sum));
    var added = new ArrayList<Diagnostic>();
    for (Diagnostic finding : found) {
      if (known.merge(key(finding), -1, Integer::sum) < 0) {
        added.add(finding);
      }
    }
    return added.stream();
  }

  private static List<String> key(Diagnostic finding) {
    return List.of(finding.code(), Findings.subject(finding));
  }

  /** A file that Git LFS has not fetched is no fault of the change. */
  private static List<Diagnostic> findings(Checker checker, TreeEntry file) {
    return FileComparison.guard(file, new Diagnostics(), () -> checker.check(file.file()))
        .orElse(List.of())
        .stream()
        .filter(
            finding ->
                finding.severity() != Severity.NOTE
                    && !finding.code().equals(FileCode.CANNOT_READ.id()))
        .toList();
  }
}
