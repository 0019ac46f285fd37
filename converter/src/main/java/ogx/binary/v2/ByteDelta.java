package ogx.binary.v2;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * How a file's bytes differ from those that ogx would write for the same content.
 *
 * <p>A delta is the CRC-32C of the usual bytes, the length of the actual ones, and then runs: how
 * many bytes are the same, how many differ, and those bytes. Counts have seven bits a byte, low
 * ones first. Users keep deltas in their XML, so this layout must never change.
 */
public final class ByteDelta {
  /** A run costs two bytes, so fewer equal ones than this are not worth ending it for. */
  private static final int SHORTEST_GAP = 3;

  private static final int MORE = 0x80;

  private ByteDelta() {}

  public static byte[] between(byte[] usual, byte[] actual) {
    var delta = new ByteArrayOutputStream();
    delta.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(checksum(usual)).array());
    putCount(delta, actual.length);
    for (int done = 0; done < actual.length; ) {
      int start = done + equalBytes(usual, actual, done);
      int end = start;
      while (end < actual.length && equalBytes(usual, actual, end) < SHORTEST_GAP) {
        end++;
      }
      putCount(delta, start - done);
      putCount(delta, end - start);
      delta.write(actual, start, end - start);
      done = end;
    }
    return delta.toByteArray();
  }

  /** Returns the actual bytes, or nothing if the delta is damaged or was made for other bytes. */
  public static Optional<byte[]> apply(byte[] usual, byte[] delta) {
    ByteBuffer in = ByteBuffer.wrap(delta);
    if (delta.length < Integer.BYTES || in.getInt() != checksum(usual)) {
      return Optional.empty();
    }
    long length = count(in);
    if (length > (long) usual.length + in.remaining()) {
      return Optional.empty();
    }
    byte[] actual = Arrays.copyOf(usual, (int) length);
    for (long done = 0; done < length; ) {
      long start = done + count(in);
      long differing = count(in);
      done = start + differing;
      if (done > length || differing > in.remaining()) {
        return Optional.empty();
      }
      in.get(actual, (int) start, (int) differing);
    }
    return Optional.of(actual);
  }

  private static int checksum(byte[] bytes) {
    var crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  private static int equalBytes(byte[] usual, byte[] actual, int from) {
    int end = Math.min(usual.length, actual.length);
    if (from >= end) {
      return 0;
    }
    int mismatch = Arrays.mismatch(usual, from, end, actual, from, end);
    return mismatch < 0 ? end - from : mismatch;
  }

  private static void putCount(ByteArrayOutputStream out, int count) {
    int rest = count;
    for (; rest >= MORE; rest >>= 7) {
      out.write(rest | MORE);
    }
    out.write(rest);
  }

  /** Returns a count, or one too large for any array if it is cut short. */
  private static long count(ByteBuffer in) {
    long count = 0;
    for (int shift = 0; shift < Integer.SIZE && in.hasRemaining(); shift += 7) {
      int next = in.get();
      count |= (long) (next & ~MORE & 0xFF) << shift;
      if ((next & MORE) == 0) {
        return count;
      }
    }
    return 1L << Integer.SIZE;
  }
}
