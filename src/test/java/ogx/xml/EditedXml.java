package ogx.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Mesh;
import ogx.xml.read.Documents;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xmlunit.builder.Input;
import org.xmlunit.util.Convert;

/** A document whose elements a test deletes, moves and copies, as a person would. */
public final class EditedXml {
  private static final DocumentBuilderFactory PARSERS =
      DocumentBuilderFactory.newDefaultNSInstance();
  private static final TransformerFactory PRINTERS = TransformerFactory.newDefaultInstance();

  private final Document document;

  public EditedXml(String xml) {
    document = Convert.toDocument(Input.fromString(xml).build(), PARSERS);
  }

  public static String numbered(Mesh mesh) {
    return new String(
        Documents.write(mesh, XmlOptions.defaults().withNumbered(true), new Diagnostics()), UTF_8);
  }

  /** Returns the elements at a path from the root, such as {@code submeshes/submesh}. */
  public List<Element> all(String path) {
    return below(document.getDocumentElement(), path);
  }

  public static List<Element> below(Element start, String path) {
    List<Element> found = List.of(start);
    for (String name : path.split("/")) {
      var children = new ArrayList<Element>();
      for (Element parent : found) {
        for (Node at = parent.getFirstChild(); at != null; at = at.getNextSibling()) {
          if (at instanceof Element child && child.getTagName().equals(name)) {
            children.add(child);
          }
        }
      }
      found = children;
    }
    return found;
  }

  /** Leaves only the chosen ones of some siblings, in that order. A repeated one is pasted. */
  public static void arrange(List<Element> siblings, List<Integer> chosen) {
    for (int index : chosen) {
      Node parent = siblings.get(index).getParentNode();
      parent.appendChild(siblings.get(index).cloneNode(true));
      parent.appendChild(parent.getOwnerDocument().createTextNode("\n"));
    }
    siblings.forEach(EditedXml::delete);
  }

  public static void delete(Element element) {
    element.getParentNode().removeChild(element);
  }

  @Override
  public String toString() {
    try {
      var text = new StringWriter();
      PRINTERS.newTransformer().transform(new DOMSource(document), new StreamResult(text));
      return text.toString();
    } catch (TransformerException e) {
      throw new IllegalStateException(e);
    }
  }
}
