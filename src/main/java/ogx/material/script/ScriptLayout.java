package ogx.material.script;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.io.LayoutStyle;
import ogx.material.script.Token.Kind;

/**
 * Lays a script out: four spaces a level, each brace on a line of its own, one space between words
 * and at most one blank line. Words, comments and the kind of line end stay as they are.
 */
public final class ScriptLayout {
  private static final String INDENT = "    ";

  private final String lineEnd;
  private final String indent;
  private final Set<Token> baseColons = new HashSet<>();
  private final StringBuilder out = new StringBuilder();
  private int depth;

  /** Ogre would read such a colon and a word that touched it as one word. */
  private boolean lineStartsWithColon;

  private ScriptLayout(String lineEnd, String indent) {
    this.indent = indent;
    this.lineEnd = lineEnd;
  }

  /** Returns the text of a script that was parsed without errors. */
  public static String format(SyntaxTree tree) {
    return format(tree, LayoutStyle.DEFAULT);
  }

  /** Does the same with a project's own indentation and line ends. */
  public static String format(SyntaxTree tree, LayoutStyle style) {
    var layout =
        new ScriptLayout(style.lineEnd().orElse(lineEndOf(tree)), style.indent().orElse(INDENT));
    layout.findBaseColons(tree.tokens());
    layout.out.append(tree.source().text(), 0, tree.source().lineStart(1));
    Token previous = null;
    Token previousCode = null;
    int newlines = 0;
    for (Token token : tree.tokens()) {
      if (token.kind() == Kind.NEWLINE) {
        newlines++;
        continue;
      }
      layout.depth -= token.kind() == Kind.CLOSE ? 1 : 0;
      if (previous != null) {
        layout.separate(previous, previousCode != null && isBrace(previousCode), newlines, token);
      } else if (newlines > 0 && layout.out.length() > 0) {
        // Ogre would read the byte order mark as part of a word that followed it directly.
        layout.out.append(layout.lineEnd);
      } else if (layout.out.length() == 0 && token.text().startsWith("\uFEFF")) {
        // At the very start, this stray character would become the file's byte order mark.
        layout.out.append(layout.lineEnd);
      }
      String text = token.text();
      layout.out.append(
          token.kind() == Kind.COMMENT
              ? style.inComment(text.replaceFirst("(?<![ \t\r\n])[ \t\r\n]++\\z", ""))
              : text);
      layout.depth += token.kind() == Kind.OPEN ? 1 : 0;
      previousCode = token.kind() != Kind.COMMENT ? token : newlines > 0 ? null : previousCode;
      previous = token;
      newlines = 0;
    }
    return layout
        .out
        .append(previous == null || !style.finalLineEnd() ? "" : layout.lineEnd)
        .toString();
  }

  /**
   * Blank lines at the top are dropped, so their kind of line end counts only if it is the only
   * one.
   */
  private static String lineEndOf(SyntaxTree tree) {
    String rest = tree.source().text().replaceFirst("\\A[ \t\r\n]*+", "");
    Matcher first = Pattern.compile("\r\n?|\n").matcher(rest);
    return first.find() ? first.group() : tree.source().lineEnd();
  }

  /** A colon in a property's value keeps its spacing, since a plugin may join the words again. */
  private void findBaseColons(List<Token> tokens) {
    boolean inHeader = false;
    boolean seenWord = false;
    for (int i = tokens.size() - 1; i >= 0; i--) {
      Kind kind = tokens.get(i).kind();
      if (kind == Kind.OPEN || kind == Kind.CLOSE || (kind == Kind.NEWLINE && seenWord)) {
        inHeader = kind == Kind.OPEN;
        seenWord = false;
      } else if (kind == Kind.COLON && inHeader) {
        baseColons.add(tokens.get(i));
      } else {
        seenWord |= kind != Kind.COMMENT && kind != Kind.NEWLINE;
      }
    }
  }

  private void separate(Token previous, boolean afterBrace, int newlines, Token token) {
    if (newlines > 0 || isBrace(token) || (afterBrace && token.kind() != Kind.COMMENT)) {
      boolean blank = newlines > 1 && previous.kind() != Kind.OPEN && !isBrace(token);
      boolean betweenObjects =
          depth == 0 && previous.kind() == Kind.CLOSE && token.kind() != Kind.CLOSE;
      out.append(lineEnd.repeat(blank || betweenObjects ? 2 : 1)).append(indent.repeat(depth));
      lineStartsWithColon = token.kind() == Kind.COLON;
    } else if (previous.end() < token.start() || !staysGlued(previous, token)) {
      out.append(' ');
    }
  }

  private boolean staysGlued(Token previous, Token token) {
    if (previous.kind() == Kind.COMMENT && token.kind() == Kind.COMMENT) {
      return true;
    }
    return (previous.kind() == Kind.COLON || token.kind() == Kind.COLON)
        && !lineStartsWithColon
        && !baseColons.contains(previous)
        && !baseColons.contains(token);
  }

  private static boolean isBrace(Token token) {
    return token.kind() == Kind.OPEN || token.kind() == Kind.CLOSE;
  }
}
