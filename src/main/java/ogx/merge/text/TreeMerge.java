package ogx.merge.text;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diff.report.Pairing;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.merge.text.Piece.Role;
import ogx.merge.text.TextNode.Identity;
import ogx.merge.text.TextNode.Sort;

/**
 * Merges three trees of objects and properties, whatever their syntax. Each piece of a node merges
 * by itself, so one side can change a value while the other comments on it or indents it. An
 * instance merges one list of siblings.
 */
public final class TreeMerge {
  private final String subject;
  private final Sides<List<TextNode>> lists;
  private final Referee referee;
  private final Set<Identity> repeated = new HashSet<>();

  /** For each side, who uses each name. It is filled when first needed. */
  private final Map<Side, Map<String, Set<String>>> users = new HashMap<>();

  private TreeMerge(String subject, Sides<List<TextNode>> lists, Referee referee) {
    this.subject = subject;
    this.lists = lists;
    this.referee = referee;
    for (Side side : Side.values()) {
      var seen = new HashSet<Identity>();
      lists.get(side).stream()
          .map(TextNode::identity)
          .filter(each -> !seen.add(each))
          .forEach(repeated::add);
    }
  }

  /** Merges three versions of a file's root. */
  public static TextNode merge(Sides<TextNode> roots, Referee referee) {
    return node("", roots, Optional.empty(), referee);
  }

  /** Takes the side whose statement stands, if a conflict has decided that. */
  private static TextNode node(
      String subject, Sides<TextNode> nodes, Optional<Side> decided, Referee referee) {
    if (decided.isEmpty() && nodes.theirs().equals(nodes.base())) {
      return nodes.ours();
    }
    Side side =
        decided.orElseGet(
            () ->
                nodes.base().identity().sort() == Sort.COMMENT
                    ? OURS
                    : referee.side(
                        subject, nodes.map(TreeMerge::statement), Piece::gap, TreeMerge::words));
    TextNode chosen = nodes.get(side);
    return new TextNode(
        chosen.identity(),
        chosen.uses(),
        pieces(subject, nodes.map(TextNode::opening), side, referee),
        new TreeMerge(subject, nodes.map(TextNode::children), referee).children(),
        pieces(subject, nodes.map(TextNode::closing), side, referee));
  }

  private static Piece statement(TextNode node) {
    return node.pieces()
        .filter(piece -> piece.role() == Role.STATEMENT)
        .findFirst()
        .orElse(Piece.filler(""));
  }

  /** Returns {@code ambient 1 1 1 -> 0 0 0}. */
  private static String words(Piece before, Piece after) {
    String keyword = before.meaning().substring(0, before.meaning().indexOf(' ') + 1);
    String now = after.meaning();
    return before.meaning()
        + " -> "
        + (now.startsWith(keyword) ? now.substring(keyword.length()) : now);
  }

  private static List<Piece> pieces(
      String subject, Sides<List<Piece>> lists, Side statement, Referee referee) {
    return IntStream.range(0, lists.base().size())
        .mapToObj(at -> piece(subject, lists.map(list -> list.get(at)), statement, referee))
        .toList();
  }

  private static Piece piece(String subject, Sides<Piece> pieces, Side statement, Referee referee) {
    if (pieces.base().role() == Role.STATEMENT) {
      return pieces.get(statement);
    }
    Side side =
        Gap.decide(
            pieces.base().gap(pieces.ours()),
            pieces.base().gap(pieces.theirs()),
            () -> pieces.ours().gap(pieces.theirs()));
    if (side != null) {
      return pieces.get(side);
    } else if (pieces.base().role() == Role.COMMENT_LINES) {
      return Piece.commentLines(
          LineMerge.merge(
              pieces.map(Piece::text),
              (line, lines) ->
                  lines.base().isEmpty()
                      ? lines.ours() + lines.theirs()
                      : lines.get(referee.conflict(subject, each -> commented(lines.get(each))))));
    }
    return pieces.get(referee.conflict(subject, each -> commented(pieces.get(each).text())));
  }

  private static String commented(String text) {
    return text.isBlank()
        ? "comment removed"
        : "comment " + text.strip().lines().findFirst().orElse("");
  }

  private List<TextNode> children() {
    Lineup<TextNode> lineup =
        Lineup.of(
            lists,
            (before, after, from, to) ->
                from == BASE
                    ? NodePairing.ofVersions(before, after)
                    : NodePairing.ofAdditions(before, after, repeated));
    var merged = new LinkedHashMap<Slot<TextNode>, TextNode>();
    for (Slot<TextNode> slot : lineup.inMergedOrder(referee, subject, "reordered")) {
      child(slot).ifPresent(node -> merged.put(slot, node));
    }
    settleNamesakes(merged);
    return List.copyOf(merged.values());
  }

