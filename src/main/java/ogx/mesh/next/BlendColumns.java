package ogx.mesh.next;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.rules.MeshRules;

/**
 * Skinning as a vertex buffer holds it: four indices into a submesh's bone map, and their weights.
 *
 * @param boneMap the bone handle of each index; if it is empty, the indices are the handles
 */
public record BlendColumns(List<Integer> boneMap, Attribute indices, Attribute weights) {
  /** How many bones the indices of one vertex can name. */
  public static final int MOST_WEIGHTS = 4;

  /**
   * Spreads bone assignments over columns. A vertex that has none follows the first bone of the
   * map, as it does in Ogre 1.x.
   *
   * @param assignments no more for a vertex than the weight type has components
   * @param boneMap has every bone of the assignments, or is empty
   */
  public static BlendColumns of(
      BoneWeights assignments, int vertexCount, List<Integer> boneMap, ElementType weightType) {
    var indexOfBone = new HashMap<Integer, Integer>();
    for (int index = boneMap.size() - 1; index >= 0; index--) {
      indexOfBone.put(boneMap.get(index), index);
    }
    var indices = Attribute.builder(Semantic.BLEND_INDICES, 0, ElementType.UBYTE4, vertexCount);
    var weights = Attribute.builder(Semantic.BLEND_WEIGHTS, 0, weightType, vertexCount);
    byte[] filled = new byte[vertexCount];
    for (int row = 0; row < assignments.size(); row++) {
      int vertex = assignments.vertex(row);
      int bone = assignments.bone(row);
      indices.set(vertex, filled[vertex], indexOfBone.getOrDefault(bone, bone));
      weights.set(vertex, filled[vertex]++, assignments.weight(row));
    }
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      if (filled[vertex] == 0) {
        weights.set(vertex, 0, 1);
      }
    }
    return new BlendColumns(boneMap, indices.build(vertexCount), weights.build(vertexCount));
  }

  /** Returns whether the vertices have blend indices, and so skinning of their own. */
  public static boolean areIn(Geometry geometry) {
    return geometry.find(Semantic.BLEND_INDICES).isPresent();
  }

  public static boolean isBlend(Semantic semantic) {
    return semantic == Semantic.BLEND_INDICES || semantic == Semantic.BLEND_WEIGHTS;
  }

  /**
   * Returns what the blend columns of some vertices mean, a second set of them included. Places of
   * weight 0 are left out, since the engine's own files have arbitrary indices there.
   *
   * @param outOfRange told of each used index that names no bone
   */
  public static BoneWeights assignments(
      Geometry geometry, List<Integer> boneMap, Consumer<Integer> outOfRange) {
    var sets = new ArrayList<BlendColumns>();
    for (Attribute column : geometry.attributes()) {
      if (column.semantic() == Semantic.BLEND_INDICES) {
        Attribute weights =
            geometry
                .find(Semantic.BLEND_WEIGHTS, column.set())
                .orElseGet(() -> wholeWeights(geometry.vertexCount()));
        sets.add(new BlendColumns(boneMap, column, weights));
      }
    }
    BoneWeights.Builder assignments = BoneWeights.builder();
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      for (BlendColumns set : sets) {
        set.addAssignments(vertex, assignments, outOfRange);
      }
    }
    return assignments.build();
  }

  private static Attribute wholeWeights(int vertexCount) {
    return Attribute.of(Semantic.BLEND_WEIGHTS, 0, ElementType.FLOAT1, 1)
        .select(new int[vertexCount]);
  }

  private void addAssignments(int vertex, BoneWeights.Builder to, Consumer<Integer> outOfRange) {
    int places = Math.min(indices.type().components(), weights.type().components());
    int known = boneMap.isEmpty() ? MeshRules.MAX_PARTS : boneMap.size();
    for (int place = 0; place < places; place++) {
      float weight = weights.get(vertex, place);
      int index = (int) indices.get(vertex, place);
      if (weight != 0 && (index < 0 || index >= known)) {
        outOfRange.accept(index);
      } else if (weight != 0) {
        to.add(vertex, boneMap.isEmpty() ? index : boneMap.get(index), weight);
      }
    }
  }
}
