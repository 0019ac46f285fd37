package ogx.input.assimp;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Assimp's scene in plain arrays, as the child process hands it over. Names are bytes, held as
 * Latin-1; what a file lacks is empty; matrices go row by row.
 *
 * @param nodes parents come before their children
 * @param materials the properties of each, by {@link #key}: a string or an array of floats
 * @param losses what Assimp said that it left out
 */
record AssimpScene(
    List<Node> nodes,
    List<Mesh> meshes,
    List<Map<String, Object>> materials,
    List<Texture> textures,
    List<Animation> animations,
    int lightsAndCameras,
    List<String> losses)
    implements Serializable {
  static String key(String property, int textureType, int textureIndex) {
    return property + "," + textureType + "," + textureIndex;
  }

  record Node(String name, int parent, float[] matrix, int[] meshes) implements Serializable {}

  /** Colours have four floats for each vertex, and every other vector, UVs too, has three. */
  record Mesh(
      String name,
      int material,
      int[] faceStarts,
      int[] corners,
      float[] positions,
      float[] normals,
      float[] tangents,
      float[] bitangents,
      List<float[]> colours,
      List<float[]> uvs,
      List<Bone> bones,
      List<Target> targets)
      implements Serializable {}

  record Bone(String node, float[] offset, int[] vertices, float[] weights)
      implements Serializable {}

  record Target(String name, float weight, float[] positions, float[] normals)
      implements Serializable {}

  record Texture(String name, String ending, byte[] file) implements Serializable {}

  record Animation(
      String name, double seconds, List<Channel> channels, List<Morph> morphs, boolean swapsMeshes)
      implements Serializable {}

  record Channel(String node, Track positions, Track rotations, Track scales)
      implements Serializable {}

  /** Times are in seconds, and a rotation is x, y, z, w. */
  record Track(double[] times, double[] values, boolean steps) implements Serializable {}

  /** The weight of one target of the meshes of a node. */
  record Morph(String node, int target, Track weights) implements Serializable {}
}
