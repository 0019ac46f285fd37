package ogx.xml.read;

import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.schema.Schemas;

/** Which children and attributes each element may have, taken from our XSDs. */
final class XmlVocabulary {
  /** The content of the elements of one type. Names of extensions start with {@code ogx:}. */
  static final class Type {
    final Set<String> attributes = new LinkedHashSet<>();
    final Map<String, Type> children = new LinkedHashMap<>();

    /** Whether each child may occur only once. */
    boolean singleChildren;
  }

  private final Map<String, Type> types = new HashMap<>();

  private XmlVocabulary() {}

  /** Returns the type of a document's root, which has the name of its schema. */
  static Type of(String root) {
    var vocabulary = new XmlVocabulary();
    try {
      vocabulary.load("common.xsd", "");
      vocabulary.load(root + ".xsd", "");
      vocabulary.load(root + "-extensions.xsd", "ogx:");
    } catch (IOException | XMLStreamException e) {
      throw new IllegalStateException("the schemas in this build are damaged", e);
    }
    return vocabulary.type(root);
  }

  private Type type(String name) {
    return types.computeIfAbsent(name, unused -> new Type());
  }

  private void load(String file, String prefix) throws IOException, XMLStreamException {
    try (InputStream stream = Schemas.open(file)) {
      XMLStreamReader xsd = Parsers.FACTORY.createXMLStreamReader(stream);
      var type = new Type();
      while (xsd.hasNext()) {
        if (xsd.next() != START_ELEMENT) {
          continue;
        }
        String name = xsd.getAttributeValue(null, "name");
        String reference = xsd.getAttributeValue(null, "ref");
        switch (xsd.getLocalName()) {
          case "complexType" -> type = type(prefix + name);
          case "all" -> type.singleChildren = true;
          case "attribute" -> type.attributes.add(Objects.requireNonNullElse(reference, name));
          case "element" ->
              type.children.put(
                  Objects.requireNonNullElse(reference, prefix + name),
                  type(Objects.requireNonNullElse(reference, xsd.getAttributeValue(null, "type"))));
          default -> {}
        }
      }
    }
  }
}
