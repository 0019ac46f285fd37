package ogx.xml.read;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;

/**
 * What reading one kind of document needs, made on first use since it takes a while.
 *
 * @param <T> the class that JAXB binds the root to
 */
record Binding<T>(
    String root, Class<T> rootClass, JAXBContext context, Vocabulary.Type vocabulary) {
  static <T> Binding<T> of(String root, Class<T> rootClass) {
    try {
      return new Binding<>(
          root, rootClass, JAXBContext.newInstance(rootClass), Vocabulary.of(root));
    } catch (JAXBException e) {
      throw new IllegalStateException("the schemas in this build are damaged", e);
    }
  }
}
