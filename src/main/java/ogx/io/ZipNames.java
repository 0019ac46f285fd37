package ogx.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Reads the names of a zip's entries. Many programs store UTF-8 there without flagging it. */
public final class ZipNames {
  private ZipNames() {}

  /** Takes a name from a zip that was opened as Latin-1, and reads it as UTF-8 if it is that. */
  public static String decode(String name) {
    String decoded = Names.decode(name.getBytes(ISO_8859_1));
    boolean wasBytes = name.chars().allMatch(c -> c <= 0xFF);
    return wasBytes && decoded.codePoints().noneMatch(Names::isRawByte) ? decoded : name;
  }
}
