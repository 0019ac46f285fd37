package ogx.material.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.SourceText;
import ogx.material.script.Token.Kind;

/** Cuts a script into tokens where Ogre's lexer does. */
final class Lexer {
  private final SourceText source;
  private final String text;
  private final Diagnostics diagnostics;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, Integer> oldStretches;
  private int at;

  private Lexer(SourceText source, Diagnostics diagnostics) {
    this.source = source;
    this.text = source.text();
    this.diagnostics = diagnostics;
    this.oldStretches = OldLines.stretches(source);
    this.at = source.lineStart(1);
  }

  static List<Token> tokens(SourceText source, Diagnostics diagnostics) {
    var lexer = new Lexer(source, diagnostics);
    while (lexer.at < lexer.text.length()) {
      lexer.next();
    }
    return lexer.tokens;
  }

  private void next() {
    char c = text.charAt(at);
    // Ogre takes the slash that ends one comment as the start of another.
    int opener = at > 0 && text.charAt(at - 1) == '/' && (c == '/' || c == '*') ? at - 1 : at;
    if (c == ' ' || c == '\t') {
      at++;
    } else if (c == '\n' || c == '\r') {
      add(Kind.NEWLINE, at + (text.startsWith("\r\n", at) ? 2 : 1));
    } else if (!oldStretches.isEmpty() && oldStretches.containsKey(at)) {
      add(Kind.WORD, oldStretches.get(at));
    } else if (text.startsWith("//", opener)) {
      add(Kind.COMMENT, firstOf("\r\n", at));
    } else if (text.startsWith("/*", opener)) {
      blockComment(opener);
    } else if (c == '"') {
      string();
    } else {
      word(c);
    }
  }

  private void blockComment(int opener) {
    int close = text.indexOf("*/", opener + 1);
    if (close < 0) {
      diagnostics.warning(
          ScriptCode.UNCLOSED_COMMENT,
          source.place(opener),
          "this comment runs to the end of the file",
          "end it with `*/`");
    }
    add(Kind.COMMENT, close < 0 ? text.length() : close + 2);
  }

  private void string() {
    int close = text.indexOf('"', at + 1);
    while (close >= 0 && text.charAt(close - 1) == '\\') {
      close = text.indexOf('"', close + 1);
    }
    if (close >= 0) {
      add(Kind.STRING, close + 1);
      return;
    }
    // An earlier string that spans lines is the likelier culprit: it took the next opening quote.
    int culprit =
        tokens.stream()
            .filter(token -> token.kind() == Kind.STRING && token.text().lines().count() > 1)
            .mapToInt(Token::start)
            .findFirst()
            .orElse(at);
    diagnostics.error(
        ScriptCode.UNCLOSED_STRING,
        source.place(culprit),
        "this quote is never closed",
        "end the string with a `\"` that follows no backslash");
    word('"');
  }

  private void word(char first) {
    int end = firstOf(" \t\r\n{}:", at + 1);
    if (end > at + 1 && (first == '{' || first == '}')) {
      diagnostics.error(
          ScriptCode.GLUED_BRACE,
          source.place(at),
          "Ogre reads this `" + first + "` and what follows it as one word, not as a brace",
          "put a space after the `" + first + "`");
      end = at + 1;
    }
    int noBreakSpace = text.substring(at, end).indexOf('\u00A0');
    if (noBreakSpace >= 0) {
      diagnostics.warning(
          ScriptCode.NO_BREAK_SPACE,
          source.place(at + noBreakSpace),
          "Ogre takes this no-break space as part of a word",
          "text copied from a web page has them; type a plain space");
    }
    add(end > at + 1 ? (first == '$' ? Kind.VARIABLE : Kind.WORD) : kindOf(first), end);
    if (at < text.length() && kindOf(text.charAt(at)) != Kind.WORD) {
      add(kindOf(text.charAt(at)), at + 1);
    }
  }

  private static Kind kindOf(char c) {
    return switch (c) {
      case '{' -> Kind.OPEN;
      case '}' -> Kind.CLOSE;
      case ':' -> Kind.COLON;
      default -> Kind.WORD;
    };
  }

  private int firstOf(String characters, int from) {
    int end = from;
    while (end < text.length() && characters.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  private void add(Kind kind, int end) {
    tokens.add(new Token(source, kind, at, end));
    at = end;
  }
}
