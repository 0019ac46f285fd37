package ogx.diff.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.script.ComparedScript.TopBlock;
import ogx.diff.script.OutlineComparison.Edit;
import ogx.diff.subject.Subject;
import ogx.material.MaterialScript;
import org.jspecify.annotations.Nullable;

/**
 * Compares two sets of scripts twice. The text as it is written gives the edits, so that none is
 * hidden. The objects as Ogre applies them give the effects, which fold under those edits.
 */
public final class ScriptComparison {
  private final NoiseLimits noise;
  private final Map<String, ComparedScript> before = new TreeMap<>();
  private final Map<String, ComparedScript> after = new TreeMap<>();
  private final Causes causes = new Causes();

  /** The findings of each file. They are made last, when each edit knows its effects. */
  private final Map<String, List<Supplier<Finding>>> byFile = new TreeMap<>();

  private final Set<String> leftBehind = new HashSet<>();

  private ScriptComparison(NoiseLimits noise) {
    this.noise = noise;
  }

  /** Compares scripts by their paths. An empty path is for one script, and names no file. */
  public static List<Finding> compare(
      Map<String, MaterialScript> before, Map<String, MaterialScript> after, NoiseLimits noise) {
    var comparison = new ScriptComparison(noise);
    before.forEach((path, script) -> comparison.before.put(path, ComparedScript.of(path, script)));
    after.forEach((path, script) -> comparison.after.put(path, ComparedScript.of(path, script)));
    return comparison.run();
  }

  private List<Finding> run() {
    Stream.of(before, after)
        .flatMap(side -> side.keySet().stream())
        .distinct()
        .forEach(this::directives);
    var blocks =
        new Pairing<>(blocks(before), blocks(after))
            .by(block -> List.of(block.path(), block.written()))
            .by(block -> List.of(block.path(), block.written().keyword, block.name()))
            .by(block -> List.of(block.written().keyword, block.name()))
            .by(block -> List.of(block.path(), block.written().withoutNames()))
            .by(block -> block.written().withoutNames())
            .byCost(ScriptComparison::unlikeness);
    blocks.removedItems().forEach(block -> whole(Kind.REMOVED, block));
    blocks.addedItems().forEach(block -> whole(Kind.ADDED, block));
    List<Pair<TopBlock>> pairs = blocks.pairs();
    pairs.forEach(pair -> written(pair.before(), pair.after()));
    pairs.forEach(pair -> applied(pair.before(), pair.after()));
    BlockOrder.movesThatMatter(pairs).forEach(this::moved);
    return byFile.keySet().stream().flatMap(this::finish).toList();
  }

  private List<TopBlock> blocks(Map<String, ComparedScript> side) {
    List<TopBlock> blocks =
        side.values().stream().flatMap(script -> script.blocks.stream()).toList();
    blocks.forEach(causes::noteBases);
    return blocks;
  }

  private static double unlikeness(TopBlock a, TopBlock b) {
    if (!a.path().equals(b.path()) || !a.written().keyword.equals(b.written().keyword)) {
      return Double.POSITIVE_INFINITY;
    }
    List<Outline> old = a.written().all().filter(node -> !node.isBlock()).toList();
    List<Outline> now = b.written().all().filter(node -> !node.isBlock()).toList();
    return Pairing.costOfRename(old, now);
  }

  private List<Supplier<Finding>> findings(String path) {
    return byFile.computeIfAbsent(path, unused -> new ArrayList<>());
  }

  private static Subject about(String path) {
    return path.isEmpty() ? Subject.whole() : Subject.whole().withFile(path);
  }

  private static Subject about(TopBlock block) {
    return about(block.path()).withDeclaration(block.written().keyword, block.written().name());
  }

  private void directives(String path) {
    ComparedScript old = before.get(path);
    ComparedScript now = after.get(path);
    var comparison = new OutlineComparison(noise, false);
    if (old != null && now != null) {
      comparison.properties(about(path), old.directives, now.directives);
    } else {
      // The imports of a whole new or removed file are no news, but its variables serve others.
      for (ComparedScript only : Stream.of(old, now).filter(Objects::nonNull).toList()) {
        only.directives.children.stream()
            .filter(line -> !line.keyword.equals("import"))
            .forEach(
                line ->
                    comparison.whole(
                        old == null ? Kind.ADDED : Kind.REMOVED,
                        about(path).withProperty(line.keyword),
                        "",
                        line.line(),
                        line));
      }
    }
    List<Supplier<Finding>> findings = findings(path);
    comparison.edits().forEach(edit -> findings.add(causes.add(edit, "", false)::finding));
  }

