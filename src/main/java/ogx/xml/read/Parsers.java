package ogx.xml.read;

import com.ctc.wstx.api.WstxInputProperties;
import java.util.ServiceLoader;
import javax.xml.stream.XMLInputFactory;
import org.codehaus.stax2.XMLInputFactory2;

/** The one configuration of Woodstox: it reads no DTD and no external entity. */
public final class Parsers {
  public static final XMLInputFactory FACTORY = configured(woodstox());

  private static final int MAX_DEPTH = 100;
  private static final int MAX_ATTRIBUTE_LENGTH = 1 << 16;

  private Parsers() {}

  /** Returns a factory for other programs' formats, which use prefixes that they never declare. */
  public static XMLInputFactory withoutNamespaces(int maxDepth) {
    XMLInputFactory factory = configured(woodstox());
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, maxDepth);
    return factory;
  }

  /** As a service, since the factory's class has annotations that javac cannot resolve. */
  private static XMLInputFactory woodstox() {
    return ServiceLoader.load(XMLInputFactory.class, Parsers.class.getClassLoader()).stream()
        .filter(provider -> provider.type().getName().startsWith("com.ctc.wstx."))
        .findFirst()
        .orElseThrow(() -> new LinkageError("Woodstox is missing"))
        .get();
  }

  private static XMLInputFactory configured(XMLInputFactory factory) {
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, MAX_ATTRIBUTE_LENGTH);
    return factory;
  }
}
