package ogx.scene.fbx;

import java.nio.ByteBuffer;
import java.util.function.ObjIntConsumer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;

/**
 * An array of a binary file. It is decoded only when asked for, as many are never needed.
 *
 * @param type the format's letter: d, f, l, i, or b and c for bytes
 * @param data in the file's byte order
 */
record PackedArray(char type, int count, boolean deflated, ByteBuffer data, Place place) {
  private static final int CHUNK = 1 << 16;

  static int width(char type) {
    return switch (type) {
      case 'd', 'l' -> 8;
      case 'f', 'i' -> 4;
      default -> 1;
    };
  }

  static int[] narrow(double[] values) {
    int[] ints = new int[values.length];
    for (int i = 0; i < ints.length; i++) {
      // Through long, so that an unsigned bit mask keeps its bits.
      ints[i] = (int) (long) values[i];
    }
    return ints;
  }

  double[] doubles() {
    double[] values = new double[count];
    forEachChunk(
        (chunk, first) -> {
          int end = first + chunk.remaining() / width(type);
          if (type == 'd') {
            chunk.asDoubleBuffer().get(values, first, end - first);
            return;
          }
          for (int i = first; i < end; i++) {
            values[i] =
                switch (type) {
                  case 'f' -> (double) chunk.getFloat();
                  case 'l' -> (double) chunk.getLong();
                  case 'i' -> (double) chunk.getInt();
                  default -> (double) chunk.get();
                };
          }
        });
    return values;
  }

  int[] ints() {
    return type == 'i' ? words() : narrow(doubles());
  }

  /** Returns the bits of each value of an array of floats or ints. */
  int[] words() {
    int[] values = new int[count];
    forEachChunk((chunk, first) -> chunk.asIntBuffer().get(values, first, chunk.remaining() / 4));
    return values;
  }

  /** Hands over whole values, with the index of the first. */
  private void forEachChunk(ObjIntConsumer<ByteBuffer> consumer) {
    int length = count * width(type);
    if (!deflated) {
      consumer.accept(data.slice(0, length).order(data.order()), 0);
      return;
    }
    ByteBuffer chunk = ByteBuffer.allocate(Math.min(length, CHUNK)).order(data.order());
    var inflater = new Inflater();
    try {
      inflater.setInput(data.duplicate());
      for (int done = 0; done < length; done += CHUNK) {
        chunk.clear().limit(Math.min(CHUNK, length - done));
        while (chunk.hasRemaining()) {
          if (inflater.inflate(chunk) == 0) {
            throw new Refusal(
                FileCode.TRUNCATED,
                place,
                "a compressed array holds fewer than its " + count + " values");
          }
        }
        consumer.accept(chunk.flip(), done / width(type));
      }
      // Reaching the stream's end makes zlib test its checksum.
      inflater.inflate(new byte[1]);
    } catch (DataFormatException e) {
      throw new Refusal(
          FileCode.MALFORMED, place, "a compressed array is damaged: " + e.getMessage());
    } finally {
      inflater.end();
    }
  }
}
