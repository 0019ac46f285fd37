package ogx.binary.chunk;

/** The ids and fixed lengths of a skeleton file's chunks. */
final class SkeletonChunk {
  static final int BLEND_MODE = 0x1010;
  static final int BONE = 0x2000;
  static final int PARENT = 0x3000;
  static final int ANIMATION = 0x4000;
  static final int BASE = 0x4010;
  static final int TRACK = 0x4100;
  static final int KEY = 0x4110;
  static final int LINK = 0x5000;

  // Only a greater length says that a scale follows. A bone's length leaves out its name.
  static final int UNSCALED_BONE_LENGTH = 36;
  static final int UNSCALED_KEY_LENGTH = 38;
  static final int SCALE_LENGTH = 12;

  private SkeletonChunk() {}
}
