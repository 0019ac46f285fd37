package ogx.diff.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.report.Pairing.Pair;
import ogx.diff.subject.Subject;
import ogx.material.script.Rule;
import ogx.material.script.ScriptVocabulary;
import org.jspecify.annotations.Nullable;

/** Compares two outlines line by line, whether or not ogx knows the keywords. */
final class OutlineComparison {
  /** Blocks that are told by their number, and what a summary calls them. */
  private static final Map<String, String> NUMBERED =
      Map.of("technique", "technique", "pass", "pass", "texture_unit", "unit");

  /** A finding with its two nodes. One of kind STORAGE is another spelling of the same value. */
  record Edit(Finding finding, @Nullable Outline before, @Nullable Outline after) {
    Outline latest() {
      return after != null ? after : Objects.requireNonNull(before);
    }

    String property() {
      return finding.about().property().orElse("");
    }
  }

  private final List<Edit> edits = new ArrayList<>();
  private final NoiseLimits noise;
  private final boolean defaults;

  /** With {@code defaults}, a property that one side lacks is at its default there. */
  OutlineComparison(NoiseLimits noise, boolean defaults) {
    this.noise = noise;
    this.defaults = defaults;
  }

  List<Edit> edits() {
    return edits;
  }

  void add(Finding finding, @Nullable Outline before, @Nullable Outline after) {
    Subject placed =
        finding
            .about()
            .withPlaces(before == null ? null : before.place, after == null ? null : after.place);
    edits.add(new Edit(finding.withAbout(placed), before, after));
  }

  /** Compares all but the names of two blocks. */
  OutlineComparison inside(Subject about, Outline before, Outline after) {
    if (!before.bases.equals(after.bases)) {
      add(
          Finding.value(about.withProperty("base"), "base", bases(before), bases(after)),
          before,
          after);
    }
    if (before.isAbstract != after.isAbstract) {
      add(
          Finding.value(
              about.withProperty("abstract"), "abstract", before.isAbstract, after.isAbstract),
          before,
          after);
    }
    if (!before.children.equals(after.children)) {
      properties(about, before, after);
      blocks(about, before, after);
    }
    return this;
  }

  private static String bases(Outline block) {
    return block.bases.isEmpty() ? "(none)" : String.join(" ", block.bases);
  }

  /** Reports a node that only one side has. */
  void whole(Kind kind, Subject about, String subject, String what, Outline node) {
    boolean added = kind == Kind.ADDED;
    Finding finding =
        Finding.of(kind, about, what + (added ? " added" : " removed")).withSubject(subject);
    add(
        node.isBlock()
            ? finding.withDetails(node.lines().limit(DiffFindings.MAX_DETAILS).toList())
            : finding.withValues(added ? null : node.value(), added ? node.value() : null),
        added ? null : node,
        added ? node : null);
  }

  private void blocks(Subject about, Outline before, Outline after) {
    List<Outline> oldBlocks = before.children(true);
    List<Outline> newBlocks = after.children(true);
    Pairing<Outline> blocks = pair(oldBlocks, newBlocks);
    List<String> oldLabels = labels(oldBlocks);
    List<String> newLabels = labels(newBlocks);
    for (int index : blocks.removed()) {
      String label = oldLabels.get(index);
      whole(
          Kind.REMOVED,
          about.withBlock(label, false),
          about.toString(),
          label,
          oldBlocks.get(index));
    }
    for (int index : blocks.added()) {
      String label = newLabels.get(index);
      whole(
          Kind.ADDED, about.withBlock(label, false), about.toString(), label, newBlocks.get(index));
    }
    boolean reordered = blocks.reordered();
    for (Pair<Outline> pair : blocks.pairs()) {
      Outline old = pair.before();
      Outline now = pair.after();
      boolean obvious = newBlocks.size() == 1 && List.of("technique", "pass").contains(now.keyword);
      Subject inner =
          about.withBlock(newLabels.get(pair.newIndex()), obvious || now.keyword.equals("nodes"));
      if (reordered && pair.oldIndex() != pair.newIndex()) {
        String text = oldLabels.get(pair.oldIndex()) + " moved to place " + pair.newIndex();
        add(
            Finding.of(Kind.CHANGED, inner.withProperty("order"), text)
                .withSubject(about.toString())
                .withValues(String.valueOf(pair.oldIndex()), String.valueOf(pair.newIndex())),
            old,
            now);
      }
      if (!old.words.equals(now.words)) {
        add(
            Finding.value(inner.withProperty("name"), now.keyword, old.value(), now.value())
                .withSubject(about.toString()),
            old,
            now);
      }
      inside(inner, old, now);
    }
  }

