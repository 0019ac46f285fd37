package ogx.merge.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import ogx.diff.report.Pairing;
import ogx.merge.text.TextNode.Identity;
import ogx.merge.text.TextNode.Sort;
import org.jspecify.annotations.Nullable;

/** Says which nodes of two lists of siblings stand for each other. In doubt it pairs none. */
final class NodePairing {
  /** Past so many unpaired namesakes, they are not weighed against each other. */
  private static final int MOST_WEIGHED = 32;

  private final Pairing<TextNode> pairing;

  /** Each node's place among those with its identity, and their number. */
  private final IdentityHashMap<TextNode, List<Integer>> places = new IdentityHashMap<>();

  private NodePairing(List<TextNode> before, List<TextNode> after) {
    pairing = new Pairing<>(before, after);
    for (List<TextNode> nodes : List.of(before, after)) {
      for (List<TextNode> group : groups(nodes, TextNode::identity).values()) {
        for (int at = 0; at < group.size(); at++) {
          places.put(group.get(at), List.of(at, group.size()));
        }
      }
    }
  }

  /** Pairs the base's nodes with a side's. */
  static Pairing<TextNode> ofVersions(List<TextNode> before, List<TextNode> after) {
    var rules = new NodePairing(before, after);
    rules
        .pairing
        .by(node -> rules.isAlone(node) ? node.identity() : null)
        .by(node -> List.of(rules.place(node), node.meaning()))
        .by(node -> List.of(node.identity(), node.meaning()));
    rules.byUnique(
        node -> node.uses().isEmpty() ? null : List.of(node.identity(), node.uses().get(0)));
    rules.byLikeness();
    rules.pairing.by(rules::place);
    // An object under another name is the old one if it says the same, or had no name.
    rules.byUnique(
        node -> node.content().isEmpty() ? null : List.of(node.identity().kind(), node.content()));
    rules.byUnique(node -> unnamedKind(node, true), node -> unnamedKind(node, false));
    rules.byRenameInPlace(before, after);
    return rules.pairing;
  }

  /** Pairs what we added with what they added. A property that repeats may be added by both. */
  static Pairing<TextNode> ofAdditions(
      List<TextNode> ours, List<TextNode> theirs, Set<Identity> repeated) {
    return new Pairing<>(ours, theirs)
        .by(node -> List.of(node.identity(), node.meaning()))
        .by(
            node ->
                node.identity().sort() == Sort.COMMENT
                        || (node.identity().sort() == Sort.PROPERTY
                            && repeated.contains(node.identity()))
                    ? null
                    : node.identity());
  }

  private boolean isAlone(TextNode node) {
    return node.identity().sort() != Sort.COMMENT && List.of(0, 1).equals(places.get(node));
  }

  private Object place(TextNode node) {
    return List.of(node.identity(), places.getOrDefault(node, List.of()));
  }

  private static @Nullable Object unnamedKind(TextNode node, boolean unnamed) {
    Identity identity = node.identity();
    return identity.sort() == Sort.OBJECT
            && !identity.defines()
            && identity.name().isEmpty() == unnamed
        ? identity.kind()
        : null;
  }

  private void byUnique(Function<TextNode, @Nullable Object> key) {
    byUnique(key, key);
  }

  /** Pairs by a key that only one of the nodes left has on each side. */
  private void byUnique(
      Function<TextNode, @Nullable Object> oldKey, Function<TextNode, @Nullable Object> newKey) {
    Map<Object, List<TextNode>> old = groups(pairing.removedItems(), oldKey);
    Map<Object, List<TextNode>> now = groups(pairing.addedItems(), newKey);
    pairing.by(
        node -> {
          Object key = oldKey.apply(node);
          return old.getOrDefault(key, List.of()).size() == 1
                  && now.getOrDefault(key, List.of()).size() == 1
              ? key
              : null;
        },
        newKey);
  }

