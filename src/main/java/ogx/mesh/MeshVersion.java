package ogx.mesh;

/** A version of the binary mesh format, oldest first: 1.100 is newer than 1.8 and 1.41. */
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
  V1_100;

  /** Returns whether this version is older than the other. */
  public boolean isBefore(MeshVersion other) {
    return compareTo(other) < 0;
  }

  /** Returns the number in the file's header, such as {@code 1.100}. */
  @Override
  public String toString() {
    return name().substring(1).replace('_', '.');
  }
}
