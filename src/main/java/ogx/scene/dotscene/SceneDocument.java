package ogx.scene.dotscene;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.api.WstxInputProperties;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.LfsPointer;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.Resource;
import ogx.schema.scene.Animation;
import ogx.schema.scene.BillboardSet;
import ogx.schema.scene.Camera;
import ogx.schema.scene.Entity;
import ogx.schema.scene.Light;
import ogx.schema.scene.Node;
import ogx.schema.scene.ObjectFactory;
import ogx.schema.scene.ParticleSystem;
import ogx.schema.scene.Plane;
import ogx.schema.scene.Property;
import ogx.schema.scene.Scene;
import ogx.schema.scene.Sky;
import ogx.schema.scene.Subentity;
import ogx.schema.scene.Terrain;
import ogx.xml.read.Parsers;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** A {@code .scene} file as JAXB binds it. Like Ogre, it passes over elements that it lacks. */
public final class SceneDocument {
  /** The property in which an exported node names its collision mesh. */
  public static final String COLLIDER_MESH = "collider_mesh";

  private static final int MOST_BYTES = 256 << 20;
  private static final int DEEPEST = 1000;
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\G(?:<[^\\s/>]++)?+\\s++([^\\s=/>]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

  /** An object of the binding, and the offset of its start tag. */
  private record Element(Object value, int start) {}

  private final SourceText source;
  private final Charset charset;
  private final List<Element> elements = new ArrayList<>();

  /** Holds the context, which is slow to make, until a scene is first read. */
  private static final class Context {
    static final JAXBContext JAXB = create();

    private static JAXBContext create() {
      try {
        return JAXBContext.newInstance(ObjectFactory.class);
      } catch (JAXBException e) {
        throw new IllegalStateException("the dotScene binding is broken", e);
      }
    }
  }

  private SceneDocument(SourceText source, Charset charset) {
    this.source = source;
    this.charset = charset;
  }

  public static boolean isScene(String fileName) {
    return fileName.regionMatches(true, fileName.length() - 6, ".scene", 0, 6);
  }

  /**
   * Reads a scene. The result is empty if an error was reported.
   *
   * @param fallback the charset of a file that declares none, or UTF-8
   */
  public static Optional<SceneDocument> read(
      Resource file, Charset fallback, Diagnostics diagnostics) throws IOException {
    try (InputStream in = file.open()) {
      return read(file.toString(), in.readNBytes(MOST_BYTES + 1), fallback, diagnostics);
    }
  }

  public static Optional<SceneDocument> read(
      String name, byte[] bytes, Charset fallback, Diagnostics diagnostics) {
    return Refusal.attempt(diagnostics, () -> bind(name, bytes, fallback));
  }

  private static SceneDocument bind(String name, byte[] bytes, Charset fallback) {
    Place file = Place.of(name);
    LfsPointer.refuse(name, bytes);
    if (bytes.length > MOST_BYTES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED, file, "a scene may have at most " + (MOST_BYTES >> 20) + " MiB");
    }
    try {
      String declared =
          Parsers.FACTORY.createXMLStreamReader(new ByteArrayInputStream(bytes)).getEncoding();
      Charset charset =
          Charset.forName(declared).equals(UTF_8) ? fallback : Charset.forName(declared);
      var document = new SceneDocument(new SourceText(name, Names.decode(bytes, charset)), charset);
      document.unmarshal();
      return document;
    } catch (XMLStreamException e) {
      throw notWellFormed(file, e);
    } catch (JAXBException e) {
      if (e.getCause() instanceof XMLStreamException cause) {
        throw notWellFormed(file, cause);
      }
      throw new Refusal(
          FileCode.MALFORMED, file, "this is no dotScene document: " + e.getMessage());
    }
  }

