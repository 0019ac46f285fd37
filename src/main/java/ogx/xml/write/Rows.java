package ogx.xml.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.ForkJoinTask;

/** Writes a long run of rows in order, while a second core prints every other block of them. */
final class Rows {
  private static final int BLOCK = 1 << 11;

  /** Writes one row. It may be called from two threads at once. */
  @FunctionalInterface
  interface Row {
    void write(XmlOut out, int row) throws IOException;
  }

  private Rows() {}

  static void write(XmlOut out, int count, Row row) throws IOException {
    int done = 0;
    if (count >= 2 * BLOCK) {
      var printed = new ByteArrayOutputStream();
      XmlOut aside = out.divertedTo(printed);
      for (; count - done >= 2 * BLOCK; done += 2 * BLOCK) {
        int middle = done + BLOCK;
        ForkJoinTask<XmlOut> later =
            ForkJoinTask.adapt(() -> range(aside, middle, middle + BLOCK, row)).fork();
        range(out, done, middle, row);
        later.join().flush();
        out.put(printed);
        printed.reset();
      }
    }
    range(out, done, count, row);
  }

  private static XmlOut range(XmlOut out, int from, int to, Row row) throws IOException {
    for (int at = from; at < to; at++) {
      row.write(out, at);
    }
    return out;
  }
}
