package ogx.diff.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.subject.Subject;
import ogx.material.Statement;
import ogx.material.script.Rule;
import ogx.material.script.ScriptVocabulary;

/** Compares resolved scripts statement by statement, whether or not ogx knows the keywords. */
public final class ScriptComparison {
  /** Blocks that are told by their number, and what a summary calls them. */
  private static final Map<String, String> NUMBERED =
      Map.of("technique", "technique", "pass", "pass", "texture_unit", "unit");

  private final DiffFindings findings = new DiffFindings();
  private final NoiseLimits noise;

  private ScriptComparison(NoiseLimits noise) {
    this.noise = noise;
  }

  public static List<Finding> compare(
      List<Statement> before, List<Statement> after, NoiseLimits noise) {
    var comparison = new ScriptComparison(noise);
    comparison.objects(
        before.stream().map(Statement::normalised).toList(),
        after.stream().map(Statement::normalised).toList());
    if (comparison.findings.size() == 0 && !before.equals(after)) {
      comparison.findings.storage("order, spelling or stated defaults");
    }
    return comparison.findings.finish("the materials are the same", true);
  }

  private void objects(List<Statement> before, List<Statement> after) {
    var objects =
        new Pairing<>(before, after)
            .by(object -> List.of(object.keyword(), object.name()))
            .by(object -> List.of(object.keyword(), object.children()));
    objects
        .removedItems()
        .forEach(object -> whole(Kind.REMOVED, "", object.keyword() + " " + object.name(), object));
    objects
        .addedItems()
        .forEach(object -> whole(Kind.ADDED, "", object.keyword() + " " + object.name(), object));
    for (Pair<Statement> pair : objects.pairs()) {
      if (!pair.before().arguments().equals(pair.after().arguments())) {
        boolean renamed = !pair.before().name().equals(pair.after().name());
        changed(
            "", line(pair.before()) + (renamed ? " renamed to " : " -> ") + words(pair.after()));
      }
      properties(pair.after().name(), pair.before(), pair.after());
      blocks(pair.after().name(), pair.before(), pair.after());
    }
  }

  private void whole(Kind kind, String subject, String what, Statement statement) {
    List<String> text =
        statement.isBlock()
            ? statement.toString().lines().limit(DiffFindings.MAX_DETAILS).toList()
            : List.of();
    findings.add(
        Finding.of(kind, Subject.whole(), what + (kind == Kind.ADDED ? " added" : " removed"))
            .withSubject(subject)
            .withDetails(text));
  }

  private void changed(String subject, String text) {
    findings.add(Finding.of(Kind.CHANGED, Subject.whole(), text).withSubject(subject));
  }

  private void blocks(String subject, Statement before, Statement after) {
    List<Statement> oldBlocks = children(before, true);
    List<Statement> newBlocks = children(after, true);
    var blocks =
        new Pairing<>(oldBlocks, newBlocks)
            .by(block -> block.name().isEmpty() ? null : line(block));
    if (oldBlocks.size() != newBlocks.size()
        || blocks.removedItems().stream().allMatch(new HashSet<>(newBlocks)::contains)) {
      blocks.by(block -> block);
    }
    blocks.by(Statement::keyword);
    List<String> oldLabels = labels(oldBlocks);
    List<String> newLabels = labels(newBlocks);
    for (int index : blocks.removed()) {
      whole(Kind.REMOVED, subject, oldLabels.get(index), oldBlocks.get(index));
    }
    for (int index : blocks.added()) {
      whole(Kind.ADDED, subject, newLabels.get(index), newBlocks.get(index));
    }
    for (Pair<Statement> pair : blocks.pairs()) {
      String label = newLabels.get(pair.newIndex());
      boolean obvious =
          !label.startsWith("unit")
              && NUMBERED.containsKey(pair.after().keyword())
              && newBlocks.size() == 1;
      String inner = obvious ? subject : subject + ", " + label;
      if (blocks.reordered() && pair.oldIndex() != pair.newIndex()) {
        changed(subject, oldLabels.get(pair.oldIndex()) + " moved to place " + pair.newIndex());
      }
      if (!words(pair.before()).equals(words(pair.after()))) {
        changed(subject, line(pair.before()) + " -> " + words(pair.after()));
      }
      properties(inner, pair.before(), pair.after());
      blocks(inner, pair.before(), pair.after());
    }
  }

  private static List<String> labels(List<Statement> blocks) {
    var counts = new HashMap<String, Integer>();
    var labels = new ArrayList<String>();
    for (Statement block : blocks) {
      String word = NUMBERED.get(block.keyword());
      labels.add(
          word == null ? line(block) : word + " " + (counts.merge(word, 1, Integer::sum) - 1));
    }
    return labels;
  }

  private void properties(String subject, Statement before, Statement after) {
    var properties =
        new Pairing<>(children(before, false), children(after, false))
            .by(property -> property)
            .by(property -> List.of(property.keyword(), property.name()))
            .by(property -> property.keyword().startsWith("param_") ? null : property.keyword());
    for (Statement property : properties.removedItems()) {
      oneSided(Kind.REMOVED, subject, before, property);
    }
    for (Statement property : properties.addedItems()) {
      oneSided(Kind.ADDED, subject, after, property);
    }
    for (Pair<Statement> pair : properties.pairs()) {
      if (differ(pair.before().arguments(), pair.after().arguments())) {
        changed(subject, line(pair.before()) + " -> " + words(pair.after()));
      }
    }
    // Normalising has sorted those whose order has no effect.
    if (properties.reordered()) {
      changed(subject, "properties reordered");
    }
  }

  /** A property that one side lacks is at its default there, if it has one. */
  private void oneSided(Kind kind, String subject, Statement block, Statement property) {
    Rule rule = ScriptVocabulary.rule(block.keyword(), property.keyword());
    List<String> usual = rule == null ? List.of() : rule.defaultWords();
    if (usual.isEmpty() || usual.equals(property.arguments())) {
      whole(kind, subject, line(property), property);
    } else if (differ(usual, property.arguments())) {
      String value = String.join(" ", usual);
      changed(
          subject,
          kind == Kind.ADDED
              ? property.keyword() + " " + value + " -> " + words(property)
              : line(property) + " -> " + value);
    }
  }

  private boolean differ(List<String> before, List<String> after) {
    boolean differs = before.size() != after.size();
    for (int i = 0; i < before.size() && !differs; i++) {
      String a = before.get(i);
      String b = after.get(i);
      // Whole numbers are counts, flags and names, for which no difference is noise.
      differs =
          !a.equals(b)
              && !(isNumber(a)
                  && isNumber(b)
                  && (a + b).contains(".")
                  && !noise.differ(Double.parseDouble(a), Double.parseDouble(b)));
    }
    return differs;
  }

  private static boolean isNumber(String word) {
    return word.matches("-?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
  }

  private static List<Statement> children(Statement block, boolean blocks) {
    return block.children().stream().filter(child -> child.isBlock() == blocks).toList();
  }

  private static String words(Statement statement) {
    return statement.arguments().isEmpty() ? "(none)" : String.join(" ", statement.arguments());
  }

  private static String line(Statement statement) {
    return statement.keyword() + (statement.arguments().isEmpty() ? "" : " " + words(statement));
  }
}
