package ogx.mesh;

import java.util.Locale;

/**
 * A version of the binary mesh format, oldest first: 1.100 is newer than 1.8 and 1.41. Those after
 * 1.100 are Ogre-Next's, which no Ogre 1.x reads.
 */
public enum MeshVersion {
  /** Ogre 0.12. It can be read but not written. */
  V1_10,
  /** Ogre 0.13 and 0.14. It can be read but not written. */
  V1_20,
  /** Ogre 1.0 and 1.2. */
  V1_30,
  /** Ogre 1.4 and 1.6. */
  V1_40,
  /** Ogre 1.7. */
  V1_41,
  /** Ogre 1.8 and 1.9. */
  V1_8,
  /** Ogre 1.10 to 14. */
  V1_100,
  /** Ogre-Next's own spelling of a v1 mesh, with the header {@code v2.1 R0 LEGACYV1}. */
  V2_1_LEGACY,
  /** The first v2 format, with the header {@code v2.1}. It has no shadow-only buffers. */
  V2_1_R0,
  /** The v2 format before it had bone maps, with the header {@code v2.1 R1}. */
  V2_1_R1,
  /** The v2 format that every release of Ogre-Next writes, with the header {@code v2.1 R2}. */
  V2_1;

  /** Returns whether this version is older than the other. */
  public boolean isBefore(MeshVersion other) {
    return compareTo(other) < 0;
  }

  /** Returns whether only Ogre-Next reads it. */
  public boolean isOgreNext() {
    return V1_100.isBefore(this);
  }

  /** Returns whether it is a v2 format: one without shared vertices, poses or edge lists. */
  public boolean isV2() {
    return V2_1_LEGACY.isBefore(this);
  }

  /** Returns its number, such as {@code 1.100}, {@code 2.1} or {@code 2.1-r1}. */
  @Override
  public String toString() {
    return (name().charAt(1) + "." + name().substring(3))
        .replace('_', '-')
        .toLowerCase(Locale.ROOT);
  }
}
