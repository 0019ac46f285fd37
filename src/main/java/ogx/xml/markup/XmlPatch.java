package ogx.xml.markup;

import java.util.Map;
import ogx.xml.markup.Markup.Kind;

/** Changes single attribute values, and no other byte. */
public final class XmlPatch {
  private XmlPatch() {}

  /**
   * Returns a well-formed document with new values of an attribute, by the number from 0 of their
   * element among those of its name.
   */
  public static byte[] set(
      byte[] xml, String element, String attribute, Map<Integer, String> values) {
    var markup = new Markup(xml);
    String text = markup.text;
    var out = new StringBuilder(text.length());

    int copied = 0;
    int index = 0;
    while (markup.next()) {
      boolean opens = markup.kind == Kind.START || markup.kind == Kind.EMPTY;
      String value =
          opens && spans(text, markup.start + 1, markup.endOfTagName(), element)
              ? values.get(index++)
              : null;
      while (value != null && markup.nextAttribute()) {
        if (spans(text, markup.nameStart, markup.nameEnd, attribute)) {
          out.append(text, copied, markup.valueStart + 1).append(escape(markup.spell(value)));
          copied = markup.valueEnd - 1;
        }
      }
    }
    return markup.encode(out.append(text, copied, text.length()));
  }

  private static boolean spans(String text, int start, int end, String name) {
    return end - start == name.length() && text.startsWith(name, start);
  }

  /** Returns a text as it may stand in an attribute, between either kind of quotes. */
  public static String escape(String value) {
    var out = new StringBuilder();
    value
        .chars()
        .forEach(
            c ->
                out.append(
                    c < ' ' || "<&\"'".indexOf(c) >= 0
                        ? "&#" + c + ";"
                        : String.valueOf((char) c)));
    return out.toString();
  }
}
