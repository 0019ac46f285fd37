package ogx.skeleton;

/** A version of the binary skeleton format, oldest first. */
public enum SkeletonVersion {
  /** Ogre 1.0 to 1.7, which know no blend mode and no base keys. */
  V1_10,
  /** Ogre 1.8 to 14. */
  V1_80;

  /** Returns the number in the file's header, such as {@code 1.80}. */
  @Override
  public String toString() {
    return name().substring(1).replace('_', '.');
  }
}
