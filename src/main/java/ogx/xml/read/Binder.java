package ogx.xml.read;

import jakarta.xml.bind.JAXBElement;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.JAXBIntrospector;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import ogx.xml.dialect.ExtensionWords;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Has JAXB bind a parsed outline, and tells the document which object each element became. */
final class Binder extends Unmarshaller.Listener {
  private static final String PREFIX = "ogx:";

  private final BoundDocument document;
  private OutlineElement current;

  private Binder(BoundDocument document, OutlineElement root) {
    this.document = document;
    this.current = root;
  }

  static <T> T bind(OutlineElement root, Binding<T> binding, BoundDocument document) {
    try {
      var binder = new Binder(document, root);
      Unmarshaller unmarshaller = binding.context().createUnmarshaller();
      unmarshaller.setListener(binder);
      UnmarshallerHandler jaxb = unmarshaller.getUnmarshallerHandler();
      jaxb.startDocument();
      binder.send(root, jaxb);
      jaxb.endDocument();
      return binding.rootClass().cast(JAXBIntrospector.getValue(jaxb.getResult()));
    } catch (JAXBException | SAXException e) {
      throw new IllegalStateException("JAXB refused an outline that fits its schema", e);
    }
  }

  private void send(OutlineElement element, UnmarshallerHandler jaxb) throws SAXException {
    var attributes = new AttributesImpl();
    element.attributes.forEach(
        (name, value) ->
            attributes.addAttribute(namespace(name), local(name), name, "CDATA", value));
    current = element;
    jaxb.startElement(namespace(element.name), local(element.name), element.name, attributes);
    for (OutlineElement child : element.children) {
      send(child, jaxb);
    }
    jaxb.endElement(namespace(element.name), local(element.name), element.name);
  }

  @Override
  public void beforeUnmarshal(Object target, @Nullable Object parent) {
    if (!(target instanceof JAXBElement)) {
      document.bound(target, current);
    }
  }

  private static String namespace(String name) {
    return name.startsWith(PREFIX) ? ExtensionWords.NAMESPACE : "";
  }

  private static String local(String name) {
    return name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name;
  }
}
