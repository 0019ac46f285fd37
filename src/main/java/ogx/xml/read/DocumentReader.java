package ogx.xml.read;

import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.LfsPointer;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.io.Spelling;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.dialect.NameSpelling;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Reads one document, whose root says whether it is a mesh or a skeleton. */
public final class DocumentReader {
  private final Source source;
  private final @Nullable Charset encoding;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final AttributeValues values;
  private boolean tuned = true;

  /** An encoding overrides what the document declares, but not a byte order mark. */
  public DocumentReader(
      Source source, @Nullable Charset encoding, SourcePlaces places, Diagnostics diagnostics) {
    this.source = source;
    this.encoding = encoding;
    this.places = places;
    this.diagnostics = diagnostics;
    this.values = new AttributeValues(diagnostics);
  }

  /** Reads a file, as {@link #read(Class)} does. */
  public static <T> Optional<T> read(
      Path file, @Nullable Charset encoding, Class<T> wanted, Diagnostics diagnostics)
      throws IOException {
    try (Source source = Source.open(file)) {
      return new DocumentReader(source, encoding, new SourcePlaces(source.name()), diagnostics)
          .read(wanted);
    }
  }

  /** Reads a stream to its end, as {@link #read(Class)} does, and leaves it open. */
  public static <T> Optional<T> read(
      InputStream in,
      String name,
      @Nullable Charset encoding,
      Class<T> wanted,
      Diagnostics diagnostics)
      throws IOException {
    return new DocumentReader(
            Source.of(name, in.readAllBytes()), encoding, new SourcePlaces(name), diagnostics)
        .read(wanted);
  }

  /** Begins, on another thread, to make what reading a file of this name will need. */
  public static void expect(String fileName) {
    if (fileName.endsWith(".mesh.xml")) {
      Binding.MESH.prepare();
    } else if (fileName.endsWith(".skeleton.xml")) {
      Binding.SKELETON.prepare();
    }
  }

  /** Sends every row through the general path, so that tests can compare the two. */
  DocumentReader untuned() {
    tuned = false;
    return this;
  }

  /** Returns a {@link Mesh} or {@link Skeleton}, if it is of the given class and has no errors. */
  public <T> Optional<T> read(Class<T> wanted) throws IOException {
    return Refusal.attempt(diagnostics, () -> wanted.cast(parse(wanted)));
  }

  private Object parse(Class<?> wanted) throws IOException {
    expect(source.name());
    LfsPointer.refuse(source);
    var bytes = new TagStream(source.stream());
    CheckedParser parser = null;
    try {
      Charset text = bytes.markedCharset() != null ? bytes.markedCharset() : encoding;
      XMLStreamReader woodstox =
          text == null
              ? Parsers.FACTORY.createXMLStreamReader(bytes)
              : Parsers.FACTORY.createXMLStreamReader(
                  new InputStreamReader(bytes, text.newDecoder()));
      parser = new CheckedParser(woodstox, bytes, places.file(), values, tuned);
      while (woodstox.getEventType() != START_ELEMENT) {
        woodstox.next();
      }
      Charset names =
          encoding != null
              ? encoding
              : NameSpelling.ofDeclared(
                  text != null ? text : Charset.forName(woodstox.getEncoding()));
      return model(
          parser,
          new BoundDocument(places.file(), source.size(), names, values, diagnostics),
          wanted);
    } catch (XMLStreamException e) {
      throw refusal(e, parser);
    }
  }

  private Object model(CheckedParser parser, BoundDocument document, Class<?> wanted)
      throws XMLStreamException, IOException {
    String root = parser.elementName();
    if (root.equals("mesh") && wanted.isAssignableFrom(Mesh.class)) {
      Binding.MESH.prepare();
      var tables = new MeshTables(document);
      OutlineElement outline = parser.readOutline(Binding.MESH.vocabulary(), tables::tableFor);
      return new XmlMeshReader(document, tables, places)
          .read(Binder.bind(outline, Binding.MESH, document));
    } else if (root.equals("skeleton") && wanted.isAssignableFrom(Skeleton.class)) {
      Binding.SKELETON.prepare();
      var reader = new XmlSkeletonReader(document, places);
      OutlineElement outline = parser.readOutline(Binding.SKELETON.vocabulary(), reader::tableFor);
      return reader.read(Binder.bind(outline, Binding.SKELETON, document));
    }
    String expected =
        wanted == Mesh.class
            ? "<mesh>"
            : wanted == Skeleton.class ? "<skeleton>" : "<mesh> or <skeleton>";
    throw new Refusal(
        FileCode.UNKNOWN_FORMAT,
        parser.placeOf(parser.getLocation()),
        "the root element is <" + root + ">, not " + expected,
        wanted == Object.class ? Spelling.hint(root, List.of("mesh", "skeleton")) : "");
  }

  private Refusal refusal(Exception failure, @Nullable CheckedParser parser) throws IOException {
    Place place =
        parser == null
            ? places.file().atLine(1, 0)
            : parser.placeOf(
                ((XMLStreamReader2) parser.getParent()).getLocationInfo().getCurrentLocation());
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof CharConversionException
        || cause instanceof CharacterCodingException
        || cause instanceof UnsupportedEncodingException) {
      return new Refusal(
          FileCode.BAD_ENCODING,
          place,
          cause instanceof UnsupportedEncodingException
              ? "the declared encoding is unknown"
              : "the text here is not " + (encoding == null ? "UTF-8" : encoding.name()),
          "name its charset with --encoding, such as ISO-8859-1 or GBK");
    } else if (cause instanceof IOException unreadable) {
      throw unreadable;
    }
    // Woodstox appends its own idea of the place, which leaves out the tuned path's lines.
    String message =
        Objects.requireNonNullElse(cause.getMessage(), "")
            .lines()
            .findFirst()
            .orElse("")
            .replaceFirst(" \\(from line \\d+\\)", "");
    if (message.contains(" limit ")) {
      return new Refusal(FileCode.LIMIT_EXCEEDED, place, message);
    }
    return new Refusal(
        MeshCode.XML_SYNTAX,
        place,
        "this is not well-formed XML: " + message,
        parser == null ? "" : parser.openElementHint());
  }
}
