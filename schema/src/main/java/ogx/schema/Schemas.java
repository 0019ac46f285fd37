package ogx.schema;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** The XSD files. */
public final class Schemas {
  private Schemas() {}

  /** Opens a schema by its file name, such as {@code mesh.xsd}. */
  public static InputStream open(String file) throws IOException {
    InputStream stream = Schemas.class.getResourceAsStream(file);
    if (stream == null) {
      throw new FileNotFoundException(file);
    }
    return stream;
  }
}