  private Optional<TextNode> child(Slot<TextNode> slot) {
    TextNode first = slot.get(slot.has(BASE) ? BASE : slot.holder());
    Identity identity = first.identity();
    String title = identity.sort() == Sort.COMMENT ? "comment" : identity.title();
    String inner =
        identity.sort() != Sort.OBJECT
            ? subject
            : subject.isEmpty() ? title : subject + ", " + title;
    if (slot.isComplete()) {
      return Optional.of(
          node(inner, slot.map(node -> node), renamedUnderUse(slot, inner), referee));
    } else if (slot.has(OURS)
        && slot.has(THEIRS)
        && first.meaning().equals(slot.get(THEIRS).meaning())) {
      var twins = new Sides<>(uncommented(first), first, slot.get(THEIRS));
      return Optional.of(
          identity.sort() == Sort.COMMENT ? first : node(inner, twins, Optional.of(OURS), referee));
    }
    Function<Side, String> added = side -> slot.get(side).statement() + " added";
    if (slot.has(OURS) && slot.has(THEIRS) && identity.sort() == Sort.PROPERTY) {
      return Optional.of(slot.get(referee.conflict(subject, added)));
    }
    return referee
        .source(
            inner,
            identity.sort() == Sort.OBJECT ? identity.kind() : title,
            slot,
            (from, to) -> change(slot.get(from), slot.get(to)),
            () -> newUse(identity, slot.holder()))
        .map(slot::get);
  }

  /** Returns a base for a node that both sides added, so that the comments of both stay. */
  private static TextNode uncommented(TextNode node) {
    Function<List<Piece>, List<Piece>> bare =
        pieces ->
            pieces.stream()
                .map(
                    piece ->
                        piece.role() == Role.STATEMENT || piece.meaning().isEmpty()
                            ? piece
                            : new Piece(piece.role(), "", ""))
                .toList();
    return new TextNode(
        node.identity(),
        node.uses(),
        bare.apply(node.opening()),
        node.children().stream()
            .filter(child -> child.identity().sort() != Sort.COMMENT)
            .map(TreeMerge::uncommented)
            .toList(),
        bare.apply(node.closing()));
  }

  /** Returns the first thing that differs, comments included, or "". */
  private static String change(TextNode before, TextNode after) {
    if (!statement(before).meaning().equals(statement(after).meaning())) {
      return words(statement(before), statement(after));
    }
    Pairing<TextNode> children = NodePairing.ofVersions(before.children(), after.children());
    var changes = new ArrayList<String>();
    children.pairs().forEach(pair -> changes.add(change(pair.before(), pair.after())));
    children.addedItems().forEach(node -> changes.add(node.statement() + " added"));
    children.removedItems().forEach(node -> changes.add(node.statement() + " removed"));
    changes.add(children.reordered() ? "reordered" : "");
    boolean sameComments =
        before
            .pieces()
            .map(Piece::meaning)
            .toList()
            .equals(after.pieces().map(Piece::meaning).toList());
    changes.add(sameComments ? "" : "comment changed");
    return changes.stream().filter(change -> !change.isEmpty()).findFirst().orElse("");
  }

  /** Returns how a side began to use a name that the base defines, or "". */
  private String newUse(Identity identity, Side side) {
    if (!identity.defines()) {
      return "";
    }
    var fresh = new TreeSet<>(usersOf(identity.name(), side));
    fresh.removeAll(usersOf(identity.name(), BASE));
    return fresh.isEmpty() ? "" : "now used by " + fresh.first();
  }

  private Set<String> usersOf(String name, Side side) {
    return users.computeIfAbsent(side, this::findUsers).getOrDefault(name, Set.of());
  }

  private Map<String, Set<String>> findUsers(Side side) {
    var found = new HashMap<String, Set<String>>();
    for (TextNode user : lists.get(side)) {
      user.flattened()
          .flatMap(node -> node.uses().stream())
          .forEach(
              name ->
                  found
                      .computeIfAbsent(name, unused -> new HashSet<>())
                      .add(user.identity().title()));
    }
    return found;
  }

  /** Returns the winner if one side renamed an object that the other began to use. */
  private Optional<Side> renamedUnderUse(Slot<TextNode> slot, String inner) {
    Sides<Identity> names = slot.map(TextNode::identity);
    for (Side side : Side.BOTH) {
      if (!names.get(side).equals(names.base()) && names.get(side.other()).equals(names.base())) {
        String use = newUse(names.base(), side.other());
        if (!use.isEmpty()) {
          return Optional.of(
              referee.conflict(inner, side, "renamed to " + names.get(side).name(), use));
        }
      }
    }
    return Optional.empty();
  }

  /** A rename can give an object the name that the other side gave to another. */
  private void settleNamesakes(Map<Slot<TextNode>, TextNode> merged) {
    Side winner = referee.winner();
    var owners = new HashMap<Identity, Slot<TextNode>>();
    merged.forEach(
        (slot, node) -> {
          if (slot.has(winner) && slot.get(winner).identity().equals(node.identity())) {
            owners.put(node.identity(), slot);
          }
        });
    for (Slot<TextNode> slot : List.copyOf(merged.keySet())) {
      Identity identity = merged.getOrDefault(slot, slot.any()).identity();
      Slot<TextNode> owner = owners.getOrDefault(identity, slot);
      if (owner != slot && identity.defines() && !repeated.contains(identity)) {
        referee.conflict(identity.title(), side -> origin(side == winner ? owner : slot));
        merged.compute(slot, (unused, node) -> slot.has(winner) ? slot.get(winner) : null);
      }
    }
  }

  private static String origin(Slot<TextNode> slot) {
    return slot.has(BASE) ? "renamed from " + slot.get(BASE).identity().name() : "added";
  }
}
