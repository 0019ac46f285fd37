package ogx.binary.chunk;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Indices;

/**
 * Writes fields and chunks with true lengths. The content runs twice, first to measure the chunks,
 * so that nothing large is held in memory and the output may be a pipe.
 */
final class ChunkWriter {
  /** The chunks of a file, or of one chunk. */
  @FunctionalInterface
  interface Content {
    void write(ChunkWriter out) throws IOException;
  }

  private final ByteBuffer buffer = ByteBuffer.allocate(ChunkReader.BLOCK_SIZE);
  private final List<Long> lengths = new ArrayList<>();
  private final Deque<Integer> open = new ArrayDeque<>();
  private OutputStream out = OutputStream.nullOutputStream();
  private boolean measuring = true;
  private long flushed;
  private int nextChunk;

  private ChunkWriter(ByteOrder order) {
    buffer.order(order);
  }

  static void writeFile(OutputStream out, ByteOrder order, String header, Content content)
      throws IOException {
    var writer = new ChunkWriter(order);
    content.write(writer);
    writer.flush();
    writer.out = out;
    writer.measuring = false;
    writer.u16(ChunkReader.FILE_ID).string(header);
    content.write(writer);
    writer.flush();
  }

  /** Opens a chunk that {@link #end} closes. */
  ChunkWriter begin(int id) throws IOException {
    if (!measuring) {
      return leaf(id, lengths.get(nextChunk++).intValue());
    }
    open.push(lengths.size());
    lengths.add(flushed + buffer.position());
    return leaf(id, 0);
  }

  void end() {
    if (measuring) {
      int chunk = open.pop();
      lengths.set(chunk, flushed + buffer.position() - lengths.get(chunk));
    }
  }

  /** Writes the header of a chunk whose length is known. */
  ChunkWriter leaf(int id, int length) throws IOException {
    return u16(id).i32(length);
  }

  /** Writes content of a known size, which the measuring run need not produce. */
  ChunkWriter bulk(long size, Content content) throws IOException {
    if (measuring) {
      flushed += size;
    } else {
      content.write(this);
    }
    return this;
  }

  /** Writes indices at their width. The caller writes their count and that width. */
  ChunkWriter indices(Indices indices) throws IOException {
    return bulk(
        (long) indices.size() * (indices.is32Bit() ? 4 : 2),
        unused -> {
          if (indices.is32Bit()) {
            wideIndices(indices);
          } else {
            for (int i = 0; i < indices.size(); i++) {
              u16(indices.get(i));
            }
          }
        });
  }

  /** In blocks, since there may be many millions. */
  private void wideIndices(Indices indices) throws IOException {
    int[] block = new int[Math.min(indices.size(), ChunkReader.BLOCK_SIZE / 4)];
    for (int done = 0; done < indices.size(); done += block.length) {
      int count = Math.min(block.length, indices.size() - done);
      for (int i = 0; i < count; i++) {
        block[i] = indices.get(done + i);
      }
      room(4 * count).asIntBuffer().put(block, 0, count);
      buffer.position(buffer.position() + 4 * count);
    }
  }

  ByteOrder order() {
    return buffer.order();
  }

  ChunkWriter bool(boolean value) throws IOException {
    return u8(value ? 1 : 0);
  }

  ChunkWriter u8(int value) throws IOException {
    if (value >>> 8 != 0) {
      throw new IllegalArgumentException(value + " does not fit the format's 8 bits");
    }
    room(1).put((byte) value);
    return this;
  }

  ChunkWriter u16(int value) throws IOException {
    if (value >>> 16 != 0) {
      throw new IllegalArgumentException(value + " does not fit the format's 16 bits");
    }
    room(2).putShort((short) value);
    return this;
  }

  ChunkWriter i32(int value) throws IOException {
    room(4).putInt(value);
    return this;
  }

  ChunkWriter f32(float value) throws IOException {
    room(4).putFloat(value);
    return this;
  }

  ChunkWriter vec3(Vec3 value) throws IOException {
    return f32(value.x()).f32(value.y()).f32(value.z());
  }

  ChunkWriter quat(Quat value) throws IOException {
    return f32(value.x()).f32(value.y()).f32(value.z()).f32(value.w());
  }

  ChunkWriter string(String text) throws IOException {
    if (text.indexOf('\n') >= 0) {
      throw new IllegalArgumentException(
          "a name cannot hold a line break: " + Names.printable(text));
    }
    // The reader drops one carriage return before the line feed.
    byte[] bytes = Names.encode(text + (text.endsWith("\r") ? "\r\n" : "\n"));
    return bytes(bytes, bytes.length);
  }

  ChunkWriter bytes(byte[] bytes, int length) throws IOException {
    if (length <= buffer.remaining()) {
      buffer.put(bytes, 0, length);
    } else {
      flush();
      out.write(bytes, 0, length);
      flushed += length;
    }
    return this;
  }

  private ByteBuffer room(int count) throws IOException {
    if (buffer.remaining() < count) {
      flush();
    }
    return buffer;
  }

  private void flush() throws IOException {
    out.write(buffer.array(), 0, buffer.position());
    flushed += buffer.position();
    buffer.clear();
  }
}
