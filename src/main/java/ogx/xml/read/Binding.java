package ogx.xml.read;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import ogx.schema.mesh.Mesh;
import ogx.schema.skeleton.Skeleton;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.jspecify.annotations.Nullable;

/**
 * What reading one kind of document needs. Its parts are slow to make, so each waits for its first
 * use.
 *
 * @param <T> the class that JAXB binds the root to
 */
final class Binding<T> {
  static final Binding<Mesh> MESH =
      new Binding<>("mesh", Mesh.class, ogx.schema.mesh.ObjectFactory.class);
  static final Binding<Skeleton> SKELETON =
      new Binding<>("skeleton", Skeleton.class, ogx.schema.skeleton.ObjectFactory.class);

  private final String root;
  private final Class<T> rootClass;

  /** It declares the root element. */
  private final Class<?> factory;

  private volatile XmlVocabulary.@Nullable Type vocabulary;
  private @Nullable JAXBContext context;
  private final AtomicBoolean preparing = new AtomicBoolean();

  private Binding(String root, Class<T> rootClass, Class<?> factory) {
    this.root = root;
    this.rootClass = rootClass;
    this.factory = factory;
  }

  Class<T> rootClass() {
    return rootClass;
  }

  XmlVocabulary.Type vocabulary() {
    XmlVocabulary.Type known = vocabulary;
    if (known == null) {
      known = XmlVocabulary.of(root);
      vocabulary = known;
    }
    return known;
  }

  /**
   * Begins to make the context on another thread. That takes a tenth of a second, in which the
   * caller can read the rows.
   */
  void prepare() {
    if (!preparing.getAndSet(true)) {
      var thread = new Thread(this::context, "ogx-jaxb-" + root);
      thread.setDaemon(true);
      // The reader meets the same failure when it asks for the context, and reports it.
      thread.setUncaughtExceptionHandler((failed, failure) -> {});
      thread.start();
    }
  }

  /** Returns the context, and waits if {@link #prepare} is still making it. */
  synchronized JAXBContext context() {
    try {
      if (context == null) {
        // Naming the implementation saves a search of every jar.
        context = new JAXBContextFactory().createContext(new Class<?>[] {factory}, Map.of());
      }
      return context;
    } catch (JAXBException e) {
      throw new IllegalStateException("the schemas in this build are damaged", e);
    }
  }
}
