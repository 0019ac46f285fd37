package ogx.xml.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.Spelling;
import ogx.xml.dialect.ExtensionWords;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/**
 * Stands between Woodstox and JAXB, which would skip a typo in silence. It reports the names that
 * the schema lacks, and diverts rows into their tables, so that JAXB sees only a valid outline.
 */
final class CheckedParser extends StreamReaderDelegate {
  private record Open(
      String name, XmlVocabulary.Type type, Place place, Set<String> childrenSeen) {}

  private final TagStream bytes;
  private final Place file;
  private final AttributeValues values;
  private final boolean tuned;
  private final Deque<Open> open = new ArrayDeque<>();
  private boolean skippedTypo;

  // The parser does not count what the tuned path takes.
  private int hiddenLines;
  private int resumedLine;
  private int hiddenColumns;

  CheckedParser(
      XMLStreamReader parser, TagStream bytes, Place file, AttributeValues values, boolean tuned) {
    super(parser);
    this.bytes = bytes;
    this.file = file;
    this.values = values;
    this.tuned = tuned;
  }

  /**
   * Reads from the root's start tag to the end of the document.
   *
   * @param tables gives the table that takes an element's children of some name, if they are rows
   */
  OutlineElement readOutline(
      XmlVocabulary.Type type, BiFunction<OutlineElement, String, Optional<RowTable>> tables)
      throws XMLStreamException, IOException {
    enter(elementName(), type);
    OutlineElement root = element(null);
    for (OutlineElement parent = root; parent != null; ) {
      if (nextElementEvent() != START_ELEMENT) {
        parent = parent.parent;
        continue;
      }
      Optional<RowTable> table = tables.apply(parent, open.element().name());
      if (table.isPresent()) {
        readRows(table.get());
      } else {
        OutlineElement child = element(parent);
        parent.children.add(child);
        parent = child;
      }
    }
    nextElementEvent();
    if (skippedTypo) {
      // Whatever refers to the misspelt element would be reported too.
      throw Refusal.alreadyReported();
    }
    return root;
  }

  private OutlineElement element(@Nullable OutlineElement parent) {
    var element = new OutlineElement(open.element().name(), place(), parent);
    for (int i = 0; i < getAttributeCount(); i++) {
      String name = attributeName(i);
      if (knowsAttribute(name) && !AttributeValues.meansAbsent(name, getAttributeValue(i))) {
        element.attributes.put(name, getAttributeValue(i));
      }
    }
    return element;
  }

  /** Returns the place of the innermost open element. */
  Place place() {
    return open.element().place();
  }

  /** Names the element in which a syntax error lies, which may be the one left unclosed. */
  String openElementHint() {
    return open.isEmpty()
        ? ""
        : "the innermost open element is <"
            + open.element().name()
            + "> from line "
            + place().line();
  }

  Place placeOf(Location location) {
    int line = location.getLineNumber();
    return file.atLine(
        Math.max(0, line + hiddenLines),
        Math.max(0, location.getColumnNumber() + (line == resumedLine ? hiddenColumns : 0)));
  }

  String elementName() {
    return qualified(getNamespaceURI(), getPrefix(), getLocalName());
  }

  String attributeName(int index) {
    return qualified(
        getAttributeNamespace(index), getAttributePrefix(index), getAttributeLocalName(index));
  }

  boolean knowsAttribute(String name) {
    return open.element().type().attributes.contains(name);
  }

  /** Ogre knows nothing of namespaces, so a default one means nothing. */
  private static String qualified(
      @Nullable String namespace, @Nullable String prefix, String name) {
    if (prefix == null || prefix.isEmpty()) {
      return name;
    }
    return (ExtensionWords.NAMESPACE.equals(namespace)
            ? "ogx"
            : prefix.equals("ogx") ? "{" + namespace + "}" : prefix)
        + ":"
        + name;
  }

