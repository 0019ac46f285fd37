package ogx.refactor.dedupe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Nearest;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;
import ogx.project.Project;
import ogx.refactor.edit.NameEdits;
import ogx.resource.Mention;
import ogx.resource.Resource;

/**
 * Decides which materials stay, under which names, and which of them each use meant. The groups of
 * a {@code resources.cfg} are kept apart, since a game may load one without the other.
 */
public final class DedupePlanner {
  private final Project project;
  private final MaterialInventory inventory;
  private final NameEdits edits;
  private final Diagnostics diagnostics;

  /** By group and name. The first of each list keeps the name. */
  private final Map<List<String>, List<MaterialBlock>> namesakes = new LinkedHashMap<>();

  private final Map<String, Nearest<MaterialBlock>> byName = new HashMap<>();
  private final IdentityHashMap<List<MaterialBlock>, Optional<MaterialBlock>> rivals =
      new IdentityHashMap<>();

  /** Names that must go on existing, because something that stays as it is may use them. */
  private final Set<String> needed = new HashSet<>();

  private DedupePlanner(Project project, NameEdits edits, Diagnostics diagnostics)
      throws IOException {
    this.project = project;
    this.inventory = new MaterialInventory(project, edits);
    this.edits = edits;
    this.diagnostics = diagnostics;
    var all = new HashMap<String, List<MaterialBlock>>();
    for (MaterialBlock block : inventory.blocks) {
      namesakes.computeIfAbsent(key(block), unused -> new ArrayList<>()).add(block);
      all.computeIfAbsent(block.name, unused -> new ArrayList<>()).add(block);
    }
    all.forEach(
        (name, blocks) ->
            byName.put(
                name, new Nearest<>(blocks, one -> one.script.path(), one -> one.script.group())));
    // What a faulty script meant is not known for sure, so its namesakes must stay as well.
    namesakes.values().stream()
        .filter(blocks -> blocks.stream().anyMatch(block -> block.frozen))
        .forEach(blocks -> blocks.forEach(block -> block.frozen = true));
  }

  /**
   * Adds the changes to some edits, and reports the errors of the files that it could not read.
   *
   * @param byContent whether equal materials with different names become one too
   */
  public static void plan(
      Project project, boolean byContent, NameEdits edits, Diagnostics diagnostics)
      throws IOException {
    new DedupePlanner(project, edits, diagnostics).plan(byContent);
  }

  private void plan(boolean byContent) {
    reportErrors();
    var meanings = new LinkedHashMap<Mention, MaterialBlock>();
    inventory.uses.forEach(use -> meaning(use).ifPresent(block -> meanings.put(use, block)));
    for (List<MaterialBlock> blocks : namesakes.values()) {
      blocks.sort(Comparator.comparing(block -> !block.pinned));
      mergeRepeats(blocks);
    }
    if (byContent) {
      mergeByContent();
    }
    renameClashes();
    var rewrite = new ScriptRewrite(project, edits);
    inventory.blocks.forEach(rewrite::block);
    inventory.scripts.forEach(rewrite::deleteIfEmptied);
    inventory.jsonFiles.forEach(rewrite::removeDatablocks);
    meanings.forEach(
        (use, block) -> {
          if (!block.finalName().equals(use.name())) {
            edits.replace(use, block.finalName());
          }
        });
    if (inventory.blocks.stream().anyMatch(block -> !block.finalName().equals(block.name))) {
      edits.requireAllRead(Mention.Kind.MATERIAL);
    }
  }

  private void reportErrors() {
    var places = new HashSet<Object>();
    for (LoadedScript script : inventory.scripts) {
      for (Diagnostic found : script.findings().all()) {
        if (found.severity() == Severity.ERROR && inventory.isOwn(script.file())) {
          places.add(found.place());
          diagnostics.add(found);
        }
      }
    }
    project.references().unread(Mention.Kind.MATERIAL).stream()
        .filter(problem -> !places.contains(problem.place()))
        .forEach(diagnostics::add);
  }

  private static List<String> key(MaterialBlock block) {
    return List.of(block.script.group(), block.name, block.isJson() ? "json" : "script");
  }

