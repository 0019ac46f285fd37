package ogx.transform;

import java.util.LinkedHashMap;
import java.util.Map;
import ogx.geometry.Buckets;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Limits the number of bones that move a vertex.
 *
 * <pre>{@code
 * Mesh skinnable = Weights.limit(mesh, 4);
 * }</pre>
 */
public final class Weights {
  /** A sum this near to 1 is as good as six printed digits allow. */
  private static final double ROUNDING = 1e-5;

  private Weights() {}

  /**
   * Keeps the heaviest weights of each vertex and scales them to sum to 1. Weights of one bone are
   * added up first. A vertex that needs none of this keeps its exact values.
   */
  public static Mesh limit(Mesh mesh, int most) {
    if (most < 1) {
      throw new IllegalArgumentException("a vertex needs at least one weight");
    }
    return VertexSets.map(mesh, set -> limit(set, most));
  }

  private static VertexSet limit(VertexSet set, int most) {
    BoneWeights old = set.weights();
    Buckets rows = set.weightRows();
    BoneWeights.Builder limited = BoneWeights.builder();
    boolean changed = false;
    for (int vertex = 0; vertex < set.vertexCount(); vertex++) {
      int[] own = rows.itemsOf(vertex);
      var byBone = new LinkedHashMap<Integer, Float>();
      for (int row : own) {
        byBone.merge(old.bone(row), old.weight(row), Float::sum);
      }
      byBone.entrySet().stream()
          .sorted(
              Map.Entry.<Integer, Float>comparingByValue()
                  .reversed()
                  .thenComparing(Map.Entry.comparingByKey()))
          .skip(most)
          .map(Map.Entry::getKey)
          .toList()
          .forEach(byBone::remove);
      double sum = byBone.values().stream().mapToDouble(Float::doubleValue).sum();
      double divisor = sum > 0 && Math.abs(sum - 1) > ROUNDING ? sum : 1;
      changed |= divisor != 1 || byBone.size() < own.length;
      for (Map.Entry<Integer, Float> weight : byBone.entrySet()) {
        limited.add(vertex, weight.getKey(), (float) (weight.getValue() / divisor));
      }
    }
    return changed ? set.withWeights(limited.build()).withoutStoredBlending() : set;
  }
}
