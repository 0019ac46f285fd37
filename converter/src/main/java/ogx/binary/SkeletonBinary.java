package ogx.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.chunk.SkeletonReader;
import ogx.chunk.SkeletonWriter;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Places;
import ogx.io.Source;
import ogx.skeleton.Skeleton;

/** The binary {@code .skeleton} format, versions 1.10 and 1.80. */
public final class SkeletonBinary {
  private SkeletonBinary() {}

  /** Reads a file. The result is empty if an error was reported. */
  public static Optional<Skeleton> read(Path file, Diagnostics diagnostics) throws IOException {
    try (Source source = Source.open(file)) {
      return SkeletonReader.read(source, new Places(source.name()), diagnostics);
    }
  }

  /**
   * Writes a skeleton in the version and byte order of its {@link Skeleton#storage()}, and warns of
   * what that version cannot hold. The stream is left open.
   */
  public static void write(Skeleton skeleton, OutputStream out, Diagnostics diagnostics)
      throws IOException {
    SkeletonWriter.write(skeleton, out, Place.of("skeleton"), diagnostics);
  }
}
