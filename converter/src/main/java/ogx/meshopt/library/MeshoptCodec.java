package ogx.meshopt.library;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import ogx.diagnostic.Place;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * One stream of glTF's meshopt compression. The native decoders check the data but trust its
 * description, so that is checked here.
 *
 * @param mode as glTF spells it, such as {@code ATTRIBUTES}
 * @param filter likewise, or {@code NONE}
 * @param stride the bytes of each of the {@code count} decoded elements
 */
public record MeshoptCodec(String mode, String filter, int count, int stride) {
  private static final int MAX_STRIDE = 256;

  /** Returns the decoded bytes, or nothing if the data is damaged or its description impossible. */
  public Optional<ByteBuffer> decode(ByteBuffer compressed, Place place) {
    if (!isPossible() || !compressed.hasRemaining()) {
      return Optional.empty();
    }
    MeshoptLibrary.require("compressed glTF files", place);
    ByteBuffer in =
        ByteBuffer.allocateDirect(compressed.remaining()).put(compressed.slice()).flip();
    ByteBuffer out = ByteBuffer.allocateDirect(count * stride).order(ByteOrder.LITTLE_ENDIAN);
    if (unpack(in, out) != 0) {
      return Optional.empty();
    }
    switch (filter) {
      case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(out, count, stride);
      case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(out, count, stride);
      case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(out, count, stride);
      case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(out, count, stride);
      default -> {}
    }
    return Optional.of(out);
  }

  private int unpack(ByteBuffer in, ByteBuffer out) {
    try {
      return switch (mode) {
        case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(out, count, stride, in);
        case "INDICES" -> MeshOptimizer.meshopt_decodeIndexSequence(out, count, stride, in);
        default -> MeshOptimizer.meshopt_decodeVertexBuffer(out, count, stride, in);
      };
    } finally {
      // The collector could otherwise free the input while native code reads it.
      Reference.reachabilityFence(in);
    }
  }

  private boolean isPossible() {
    if (count <= 0 || stride <= 0 || (long) count * stride > Integer.MAX_VALUE) {
      return false;
    } else if (mode.equals("INDICES") || (mode.equals("TRIANGLES") && count % 3 == 0)) {
      return (stride == 2 || stride == 4) && filter.equals("NONE");
    }
    return mode.equals("ATTRIBUTES")
        && switch (filter) {
          case "NONE", "EXPONENTIAL" -> stride % 4 == 0 && stride <= MAX_STRIDE;
          case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
          case "QUATERNION" -> stride == 8;
          default -> false;
        };
  }
}
