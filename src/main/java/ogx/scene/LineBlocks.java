package ogx.scene;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A text scene in blocks of whole lines, so that a {@link TextCursor} need not hold all of it. */
public final class LineBlocks implements Closeable {
  static final int USUAL_SIZE = 1 << 16;

  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final InputStream in;
  private byte[] buffer = new byte[USUAL_SIZE];
  private int size;

  public LineBlocks(Path file) throws IOException {
    SceneFiles.checkSize(file);
    in = Files.newInputStream(file);
  }

  /** Returns the next lines, or no bytes at the end. UTF-16 comes as one block. */
  public byte[] next() throws IOException {
    int end;
    while (true) {
      size += in.readNBytes(buffer, size, buffer.length - size);
      end = size < buffer.length || size == LARGEST_ARRAY ? size : endOfLastLine();
      if (end > 0 || size == 0) {
        break;
      }
      buffer = Arrays.copyOf(buffer, (int) Math.min(2L * size, LARGEST_ARRAY));
    }
    byte[] block = Arrays.copyOf(buffer, end);
    size -= end;
    System.arraycopy(buffer, end, buffer, 0, size);
    return block;
  }

  /** Returns up to that many blocks, and none at the end. */
  public List<byte[]> next(int count) throws IOException {
    var blocks = new ArrayList<byte[]>();
    while (blocks.size() < count) {
      byte[] block = next();
      if (block.length == 0) {
        break;
      }
      blocks.add(block);
    }
    return blocks;
  }

  /** Returns where the last line ends that no backslash joins to the next, or 0. */
  private int endOfLastLine() {
    int end = 0;
    for (int at = size - 1; at >= 0 && !TextCursor.isUtf16(buffer); at--) {
      if (buffer[at] == '\n' && end == 0) {
        end = at + 1;
      } else if (buffer[at] == '\\') {
        end = 0;
      } else if (end > 0 && (buffer[at] & 0xFF) > ' ') {
        return end;
      }
    }
    return 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
