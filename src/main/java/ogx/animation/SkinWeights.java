package ogx.animation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import ogx.geometry.Buckets;
import ogx.mesh.BoneWeights;
import ogx.mesh.remap.VertexSet;

/**
 * The weights of a set of vertices as the engine uses them: each vertex has its four heaviest, each
 * bone once, and they add up to 1.
 *
 * @param bones {@link #MOST} for each vertex
 * @param weights likewise; unused places come last, and hold 0
 * @param trimmed how many vertices had more
 */
public record SkinWeights(int[] bones, float[] weights, int trimmed) {
  /** What Ogre blends for one vertex. */
  public static final int MOST = 4;

  /** Leaves out the weights of bones past a count. If none is left, the arrays are empty. */
  public static SkinWeights of(VertexSet set, int boneCount) {
    BoneWeights rows = set.weights();
    int lowest = IntStream.range(0, rows.size()).map(rows::bone).min().orElse(boneCount);
    if (lowest >= boneCount) {
      return new SkinWeights(new int[0], new float[0], 0);
    }
    Buckets byVertex = set.weightRows();
    int[] bones = new int[MOST * set.vertexCount()];
    float[] weights = new float[bones.length];
    int trimmed = 0;
    for (int vertex = 0; vertex < set.vertexCount(); vertex++) {
      int[] own = byVertex.itemsOf(vertex);
      int count = 0;
      for (int row : own) {
        if (rows.bone(row) < boneCount && rows.weight(row) > 0) {
          own[count++] = row;
        }
      }
      if (count == 0) {
        // The engine gives such a vertex to the first bone that the geometry uses.
        bones[MOST * vertex] = lowest;
        weights[MOST * vertex] = 1;
      }
      trimmed += count > MOST ? 1 : 0;
      share(rows, heaviest(rows, Arrays.copyOf(own, count)), bones, weights, MOST * vertex);
    }
    return new SkinWeights(bones, weights, trimmed);
  }

  public boolean isEmpty() {
    return bones.length == 0;
  }

  /** Of equal weights, the engine drops the earlier. */
  private static int[] heaviest(BoneWeights rows, int[] own) {
    return own.length <= MOST
        ? own
        : Arrays.stream(own)
            .boxed()
            .sorted(Comparator.comparingDouble(rows::weight))
            .skip(own.length - (long) MOST)
            .mapToInt(row -> row)
            .toArray();
  }

  private static void share(BoneWeights rows, int[] own, int[] bones, float[] weights, int at) {
    double total = 0;
    for (int row : own) {
      total += rows.weight(row);
    }
    for (int row : own) {
      int slot = at;
      while (weights[slot] > 0 && bones[slot] != rows.bone(row)) {
        slot++;
      }
      weights[slot] += (float) (rows.weight(row) / total);
      bones[slot] = weights[slot] > 0 ? rows.bone(row) : 0;
    }
  }
}
