package ogx.material.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.ScriptCode;

/**
 * Applies the bases of one script's blocks. As in Ogre, this goes from the top of the file down.
 */
final class Inheritance {
  private final Map<String, PendingBlock> local;
  private final BiFunction<Token, Set<String>, Optional<PendingBlock>> imported;
  private final Limits limits;
  private final Diagnostics diagnostics;
  private final Map<Token, ScriptNode> references = new LinkedHashMap<>();
  private final Set<PendingBlock> done = new HashSet<>();
  private final Map<PendingBlock, List<Token>> basesWithin = new HashMap<>();

  Inheritance(
      Map<String, PendingBlock> local,
      BiFunction<Token, Set<String>, Optional<PendingBlock>> imported,
      Limits limits,
      Diagnostics diagnostics) {
    this.local = local;
    this.imported = imported;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  Map<Token, ScriptNode> references() {
    return references;
  }

  void apply(PendingBlock top) {
    apply(top, top);
    done.add(top);
  }

  private void apply(PendingBlock block, PendingBlock top) {
    for (Token name : block.bases) {
      PendingBlock base = local.get(name.text());
      if (base == null && ScriptVocabulary.isElement(block.kind)) {
        // An overlay's element may copy any element that was loaded before it.
        continue;
      } else if (base == null) {
        base = imported.apply(name, local.keySet()).orElse(null);
      } else if (!done.contains(base) && !mayUseEarly(name, base, top)) {
        continue;
      }
      if (base != null) {
        references.put(name, base.node);
        BaseMerging.apply(base, block, limits, diagnostics);
      }
    }
    block.blocks.forEach(child -> apply(child, top));
    block.settle();
  }

  /** Every cycle has a base that is not done yet, so only such bases need the search for one. */
  private boolean mayUseEarly(Token name, PendingBlock base, PendingBlock top) {
    if (leadsBack(base, top, name)) {
      diagnostics.error(
          ScriptCode.INHERITANCE_CYCLE,
          name.place(),
          "`"
              + top.name
              + "` inherits from itself"
              + (base.equals(top) ? "" : " through `" + base.name + "`"),
          base.equals(top) ? "give it a name other than its base's" : "remove one of the bases");
      return false;
    }
    if (!basesWithin(base).isEmpty()) {
      diagnostics.warning(
          ScriptCode.LATE_BASE,
          name.place(),
          "`" + base.name + "` comes later in the file, so Ogre passes on nothing that it inherits",
          "move it above `" + top.name + "`");
    }
    return true;
  }

  /** Searches only as far as the limit on depth: a longer way round is reported as a late base. */
  private boolean leadsBack(PendingBlock base, PendingBlock top, Token cause) {
    var seen = new HashSet<>(List.of(base));
    List<PendingBlock> level = List.of(base);
    for (int depth = 0; depth < Limits.DEPTH && !level.isEmpty() && !seen.contains(top); depth++) {
      var next = new ArrayList<PendingBlock>();
      for (PendingBlock draft : level) {
        limits.spend(basesWithin(draft).size(), cause);
        basesWithin(draft).stream()
            .map(name -> local.get(name.text()))
            .filter(found -> found != null && seen.add(found))
            .forEach(next::add);
      }
      level = next;
    }
    return seen.contains(top);
  }

  private List<Token> basesWithin(PendingBlock top) {
    return basesWithin.computeIfAbsent(top, unused -> collectBases(top.node, new ArrayList<>()));
  }

  private static List<Token> collectBases(ScriptNode node, List<Token> bases) {
    bases.addAll(node.bases());
    node.children().forEach(child -> collectBases(child, bases));
    return bases;
  }
}
