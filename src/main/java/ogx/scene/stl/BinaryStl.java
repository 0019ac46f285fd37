package ogx.scene.stl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Plural;
import ogx.io.Refusal;

/**
 * Reads the binary form: 80 bytes of any text, a count, and for each facet a normal, three corners
 * and two spare bytes.
 */
final class BinaryStl {
  private static final int TITLE = 80;
  private static final int HEADER = 84;
  private static final int FACET = 50;
  private static final int SPARE = 48;
  private static final int COLOUR_FLAG = 0x8000;
  private static final String COLOUR_MARK = "COLOR=";

  private BinaryStl() {}

  static boolean hasStatedSize(byte[] file) {
    return file.length >= HEADER && file.length == HEADER + FACET * statedCount(file);
  }

  private static long statedCount(byte[] file) {
    return Integer.toUnsignedLong(numbers(file).getInt(TITLE));
  }

  private static ByteBuffer numbers(byte[] file) {
    return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
  }

  static StlSolid read(byte[] file, Place place, Diagnostics diagnostics) {
    int count = facetCount(file, place, diagnostics);
    ByteBuffer bytes = numbers(file);
    double[] positions = new double[9 * count];
    double[] normals = new double[3 * count];
    Arrays.setAll(normals, i -> bytes.getFloat(HEADER + FACET * (i / 3) + 4 * (i % 3)));
    for (int i = 0; i < positions.length; i++) {
      int at = HEADER + FACET * (i / 9) + 4 * (3 + i % 9);
      positions[i] = bytes.getFloat(at);
      if (!Double.isFinite(positions[i])) {
        positions[i] = 0;
        diagnostics.warning(
            SceneCode.SCENE_DATA_GUESSED,
            place.atByte(at),
            "a coordinate that is not finite is read as 0");
      }
    }
    int[] faceStarts = IntStream.rangeClosed(0, count).map(facet -> 3 * facet).toArray();
    return new StlSolid("", faceStarts, positions, normals, colours(file, count));
  }

  private static int facetCount(byte[] file, Place place, Diagnostics diagnostics) {
    if (file.length < HEADER) {
      throw new Refusal(
          FileCode.TRUNCATED, place.atByte(file.length), "the file ends inside its header");
    }
    long stated = statedCount(file);
    int room = (file.length - HEADER) / FACET;
    if (stated == 0 && room > 0 && (file.length - HEADER) % FACET == 0) {
      // A program that writes to a pipe cannot go back to fill in the count.
      diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED,
          place.atByte(TITLE),
          "the header counts no facets, so the " + room + " that the file has room for are read");
      return room;
    } else if (stated > room) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place.atByte(file.length),
          "the header counts " + stated + " facets, but the file ends after " + room);
    }
    long end = HEADER + FACET * stated;
    if (end < file.length) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          place.atByte(end),
          "the file has "
              + Plural.count(file.length - end, "more byte", "more bytes")
              + " than its facets need, which are ignored");
    }
    return (int) stated;
  }

  /**
   * Two customs put 5 bits a channel in the spare bytes. VisCAM sets the top bit of a colour, and
   * has red highest. Materialise clears it, has red lowest, and gives a default in the title.
   */
  private static double[] colours(byte[] file, int count) {
    ByteBuffer bytes = numbers(file);
    int[] spare =
        IntStream.range(0, count)
            .map(facet -> bytes.getChar(HEADER + FACET * facet + SPARE))
            .toArray();
    int mark = new String(file, 0, TITLE - 3, ISO_8859_1).indexOf(COLOUR_MARK);
    boolean materialise = mark >= 0;
    if (!materialise && Arrays.stream(spare).allMatch(bits -> bits < COLOUR_FLAG)) {
      return new double[0];
    }
    boolean unused = Arrays.stream(spare).allMatch(bits -> bits == 0);
    double[] colours = new double[3 * count];
    for (int i = 0; i < colours.length; i++) {
      int bits = spare[i / 3];
      int channel = i % 3;
      if (!materialise) {
        colours[i] = bits < COLOUR_FLAG ? 1 : ((bits >> (10 - 5 * channel)) & 31) / 31.0;
      } else if (unused || bits >= COLOUR_FLAG) {
        colours[i] = (file[mark + COLOUR_MARK.length() + channel] & 0xFF) / 255.0;
      } else {
        colours[i] = ((bits >> (5 * channel)) & 31) / 31.0;
      }
    }
    return colours;
  }
}
