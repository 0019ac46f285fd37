package ogx.review.git;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads blobs through one git process, since starting one for each file would take far longer. */
final class BlobReader implements Closeable {
  private static final long LARGEST = Integer.MAX_VALUE - 8;

  private final Git git;
  private @Nullable Process process;

  BlobReader(Git git) {
    this.git = git;
  }

  synchronized byte[] read(String id) throws IOException {
    if (process == null) {
      process =
          git.command("cat-file", "--batch").redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }
    boolean inStep = false;
    try {
      process.getOutputStream().write((id + "\n").getBytes(US_ASCII));
      process.getOutputStream().flush();
      InputStream in = process.getInputStream();
      String[] header = line(in).split(" ", -1);
      if (header.length < 3) {
        throw new IOException("the repository lacks its content");
      }
      long size = Long.parseLong(header[2]);
      if (size > LARGEST) {
        throw new IOException("a file in git may have 2 GiB at most");
      }
      byte[] bytes = in.readNBytes((int) size);
      line(in);
      inStep = true;
      return bytes;
    } finally {
      if (!inStep) {
        close();
      }
    }
  }

  private static String line(InputStream in) throws IOException {
    var line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException("git stopped before it gave the content");
      }
      line.append((char) next);
    }
    return line.toString();
  }

  @Override
  public synchronized void close() {
    if (process != null) {
      process.destroy();
      process = null;
    }
  }
}
