package ogx.xml.markup;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ogx.io.CommonSubsequence;
import ogx.xml.markup.Markup.Kind;

/**
 * Makes a change to a document that somebody else laid out. The change is given as two documents in
 * our own layout, before and after. Whatever is the same in those keeps its bytes, and comments
 * stay. Elements are found by name and order, so the caller must check what the result says.
 */
public final class XmlRewrite {
  private static final Pattern FIRST_INDENT = Pattern.compile("\n([ \t]+)<");
  private static final Pattern LINE_START = Pattern.compile("\n([ \t]*)");
  private static final String NAMESPACE = "xmlns:ogx";

  /** A stretch of a document from an element's start tag to its end tag. */
  private record Element(Markup markup, String name, int start, int inside, int endTag, int end) {
    String text() {
      return markup.text.substring(start, end);
    }

    boolean isEmptyTag() {
      return inside == end;
    }

    List<Element> children() {
      var children = new ArrayList<Element>();
      markup.end = inside;
      while (markup.end < endTag && markup.next()) {
        if (markup.kind == Kind.START || markup.kind == Kind.EMPTY) {
          children.add(read(markup));
        }
      }
      return children;
    }

    /** Returns each attribute's value with its quotes. */
    Map<String, String> attributes() {
      var attributes = new LinkedHashMap<String, String>();
      markup.end = start;
      markup.next();
      while (markup.nextAttribute()) {
        attributes.put(
            markup.text.substring(markup.nameStart, markup.nameEnd),
            markup.text.substring(markup.valueStart, markup.valueEnd));
      }
      return attributes;
    }
  }

  private final String text;
  private final String lineEnd;
  private final String indent;
  private final int ourIndent;
  private final StringBuilder out = new StringBuilder();

  private XmlRewrite(String text, String ourText) {
    this.text = text;
    lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    indent = firstIndent(text);
    ourIndent = Math.max(1, firstIndent(ourText).length());
  }

  /** Returns a well-formed document, changed as {@code before} became {@code after}. */
  public static byte[] follow(byte[] xml, byte[] before, byte[] after) {
    var markup = new Markup(xml);
    Element own = root(markup);
    Element changed = root(new Markup(after));
    var rewrite = new XmlRewrite(markup.text, changed.markup.text);
    StringBuilder out = rewrite.out.append(markup.text, 0, own.start);
    rewrite.element(own, root(new Markup(before)), changed);
    String namespace = changed.attributes().get(NAMESPACE);
    if (namespace != null && out.indexOf(NAMESPACE) < 0 && out.indexOf("ogx:") >= 0) {
      out.insert(own.start + 1 + own.name.length(), " " + NAMESPACE + "=" + namespace);
    }
    return markup.encode(out.append(markup.text, own.end, markup.text.length()));
  }

  /** Returns a charset that takes a document's bytes to text with the same lines, and back. */
  public static Charset charset(byte[] xml) {
    return Markup.charsetOf(xml);
  }

  /** Returns the comments of a document, in order. */
  public static List<String> comments(byte[] xml) {
    var comments = new ArrayList<String>();
    var markup = new Markup(xml);
    for (boolean any = markup.text.contains("<!--"); any && markup.next(); ) {
      if (markup.text.startsWith("<!--", markup.start)) {
        comments.add(markup.text.substring(markup.start, markup.end).replace("\r\n", "\n"));
      }
    }
    return comments;
  }

  private static String firstIndent(String text) {
    Matcher first = FIRST_INDENT.matcher(text);
    return first.find() ? first.group(1) : "";
  }

  private static Element root(Markup markup) {
    boolean more = markup.next();
    while (more && markup.kind != Kind.START && markup.kind != Kind.EMPTY) {
      more = markup.next();
    }
    return read(markup);
  }

  /** Reads the element whose start tag the cursor is on, and leaves it on the end tag. */
  private static Element read(Markup markup) {
    int start = markup.start;
    int inside = markup.end;
    String name = markup.text.substring(start + 1, markup.endOfTagName());
    int endTag = inside;
    for (int depth = markup.kind == Kind.START ? 1 : 0; depth > 0 && markup.next(); ) {
      depth += markup.kind == Kind.START ? 1 : markup.kind == Kind.END ? -1 : 0;
      endTag = markup.start;
    }
    return new Element(markup, name, start, inside, endTag, markup.end);
  }

  private void element(Element own, Element before, Element after) {
    int length = before.end - before.start;
    if (length == after.end - after.start
        && before.markup.text.regionMatches(before.start, after.markup.text, after.start, length)) {
      out.append(text, own.start, own.end);
    } else if (own.isEmptyTag() && !after.isEmptyTag()) {
      out.append(laidOut(after.text()));
    } else {
      startTag(own, before.attributes(), after.attributes());
      content(own, before.children(), after.children());
    }
  }

