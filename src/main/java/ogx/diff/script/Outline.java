package ogx.diff.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.material.Statement;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptNode;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.Token;
import org.jspecify.annotations.Nullable;

/**
 * A property or block of any text format. Two are equal if they say the same, wherever they stand.
 */
final class Outline {
  final String keyword;
  final List<String> words;
  final Place place;

  /** The vocabulary's name for a block, or null for a property. */
  final @Nullable String kind;

  final List<Outline> children;

  /** Where a script writes it, if it is from a script. */
  private final @Nullable ScriptNode node;

  final List<String> bases;
  final boolean isAbstract;
  private final int hash;

  /** The words that hold where a JSON property is absent, if they are known. */
  List<String> usual = List.of();

  /** The names of the states that a JSON property stands for. */
  List<String> states = List.of();

  private Outline(
      String keyword,
      List<String> words,
      Place place,
      @Nullable String kind,
      List<Outline> children,
      @Nullable ScriptNode node,
      boolean asWritten) {
    this.keyword = keyword;
    this.words = words;
    this.place = place;
    this.kind = kind;
    this.children = children;
    this.node = node;
    bases = asWritten && node != null ? node.bases().stream().map(Token::text).toList() : List.of();
    isAbstract = asWritten && node != null && node.isAbstract();
    hash = Objects.hash(keyword, words, children, bases);
  }

  static Outline property(String keyword, List<String> words, Place place) {
    return new Outline(keyword, words, place, null, List.of(), null, false);
  }

  /** Returns a copy of a property that knows its {@link #usual} words and its {@link #states}. */
  Outline with(List<String> defaults, List<String> stateNames) {
    Outline copy = property(keyword, words, place);
    copy.usual = defaults;
    copy.states = stateNames;
    return copy;
  }

  static Outline block(String keyword, List<String> words, Place place, List<Outline> children) {
    return new Outline(keyword, words, place, "", children, null, false);
  }

  /** Returns a top-level node as it is written, with its variables, bases and mistakes. */
  static Outline written(ScriptNode top) {
    return written(top, top.isBlock() ? ScriptVocabulary.kind(top) : null);
  }

  private static Outline written(ScriptNode node, @Nullable String kind) {
    var children = new ArrayList<Outline>();
    for (ScriptNode child : node.children()) {
      children.add(written(child, kindOf(child, kind)));
    }
    return new Outline(
        node.keyword().text(), values(node), node.first().place(), kind, children, node, true);
  }

  private static List<String> values(ScriptNode node) {
    return node.values().stream().map(Token::value).toList();
  }

  private static @Nullable String kindOf(ScriptNode child, @Nullable String parent) {
    return parent == null || !child.isBlock()
        ? null
        : ScriptVocabulary.kind(parent, child.keyword().text(), values(child));
  }

  /** Returns a top-level object as Ogre applies it. Each line knows where it was inherited from. */
  static Outline applied(Statement object, Resolved origin) {
    return applied(object.normalised(), origin, ScriptVocabulary.kind(origin.node()));
  }

  private static Outline applied(Statement statement, Resolved origin, @Nullable String kind) {
    // Normalising keeps the order among blocks of one keyword, and the last of repeated properties.
    var blocks = new HashMap<String, ArrayDeque<Resolved>>();
    var properties = new HashMap<Object, Resolved>();
    for (Resolved child : origin.children()) {
      if (child.isBlock()) {
        blocks.computeIfAbsent(child.keyword(), unused -> new ArrayDeque<>()).add(child);
      } else {
        keys(child.keyword(), child.words()).forEach(key -> properties.put(key, child));
      }
    }
    var children = new ArrayList<Outline>();
    for (Statement child : statement.children()) {
      Resolved from =
          child.isBlock()
              ? Objects.requireNonNull(blocks.get(child.keyword())).remove()
              : keys(child.keyword(), child.arguments())
                  .map(properties::get)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElse(origin);
      children.add(applied(child, from, child.isBlock() ? kindOf(from.node(), kind) : null));
    }
    ScriptNode node = origin.node();
    return new Outline(
        statement.keyword(),
        statement.arguments(),
        node.first().place(),
        kind,
        children,
        node,
        false);
  }

  private static Stream<Object> keys(String keyword, List<String> words) {
    return Stream.of(
        List.of(keyword, words), List.of(keyword, words.isEmpty() ? "" : words.get(0)), keyword);
  }

  boolean isBlock() {
    return kind != null;
  }

  String name() {
    return words.isEmpty() ? "" : words.get(0);
  }

  /** Returns the variables that its line uses. */
  List<String> variables() {
    return node == null
        ? List.of()
        : node.values().stream()
            .filter(token -> token.kind() == Token.Kind.VARIABLE)
            .map(Token::text)
            .toList();
  }

  List<Outline> children(boolean blocks) {
    return children.stream().filter(child -> child.isBlock() == blocks).toList();
  }

  /** Returns it and all that it holds. */
  Stream<Outline> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Outline::all));
  }

  /** Returns a value that is equal for blocks that differ only in their own and inner names. */
  Object withoutNames() {
    return isBlock()
        ? List.of(keyword, bases, children.stream().map(Outline::withoutNames).toList())
        : this;
  }

  String value() {
    return words.isEmpty() ? "(none)" : String.join(" ", words);
  }

  /** Returns its keyword and words, such as {@code abstract pass Lit}. */
  String line() {
    return (isAbstract ? "abstract " : "") + keyword + (words.isEmpty() ? "" : " " + value());
  }

  /** Returns the lines of all that it holds, indented. */
  Stream<String> lines() {
    return Stream.concat(
        Stream.of(line() + (bases.isEmpty() ? "" : " : " + String.join(" ", bases))),
        children.stream().flatMap(Outline::lines).map(line -> "  " + line));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outline that
        && hash == that.hash
        && keyword.equals(that.keyword)
        && words.equals(that.words)
        && bases.equals(that.bases)
        && isAbstract == that.isAbstract
        && isBlock() == that.isBlock()
        && children.equals(that.children);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
