package ogx.merge.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ogx.material.hlms.HlmsVocabulary;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.text.TextNode;
import ogx.merge.text.TextNode.Sort;
import ogx.merge.text.TreeMerge;

/** Merges the trees of a {@code .material.json}, and minds what one section owes to another. */
final class HlmsMerge {
  private static final Pattern JSON = Pattern.compile("\\s*\\{");

  private HlmsMerge() {}

  /** No script starts with a brace, and git's temporary files have no names that tell. */
  static boolean isJson(Sides<String> texts) {
    return Stream.of(Side.values()).anyMatch(side -> JSON.matcher(texts.get(side)).lookingAt());
  }

  static String merge(Sides<TextNode> roots, Referee referee) {
    Sides<Map<String, TextNode>> sections = roots.map(HlmsMerge::sections);
    // A section is only a heading: to add or empty one is to add or remove each of its entries.
    Sides<TextNode> complete = roots.map(root -> withEverySection(root, sections));
    TextNode merged = withUsedStates(TreeMerge.merge(complete, referee), complete, referee);
    noteNamesakes(merged, roots, referee);
    return HlmsTree.print(
        withChildren(
            merged,
            merged.children().stream()
                .filter(node -> !node.children().isEmpty() || staysEmpty(node, sections))
                .toList()));
  }

  private static Map<String, TextNode> sections(TextNode root) {
    var sections = new LinkedHashMap<String, TextNode>();
    root.children().stream()
        .filter(node -> node.identity().sort() == Sort.OBJECT)
        .forEach(node -> sections.putIfAbsent(node.identity().kind(), node));
    return sections;
  }

  private static TextNode withEverySection(TextNode root, Sides<Map<String, TextNode>> all) {
    var children = new ArrayList<>(root.children());
    Set<String> present = new HashSet<>(sections(root).keySet());
    for (Side side : Side.values()) {
      int at = 0;
      for (Map.Entry<String, TextNode> section : all.get(side).entrySet()) {
        if (present.add(section.getKey())) {
          children.add(at, withChildren(section.getValue(), List.of()));
        }
        at = after(children, section.getKey(), at);
      }
    }
    return withChildren(root, children);
  }

  private static int after(List<TextNode> nodes, String section, int from) {
    for (int at = from; at < nodes.size(); at++) {
      if (nodes.get(at).identity().kind().equals(section)) {
        return at + 1;
      }
    }
    return from;
  }

  private static boolean staysEmpty(TextNode node, Sides<Map<String, TextNode>> sections) {
    Sides<Boolean> has = sections.map(side -> side.containsKey(node.identity().kind()));
    return node.identity().sort() != Sort.OBJECT
        || (has.base() ? has.ours() && has.theirs() : has.ours() || has.theirs());
  }

  /** One side may remove or rename a sampler that the other has begun to use. */
  private static TextNode withUsedStates(TextNode merged, Sides<TextNode> roots, Referee referee) {
    var sections = new ArrayList<TextNode>();
    for (TextNode section : merged.children()) {
      String key = section.identity().kind();
      if (!HlmsVocabulary.STATE_SECTIONS.contains(key)
          || section.identity().sort() != Sort.OBJECT) {
        sections.add(section);
        continue;
      }
      String kind = key.replaceFirst("s$", "");
      var states = new ArrayList<>(section.children());
      Set<String> defined = entries(section).keySet();
      Sides<Map<String, TextNode>> versions =
          roots.map(root -> entries(sections(root).getOrDefault(key, section)));
      Sides<Map<String, String>> users = roots.map(root -> users(root, kind));
      users(merged, kind)
          .forEach(
              (name, user) -> {
                Optional<Side> keeper =
                    Side.BOTH.stream()
                        .filter(side -> versions.get(side).containsKey(name))
                        .filter(side -> !users.get(side.other()).containsKey(name))
                        .findFirst()
                        .filter(side -> !defined.contains(name));
                keeper
                    .filter(
                        side ->
                            side
                                == referee.conflict(
                                    kind + " " + name, side, "now used by " + user, "removed"))
                    .map(side -> versions.get(side).get(name))
                    .ifPresent(states::add);
              });
      sections.add(withChildren(section, states));
    }
    return withChildren(merged, sections);
  }

  private static Map<String, TextNode> entries(TextNode section) {
    var entries = new HashMap<String, TextNode>();
    section.children().forEach(entry -> entries.put(entry.identity().name(), entry));
    return entries;
  }

  /** Returns the first user of each state of a kind. */
  private static Map<String, String> users(TextNode root, String kind) {
    var users = new LinkedHashMap<String, String>();
    for (TextNode section : root.children()) {
      for (TextNode entry : section.children()) {
        uses(entry, kind).forEach(name -> users.putIfAbsent(name, entry.identity().name()));
      }
    }
    return users;
  }

  private static Stream<String> uses(TextNode node, String kind) {
    return node.identity().kind().equals(kind) && node.children().isEmpty()
        ? node.uses().stream()
        : node.children().stream().flatMap(child -> uses(child, kind));
  }

  /** All sections of materials share their names. */
  private static void noteNamesakes(TextNode merged, Sides<TextNode> roots, Referee referee) {
    List<String> repeated = repeatedMaterials(merged);
    Side.BOTH.forEach(
        side -> repeated.removeAll(new HashSet<>(repeatedMaterials(roots.get(side)))));
    repeated.forEach(
        name -> referee.note("the material " + name + " is now in two sections; one is skipped"));
  }

  private static List<String> repeatedMaterials(TextNode root) {
    var seen = new HashSet<String>();
    var repeated = new ArrayList<String>();
    root.children().stream()
        .flatMap(section -> section.children().stream())
        .map(TextNode::identity)
        .filter(entry -> entry.defines() && entry.kind().equals("material"))
        .filter(entry -> !seen.add(entry.name()))
        .forEach(entry -> repeated.add(entry.name()));
    return repeated;
  }

  private static TextNode withChildren(TextNode node, List<TextNode> children) {
    return new TextNode(node.identity(), node.uses(), node.opening(), children, node.closing());
  }
}
