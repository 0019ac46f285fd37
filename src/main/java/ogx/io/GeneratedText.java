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
  private static final String WORDS = "Written by ogx; checksum ";
  private static final Pattern MARK =
      Pattern.compile("(?://|<!--|#) " + WORDS + "(\\p{XDigit}{8})(?: -->)?");

  private GeneratedText() {}

  public static String markScript(String text) {
    return text + (text.isEmpty() ? "" : "\n") + "// " + WORDS + checksum(text) + "\n";
  }

  /** An MTL file has its mark first, where its own programs put their comments. */
  public static String markMtl(String text) {
    return "# " + WORDS + checksum(text) + "\n" + text;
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
