package ogx.xml.read;

import com.ctc.wstx.api.WstxInputProperties;
import javax.xml.stream.XMLInputFactory;
import org.codehaus.stax2.XMLInputFactory2;

/** The one configuration of Woodstox: it reads no DTD and no external entity. */
final class Parsers {
  static final XMLInputFactory FACTORY = configured(woodstox());

  private static final int MAX_DEPTH = 100;
  private static final int MAX_ATTRIBUTE_LENGTH = 1 << 16;

  private Parsers() {}

  /** By name, since the class has OSGi annotations that javac cannot resolve and warns of. */
  private static XMLInputFactory woodstox() {
    try {
      return Class.forName("com.ctc.wstx.stax.WstxInputFactory")
          .asSubclass(XMLInputFactory.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Woodstox is missing", e);
    }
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
