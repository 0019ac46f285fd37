package ogx.material.script;

import ogx.diagnostic.Place;
import ogx.io.SourceText;

/** A stretch of a script's text. Only spaces, tabs and a byte order mark lie between tokens. */
public record Token(SourceText source, Kind kind, int start, int end) {
  /** What a token is to Ogre's lexer. */
  public enum Kind {
    WORD,
    STRING,
    VARIABLE,
    OPEN,
    CLOSE,
    COLON,
    NEWLINE,
    COMMENT
  }

  public String text() {
    return source.text().substring(start, end);
  }

  /** Returns a string's content, in which a run of backslashes is one, or none before a quote. */
  public String value() {
    if (kind != Kind.STRING) {
      return text();
    }
    var value = new StringBuilder();
    String text = source.text();
    for (int at = start + 1; at < end - 1; at++) {
      char c = text.charAt(at);
      if (c != '\\' || (text.charAt(at + 1) != '\\' && text.charAt(at + 1) != '"')) {
        value.append(c);
      }
    }
    return value.toString();
  }

  public boolean is(String word) {
    return kind == Kind.WORD
        && end - start == word.length()
        && source.text().startsWith(word, start);
  }

  boolean isWordOrString() {
    return kind == Kind.WORD || kind == Kind.STRING;
  }

  public Place place() {
    return source.place(start);
  }

  int line() {
    return place().line();
  }
}