  private Optional<MaterialBlock> meaning(Mention use) {
    if (!byName.containsKey(use.name())) {
      return Optional.empty();
    }
    Resource file = project.references().fileOf(use);
    List<MaterialBlock> nearest = byName.get(use.name()).to(file.path(), file.group());
    MaterialBlock first = nearest.get(0);
    Optional<MaterialBlock> rival =
        rivals.computeIfAbsent(
            nearest,
            all -> all.stream().filter(other -> !other.content.equals(first.content)).findFirst());
    boolean mayBeOgres =
        MaterialNames.isBuiltIn(use.name())
            && !Nearest.areCompanions(file.path(), first.script.path());
    if (rival.isEmpty() && !mayBeOgres) {
      if (!edits.canChange(use)) {
        first.pinned = true;
        needed.add(use.name());
      }
      return Optional.of(first);
    }
    needed.add(use.name());
    if (!mayBeOgres
        && nearest.size() == 2
        && first.isJson() != nearest.get(1).isJson()
        && nearest.stream().allMatch(this::isAlone)) {
      // It is one material in both formats, and each keeps the name.
      return Optional.empty();
    }
    diagnostics.warning(
        CheckCode.AMBIGUOUS_MATERIAL,
        use.place(),
        "`"
            + use.name()
            + "` may mean the material at "
            + first.place()
            + " or "
            + rival.map(other -> "that at " + other.place()).orElse("Ogre's own"),
        "it is left as it is, and so gets whichever keeps the name; to decide, give this file the name or the folder of its script");
    return Optional.empty();
  }

  private boolean isAlone(MaterialBlock block) {
    return Objects.requireNonNull(namesakes.get(key(block))).size() == 1;
  }

  private void mergeRepeats(List<MaterialBlock> blocks) {
    var firsts = new HashMap<MaterialBlock.Content, MaterialBlock>();
    for (MaterialBlock block : blocks) {
      MaterialBlock first = firsts.putIfAbsent(block.content, block);
      if (first != null && !block.frozen && edits.canChange(block.script)) {
        block.survivor = first;
      }
    }
  }

  /** The survivor is, if possible, one whose name is needed, or else one that keeps its name. */
  private void mergeByContent() {
    var firsts = new HashMap<List<Object>, MaterialBlock>();
    List<MaterialBlock> candidates =
        inventory.blocks.stream()
            .filter(block -> block.survives() && !block.frozen)
            .sorted(
                Comparator.comparing((MaterialBlock block) -> !mustStay(block))
                    .thenComparing(block -> !keepsName(block)))
            .toList();
    for (MaterialBlock block : candidates) {
      MaterialBlock first = firsts.putIfAbsent(List.of(block.script.group(), block.content), block);
      if (first != null && !mustStay(block)) {
        block.survivor = first;
      } else if (first != null) {
        diagnostics.note(
            CheckCode.MATERIAL_LEFT,
            block.place(),
            "`"
                + block.name
                + "` equals `"
                + first.name
                + "` but stays, since it or a use of it cannot be changed");
      }
    }
  }

  private boolean mustStay(MaterialBlock block) {
    return !edits.canChange(block.script) || (keepsName(block) && needed.contains(block.name));
  }

  private boolean keepsName(MaterialBlock block) {
    return !MaterialNames.isBuiltIn(block.name) && block.equals(keeper(block));
  }

  private MaterialBlock keeper(MaterialBlock block) {
    return Objects.requireNonNull(namesakes.get(key(block))).get(0);
  }

  private void renameClashes() {
    var names = new MaterialNames();
    inventory.names.forEach(names::reserve);
    for (MaterialBlock block : inventory.blocks) {
      if (!block.survives() || keepsName(block)) {
        continue;
      }
      if (block.frozen || !edits.canChange(block.script)) {
        diagnostics.warning(
            CheckCode.MATERIAL_LEFT,
            block.place(),
            "`"
                + block.name
                + "` still clashes, since "
                + (block.frozen
                    ? "a script with errors or a byte order mark defines or inherits that name"
                    : "it is inside a zip"),
            block.frozen ? "`ogx check` shows what to mend" : "unpack the zip first");
      } else {
        block.newName = names.claim(block.name);
        warnOfImages(block);
      }
    }
  }

  private void warnOfImages(MaterialBlock block) {
    MaterialBlock keeper = keeper(block);
    if (!keeper.equals(block) && keeper.content.statements().equals(block.content.statements())) {
      diagnostics.warning(
          CheckCode.MATERIAL_LEFT,
          block.place(),
          "`"
              + block.name
              + "` reads as that at "
              + keeper.place()
              + " but is not merged, since their images differ under one name",
          "Ogre loads only one of those; give the other its own name with `ogx rename texture FOLDER/OLD NEW`");
    }
  }
}