  private void whole(Kind kind, TopBlock block) {
    var comparison = new OutlineComparison(noise, false);
    comparison.whole(kind, about(block), "", block.written().line(), block.written());
    findings(block.path()).add(causes.add(comparison.edits().get(0), block.name(), false)::finding);
  }

  private void written(TopBlock old, TopBlock now) {
    Outline from = old.written();
    Outline to = now.written();
    Subject about = about(now);
    boolean inherits = Stream.concat(from.all(), to.all()).anyMatch(node -> !node.bases.isEmpty());
    var comparison = new OutlineComparison(noise, !inherits);
    if (!from.name().equals(to.name())) {
      comparison.add(DiffFindings.renamed(about, to.keyword, from.name(), to.name()), from, to);
    }
    if (!afterName(from).equals(afterName(to))) {
      comparison.add(
          Finding.value(about.withProperty("header"), to.keyword, from.value(), to.value()),
          from,
          to);
    }
    int headers = comparison.edits().size();
    List<Edit> edits = comparison.inside(about, from, to).edits();
    if (!old.path().equals(now.path())) {
      leftBehind.add(old.path());
      Finding moved =
          Finding.sentence(
                  Kind.STORAGE,
                  about.withProperty("file").withPlaces(from.place, to.place),
                  to.line() + " moved here from " + old.path())
              .withValues(old.path(), now.path());
      findings(now.path()).add(() -> moved);
    }
    for (int index = 0; index < edits.size(); index++) {
      Edit edit = edits.get(index);
      boolean whole = edit.before() == null || edit.after() == null;
      boolean applied =
          index >= headers
              && applies(old, edit.before(), whole)
              && applies(now, edit.after(), whole);
      findings(now.path()).add(causes.add(edit, now.name(), applied)::finding);
    }
  }

  private void moved(BlockOrder.Move move) {
    TopBlock now = move.block().after();
    Subject about =
        about(now)
            .withProperty("order")
            .withPlaces(move.block().before().written().place, now.written().place);
    findings(now.path()).add(() -> Finding.of(Kind.CHANGED, about, move.words()));
  }

  private static List<String> afterName(Outline block) {
    return block.words.stream().skip(1).toList();
  }

  private static boolean applies(TopBlock top, @Nullable Outline node, boolean whole) {
    return top.applied().isPresent()
        && top.script().errors.isEmpty()
        && (node == null || (whole ? node.all() : Stream.of(node)).allMatch(top.script()::applies));
  }

  private void applied(TopBlock old, TopBlock now) {
    if (old.applied().isPresent() && now.applied().isPresent()) {
      var comparison =
          new OutlineComparison(noise, true)
              .inside(about(now), old.applied().get(), now.applied().get());
      for (Edit effect : comparison.edits()) {
        if (effect.finding().kind() != Kind.STORAGE && !causes.trace(effect, now)) {
          findings(now.path()).add(effect::finding);
        }
      }
    }
  }

  private Stream<Finding> finish(String path) {
    List<Finding> all = findings(path).stream().map(Supplier::get).toList();
    var findings = new DiffFindings();
    var moved = new ArrayList<Finding>();
    var harmless = new ArrayList<Finding>();
    // Edits that reach other objects come first, and are never folded away.
    List<Finding> reaching = all.stream().filter(finding -> !finding.effects().isEmpty()).toList();
    for (Finding finding : all) {
      if (finding.kind() == Kind.STORAGE) {
        (finding.about().property().orElse("").equals("file") ? moved : harmless).add(finding);
      } else if (finding.effects().isEmpty()) {
        findings.add(finding);
      }
    }
    findings.foldRepeats();
    ComparedScript old = before.get(path);
    ComparedScript now = after.get(path);
    if (old != null && now != null && reaching.isEmpty() && findings.size() == 0) {
      boolean explained = !all.isEmpty() || leftBehind.contains(path);
      TokenComparison.compare(old, now)
          .filter(it -> !explained || it.kind() != Kind.STORAGE)
          .ifPresent(findings::add);
    }
    findings.addAlike(moved, "definition", "moved here from other scripts");
    findings.addAlike(harmless, "line", "changed, with no effect");
    return Stream.concat(reaching.stream(), findings.finish("", true).stream())
        .map(finding -> path.isEmpty() ? finding : finding.inFile(path));
  }
}
