package ogx.material.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.SourceText;

/** A script as it is written: every token, comments and line ends too, and the nodes over them. */
public record SyntaxTree(SourceText source, List<Token> tokens, List<ScriptNode> nodes) {
  /** Text to put in place of a stretch of the source. */
  public record Edit(int start, int end, String text) {}

  /**
   * Parses any text, and carries on after errors. It refuses only what is past a limit or no 8-bit
   * text.
   */
  public static SyntaxTree parse(SourceText source, Diagnostics diagnostics) {
    if (source.text().indexOf('\0') >= 0) {
      throw new Refusal(
          FileCode.BAD_ENCODING,
          Place.of(source.file()),
          "it holds zero bytes, as UTF-16 and binary files do, and Ogre reads neither as a script",
          "save it as UTF-8 with no byte order mark");
    }
    List<Token> tokens = Lexer.tokens(source, diagnostics);
    return new SyntaxTree(source, tokens, new Parser(tokens, diagnostics).script());
  }

  /** Returns the word that follows a byte order mark, which Ogre takes as part of it. */
  public Optional<Token> wordAfterByteOrderMark() {
    return tokens.stream()
        .findFirst()
        .filter(first -> source.lineStart(1) > 0 && first.kind() == Token.Kind.WORD);
  }

  /** Prints the script with edits that do not overlap, and all else as it was. */
  public String print(List<Edit> edits) {
    var sorted = new ArrayList<>(edits);
    sorted.sort(Comparator.comparingInt(Edit::start));
    var out = new StringBuilder();
    int at = 0;
    for (Edit edit : sorted) {
      out.append(source.text(), at, edit.start()).append(edit.text());
      at = edit.end();
    }
    return out.append(source.text(), at, source.text().length()).toString();
  }
}
