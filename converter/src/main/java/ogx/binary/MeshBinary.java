package ogx.binary;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.binary.chunk.BinaryMeshReader;
import ogx.binary.chunk.BinaryMeshWriter;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;

/**
 * The binary {@code .mesh} format: versions 1.10 to 1.100 in, 1.30 to 1.100 out, and Ogre-Next's
 * both ways.
 */
public final class MeshBinary {
  private MeshBinary() {}

  /** Reads a file. The result is empty if an error was reported. */
  public static Optional<Mesh> read(Path file, Diagnostics diagnostics) throws IOException {
    try (Source source = Source.open(file)) {
      return BinaryMeshReader.read(source, new SourcePlaces(source.name()), diagnostics);
    }
  }

  /**
   * Reads a stream to its end, and leaves it open. The result is empty if an error was reported.
   *
   * @param name under which reports mention it
   */
  public static Optional<Mesh> read(InputStream in, String name, Diagnostics diagnostics)
      throws IOException {
    return BinaryMeshReader.read(
        Source.of(name, in.readAllBytes()), new SourcePlaces(name), diagnostics);
  }

  /**
   * Writes a mesh in the version and byte order of its {@link Mesh#storage()}, and warns of what
   * that version cannot hold. The stream is left open.
   */
  public static void write(Mesh mesh, OutputStream out, Diagnostics diagnostics)
      throws IOException {
    BinaryMeshWriter.write(mesh, out, Place.of("mesh"), diagnostics);
  }
}
