package ogx.material.script;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a value is spelled as one token, and how Ogre reads a token as a number. */
public final class TokenSpelling {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private TokenSpelling() {}

  /** Returns whether a text is read back as the same one word when it stands without quotes. */
  public static boolean isBare(String text) {
    if (text.isEmpty()
        || text.startsWith("$")
        || text.startsWith("\"")
        || text.startsWith("//")
        || text.startsWith("/*")) {
      return false;
    }
    return text.chars().noneMatch(c -> c <= ' ' || c == '{' || c == '}' || c == ':');
  }

  /** Returns whether a text may start a property or a block. */
  public static boolean isKeyword(String text) {
    return isBare(text)
        && !text.equals("import")
        && !text.equals("set")
        && !text.equals("abstract");
  }

  /** Between quotes a run of backslashes becomes one, and one before a quote is an escape. */
  public static boolean canSpell(String text) {
    return isBare(text) || !(text.endsWith("\\") || text.contains("\\\\") || text.contains("\\\""));
  }

  /** Returns the one token that Ogre reads as this text, which must pass {@link #canSpell}. */
  public static String spell(String text) {
    return isBare(text) ? text : '"' + text.replace("\"", "\\\"") + '"';
  }

  /** Returns the length of the number that a word starts with, or 0: Ogre ignores the rest. */
  public static int numberLength(String word) {
    Matcher number = NUMBER.matcher(word);
    return number.lookingAt() ? number.end() : 0;
  }

  /** Returns the number that a word starts with, or NaN. */
  public static float number(String word) {
    int length = numberLength(word);
    float value = length == 0 ? Float.NaN : Float.parseFloat(word.substring(0, length));
    return Float.isFinite(value) ? value : Float.NaN;
  }
}
