package ogx.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import ogx.code.ScriptCode;
import ogx.diagnostic.Diagnostics;
import org.jspecify.annotations.Nullable;

/** Lays a base under a block, pairing and ordering their children as Ogre's compiler does. */
final class Overlay {
  private final Draft base;
  private final Draft derived;
  private final Limits limits;
  private final Diagnostics diagnostics;

  /** For each child of the base, the child of the derived block that merges with it. */
  private final @Nullable Draft[] partners;

  /** The positions of the base's children by kind and name. */
  private final Map<String, TreeSet<Integer>> positions = new HashMap<>();

  private Overlay(Draft base, Draft derived, Limits limits, Diagnostics diagnostics) {
    this.base = base;
    this.derived = derived;
    this.limits = limits;
    this.diagnostics = diagnostics;
    this.partners = new Draft[base.blocks.size()];
  }

  static void apply(Draft base, Draft derived, Limits limits, Diagnostics diagnostics) {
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
    var overlay = new Overlay(base, derived, limits, diagnostics);
    overlay.merge(overlay.pair());
  }

  /** Fills in the partners, and returns the derived block's children with wildcards expanded. */
  private List<Draft> pair() {
    for (int i = 0; i < partners.length; i++) {
      positions.computeIfAbsent(key(base.blocks.get(i)), unused -> new TreeSet<>()).add(i);
    }
    var own = new ArrayList<Draft>();
    int reached = 0;
    for (Draft child : derived.blocks) {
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
    for (Draft child : own) {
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
  private int expand(Draft wildcard, List<Draft> own) {
    limits.spend(partners.length, wildcard.node.keyword());
    int last = 0;
    for (int i = 0; i < partners.length; i++) {
      Draft candidate = base.blocks.get(i);
      if (candidate.kind.equals(wildcard.kind) && matches(wildcard.name, candidate.name)) {
        Draft copy = wildcard.copy(derived, limits);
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

  private boolean claim(int position, Draft child) {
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
  private void merge(List<Draft> own) {
    var merged = new ArrayList<Draft>();
    var following = new IdentityHashMap<Draft, List<Draft>>();
    List<Draft> into = merged;
    for (int i = 0; i < partners.length; i++) {
      Draft partner = partners[i];
      if (partner == null) {
        into.add(base.blocks.get(i).copy(derived, limits));
      } else {
        apply(base.blocks.get(i), partner, limits, diagnostics);
        into = new ArrayList<>();
        following.put(partner, into);
      }
    }
    for (Draft child : own) {
      merged.add(child);
      merged.addAll(following.getOrDefault(child, List.of()));
    }
    derived.blocks = merged;
  }

  private static String key(Draft block) {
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