  private static Pairing<Outline> pair(List<Outline> before, List<Outline> after) {
    var blocks =
        new Pairing<>(before, after).by(block -> block.name().isEmpty() ? null : block.line());
    if (before.size() != after.size()
        || blocks.removedItems().stream().allMatch(new HashSet<>(after)::contains)) {
      blocks.by(block -> block).by(Outline::withoutNames);
    }
    // A scene's nodes are things of their own: a new one does not stand for one that is gone.
    return blocks.by(
        block ->
            block.keyword.equals("node") && !block.name().isEmpty()
                ? block.withoutNames()
                : block.keyword);
  }

  private static List<String> labels(List<Outline> blocks) {
    var counts = new HashMap<String, Integer>();
    var labels = new ArrayList<String>();
    for (Outline block : blocks) {
      String word = NUMBERED.get(block.keyword);
      labels.add(
          word == null ? block.line() : word + " " + (counts.merge(word, 1, Integer::sum) - 1));
    }
    return labels;
  }

  void properties(Subject about, Outline before, Outline after) {
    var properties =
        new Pairing<>(before.children(false), after.children(false))
            .by(property -> property)
            .by(property -> List.of(property.keyword, property.name()))
            .by(property -> isNamed(property) ? null : property.keyword);
    properties.removedItems().forEach(property -> oneSided(Kind.REMOVED, about, before, property));
    properties.addedItems().forEach(property -> oneSided(Kind.ADDED, about, after, property));
    List<Pair<Outline>> pairs = properties.pairs();
    for (Pair<Outline> pair : pairs) {
      Outline old = pair.before();
      Outline now = pair.after();
      if (!old.words.equals(now.words)) {
        int named = isNamed(now) && old.words.size() > 1 && now.words.size() > 1 ? 1 : 0;
        Finding finding =
            Finding.value(
                about.withProperty(now.keyword),
                now.keyword + (named == 1 ? " " + now.name() : ""),
                rest(old, named),
                rest(now, named));
        add(
            differ(now.keyword, rule(after, now), old.words, now.words)
                ? finding
                : finding.withKind(Kind.STORAGE),
            old,
            now);
      }
    }
    if (properties.reordered()) {
      List<Rule> rules =
          pairs.stream().map(pair -> rule(after, pair.after())).filter(Objects::nonNull).toList();
      boolean independent = rules.stream().map(Rule::group).distinct().count() == pairs.size();
      Pair<Outline> moved =
          pairs.stream()
              .filter(pair -> pair.oldIndex() != pair.newIndex())
              .findFirst()
              .orElseThrow();
      add(
          Finding.of(
              independent ? Kind.STORAGE : Kind.CHANGED,
              about.withProperty("order"),
              "properties reordered"),
          moved.before(),
          moved.after());
    }
  }

  /** Returns whether its first word says which of many it is, as a parameter's name does. */
  private static boolean isNamed(Outline property) {
    return property.keyword.startsWith("param_") || property.keyword.equals("set");
  }

  private static String rest(Outline property, int from) {
    return from == 0
        ? property.value()
        : String.join(" ", property.words.subList(from, property.words.size()));
  }

  private static @Nullable Rule rule(Outline block, Outline property) {
    return block.kind == null || block.kind.isEmpty()
        ? null
        : ScriptVocabulary.rule(block.kind, property.keyword);
  }

  private void oneSided(Kind kind, Subject block, Outline parent, Outline property) {
    Subject about = block.withProperty(property.keyword);
    Rule rule = rule(parent, property);
    List<String> usual = rule == null || !defaults ? property.usual : rule.defaultWords();
    boolean added = kind == Kind.ADDED;
    if (usual.isEmpty()
        || (rule != null
            && (!rule.accepts(property.words) || sharesGroup(parent, property, rule)))) {
      whole(kind, about, about.toString(), property.line(), property);
      return;
    }
    String value = String.join(" ", usual);
    Finding finding =
        differ(property.keyword, rule, usual, property.words)
            ? Finding.value(
                about,
                property.keyword,
                added ? value : property.value(),
                added ? property.value() : value)
            : Finding.of(Kind.STORAGE, about, property.line() + (added ? " added" : " removed"));
    add(finding, added ? null : property, added ? property : null);
  }

  /** A default is no longer one beside a line that sets the same thing. */
  private static boolean sharesGroup(Outline parent, Outline property, Rule rule) {
    return rule.isDefault(rule.normalise(property.words))
        && parent.children(false).stream()
                .map(other -> other.keyword.equals("sampler_ref") ? rule : rule(parent, other))
                .filter(other -> other != null && other.group().equals(rule.group()))
                .count()
            > 1;
  }

  private boolean differ(
      String keyword, @Nullable Rule rule, List<String> before, List<String> after) {
    return (rule != null && rule.accepts(before) && rule.accepts(after))
        ? WordComparison.differ(keyword, rule.normalise(before), rule.normalise(after), noise)
        : WordComparison.differ(keyword, before, after, noise);
  }
}
