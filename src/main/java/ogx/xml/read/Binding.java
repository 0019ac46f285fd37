package ogx.xml.read;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.util.Map;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;

/**
 * What reading one kind of document needs, made on first use since it takes a while.
 *
 * @param <T> the class that JAXB binds the root to
 */
record Binding<T>(
    String root, Class<T> rootClass, JAXBContext context, Vocabulary.Type vocabulary) {
  /** Names the implementation, which saves a search of every jar. */
  private static JAXBContext context(Class<?> rootClass) throws JAXBException {
    return new JAXBContextFactory().createContext(new Class<?>[] {rootClass}, Map.of());
  }

  static <T> Binding<T> of(String root, Class<T> rootClass) {
    try {
      return new Binding<>(root, rootClass, context(rootClass), Vocabulary.of(root));
    } catch (JAXBException e) {
      throw new IllegalStateException("the schemas in this build are damaged", e);
    }
  }
}
