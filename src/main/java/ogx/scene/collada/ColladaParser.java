package ogx.scene.collada;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.xml.read.Parsers;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into a tree of elements. */
final class ColladaParser {
  /** Each joint of a skeleton is a level. */
  static final int MAX_DEPTH = 1000;

  private static final XMLInputFactory FACTORY = Parsers.withoutNamespaces(MAX_DEPTH);
  private static final int HEAD = 200;
  private static final Pattern ENCODING =
      Pattern.compile("\\s*<\\?xml[^>]*encoding=[\"']([\\w-]+)");
  private static final Pattern DECLARATION = Pattern.compile("\\A\uFEFF?(\\s*+)(<\\?xml[^>]*+>)?");

  /** What exporters forget to escape in names, as in {@code id="<STL_BINARY>"}. */
  private static final Pattern UNESCAPED =
      Pattern.compile("&(?!#?\\w{1,8};)|(?<==\"#?)<|[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");

  private ColladaParser() {}

  static ColladaElement parse(byte[] bytes, Charset charset, Place file, Diagnostics diagnostics) {
    String text =
        DECLARATION.matcher(Names.decode(bytes, charsetOf(bytes, charset))).replaceFirst("$1");
    try {
      return tree(text, file);
    } catch (XMLStreamException fault) {
      try {
        ColladaElement root =
            tree(UNESCAPED.matcher(text).replaceAll(found -> escape(found.group())), file);
        diagnostics.warning(
            SceneCode.SCENE_DATA_GUESSED,
            placeOf(fault.getLocation(), file),
            "a character that XML does not allow here is read as text");
        return root;
      } catch (XMLStreamException e) {
        String message = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        throw new Refusal(
            message.contains(" limit ") ? FileCode.LIMIT_EXCEEDED : FileCode.MALFORMED,
            placeOf(e.getLocation(), file),
            "the XML cannot be read: " + message);
      }
    }
  }

  private static String escape(String character) {
    return character.equals("&") ? "&amp;" : character.equals("<") ? "&lt;" : " ";
  }

  /** Exporters declare UTF-8 whatever they write, so only another declaration beats the user's. */
  private static Charset charsetOf(byte[] bytes, Charset given) {
    String head = new String(bytes, 0, Math.min(HEAD, bytes.length), ISO_8859_1);
    Matcher declared = ENCODING.matcher(head);
    if (head.startsWith("\u00ff\u00fe") || head.startsWith("\u00fe\u00ff")) {
      return UTF_16;
    } else if (head.startsWith("\u00ef\u00bb\u00bf")) {
      return UTF_8;
    }
    return declared.lookingAt()
            && declared.group(1).matches("(?i)(?!utf)[a-z].*")
            && Charset.isSupported(declared.group(1))
        ? Charset.forName(declared.group(1))
        : given;
  }

  private static ColladaElement tree(String document, Place file) throws XMLStreamException {
    XMLStreamReader xml = FACTORY.createXMLStreamReader(new StringReader(document));
    while (xml.getEventType() != XMLStreamConstants.START_ELEMENT) {
      xml.next();
    }
    return element(xml, file);
  }

  private static ColladaElement element(XMLStreamReader xml, Place file) throws XMLStreamException {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    var element =
        new ColladaElement(
            xml.getLocalName(), placeOf(xml.getLocation(), file), Map.copyOf(attributes));
    var text = new StringBuilder();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        element.children.add(element(xml, file));
      } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
        element.textPlace = text.isEmpty() ? placeOf(xml.getLocation(), file) : element.textPlace;
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
      }
    }
    element.text = element.children.isEmpty() ? text.toString() : "";
    return element;
  }

  private static Place placeOf(@Nullable Location location, Place file) {
    return location == null
        ? file
        : file.atLine(
            Math.max(0, location.getLineNumber()), Math.max(0, location.getColumnNumber()));
  }
}