  private static Map<Object, List<TextNode>> groups(
      List<TextNode> nodes, Function<TextNode, @Nullable Object> key) {
    var groups = new HashMap<Object, List<TextNode>>();
    for (TextNode node : nodes) {
      Object value = key.apply(node);
      if (value != null) {
        groups.computeIfAbsent(value, unused -> new ArrayList<>()).add(node);
      }
    }
    return groups;
  }

  /** Pairs namesakes of which each has more in common with the other than with any third. */
  private void byLikeness() {
    Map<Object, List<TextNode>> newGroups = groups(pairing.addedItems(), TextNode::identity);
    var numbers = new IdentityHashMap<TextNode, Integer>();
    groups(pairing.removedItems(), TextNode::identity)
        .forEach(
            (identity, old) -> {
              List<TextNode> now = newGroups.getOrDefault(identity, List.of());
              for (TextNode node :
                  old.size() + now.size() <= MOST_WEIGHED ? old : List.<TextNode>of()) {
                TextNode best = likest(node, now);
                if (best != null && isLikest(node, best, old)) {
                  int number = numbers.size();
                  numbers.put(node, number);
                  numbers.put(best, number);
                }
              }
            });
    pairing.by(numbers::get);
  }

  /**
   * Pairs an object with the only one that took its place, if that kept most of its lines. Likeness
   * alone would not do, since materials are often copies of each other.
   */
  private void byRenameInPlace(List<TextNode> before, List<TextNode> after) {
    var gaps = new IdentityHashMap<TextNode, Object>();
    var paired = new BitSet();
    int previous = -1;
    for (int at = 0; at < before.size(); at++) {
      if (pairing.newIndex(at) >= 0) {
        previous = pairing.newIndex(at);
        paired.set(previous);
      }
      gaps.put(before.get(at), List.of(before.get(at).identity().kind(), previous));
    }
    previous = -1;
    for (int at = 0; at < after.size(); at++) {
      previous = paired.get(at) ? at : previous;
      gaps.put(after.get(at), List.of(after.get(at).identity().kind(), previous));
    }
    Map<Object, List<TextNode>> now = groups(pairing.addedItems(), gaps::get);
    Map<Object, List<TextNode>> renamed = groups(pairing.removedItems(), gaps::get);
    renamed
        .entrySet()
        .removeIf(gap -> !isRenamed(gap.getValue(), now.getOrDefault(gap.getKey(), List.of())));
    pairing.by(node -> renamed.containsKey(gaps.get(node)) ? gaps.get(node) : null);
  }

  private static boolean isRenamed(List<TextNode> old, List<TextNode> now) {
    return old.size() == 1
        && now.size() == 1
        && Double.isFinite(Pairing.costOfRename(properties(old.get(0)), properties(now.get(0))));
  }

  private static List<String> properties(TextNode node) {
    return node.flattened()
        .filter(each -> each.identity().sort() == Sort.PROPERTY)
        .map(TextNode::statement)
        .toList();
  }

  private static @Nullable TextNode likest(TextNode node, List<TextNode> candidates) {
    return candidates.stream()
        .filter(other -> isLikest(other, node, candidates))
        .findFirst()
        .orElse(null);
  }

  /** Returns whether a node is like another at all, and more so than each of its rivals is. */
  private static boolean isLikest(TextNode node, TextNode to, List<TextNode> rivals) {
    double likeness = likeness(node, to);
    return likeness > 0
        && rivals.stream().filter(rival -> likeness(rival, to) >= likeness).count() == 1;
  }

  private static double likeness(TextNode a, TextNode b) {
    Set<String> first = parts(a);
    Set<String> second = parts(b);
    return first.stream().filter(second::contains).count() / (first.size() + second.size() + 1.0);
  }

  /** Returns the lines of a comment, or the statements below an object. */
  private static Set<String> parts(TextNode node) {
    if (node.identity().sort() == Sort.COMMENT) {
      return node.pieces()
          .flatMap(piece -> piece.text().lines())
          .map(String::strip)
          .filter(line -> !line.isEmpty())
          .collect(Collectors.toSet());
    }
    return node.flattened().skip(1).map(TextNode::statement).collect(Collectors.toSet());
  }
}
