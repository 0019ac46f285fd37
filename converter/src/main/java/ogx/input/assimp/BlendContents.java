package ogx.input.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;

/** Finds what a {@code .blend} file holds that Assimp passes over without a word. */
final class BlendContents {
  private static final int FILE_HEADER = 12;

  /** By the code of the block in which Blender stores each. */
  private static final Map<String, String> UNREAD =
      Map.of(
          "AR", "armatures and skin weights",
          "AC", "animations",
          "KE", "shape keys",
          "CU", "curves and text",
          "MB", "metaballs");

  private BlendContents() {}

  /** Returns the kinds of things that are lost, for a file that Assimp has read. */
  static Set<String> unread(Path file) throws IOException {
    try (InputStream raw = new BufferedInputStream(Files.newInputStream(file))) {
      raw.mark(1);
      boolean plain = raw.read() == 'B';
      raw.reset();
      try (InputStream in = plain ? raw : new GZIPInputStream(raw)) {
        return scan(in);
      }
    }
  }

  private static Set<String> scan(InputStream in) throws IOException {
    // The header is like BLENDER-v279: the dash means pointers of 8 bytes, the v little-endian.
    String header = new String(in.readNBytes(FILE_HEADER), ISO_8859_1);
    int blockHeader = header.startsWith("BLENDER-") ? 24 : 20;
    ByteOrder order = header.startsWith("V", 8) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    Set<String> found = new TreeSet<>();
    for (byte[] block = in.readNBytes(blockHeader);
        block.length == blockHeader;
        block = in.readNBytes(blockHeader)) {
      String code = new String(block, 0, 4, ISO_8859_1).replace("\0", "");
      if (code.equals("ENDB")) {
        break;
      }
      Optional.ofNullable(UNREAD.get(code)).ifPresent(found::add);
      in.skipNBytes(ByteBuffer.wrap(block).order(order).getInt(4));
    }
    return found;
  }
}
