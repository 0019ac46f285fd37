package ogx.scene;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import ogx.diagnostic.Diagnostics;

/** Reads one family of scene files. */
@FunctionalInterface
public interface SceneReader {
  /**
   * Reads a file. Callers run it through {@link ogx.io.Refusal#attempt}, so a reader may report
   * errors and carry on, or throw a {@link ogx.io.Refusal}.
   *
   * @param charset of the names in the file, unless it declares its own
   */
  Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException;
}
