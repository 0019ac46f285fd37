package ogx.diff.script;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.xml.read.Parsers;

/** Reads every element of a dotScene file, also those that only one exporter writes. */
final class SceneOutline {
  private SceneOutline() {}

  static Outline of(SourceText source) {
    Place file = Place.of(source.file());
    try {
      XMLStreamReader in =
          Parsers.FACTORY.createXMLStreamReader(
              new StringReader(source.text().substring(source.lineStart(1))));
      while (!in.isStartElement()) {
        in.next();
      }
      return element(in, file, true);
    } catch (XMLStreamException e) {
      throw new Refusal(FileCode.MALFORMED, file, String.valueOf(e.getMessage()));
    }
  }

  /** An element with neither a name nor children is one line, as in {@code position x 1 y 2}. */
  private static Outline element(XMLStreamReader in, Place file, boolean root)
      throws XMLStreamException {
    String keyword = in.getLocalName();
    Place place = file.atLine(in.getLocation().getLineNumber(), in.getLocation().getColumnNumber());
    var attributes = new TreeMap<String, String>();
    for (int index = 0; index < in.getAttributeCount(); index++) {
      attributes.put(in.getAttributeName(index).toString(), in.getAttributeValue(index));
    }
    var children = new ArrayList<Outline>();
    var text = new StringBuilder();
    while (in.next() != XMLStreamConstants.END_ELEMENT) {
      if (in.isStartElement()) {
        children.add(element(in, file, false));
      } else if (in.isCharacters() || in.getEventType() == XMLStreamConstants.CDATA) {
        text.append(in.getText());
      }
    }
    if (!text.toString().isBlank()) {
      attributes.put("(text)", text.toString().strip());
    }
    String name = root ? null : attributes.remove("name");
    if (name == null && children.isEmpty() && !root && !keyword.equals("nodes")) {
      var words = new ArrayList<String>();
      attributes.forEach((attribute, value) -> words.addAll(List.of(attribute, value)));
      return Outline.property(keyword, words, place);
    }
    attributes.forEach(
        (attribute, value) -> children.add(Outline.property(attribute, List.of(value), place)));
    return Outline.block(keyword, name == null ? List.of() : List.of(name), place, children);
  }
}
