package ogx.material.script;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.Refusal;
import ogx.material.script.Token.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes from tokens. Where an object lacks closing braces, the kinds of its blocks and their
 * indentation say which ones, so that one mistake gives one error and the rest is read as meant.
 */
final class Parser {
  private final List<Token> tokens;
  private final Diagnostics diagnostics;

  /** The first tokens of the blocks that are open, from the outermost. */
  private final List<Token> enclosing = new ArrayList<>();

  private int at;
  private int missingInFile;
  private int missingInObject;
  private @Nullable Token braceless;

  Parser(List<Token> tokens, Diagnostics diagnostics) {
    this.tokens = tokens.stream().filter(token -> token.kind() != Kind.COMMENT).toList();
    this.diagnostics = diagnostics;
    this.tokens.forEach(token -> missingInFile = Math.max(0, missingInFile + depthChange(token)));
  }

  List<ScriptNode> script() {
    var nodes = new ArrayList<ScriptNode>();
    for (at = afterNewlines(at); at < tokens.size(); at = afterNewlines(at)) {
      if (is(at, Kind.CLOSE)) {
        diagnostics.error(
            ScriptCode.UNMATCHED_BRACE,
            tokens.get(at++).place(),
            "this `}` closes nothing, and Ogre reads no further",
            braceless == null
                ? "remove it, or add the `{` that is missing above"
                : "`" + braceless.text() + "` at line " + braceless.line() + " has no `{`");
        braceless = null;
      } else {
        statement(nodes);
      }
    }
    return nodes;
  }

  private void statement(List<ScriptNode> into) {
    Token first = tokens.get(at);
    if (first.is("import")) {
      directive(
          into,
          is(at + 1, Kind.WORD, Kind.STRING)
                  && is(at + 2, Kind.WORD)
                  && is(at + 3, Kind.WORD, Kind.STRING)
              ? 3
              : 0,
          "import * from \"base.material\"");
    } else if (first.is("set")) {
      directive(
          into,
          is(at + 1, Kind.VARIABLE) && is(at + 2, Kind.WORD, Kind.STRING) ? 2 : 0,
          "set $colour \"1 0 0\"");
    } else if (first.kind() == Kind.WORD) {
      into.add(propertyOrBlock());
    } else if (first.kind() == Kind.OPEN) {
      diagnostics.error(
          ScriptCode.UNMATCHED_BRACE,
          first.place(),
          "this `{` follows no keyword",
          "remove it, or put a keyword such as `pass` before it");
      body(first, new ArrayList<>());
    } else {
      diagnostics.warning(
          ScriptCode.IGNORED_TEXT,
          first.place(),
          "Ogre ignores `" + first.text() + "` at the start of a line",
          first.kind() == Kind.COLON
              ? "keep the colon on the line of the name"
              : "a line starts with a keyword");
      at++;
    }
  }

  /** Reads an import or a set, which is malformed if the count of its values is 0. */
  private void directive(List<ScriptNode> into, int count, String example) {
    Token keyword = tokens.get(at);
    if (count == 0) {
      diagnostics.error(
          ScriptCode.BAD_DIRECTIVE,
          keyword.place(),
          "this `" + keyword.text() + "` is malformed, and Ogre stops at it",
          "write it as `" + example + "`");
      at = endOfLine(at);
      return;
    }
    into.add(
        new ScriptNode(
            keyword,
            keyword,
            List.copyOf(tokens.subList(at + 1, at + 1 + count)),
            List.of(),
            null,
            List.of(),
            tokens.get(at + count)));
    at += count + 1;
    if (is(at, Kind.WORD) && TokenSpelling.numberLength(tokens.get(at).text()) > 0) {
      diagnostics.warning(
          ScriptCode.IGNORED_TEXT,
          tokens.get(at).place(),
          "`" + keyword.text() + "` takes one value, so Ogre ignores the rest of the line",
          "put quotes around all of it, as in `" + example + "`");
      at = endOfLine(at);
    }
  }

