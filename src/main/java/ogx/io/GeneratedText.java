package ogx.io;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Marks generated text with a comment that holds its checksum, which later tells whether a person
 * has edited it. Spacing does not count, so neither a formatter nor git's line ends look like an
 * edit.
 */
public final class GeneratedText {
  /** JSON has no comments, so its mark is a member, which the engine ignores. */
  public static final String JSON_KEY = "ogx";

  private static final String WORDS = "Written by ogx; checksum ";
  private static final Pattern MARK =
      Pattern.compile(
          "(?:(?://|<!--|#) |\"%s\"\\s*:\\s*\")%s(\\p{XDigit}{8})(?: -->|\"\\s*,)?"
              .formatted(JSON_KEY, WORDS));

  private GeneratedText() {}

  public static String markScript(String text) {
    return text + (text.isEmpty() ? "" : "\n") + "// " + WORDS + checksum(text) + "\n";
  }

  /** An MTL file has its mark first, where its own programs put their comments. */
  public static String markMtl(String text) {
    return "# " + WORDS + checksum(text) + "\n" + text;
  }

  /** Takes an object that has a member, and its opening brace alone on the first line. */
  public static String markJson(String text) {
    return "{\n    \"" + JSON_KEY + "\": \"" + WORDS + checksum(text) + "\"," + text.substring(1);
  }

  public static String markXml(String text) {
    return text + "<!-- " + WORDS + checksum(text) + " -->\n";
  }

  /**
   * Returns whether replacing a file's text may lose somebody's work: it is not as it was
   * generated, and it is not what replaces it either.
   */
  public static boolean isEdited(String old, String replacement) {
    Matcher mark = MARK.matcher(old);
    String sum = checksum(old);
    return !(mark.find() && mark.group(1).equals(sum)) && !sum.equals(checksum(replacement));
  }

  private static String checksum(String text) {
    var sum = new CRC32();
    sum.update(Names.encode(MARK.matcher(text).replaceAll("").replaceAll("[\\s\\uFEFF]+", "")));
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }
}
