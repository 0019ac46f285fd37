package ogx.material.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.ScriptCode;
import org.jspecify.annotations.Nullable;

/** Lays a base under a block, pairing and ordering their children as Ogre's compiler does. */
final class BaseMerging {
  private final PendingBlock base;
  private final PendingBlock derived;
  private final Limits limits;
  private final Diagnostics diagnostics;

  /** For each child of the base, the child of the derived block that merges with it. */
  private final @Nullable PendingBlock[] partners;

  /** The positions of the base's children by kind and name. */
  private final Map<String, TreeSet<Integer>> positions = new HashMap<>();

  private BaseMerging(
      PendingBlock base, PendingBlock derived, Limits limits, Diagnostics diagnostics) {
    this.base = base;
    this.derived = derived;
    this.limits = limits;
    this.diagnostics = diagnostics;
    this.partners = new PendingBlock[base.blocks.size()];
  }

  static void apply(
      PendingBlock base, PendingBlock derived, Limits limits, Diagnostics diagnostics) {
    limits.spend(
        base.variables.size()
            + base.properties.size()
            + base.blocks.size()
            + derived.blocks.size()
            + 1,
        derived.node.keyword());
    base.variables.forEach(
        (variable, value) -> {
          if (derived.variable(variable) == null) {
            derived.define(variable, value);
          }
        });
    derived.inherit(base.properties);
    var overlay = new BaseMerging(base, derived, limits, diagnostics);
    overlay.merge(overlay.pair());
  }

  /** Fills in the partners, and returns the derived block's children with wildcards expanded. */
  private List<PendingBlock> pair() {
    for (int i = 0; i < partners.length; i++) {
      positions.computeIfAbsent(key(base.blocks.get(i)), unused -> new TreeSet<>()).add(i);
    }
    var own = new ArrayList<PendingBlock>();
    int reached = 0;
    for (PendingBlock child : derived.blocks) {
      if (child.name.contains("*")) {
        reached = Math.max(reached, expand(child, own));
        continue;
      }
      own.add(child);
      TreeSet<Integer> candidates = positions.getOrDefault(key(child), new TreeSet<>());
      if (!child.name.isEmpty() && !candidates.isEmpty() && claim(candidates.first(), child)) {
        reached = Math.max(reached, candidates.first());
      }
      // An unnamed child looks no further back than the last one that was matched by name.
      child.earliestPartner = reached;
    }
    for (PendingBlock child : own) {
      TreeSet<Integer> candidates = positions.get(key(child));
      if (candidates != null && child.name.isEmpty() && child.earliestPartner >= 0) {
        Integer position = candidates.ceiling(child.earliestPartner);
        if (position != null) {
          candidates.remove(position);
          partners[position] = child;
        }
      }
    }
    return own;
  }

  /** Pairs a copy of a wildcard with each child that it matches, and returns the last position. */
  private int expand(PendingBlock wildcard, List<PendingBlock> own) {
    limits.spend(partners.length, wildcard.node.keyword());
    int last = 0;
    for (int i = 0; i < partners.length; i++) {
      PendingBlock candidate = base.blocks.get(i);
      if (candidate.kind.equals(wildcard.kind) && matches(wildcard.name, candidate.name)) {
        PendingBlock copy = wildcard.copy(derived, limits);
        copy.name = candidate.name;
        copy.earliestPartner = -1;
        if (claim(i, copy)) {
          own.add(copy);
          positions
              .getOrDefault(key(candidate), new TreeSet<>())
              .remove(candidate.name.isEmpty() ? i : -1);
          last = i;
        }
      }
    }
    return last;
  }

  private boolean claim(int position, PendingBlock child) {
    if (partners[position] != null) {
      diagnostics.warning(
          ScriptCode.DUPLICATE_OVERRIDE,
          child.node.keyword().place(),
          "another block already overrides the base's `"
              + key(base.blocks.get(position)).strip()
              + "`",
          "join the two blocks");
      return false;
    }
    partners[position] = child;
    return true;
  }

  /** A child of the base that has no partner is copied in after the partner of the one before. */
  private void merge(List<PendingBlock> own) {
    var merged = new ArrayList<PendingBlock>();
    var following = new IdentityHashMap<PendingBlock, List<PendingBlock>>();
    List<PendingBlock> into = merged;
    for (int i = 0; i < partners.length; i++) {
      PendingBlock partner = partners[i];
      if (partner == null) {
        into.add(base.blocks.get(i).copy(derived, limits));
      } else {
        apply(base.blocks.get(i), partner, limits, diagnostics);
        into = new ArrayList<>();
        following.put(partner, into);
      }
    }
    for (PendingBlock child : own) {
      merged.add(child);
      merged.addAll(following.getOrDefault(child, List.of()));
    }
    derived.blocks = merged;
  }

  private static String key(PendingBlock block) {
    return block.kind + " " + block.name;
  }

  /** Each star stands for any text, but only a lone star matches a block with no name. */
  private static boolean matches(String pattern, String name) {
    String[] parts = pattern.split("\\*", -1);
    int at = name.startsWith(parts[0]) ? parts[0].length() : -1;
    for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
      int found = name.indexOf(parts[i], at);
      at = found < 0 ? -1 : found + parts[i].length();
    }
    String end = parts[parts.length - 1];
    return at >= 0
        && name.length() - at >= end.length()
        && name.endsWith(end)
        && (!name.isEmpty() || pattern.length() == 1);
  }
}
