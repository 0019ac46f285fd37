package ogx.material.script;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.Spelling;

/**
 * Holds a script against the {@link ScriptVocabulary}. A line is reported once, however often
 * inherited.
 */
final class Validator {
  private static final List<String> NAMED_ONLY =
      List.of("material", "technique", "pass", "texture_unit");

  private final Severity skipped;
  private final Diagnostics diagnostics;
  private final Set<Token> reported = new HashSet<>();

  Validator(Severity skipped, Diagnostics diagnostics) {
    this.skipped = skipped;
    this.diagnostics = diagnostics;
  }

  static boolean isFlawless(String keyword, Rule rule, List<String> words) {
    return rule.accepts(words)
        && halfNumber(rule, words) < 0
        && LineFaults.in(keyword, words).isEmpty();
  }

  void byteOrderMark(Token word) {
    report(
        skipped,
        ScriptCode.BYTE_ORDER_MARK,
        word,
        "Ogre reads the byte order mark as part of the first word, and loses this `"
            + word.text()
            + "`",
        "save the file as UTF-8 with no byte order mark");
  }

  void topLevel(ScriptNode node) {
    String keyword = node.keyword().text();
    if (!node.isBlock()) {
      if (!keyword.equals("set") && !keyword.equals("import")) {
        boolean block = ScriptVocabulary.isBlock(keyword);
        report(
            block ? skipped : Severity.WARNING,
            ScriptCode.IGNORED_TEXT,
            node.keyword(),
            "Ogre ignores `" + keyword + "` outside any block",
            block ? "a `{` must follow it" : "a comment starts with `//`");
      }
    } else if (keyword.equals("material") && node.name().isEmpty()) {
      report(
          Severity.ERROR,
          ScriptCode.WRONG_ARGUMENTS,
          node.keyword(),
          "this material has no name",
          "");
    } else if (!node.isAbstract()
        && !ScriptVocabulary.isBlock(keyword)
        && !ScriptVocabulary.isTopLevel(keyword)
        && ScriptVocabulary.kind(node).equals(ScriptVocabulary.FOREIGN)) {
      unknownBlock(ScriptVocabulary.TOP, node);
    }
  }

  void block(String parent, String kind, ScriptNode node) {
    String keyword = node.keyword().text();
    if (ScriptVocabulary.isClosed(parent) && !ScriptVocabulary.holds(parent, keyword)) {
      unknownBlock(parent, node);
    } else if (parent.equals("particle_system") && kind.equals(ScriptVocabulary.FOREIGN)) {
      String hint = Spelling.hint(node.name(), ScriptVocabulary.types(keyword));
      report(
          Severity.WARNING,
          ScriptCode.UNKNOWN_BLOCK,
          node.keyword(),
          "Ogre knows no " + keyword + " `" + node.name() + "`",
          hint.isEmpty() ? "only a plugin could read it" : hint);
    }
  }

  /** A block that is like none of Ogre's may be a plugin's, so it is only ever a warning. */
  private void unknownBlock(String parent, ScriptNode node) {
    String keyword = node.keyword().text();
    String hint = hint(keyword, parent, ScriptVocabulary.blocks(parent));
    String otherwise =
        parent.equals(ScriptVocabulary.TOP) && node.keyword().source().file().endsWith(".particle")
            ? "put `particle_system` before the name, which only the oldest scripts leave out"
            : "only a plugin could read it";
    report(
        hint.isEmpty() ? Severity.WARNING : skipped,
        ScriptCode.UNKNOWN_BLOCK,
        node.keyword(),
        "Ogre knows no block `" + keyword + "` " + in(parent) + ", and skips it",
        hint.isEmpty() ? otherwise : hint);
  }

  /** Returns the words after a block's name that mean something, such as a program's language. */
  List<Token> afterName(String kind, ScriptNode node, List<Token> words) {
    if (words.isEmpty() || !NAMED_ONLY.contains(kind)) {
      return words;
    }
    report(
        Severity.WARNING,
        ScriptCode.IGNORED_TEXT,
        node.values().get(1),
        "this "
            + node.keyword().text()
            + " is named `"
            + node.name()
            + "`, and Ogre ignores `"
            + String.join(" ", words.stream().map(Token::value).toList())
            + "`",
        words.get(0).value().startsWith(":")
            ? "put a space after the colon"
            : "put a colon before a base, or quotes around a name that has spaces");
    return List.of();
  }

