package ogx.binary.chunk;

import ogx.mesh.ElementType;

/** Turns vertex data between little-endian and the big-endian form that Ogre writes. */
final class ByteSwap {
  private ByteSwap() {}

  /** Returns whether Ogre swaps the type as one 32-bit word, which only releases before 14 do. */
  static boolean isPackedColour(ElementType type) {
    return type == ElementType.COLOUR
        || type == ElementType.COLOUR_ARGB
        || type == ElementType.COLOUR_ABGR;
  }

  /** Swaps one cell in place. Ogre leaves the types from {@code BYTE4} on as they are. */
  static void swap(ElementType type, byte[] bytes, int cell) {
    if (type.id() >= ElementType.BYTE4.id()) {
      return;
    }
    int word = isPackedColour(type) ? type.size() : type.size() / type.components();
    for (int start = cell; start < cell + type.size(); start += word) {
      for (int low = start, high = start + word - 1; low < high; low++, high--) {
        byte kept = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = kept;
      }
    }
  }
}
