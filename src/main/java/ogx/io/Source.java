package ogx.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An input of known size, against which readers check counts before they allocate.
 *
 * @param name under which reports mention it
 */
public record Source(String name, InputStream stream, long size) implements Closeable {
  public static Source open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return of(file.toString(), Files.readAllBytes(file));
    }
    long size = Files.size(file);
    return new Source(file.toString(), new BufferedInputStream(Files.newInputStream(file)), size);
  }

  public static Source of(String name, byte[] bytes) {
    return new Source(name, new ByteArrayInputStream(bytes), bytes.length);
  }

  /** Returns the first bytes without consuming them. */
  public byte[] peek(int count) throws IOException {
    stream.mark(count);
    byte[] start = stream.readNBytes(count);
    stream.reset();
    return start;
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
