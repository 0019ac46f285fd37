package ogx.xml.dialect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import ogx.io.Names;

/**
 * Turns names, which are bytes, into XML text and back.
 *
 * @param charset of the bytes
 * @param escapes whether {@code \xE9} stands for a byte that has no character in XML
 */
public record NameSpelling(Charset charset, boolean escapes) {
  /** Ogre ends a name with the byte 10, so a charset such as UTF-16 means UTF-8 for names. */
  public NameSpelling {
    String sample = "<a\n";
    if (!charset.canEncode()
        || !Arrays.equals(sample.getBytes(charset), sample.getBytes(US_ASCII))) {
      charset = UTF_8;
    }
  }

  /** Returns whether a name can only be spelled with escapes. */
  public boolean needsEscapes(String name) {
    String text = decode(name);
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      if (!isXmlCharacter(text.codePointAt(at))) {
        return true;
      }
    }
    return false;
  }

  public String toXml(String name) {
    String text = decode(name);
    var out = new StringBuilder();
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int c = text.codePointAt(at);
      if (isXmlCharacter(c) && !(escapes && isEscape(text, at))) {
        out.appendCodePoint(c);
      } else {
        out.append(
            HexFormat.of()
                .withPrefix("\\x")
                .withUpperCase()
                .formatHex(Names.encode(Character.toString(c), charset)));
      }
    }
    return out.toString();
  }

  /** The inverse of {@link #toXml}. */
  public String fromXml(String text) {
    var out = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      boolean escape = escapes && isEscape(text, at);
      out.append(
          escape ? Names.rawByte(HexFormat.fromHexDigits(text, at + 2, at + 4)) : text.charAt(at));
      at += escape ? 4 : 1;
    }
    return Names.decode(Names.encode(out.toString(), charset));
  }

  private String decode(String name) {
    byte[] bytes = Names.encode(name);
    String text = Names.decode(bytes, charset);
    // Some charsets map two byte sequences to one character.
    return Arrays.equals(Names.encode(text, charset), bytes) ? text : Names.decode(bytes, US_ASCII);
  }

  /** Returns the charset of the names in a document: its own, but as pugixml, UTF-8 for Latin-1. */
  public static Charset ofDeclared(Charset declared) {
    return declared.equals(ISO_8859_1) || declared.equals(US_ASCII) ? UTF_8 : declared;
  }

  private static boolean isEscape(String text, int at) {
    return text.startsWith("\\x", at)
        && at + 4 <= text.length()
        && HexFormat.isHexDigit(text.charAt(at + 2))
        && HexFormat.isHexDigit(text.charAt(at + 3));
  }

  private static boolean isXmlCharacter(int c) {
    return c == '\t'
        || c == '\n'
        || c == '\r'
        || (c >= ' ' && c < 0xD800)
        || (c >= 0xE000 && c < 0xFFFE)
        || c > 0xFFFF;
  }
}
