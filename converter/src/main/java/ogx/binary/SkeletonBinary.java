package ogx.binary;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.binary.chunk.BinarySkeletonReader;
import ogx.binary.chunk.BinarySkeletonWriter;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.skeleton.Skeleton;

/** The binary {@code .skeleton} format, versions 1.10 and 1.80. */
public final class SkeletonBinary {
  private SkeletonBinary() {}

  /** Reads a file. The result is empty if an error was reported. */
  public static Optional<Skeleton> read(Path file, Diagnostics diagnostics) throws IOException {
    try (Source source = Source.open(file)) {
      return BinarySkeletonReader.read(source, new SourcePlaces(source.name()), diagnostics);
    }
  }

  /**
   * Reads a stream to its end, and leaves it open. The result is empty if an error was reported.
   *
   * @param name under which reports mention it
   */
  public static Optional<Skeleton> read(InputStream in, String name, Diagnostics diagnostics)
      throws IOException {
    return BinarySkeletonReader.read(
        Source.of(name, in.readAllBytes()), new SourcePlaces(name), diagnostics);
  }

  /**
   * Writes a skeleton in the version and byte order of its {@link Skeleton#storage()}, and warns of
   * what that version cannot hold. The stream is left open.
   */
  public static void write(Skeleton skeleton, OutputStream out, Diagnostics diagnostics)
      throws IOException {
    BinarySkeletonWriter.write(skeleton, out, Place.of("skeleton"), diagnostics);
  }
}