  /** Moves to the next start or end of a known element, or to the end of the document. */
  int nextElementEvent() throws XMLStreamException {
    while (true) {
      int event = next();
      boolean ampersand = bytes.takeEscapedAmpersand();
      if (event == START_ELEMENT) {
        if (ampersand) {
          values.report(
              Severity.WARNING,
              MeshCode.READ_DIFFERENTLY,
              placeOf(getLocation()),
              "a bare `&` is not XML, although Ogre accepts it",
              "write `&amp;`");
        }
        if (enterChild()) {
          return event;
        }
        ((XMLStreamReader2) getParent()).skipElement();
      } else if (event == END_ELEMENT || event == END_DOCUMENT) {
        open.poll();
        return event;
      } else if ((event == CHARACTERS || event == CDATA) && !isWhiteSpace()) {
        values.report(
            Severity.WARNING,
            MeshCode.IGNORED_DATA,
            placeOf(getLocation()),
            "the text \""
                + AttributeValues.shown(getText().strip())
                + "\" in <"
                + open.element().name()
                + "> is dropped",
            "a comment is written <!-- like this -->");
      }
    }
  }

  private boolean enterChild() {
    Open parent = open.element();
    String name = elementName();
    XmlVocabulary.Type type = parent.type().children.get(name);
    if (type == null) {
      String hint =
          name.contains(":") && !name.startsWith("ogx:")
              ? ""
              : Spelling.hint(name, parent.type().children.keySet());
      report(
          MeshCode.UNKNOWN_ELEMENT,
          placeOf(getLocation()),
          "<" + parent.name() + "> has no child <" + name + ">",
          hint);
      if (!hint.isEmpty()) {
        skippedTypo = true;
        values.excuse(parent.place());
      }
      return false;
    } else if (parent.type().singleChildren && !parent.childrenSeen().add(name)) {
      values.report(
          Severity.WARNING,
          MeshCode.IGNORED_DATA,
          placeOf(getLocation()),
          "a second <" + name + "> in one <" + parent.name() + "> is dropped, as in Ogre",
          "merge the two");
      return false;
    }
    enter(name, type);
    return true;
  }

  private void enter(String name, XmlVocabulary.Type type) {
    Place place = placeOf(getLocation());
    open.push(new Open(name, type, place, new HashSet<>()));
    for (int i = 0; i < getAttributeCount(); i++) {
      String attribute = attributeName(i);
      if (!type.attributes.contains(attribute)
          && !XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(getAttributeNamespace(i))) {
        String hint =
            attribute.contains(":") && !attribute.startsWith("ogx:")
                ? ""
                : Spelling.hint(attribute, absentAttributes(type));
        report(
            MeshCode.UNKNOWN_ATTRIBUTE,
            place,
            "<" + name + "> has no attribute `" + attribute + "`",
            hint);
        if (!hint.isEmpty()) {
          values.excuse(place);
        }
      }
    }
  }

  private List<String> absentAttributes(XmlVocabulary.Type type) {
    var absent = new ArrayList<>(type.attributes);
    for (int i = 0; i < getAttributeCount(); i++) {
      absent.remove(attributeName(i));
    }
    return absent;
  }

  /** A name close to a known one is a typo. Any other is some exporter's own, and harmless. */
  private void report(MeshCode code, Place place, String message, String typoHint) {
    boolean typo = !typoHint.isEmpty();
    values.report(
        typo ? Severity.ERROR : Severity.WARNING,
        code,
        place,
        typo ? message : message + ", so it is dropped",
        typoHint);
  }

  private void readRows(RowTable table) throws XMLStreamException, IOException {
    long rowStart = bytes.tagStart();
    boolean silent = getNamespaceCount() == 0;
    int reportsBefore = values.reportCount();
    for (int i = 0; i < getAttributeCount(); i++) {
      silent &= knowsAttribute(attributeName(i));
    }
    int[] slots = RowReader.read(this, table);
    RowPattern pattern =
        tuned && silent && values.reportCount() == reportsBefore
            ? bytes.learn(rowStart, slots, table)
            : null;
    if (pattern != null) {
      takeRun(pattern);
    }
  }

  private void takeRun(RowPattern pattern) throws IOException {
    Location end = ((XMLStreamReader2) getParent()).getLocationInfo().getCurrentLocation();
    Place before = placeOf(end);
    pattern.startAt(before.line(), before.column());
    bytes.takeRun(pattern);
    hiddenLines += pattern.line() - before.line();
    resumedLine = end.getLineNumber();
    hiddenColumns = pattern.column() - end.getColumnNumber();
  }
}