  private void startTag(Element own, Map<String, String> before, Map<String, String> after) {
    var due = new LinkedHashMap<>(after);
    due.entrySet().removeAll(before.entrySet());
    Markup markup = own.markup;
    markup.end = own.start;
    markup.next();
    int copied = markup.endOfTagName();
    out.append(text, own.start, copied);
    while (markup.nextAttribute()) {
      String name = text.substring(markup.nameStart, markup.nameEnd);
      String value = due.remove(name);
      if (value != null) {
        out.append(text, copied, markup.valueStart).append(value);
      } else if (after.containsKey(name) || !before.containsKey(name) || name.equals(NAMESPACE)) {
        out.append(text, copied, markup.valueEnd);
      }
      copied = markup.valueEnd;
    }
    due.forEach((name, value) -> out.append(' ').append(name).append('=').append(value));
    out.append(text, copied, own.inside);
  }

  private void content(Element own, List<Element> before, List<Element> after) {
    List<Element> children = own.children();
    int[] partners = partners(before, after);
    var waiting = new HashMap<String, ArrayDeque<Integer>>();
    for (int at = 0; at < before.size(); at++) {
      waiting.computeIfAbsent(before.get(at).name, unused -> new ArrayDeque<>()).add(at);
    }
    boolean[] isOld = new boolean[after.size() + 1];
    Arrays.stream(partners).filter(at -> at >= 0).forEach(at -> isOld[at] = true);
    isOld[after.size()] = true;
    // The items of a list may go by another name, as submeshname does by submesh.
    boolean oneKind = waiting.size() == 1 && before.size() == children.size();
    int copied = own.inside;
    insert(after, 0, isOld);
    for (Element child : children) {
      String name = oneKind ? before.get(0).name : child.name;
      Integer at = waiting.getOrDefault(name, new ArrayDeque<>()).poll();
      if (at == null) {
        out.append(text, copied, child.end);
      } else if (partners[at] < 0) {
        out.append(text.substring(copied, child.start).stripTrailing());
      } else {
        out.append(text, copied, child.start);
        element(child, before.get(at), after.get(partners[at]));
        insert(after, partners[at] + 1, isOld);
      }
      copied = child.end;
    }
    // The document leaves these to their defaults, which may no longer serve.
    for (int at : waiting.values().stream().flatMap(ArrayDeque::stream).sorted().toList()) {
      if (partners[at] >= 0) {
        isOld[partners[at]] = before.get(at).text().equals(after.get(partners[at]).text());
        insert(after, partners[at] + (isOld[partners[at]] ? 1 : 0), isOld);
      }
    }
    out.append(text, copied, own.end);
  }

  /**
   * Returns the new index of each old element: of an equal one, or else a namesake in its place.
   */
  private static int[] partners(List<Element> before, List<Element> after) {
    List<String> oldNames = before.stream().map(Element::name).toList();
    List<String> newNames = after.stream().map(Element::name).toList();
    if (oldNames.equals(newNames)) {
      return IntStream.range(0, before.size()).toArray();
    }
    int[] partners =
        CommonSubsequence.of(
            before.stream().map(Element::text).toList(),
            after.stream().map(Element::text).toList());
    int oldFrom = 0;
    int newFrom = 0;
    for (int at = 0; at <= partners.length; at++) {
      int partner = at == partners.length ? after.size() : partners[at];
      if (partner >= 0) {
        if (oldFrom < at) {
          int[] namesakes =
              CommonSubsequence.of(
                  oldNames.subList(oldFrom, at), newNames.subList(newFrom, partner));
          for (int i = 0; i < namesakes.length; i++) {
            partners[oldFrom + i] = namesakes[i] < 0 ? -1 : newFrom + namesakes[i];
          }
        }
        oldFrom = at + 1;
        newFrom = partner + 1;
      }
    }
    return partners;
  }

  /** Writes the new elements from an index up to the next old one. */
  private void insert(List<Element> elements, int from, boolean[] isOld) {
    for (int at = from; !isOld[at]; at++) {
      Element element = elements.get(at);
      String source = element.markup.text;
      int start = element.start;
      while (source.charAt(start - 1) <= ' ') {
        start--;
      }
      out.append(laidOut(source.substring(start, element.end)));
    }
  }

  private String laidOut(String ours) {
    return LINE_START
        .matcher(ours)
        .replaceAll(line -> lineEnd + indent.repeat(line.group(1).length() / ourIndent));
  }
}
