package ogx.xml.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;

/** Writes a long run of rows in order, while other cores print the blocks that come next. */
final class Rows {
  private static final int BLOCK = 1 << 9;
  private static final int BLOCKS_AHEAD = 6;

  /** Writes one row. It may be called from several threads at once. */
  @FunctionalInterface
  interface Row {
    void write(XmlOut out, int row) throws IOException;
  }

  private Rows() {}

  static void write(XmlOut out, int count, Row row) throws IOException {
    int next = 0;
    var ahead = new ArrayDeque<Block>();
    for (; count > BLOCKS_AHEAD * BLOCK && ahead.size() < BLOCKS_AHEAD; next += BLOCK) {
      ahead.add(new Block(out, row).start(next));
    }
    while (!ahead.isEmpty()) {
      // Rather than wait, this thread prints whatever no other has begun.
      for (Block block : ahead) {
        if (!ahead.element().printing.isDone()) {
          block.print();
        }
      }
      Block first = ahead.remove();
      out.put(first.printing.join());
      if (count - next >= BLOCK) {
        ahead.add(first.start(next));
        next += BLOCK;
      }
    }
    for (; next < count; next++) {
      row.write(out, next);
    }
  }

  /** Rows that are printed by the first thread to get to them, into a buffer that is used again. */
  private static final class Block {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final AtomicBoolean waiting = new AtomicBoolean();
    private final XmlOut aside;
    private final Row row;
    private CompletableFuture<ByteArrayOutputStream> printing = new CompletableFuture<>();
    private int first;

    Block(XmlOut out, Row row) {
      this.aside = out.divertedTo(printed);
      this.row = row;
    }

    Block start(int firstRow) {
      first = firstRow;
      printing = new CompletableFuture<>();
      waiting.set(true);
      ForkJoinPool.commonPool().execute(this::print);
      return this;
    }

    void print() {
      if (!waiting.getAndSet(false)) {
        return;
      }
      try {
        printed.reset();
        for (int at = first; at < first + BLOCK; at++) {
          row.write(aside, at);
        }
        aside.flush();
        printing.complete(printed);
      } catch (IOException | RuntimeException | Error e) {
        printing.completeExceptionally(e);
      }
    }
  }
}
