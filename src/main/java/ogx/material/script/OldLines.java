package ogx.material.script;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.io.SourceText;

/**
 * Ogre 1.9 and Ogre-Next read fonts and overlays line by line, so there a name may have spaces, and
 * a caption or a glyph any character. A file in that style keeps each such stretch as one word.
 */
public final class OldLines {
  private static final Pattern NEW_STYLE = line("(?:font|overlay_element)[ \\t]");
  private static final String SPACED = "([^\\s{}:\"$/][^\\r\\n{}:\"$]*)";
  private static final Pattern HEADER = line(SPACED + "(?=\\R\\s*+\\{)");
  private static final Pattern NAME =
      line("(?:font_name|material|border_material|source)[ \\t]++" + SPACED + "$");
  private static final Pattern GLYPH = line("glyph[ \\t]++([{}:\"])[ \\t]++[\\d.]");
  private static final Pattern CAPTION = line("caption[ \\t]++([^\\r\\n]++)");
  private static final Pattern STRING = Pattern.compile("\"[^\"]*+\"");
  private static final Pattern BREAKS_THE_LEXER = Pattern.compile("[\"{]|\\$\\d|:$");
  private static final List<String> DIRECTIVES = List.of("abstract", "import", "set");

  private final String text;
  private final Map<Integer, Integer> ends = new HashMap<>();

  private OldLines(String text) {
    this.text = text;
  }

  /** Returns where each such stretch of a script ends, by where it starts. */
  static Map<Integer, Integer> stretches(SourceText source) {
    String file = source.file().toLowerCase(Locale.ROOT);
    if (!(file.endsWith(".fontdef") || file.endsWith(".overlay"))
        || NEW_STYLE.matcher(source.text()).find()) {
      return Map.of();
    }
    var lines = new OldLines(source.text());
    lines.add(HEADER, name -> isSpacedName(name) && !startsWithKeyword(name));
    lines.add(NAME, OldLines::isSpacedName);
    lines.add(GLYPH, glyph -> true);
    lines.add(CAPTION, caption -> BREAKS_THE_LEXER.matcher(withoutStrings(caption)).find());
    return lines.ends;
  }

  /** Returns whether a token is such a stretch, which Ogre 1.12 and later would cut up. */
  public static boolean isStretch(Token token) {
    return token.kind() == Token.Kind.WORD && !TokenSpelling.isBare(token.text());
  }

  private void add(Pattern pattern, Predicate<String> wanted) {
    for (Matcher found = pattern.matcher(text); found.find(); ) {
      String stretch = found.group(1).stripTrailing();
      if (!stretch.isEmpty() && wanted.test(stretch)) {
        ends.put(found.start(1), found.start(1) + stretch.length());
      }
    }
  }

  private static boolean isSpacedName(String name) {
    return name.contains(" ") && !name.contains("//") && !name.contains("/*");
  }

  private static boolean startsWithKeyword(String header) {
    String first = header.split("\\s", 2)[0];
    return ScriptVocabulary.isTopLevel(first) || DIRECTIVES.contains(first);
  }

  private static String withoutStrings(String caption) {
    return STRING.matcher(caption).replaceAll("x");
  }

  private static Pattern line(String content) {
    return Pattern.compile("^[ \\t]*+" + content, Pattern.MULTILINE);
  }
}