  private ScriptNode propertyOrBlock() {
    Token first = tokens.get(at);
    int end = endOfLine(at);
    if (end - at > Limits.WORDS) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          first.place(),
          "this line has more than " + Limits.WORDS + " words");
    }
    List<Token> line =
        tokens.subList(at, end).stream().filter(token -> token.kind() != Kind.NEWLINE).toList();
    at = afterNewlines(end);
    Token last = line.get(line.size() - 1);
    if (last.kind() == Kind.COLON) {
      diagnostics.error(
          ScriptCode.BAD_DIRECTIVE,
          last.place(),
          "no base follows this colon, and Ogre stops at it",
          "name a base, or remove the colon");
    }
    if (!is(at, Kind.OPEN)) {
      braceless = ScriptVocabulary.isBlock(first.text()) ? first : braceless;
      return new ScriptNode(
          first, first, line.subList(1, line.size()), List.of(), null, List.of(), last);
    }
    int keyword = first.is("abstract") && line.size() > 1 ? 1 : 0;
    int colon = keyword + 1;
    while (colon < line.size() && line.get(colon).kind() != Kind.COLON) {
      colon++;
    }
    List<Token> bases =
        line.subList(colon, line.size()).stream().filter(Token::isWordOrString).toList();
    Token open = tokens.get(at);
    var children = new ArrayList<ScriptNode>();
    Token close = body(first, children);
    return new ScriptNode(
        first, line.get(keyword), line.subList(keyword + 1, colon), bases, open, children, close);
  }

  /** Reads from an opening brace on, and returns the last token that it took. */
  private Token body(Token first, List<ScriptNode> children) {
    Limits.requireDepth(enclosing.size(), "blocks", first);
    if (enclosing.isEmpty()) {
      missingInObject = Math.min(missingInFile, depthAtNextObject());
      braceless = null;
    }
    Token open = tokens.get(at++);
    enclosing.add(first);
    String hint = null;
    while (hint == null) {
      at = afterNewlines(at);
      hint =
          at == tokens.size()
              ? "add a `}` at the end of the file"
              : missingInObject > 0 ? signOfMissingBrace() : null;
      if (hint != null) {
        missingInObject--;
        missingInFile--;
        diagnostics.error(
            ScriptCode.UNCLOSED_BRACE,
            open.place(),
            "the `{` of `" + header(first) + "` is never closed",
            hint);
      } else if (is(at, Kind.CLOSE)) {
        at++;
        break;
      } else {
        statement(children);
      }
    }
    enclosing.remove(enclosing.size() - 1);
    return tokens.get(at - 1);
  }

  /** Returns why the innermost block should have ended before the next token, if it should. */
  private @Nullable String signOfMissingBrace() {
    Token next = tokens.get(at);
    int innermost = enclosing.size() - 1;
    if (next.kind() == Kind.CLOSE) {
      int column = next.place().column();
      for (Token outer : enclosing.subList(0, innermost)) {
        if (is(at - 1, Kind.NEWLINE)
            && column == outer.place().column()
            && column < enclosing.get(innermost).place().column()) {
          return "the `}` at line "
              + next.line()
              + " lines up with `"
              + header(outer)
              + "`; add a `}` above it";
        }
      }
      return null;
    }
    boolean belongsOutside =
        startsObject(at)
            || (!ScriptVocabulary.holds(enclosing.get(innermost).text(), next.text())
                && enclosing.stream()
                    .anyMatch(outer -> ScriptVocabulary.holds(outer.text(), next.text())));
    return belongsOutside
        ? "`"
            + header(next)
            + "` at line "
            + next.line()
            + " begins inside it; add a `}` above that line"
        : null;
  }

  /** Returns how many braces are still open where the next top-level object or the end comes. */
  private int depthAtNextObject() {
    int depth = 1;
    for (int i = at + 1;
        missingInFile > 0 && i < tokens.size() && depth > 0 && !startsObject(i);
        i++) {
      depth += depthChange(tokens.get(i));
    }
    return depth;
  }

  private boolean startsObject(int index) {
    Token token = tokens.get(index);
    return is(index - 1, Kind.NEWLINE)
        && token.kind() == Kind.WORD
        && (token.is("abstract") || ScriptVocabulary.holds(ScriptVocabulary.TOP, token.text()))
        && is(afterNewlines(endOfLine(index)), Kind.OPEN);
  }

  /** Returns the start of a block's header for a message, such as {@code material Hull}. */
  private static String header(Token first) {
    Place place = first.place();
    int end = Math.min(first.source().lineStart(place.line() + 1), first.start() + 80);
    return first
        .source()
        .text()
        .substring(first.start(), end)
        .replaceFirst("(?s)(\\{|\\s//|\\s:).*", "")
        .strip();
  }

  /** Returns where a property or header ends. Bases may stand on the line after their colon. */
  private int endOfLine(int from) {
    int end = from;
    while (end < tokens.size() && !is(end, Kind.OPEN, Kind.CLOSE) && !is(end, Kind.NEWLINE)) {
      end = is(end, Kind.COLON) ? afterNewlines(end + 1) : end + 1;
    }
    return end;
  }

  private int afterNewlines(int from) {
    int end = from;
    while (is(end, Kind.NEWLINE)) {
      end++;
    }
    return end;
  }

  private static int depthChange(Token token) {
    return token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0;
  }

  private boolean is(int index, Kind kind) {
    return index < tokens.size() && tokens.get(index).kind() == kind;
  }

  private boolean is(int index, Kind kind, Kind or) {
    return is(index, kind) || is(index, or);
  }
}
