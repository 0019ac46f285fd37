package ogx.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Mesh;
import ogx.xml.read.DocumentReader;
import ogx.xml.write.DocumentWriter;

/** The {@code .mesh.xml} format, with the extensions that make it hold all that a binary does. */
public final class MeshXml {
  private MeshXml() {}

  /** Reads a file. The result is empty if an error was reported. */
  public static Optional<Mesh> read(Path file, Diagnostics diagnostics) throws IOException {
    return read(file, XmlOptions.defaults(), diagnostics);
  }

  /** Reads a file with options. The result is empty if an error was reported. */
  public static Optional<Mesh> read(Path file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    return DocumentReader.read(file, options.encoding().orElse(null), Mesh.class, diagnostics);
  }

  /**
   * Reads a stream to its end, and leaves it open. The result is empty if an error was reported.
   *
   * @param name under which reports mention it
   */
  public static Optional<Mesh> read(
      InputStream in, String name, XmlOptions options, Diagnostics diagnostics) throws IOException {
    return DocumentReader.read(in, name, options.encoding().orElse(null), Mesh.class, diagnostics);
  }

  /** Writes XML that loses nothing. The stream is left open. */
  public static void write(Mesh mesh, OutputStream out, Diagnostics diagnostics)
      throws IOException {
    write(mesh, out, XmlOptions.defaults(), diagnostics);
  }

  /** Writes XML with options, and warns of what they lose. The stream is left open. */
  public static void write(Mesh mesh, OutputStream out, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    new DocumentWriter(
            options.encoding().orElse(UTF_8), options.plain(), Place.of("mesh"), diagnostics)
        .write(mesh, options.numbered(), out);
  }
}
