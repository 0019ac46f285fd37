package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.stream.IntStream;
import ogx.diff.surface.VertexInfluences;
import ogx.merge.base.Side;
import ogx.mesh.BoneWeights;

/**
 * Notices that one side's weights follow a skeleton whose bones got other numbers. A weight that
 * the other side set meanwhile has the old number, and would move the wrong bone.
 */
final class RenumberedBones {
  static final String WORDS = "bones renumbered";

  private RenumberedBones() {}

  /** Returns the numbers that mean another bone on one side, or no bone, than in the base. */
  static BitSet of(MatchedVertices set, Side side) {
    VertexInfluences before = set.vertices(BASE).influences();
    VertexInfluences after = set.vertices(side).influences();
    var moved = new BitSet();
    if (before.isEmpty() || after.isEmpty()) {
      return moved;
    }
    // For each bone, the weights that went to another number less those that stayed.
    var balance = new HashMap<Integer, Integer>();
    for (int old = 0; old < set.vertexCount(BASE); old++) {
      int now = set.match(side).partner(old);
      for (int entry = before.start(old); now >= 0 && entry < before.start(old + 1); entry++) {
        int vote = 0;
        for (int other = after.start(now); vote >= 0 && other < after.start(now + 1); other++) {
          if (after.weight(other) == before.weight(entry)) {
            vote = after.bone(other) == before.bone(entry) ? -1 : 1;
          }
        }
        balance.merge(before.bone(entry), vote == 0 ? -1 : vote, Integer::sum);
      }
    }
    balance.forEach((bone, votes) -> moved.set(bone, votes > 0));
    return moved;
  }

  /** Returns whether a side gave a vertex one of these bones, which it did not have so before. */
  static boolean areNewlyUsed(BitSet bones, MatchedVertices set, Side side, VertexTrait weights) {
    VertexInfluences now = set.vertices(side).influences();
    for (int vertex = 0; !bones.isEmpty() && vertex < set.vertexCount(side); vertex++) {
      int old = set.match(side).origin(vertex);
      if (IntStream.range(now.start(vertex), now.start(vertex + 1))
              .map(now::bone)
              .anyMatch(bones::get)
          && (old < 0 || weights.differs(BASE, old, side, vertex))) {
        return true;
      }
    }
    return false;
  }

  static boolean areUsed(BitSet bones, BoneWeights weights) {
    return IntStream.range(0, weights.size()).map(weights::bone).anyMatch(bones::get);
  }
}
