package ogx.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.io.SourceText;

/** Gives text with LF line ends those of the file that it replaces. */
final class LineEnds extends FilterOutputStream {
  private static final int SAMPLED_BYTES = 4096;

  private final String lineEnd;

  private LineEnds(OutputStream out, String lineEnd) {
    super(out);
    this.lineEnd = lineEnd;
  }

  /** Wraps a stream for text in an ASCII-compatible charset. The old file may also be UTF-16. */
  static OutputStream like(Path oldFile, OutputStream out) throws IOException {
    try (InputStream in = Files.newInputStream(oldFile)) {
      String start = new String(in.readNBytes(SAMPLED_BYTES), ISO_8859_1).replace("\0", "");
      String lineEnd = new SourceText("", start).lineEnd();
      return lineEnd.equals("\n") ? out : new LineEnds(out, lineEnd);
    }
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    String text = new String(bytes, offset, length, ISO_8859_1);
    out.write(text.replace("\n", lineEnd).getBytes(ISO_8859_1));
  }
}
