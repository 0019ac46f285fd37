package ogx.binary.chunk;

import ogx.mesh.ElementType;
import ogx.mesh.MeshVersion;
import ogx.mesh.next.NextTypes;

/** Turns vertex data between little-endian and the big-endian form that Ogre writes. */
final class ByteSwap {
  private ByteSwap() {}

  /**
   * Swaps one cell in place. A v1 file has the types from {@code BYTE4} on as they are. Releases
   * before Ogre 14 swap a packed colour as one word.
   */
  static void swap(MeshVersion version, ElementType type, byte[] bytes, int cell) {
    if (type.id() >= ElementType.BYTE4.id() && !version.isV2()) {
      return;
    }
    int word = NextTypes.isPackedColour(type) ? type.size() : type.size() / type.components();
    for (int start = cell; start < cell + type.size(); start += word) {
      for (int low = start, high = start + word - 1; low < high; low++, high--) {
        byte kept = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = kept;
      }
    }
  }
}