  /**
   * Returns as much of a property as Ogre applies, or all of one that it does not know.
   *
   * @param incomplete whether a variable in it has been reported as undefined
   */
  Optional<Resolved> property(
      String block, ScriptNode node, List<Token> spellings, boolean incomplete) {
    List<String> words = spellings.stream().map(Token::value).toList();
    String keyword = node.keyword().text();
    Rule rule = ScriptVocabulary.rule(block, keyword);
    var mismatch = new ArgumentPattern.Mismatch();
    if (rule == null) {
      if (ScriptVocabulary.isClosed(block)) {
        String hint =
            ScriptVocabulary.holds(block, keyword)
                ? "it is a block, so `{` and `}` must follow it"
                : hint(keyword, block, ScriptVocabulary.properties(block));
        report(
            skipped,
            ScriptCode.UNKNOWN_PROPERTY,
            node.keyword(),
            "Ogre knows no property `" + keyword + "` " + in(block) + ", and skips it",
            hint);
      }
    } else if (!rule.accepts(words, mismatch)) {
      Optional<PartialLines.Applied> part = PartialLines.of(keyword, rule, spellings);
      if (part.filter(PartialLines.Applied::silently).isPresent()) {
        droppedWords(node, words, part.get().words().size());
      } else if (!incomplete) {
        wrongArguments(rule, node, words, mismatch);
      }
      return part.map(applied -> Resolved.of(node, keyword, applied.words(), List.of()));
    } else if (LineFaults.in(keyword, words).isPresent()) {
      LineFaults.Fault fault = LineFaults.in(keyword, words).orElseThrow();
      if (!incomplete) {
        report(
            skipped,
            ScriptCode.WRONG_ARGUMENTS,
            token(node, words, fault.index()),
            fault.message(),
            fault.hint());
      }
    } else if (halfNumber(rule, words) >= 0) {
      int at = halfNumber(rule, words);
      String word = words.get(at);
      boolean comma = word.matches("[-+]?\\d+,\\d+");
      report(
          comma ? skipped : Severity.WARNING,
          ScriptCode.WRONG_ARGUMENTS,
          token(node, words, at),
          "Ogre reads `" + word + "` as " + word.substring(0, TokenSpelling.numberLength(word)),
          comma ? "write `" + word.replace(',', '.') + "`" : "write only the number");
    }
    return Optional.of(new Resolved(node, keyword, words, spellings, List.of()));
  }

  private void droppedWords(ScriptNode node, List<String> words, int kept) {
    String rest = String.join(" ", words.subList(kept, words.size()));
    report(
        Severity.WARNING,
        ScriptCode.WRONG_ARGUMENTS,
        token(node, words, kept),
        "Ogre ignores `"
            + rest
            + "`, and applies `"
            + node.keyword().text()
            + " "
            + String.join(" ", words.subList(0, kept))
            + "`",
        "remove it, or make it a comment with `//`");
  }

  /**
   * Returns the position of a word of which Ogre reads only the start, as in {@code 0,5}, or -1.
   */
  private static int halfNumber(Rule rule, List<String> words) {
    for (int i = 0; rule.takesNoNames() && i < words.size(); i++) {
      String word = words.get(i);
      int length = TokenSpelling.numberLength(word);
      if (length > 0 && length < word.length() && !word.substring(length).equals("f")) {
        return i;
      }
    }
    return -1;
  }

  private void wrongArguments(
      Rule rule, ScriptNode node, List<String> words, ArgumentPattern.Mismatch mismatch) {
    String keyword = "`" + node.keyword().text() + "`";
    String usage = "write `" + rule.synopsis() + "`";
    if (mismatch.index >= words.size()) {
      report(
          skipped,
          ScriptCode.WRONG_ARGUMENTS,
          node.keyword(),
          keyword
              + " needs more than "
              + (words.isEmpty() ? "its name" : "`" + String.join(" ", words) + "`")
              + (LineFaults.crashes(node.keyword().text(), words) ? ", which crashes Ogre" : ""),
          usage);
      return;
    }
    String word = words.get(mismatch.index);
    List<String> fixed =
        mismatch.expected.stream()
            .filter(expected -> !Character.isUpperCase(expected.charAt(0)))
            .distinct()
            .toList();
    String hint = Spelling.hint(word, fixed);
    if (word.startsWith("#") || word.equals(";")) {
      hint = "a comment starts with `//`";
    } else if (hint.isEmpty() && mismatch.index > 0 && rule.synopsis().contains("FILE")) {
      hint = "put quotes around a file name that has spaces or a colon; " + usage;
    } else if (hint.isEmpty()) {
      hint =
          !fixed.isEmpty() && fixed.size() == mismatch.expected.stream().distinct().count()
              ? "write one of " + String.join(", ", fixed)
              : usage;
    }
    report(
        skipped,
        ScriptCode.WRONG_ARGUMENTS,
        token(node, words, mismatch.index),
        mismatch.expected.isEmpty()
            ? keyword + " takes nothing more, but `" + word + "` follows"
            : keyword + " does not take `" + word + "` there",
        hint);
  }

  /** Returns the token of a word, as far as variables let it be told. */
  private static Token token(ScriptNode node, List<String> words, int index) {
    return node.values().get(node.values().size() == words.size() ? index : 0);
  }

  private static String hint(String keyword, String parent, Iterable<String> known) {
    String home = ScriptVocabulary.home(keyword);
    boolean ofMaterial = parent.equals(ScriptVocabulary.TOP) || ScriptVocabulary.isBlock(parent);
    if (ofMaterial && home != null && !home.equals(parent)) {
      return "it belongs " + in(home);
    }
    return keyword.startsWith("#") ? "a comment starts with `//`" : Spelling.hint(keyword, known);
  }

  private static String in(String block) {
    return block.equals(ScriptVocabulary.TOP) ? "at the top level" : "in a `" + block + "`";
  }

  private void report(Severity severity, Code code, Token token, String message, String hint) {
    if (reported.add(token)) {
      diagnostics.report(severity, code, token.place(), message, hint);
    }
  }
}
