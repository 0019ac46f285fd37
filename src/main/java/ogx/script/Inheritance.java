package ogx.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import ogx.code.ScriptCode;
import ogx.diagnostic.Diagnostics;

/**
 * Applies the bases of one script's blocks. As in Ogre, this goes from the top of the file down.
 */
final class Inheritance {
  private final Map<String, Draft> local;
  private final BiFunction<Token, Set<String>, Optional<Draft>> imported;
  private final Limits limits;
  private final Diagnostics diagnostics;
  private final Map<Token, Node> references = new LinkedHashMap<>();
  private final Set<Draft> done = new HashSet<>();
  private final Map<Draft, List<Token>> basesWithin = new HashMap<>();

  Inheritance(
      Map<String, Draft> local,
      BiFunction<Token, Set<String>, Optional<Draft>> imported,
      Limits limits,
      Diagnostics diagnostics) {
    this.local = local;
    this.imported = imported;
    this.limits = limits;
    this.diagnostics = diagnostics;
  }

  Map<Token, Node> references() {
    return references;
  }

  void apply(Draft top) {
    apply(top, top);
    done.add(top);
  }

  private void apply(Draft block, Draft top) {
    for (Token name : block.bases) {
      Draft base = local.get(name.text());
      if (base == null) {
        base = imported.apply(name, local.keySet()).orElse(null);
      } else if (!done.contains(base) && !mayUseEarly(name, base, top)) {
        continue;
      }
      if (base != null) {
        references.put(name, base.node);
        Overlay.apply(base, block, limits, diagnostics);
      }
    }
    block.blocks.forEach(child -> apply(child, top));
    block.settle();
  }

  /** Every cycle has a base that is not done yet, so only such bases need the search for one. */
  private boolean mayUseEarly(Token name, Draft base, Draft top) {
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
  private boolean leadsBack(Draft base, Draft top, Token cause) {
    var seen = new HashSet<>(List.of(base));
    List<Draft> level = List.of(base);
    for (int depth = 0; depth < Limits.DEPTH && !level.isEmpty() && !seen.contains(top); depth++) {
      var next = new ArrayList<Draft>();
      for (Draft draft : level) {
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

  private List<Token> basesWithin(Draft top) {
    return basesWithin.computeIfAbsent(top, unused -> collectBases(top.node, new ArrayList<>()));
  }

  private static List<Token> collectBases(Node node, List<Token> bases) {
    bases.addAll(node.bases());
    node.children().forEach(child -> collectBases(child, bases));
    return bases;
  }
}
