package ogx.xml.read;

import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Floats;
import ogx.io.IntList;
import ogx.mesh.ElementType;
import ogx.xml.dialect.Fractions;
import ogx.xml.read.RowTable.Field;
import ogx.xml.read.RowTable.Kind;
import ogx.xml.read.RowTable.Need;

/** The general path: reads one row through the parser, and says all that is wrong with it. */
final class RowReader {
  private final CheckedParser parser;
  private final RowTable table;
  private final AttributeValues values;
  private final String rowName;
  private final Map<String, Place> elements = new HashMap<>();
  private final IntList slots = new IntList();

  private RowReader(CheckedParser parser, RowTable table) {
    this.parser = parser;
    this.table = table;
    this.values = table.document.values();
    this.rowName = parser.elementName();
  }

  /** Reads the row at whose start the parser is, and returns the slot of each number in it. */
  static int[] read(CheckedParser parser, RowTable table) throws XMLStreamException {
    return new RowReader(parser, table).read();
  }

  private int[] read() throws XMLStreamException {
    Place place = parser.place();
    table.clearRow();
    attributes("");
    for (int depth = 1; depth > 0; ) {
      if (parser.nextElementEvent() == START_ELEMENT) {
        depth++;
        String element = parser.elementName();
        for (int repeat = 1;
            elements.containsKey(element) && repeat <= 2 * table.fields().size();
            repeat++) {
          element = parser.elementName() + "#" + repeat;
        }
        attributes(element);
      } else {
        depth--;
      }
    }
    for (Field field : table.fields()) {
      checkPresent(field, place);
    }
    table.addRow(place.line(), place.column());
    return slots.toArray();
  }

  private void attributes(String element) {
    Place place = parser.place();
    elements.put(element, place);
    for (int i = 0; i < parser.getAttributeCount(); i++) {
      String attribute = parser.attributeName(i);
      String text = parser.getAttributeValue(i);
      Field field = table.fieldAt(element, attribute);
      if (field != null) {
        numbers(field, text, place);
      } else {
        AttributeValues.words(text).forEach(word -> slots.add(RowTable.IGNORED));
        if (parser.knowsAttribute(attribute)) {
          reportIgnored(element, attribute, place);
        }
      }
    }
  }

  private void reportIgnored(String element, String attribute, Place place) {
    boolean declared =
        element.isEmpty()
            || table.fields().stream().anyMatch(field -> field.element().equals(element));
    if (table.ignore(declared ? element + "@" + attribute : element)) {
      // Said once for the table, so the tuned path may take the rows that follow.
      table
          .document
          .diagnostics()
          .warning(
              MeshCode.IGNORED_DATA,
              place,
              (declared ? "`" + attribute + "` of " : "")
                  + describe(element)
                  + " is dropped, since the vertexbuffer does not declare it",
              "declare it in the attributes of the vertexbuffer, or remove it");
    }
  }

  private void numbers(Field field, String text, Place place) {
    var words = field.most() == 1 ? List.of(text.strip()) : AttributeValues.words(text);
    if (words.size() < field.least() || words.size() > field.most()) {
      String wanted =
          field.least() == field.most() ? "" + field.most() : field.least() + " to " + field.most();
      values.report(
          Severity.ERROR,
          MeshCode.BAD_NUMBER,
          place,
          "`"
              + field.attribute()
              + "` is \""
              + AttributeValues.shown(text)
              + "\", but needs "
              + wanted
              + " numbers",
          "separate them with spaces");
      table.set(field.firstSlot(), 0);
      return;
    }
    for (int i = 0; i < words.size(); i++) {
      int slot = field.firstSlot() + i;
      table.set(slot, number(words.get(i), table.kind(slot), field.attribute(), place));
      slots.add(slot);
    }
  }

  private double number(String word, Kind kind, String attribute, Place place) {
    if (kind.whole()) {
      return (double) values.whole(word, attribute, kind.min(), kind.max(), place);
    }
    double value =
        kind.precise()
            ? values.precise(word, attribute, place)
            : Floats.widen(values.real(word, attribute, place));
    ElementType type = kind.stored();
    if (type != null && !type.holds(kind.component(), value)) {
      boolean colour =
          attribute.equals("value") && Fractions.colourUnit(type) > 0 && !Double.isNaN(value);
      values.report(
          colour ? Severity.WARNING : Severity.ERROR,
          MeshCode.VALUE_OUT_OF_RANGE,
          place,
          colour
              ? "the colour channel " + word + " is clamped to 0..1"
              : "`" + attribute + "` is " + word + ", which its storage type cannot hold",
          colour ? "" : "change the value, or let the vertexbuffer store it as floats");
    }
    return value;
  }

  private void checkPresent(Field field, Place row) {
    if (table.has(field.firstSlot()) || field.need() == Need.OPTIONAL) {
      return;
    }
    Place element = elements.get(field.element());
    if (element != null) {
      values.missing(element, describe(field.element()), "`" + field.attribute() + "`");
    } else if (field.need() == Need.ALWAYS) {
      values.missing(row, describe(""), describe(field.element()));
      // One report is enough for all of the element's fields.
      values.excuse(row);
    }
  }

  private String describe(String element) {
    int mark = element.indexOf('#');
    if (mark >= 0) {
      return "<"
          + element.substring(0, mark)
          + "> number "
          + (Integer.parseInt(element.substring(mark + 1)) + 1);
    }
    return "<" + (element.isEmpty() ? rowName : element) + ">";
  }
}