  private void unmarshal() throws XMLStreamException, JAXBException {
    // Ogre's parser takes blank lines before the declaration.
    int skipped = Math.max(0, source.text().indexOf('<'));
    XMLStreamReader reader =
        Parsers.FACTORY.createXMLStreamReader(new StringReader(source.text().substring(skipped)));
    ((XMLStreamReader2) reader).setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST);
    try {
      while (!reader.isStartElement()) {
        reader.next();
      }
      if (!reader.getLocalName().equals("scene")) {
        throw new Refusal(
            FileCode.UNKNOWN_FORMAT,
            source.place(skipped + reader.getLocation().getCharacterOffset()),
            "this is no dotScene document: it starts with `<" + reader.getLocalName() + ">`");
      }
      Unmarshaller unmarshaller = Context.JAXB.createUnmarshaller();
      unmarshaller.setListener(
          new Unmarshaller.Listener() {
            @Override
            public void beforeUnmarshal(Object target, @Nullable Object parent) {
              elements.add(
                  new Element(target, skipped + reader.getLocation().getCharacterOffset()));
            }
          });
      unmarshaller.unmarshal(reader, Scene.class);
    } finally {
      reader.close();
    }
  }

  private static Refusal notWellFormed(Place file, XMLStreamException e) {
    Location at = e.getLocation();
    return new Refusal(
        MeshCode.XML_SYNTAX,
        at == null
            ? file
            : file.atLine(Math.max(0, at.getLineNumber()), Math.max(0, at.getColumnNumber())),
        "this is not well-formed XML: "
            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
  }

  /** Returns the text in which the spans of mentions are counted. */
  public SourceText source() {
    return source;
  }

  /** Returns the charset with which {@link Names#encode} turns the text into the file's bytes. */
  public Charset charset() {
    return charset;
  }

  /** Returns where the root element starts. */
  public Place place() {
    return source.place(elements.get(0).start);
  }

  public Optional<String> formatVersion() {
    return all(Scene.class).stream().findFirst().map(Scene::getFormatVersion);
  }

  /** Returns the bound elements of one type, at any depth and in the order of the file. */
  <T> List<T> all(Class<T> type) {
    return elements.stream().map(Element::value).filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns how many nodes, entities, lights, cameras, particle systems and animations it has. */
  public Map<String, Integer> counts() {
    var counts = new LinkedHashMap<String, Integer>();
    counts.put("nodes", all(Node.class).size());
    counts.put("entities", all(Entity.class).size());
    counts.put("lights", all(Light.class).size());
    counts.put("cameras", all(Camera.class).size());
    counts.put("particle_systems", all(ParticleSystem.class).size());
    counts.put("animations", all(Animation.class).size());
    return counts;
  }

  /** Returns the assets that it names. A span has the attribute's quotes. */
  public List<Mention> mentions() {
    var mentions = new ArrayList<Mention>();
    for (Element element : elements) {
      if (element.value instanceof Entity entity) {
        add(Kind.MESH, entity.getMeshFile(), element, "meshFile", mentions);
        add(Kind.MATERIAL, entity.getMaterial(), element, "material", mentions);
        add(Kind.MATERIAL, entity.getMaterialName(), element, "materialName", mentions);
      } else if (element.value instanceof Subentity part) {
        add(Kind.MATERIAL, part.getMaterialName(), element, "materialName", mentions);
      } else if (element.value instanceof Sky sky) {
        add(Kind.MATERIAL, sky.getMaterial(), element, "material", mentions);
      } else if (element.value instanceof Plane plane) {
        add(Kind.MATERIAL, plane.getMaterial(), element, "material", mentions);
      } else if (element.value instanceof BillboardSet set) {
        add(Kind.MATERIAL, set.getMaterial(), element, "material", mentions);
      } else if (element.value instanceof ParticleSystem system) {
        boolean old = system.getTemplate() == null;
        add(
            Kind.PARTICLE_SYSTEM,
            old ? system.getFile() : system.getTemplate(),
            element,
            old ? "file" : "template",
            mentions);
      } else if (element.value instanceof Property property
          && COLLIDER_MESH.equals(property.getName())) {
        add(Kind.MESH, property.getData(), element, "data", mentions);
      } else if (element.value instanceof Terrain page) {
        add(Kind.FILE, page.getDataFile(), element, "dataFile", mentions);
      }
    }
    return mentions;
  }

  /** The parser gives values and not their places, so the start tag is searched for the place. */
  private void add(
      Kind kind, @Nullable String name, Element element, String attribute, List<Mention> mentions) {
    if (name == null || name.isEmpty()) {
      return;
    }
    Matcher next = ATTRIBUTE.matcher(source.text()).region(element.start, source.text().length());
    while (next.find()) {
      if (next.group(1).equals(attribute)) {
        mentions.add(
            Mention.use(kind, name, source.place(next.start(2)))
                .withSpan(next.start(2), next.end(2)));
        return;
      }
    }
    mentions.add(Mention.use(kind, name, source.place(element.start)));
  }
}
