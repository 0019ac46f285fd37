package ogx.diff.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.script.ComparedScript.TopBlock;
import ogx.diff.script.OutlineComparison.Edit;
import org.jspecify.annotations.Nullable;

/** The edits that were made to the text, and for each change in what Ogre applies, its cause. */
final class Causes {
  /** An edit, and what follows from it. */
  static final class Cause {
    private final Edit edit;
    private final boolean applied;
    private final List<Finding> effects = new ArrayList<>();
    private Optional<Finding> own = Optional.empty();

    private Cause(Edit edit, boolean applied) {
      this.edit = edit;
      this.applied = applied;
    }

    /** An edit without effects is harmless only if it is known to be: others may import it. */
    Finding finding() {
      Finding written = edit.finding();
      Finding told =
          own.map(
                  it ->
                      it.withAbout(
                          it.about()
                              .withPlaces(
                                  written.about().oldPlace().orElse(null),
                                  written.about().newPlace().orElse(null))))
              .orElse(written);
      if (own.isEmpty() && effects.isEmpty() && (applied || written.kind() == Kind.STORAGE)) {
        return written.withKind(Kind.STORAGE).withText(written.text() + ", which has no effect");
      }
      return told.withKind(told.kind() == Kind.STORAGE ? Kind.CHANGED : told.kind())
          .withEffects(effects);
    }
  }

  private final Map<Place, Cause> byOldLine = new HashMap<>();
  private final Map<Place, Cause> byNewLine = new HashMap<>();
  private final Map<String, List<Cause>> byOwner = new HashMap<>();
  private final List<Cause> directives = new ArrayList<>();
  private final Map<String, Set<String>> bases = new HashMap<>();

  /** Notes whom a block inherits from, at any depth of its own. */
  void noteBases(TopBlock block) {
    block
        .written()
        .all()
        .forEach(
            node ->
                bases
                    .computeIfAbsent(block.name(), unused -> new LinkedHashSet<>())
                    .addAll(node.bases));
  }

  /**
   * Adds an edit.
   *
   * @param owner the name of the top-level block that holds it, or empty
   * @param applied whether Ogre takes its lines, so that any effect in its own block would show
   */
  Cause add(Edit edit, String owner, boolean applied) {
    var cause = new Cause(edit, applied);
    boolean whole = edit.before() == null || edit.after() == null;
    index(edit.before(), whole, byOldLine, cause);
    index(edit.after(), whole, byNewLine, cause);
    (owner.isEmpty() ? directives : byOwner.computeIfAbsent(owner, unused -> new ArrayList<>()))
        .add(cause);
    return cause;
  }

  private static void index(
      @Nullable Outline node, boolean whole, Map<Place, Cause> lines, Cause cause) {
    if (node != null) {
      (whole ? node.all() : Stream.of(node)).forEach(line -> lines.putIfAbsent(line.place, cause));
    }
  }

  /** Puts an effect under its cause, and returns whether it has one. */
  boolean trace(Edit effect, TopBlock in) {
    Finding finding = effect.finding();
    Optional<Cause> direct =
        Optional.ofNullable(effect.after())
            .map(node -> byNewLine.get(node.place))
            .or(() -> Optional.ofNullable(effect.before()).map(node -> byOldLine.get(node.place)));
    Optional<Cause> found = direct.or(() -> inState(effect)).or(() -> indirect(effect, in));
    found.ifPresent(
        cause -> {
          Finding written = cause.edit.finding();
          boolean sameLine =
              direct.isPresent()
                  && cause.own.isEmpty()
                  && cause.edit.property().equals(effect.property())
                  && written.about().declaration().equals(finding.about().declaration());
          if (sameLine) {
            cause.own = Optional.of(effect.finding());
          } else {
            cause.effects.add(finding);
          }
        });
    return found.isPresent();
  }

  /** A datablock changes with the samplers, macroblocks and blendblocks that it names. */
  private Optional<Cause> inState(Edit effect) {
    return effect.latest().states.stream()
        .flatMap(name -> byOwner.getOrDefault(name, List.of()).stream())
        .filter(cause -> cause.own.isPresent() || cause.edit.latest().isBlock())
        .filter(
            cause ->
                cause.edit.finding().about().declaration().stream()
                    .anyMatch(state -> effect.property().contains(state.keyword())))
        .findFirst();
  }

  /** A line that nobody edited may change through a variable, an alias, a base or an import. */
  private Optional<Cause> indirect(Edit effect, TopBlock in) {
    List<Cause> lineage = lineage(in.name());
    List<String> variables = effect.latest().variables();
    Predicate<Cause> sets =
        cause ->
            cause.edit.property().equals("set") && variables.contains(cause.edit.latest().name());
    boolean image = effect.property().contains("texture");
    return Stream.concat(lineage.stream(), directives.stream())
        .filter(sets)
        .findFirst()
        .or(
            () ->
                lineage.stream()
                    .filter(cause -> image && cause.edit.property().endsWith("texture_alias"))
                    .findFirst())
        .or(
            () ->
                lineage.stream()
                    .filter(cause -> List.of("base", "order").contains(cause.edit.property()))
                    .findFirst())
        .or(
            () ->
                directives.stream()
                    .filter(
                        cause ->
                            cause.edit.property().equals("import")
                                && cause.edit.finding().about().file().orElse("").equals(in.path()))
                    .findFirst());
  }

  /** Returns the edits in a block and in those that it inherits from, the nearest first. */
  private List<Cause> lineage(String name) {
    var seen = new LinkedHashSet<>(List.of(name));
    for (var next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
      bases.getOrDefault(next.remove(), Set.of()).stream().filter(seen::add).forEach(next::add);
    }
    return seen.stream().flatMap(owner -> byOwner.getOrDefault(owner, List.of()).stream()).toList();
  }
}
