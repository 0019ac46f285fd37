package ogx.refactor.dedupe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Nearness;
import ogx.material.Statement;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;

/** Decides which definitions stay, under which names, and which of them each use meant. */
public final class Planner {
  private final Inventory inventory;
  private final Diagnostics diagnostics;
  private final Map<String, List<Definition>> byName = new LinkedHashMap<>();

  /** Names that must go on existing, because something that stays as it is may use them. */
  private final Set<String> needed = new HashSet<>();

  private Planner(List<LoadedScript> scripts, Diagnostics diagnostics) {
    this.inventory = new Inventory(scripts);
    this.diagnostics = diagnostics;
    inventory.definitions.forEach(
        definition ->
            byName.computeIfAbsent(definition.name, unused -> new ArrayList<>()).add(definition));
    // What a faulty script meant is not known for sure, so its namesakes must stay as well.
    byName.values().stream()
        .filter(namesakes -> namesakes.stream().anyMatch(definition -> definition.frozen))
        .forEach(namesakes -> namesakes.forEach(definition -> definition.frozen = true));
  }

  /**
   * Plans the changes. Of the materials with one name, the first keeps it.
   *
   * @param uses those outside the scripts
   * @param byContent whether equal materials with different names become one too
   */
  public static Plan plan(
      List<LoadedScript> scripts, List<Use> uses, boolean byContent, Diagnostics diagnostics) {
    var planner = new Planner(scripts, diagnostics);
    var allUses = new ArrayList<>(planner.inventory.uses.keySet());
    allUses.addAll(uses);
    var meanings = new LinkedHashMap<Use, Definition>();
    allUses.forEach(
        use -> planner.meaning(use).ifPresent(definition -> meanings.put(use, definition)));
    planner.byName.values().forEach(planner::mergeRepeats);
    if (byContent) {
      planner.mergeByContent();
    }
    planner.renameClashes(allUses);
    var rewrite = new Rewrite(scripts, planner.inventory);
    planner.inventory.definitions.forEach(rewrite::definition);
    var newNames = new LinkedHashMap<Use, String>();
    meanings.forEach(
        (use, definition) -> {
          String name = definition.finalName();
          if (name.equals(use.material())) {
            return;
          }
          if (!use.changeable()) {
            diagnostics.warning(
                CheckCode.MATERIAL_LEFT,
                use.place(),
                "the material `"
                    + use.material()
                    + "` that is meant here becomes `"
                    + name
                    + "`, but ogx cannot change this reference",
                "change it by hand");
          } else if (planner.inventory.uses.containsKey(use)) {
            rewrite.use(use, planner.inventory.uses.get(use), name);
          } else {
            rewrite.step(use, name);
            newNames.put(use, name);
          }
        });
    return new Plan(rewrite.steps(), rewrite.texts(), newNames);
  }

  private Optional<Definition> meaning(Use use) {
    List<Definition> nearest =
        Nearness.nearest(
            use.file(),
            byName.getOrDefault(use.material(), List.of()),
            definition -> definition.script);
    if (nearest.isEmpty()) {
      return Optional.empty();
    }
    Definition first = nearest.get(0);
    Optional<Definition> rival =
        nearest.stream().filter(other -> !other.content.equals(first.content)).findFirst();
    boolean mayBeOgres =
        MaterialNames.isBuiltIn(use.material())
            && !Nearness.areCompanions(use.file(), first.script);
    if (rival.isPresent() || mayBeOgres || !use.changeable()) {
      needed.add(use.material());
    }
    if (rival.isEmpty() && !mayBeOgres) {
      return Optional.of(first);
    }
    diagnostics.warning(
        CheckCode.AMBIGUOUS_MATERIAL,
        use.place(),
        "`"
            + use.material()
            + "` may mean the material at "
            + first.nameToken().place()
            + " or "
            + rival.map(other -> "that at " + other.nameToken().place()).orElse("Ogre's own"),
        "it is left as it is, and so gets whichever keeps the name; to decide, give this file the name or the folder of its script");
    return Optional.empty();
  }

  private void mergeRepeats(List<Definition> namesakes) {
    var firsts = new HashMap<Statement, Definition>();
    for (Definition definition : namesakes) {
      Definition first = firsts.putIfAbsent(definition.content, definition);
      if (first != null && !definition.frozen) {
        definition.survivor = first;
      }
    }
  }

  /** The survivor is, if possible, one whose name is needed, or else one that keeps its name. */
  private void mergeByContent() {
    var firsts = new HashMap<Statement, Definition>();
    List<Definition> candidates =
        inventory.definitions.stream()
            .filter(Definition::survives)
            .sorted(
                Comparator.comparing((Definition definition) -> !mustStay(definition))
                    .thenComparing(definition -> !keepsName(definition)))
            .toList();
    for (Definition definition : candidates) {
      Definition first =
          definition.frozen ? null : firsts.putIfAbsent(definition.content, definition);
      if (first != null && !mustStay(definition)) {
        definition.survivor = first;
      } else if (first != null) {
        diagnostics.note(
            CheckCode.MATERIAL_LEFT,
            definition.nameToken().place(),
            "`"
                + definition.name
                + "` equals `"
                + first.name
                + "` but stays, since a reference to it cannot be changed");
      }
    }
  }

  private boolean mustStay(Definition definition) {
    return keepsName(definition) && needed.contains(definition.name);
  }

  private boolean keepsName(Definition definition) {
    return !MaterialNames.isBuiltIn(definition.name)
        && definition.equals(Objects.requireNonNull(byName.get(definition.name)).get(0));
  }

  private void renameClashes(List<Use> uses) {
    var names = new MaterialNames();
    inventory.names.forEach(names::reserve);
    uses.forEach(use -> names.reserve(use.material()));
    for (Definition definition : inventory.definitions) {
      if (!definition.survives() || keepsName(definition)) {
        continue;
      }
      if (definition.frozen) {
        diagnostics.warning(
            CheckCode.MATERIAL_LEFT,
            definition.nameToken().place(),
            "`"
                + definition.name
                + "` still clashes, since a script with errors or a byte order mark, or one that was not named, defines or inherits that name",
            "`ogx check` shows what to mend");
      } else {
        definition.newName = names.claim(definition.name);
      }
    }
  }
}
