package ogx.binary.chunk;

/** The ids of a mesh file's chunks. */
final class MeshChunk {
  static final int MESH = 0x3000;
  static final int SUB_MESH = 0x4000;
  static final int OPERATION = 0x4010;
  static final int WEIGHT = 0x4100;
  static final int TEXTURE_ALIAS = 0x4200;
  static final int GEOMETRY = 0x5000;
  static final int DECLARATION = 0x5100;
  static final int ELEMENT = 0x5110;
  static final int BUFFER = 0x5200;
  static final int BUFFER_DATA = 0x5210;
  static final int SKELETON_LINK = 0x6000;
  static final int SHARED_WEIGHT = 0x7000;
  static final int LOD = 0x8000;
  static final int LOD_USAGE = 0x8100;
  static final int LOD_MANUAL = 0x8110;
  static final int LOD_GENERATED = 0x8120;
  static final int BOUNDS = 0x9000;
  static final int NAMES = 0xA000;
  static final int NAME = 0xA100;
  static final int EDGE_LISTS = 0xB000;
  static final int EDGE_LOD = 0xB100;
  static final int EDGE_GROUP = 0xB110;
  static final int POSES = 0xC000;
  static final int POSE = 0xC100;
  static final int POSE_VERTEX = 0xC111;
  static final int ANIMATIONS = 0xD000;
  static final int ANIMATION = 0xD100;
  static final int BASE = 0xD105;
  static final int TRACK = 0xD110;
  static final int MORPH_KEY = 0xD111;
  static final int POSE_KEY = 0xD112;
  static final int POSE_REF = 0xD113;
  static final int EXTREMES = 0xE000;

  // Before 1.30 a geometry has no declaration, and these ids mean something else.
  static final int OLD_NORMALS = 0x5100;
  static final int OLD_COLOURS = 0x5200;
  static final int OLD_TEXCOORDS = 0x5300;

  static final int MORPH_TRACK = 1;
  static final int POSE_TRACK = 2;

  /** In place of the level whose index buffer a level of detail shares. */
  static final int OWN_BUFFER = -1;

  private MeshChunk() {}
}
