package ogx.binary.v2;

import java.util.List;
import java.util.Optional;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Operation;

/**
 * A submesh's buffers as a v2 file has them, for normal drawing or for shadow maps.
 *
 * @param boneMap the bone handle of each blend index; both passes have the same
 * @param levels the full mesh, and then its levels of detail
 */
public record StoredPass(List<Integer> boneMap, List<Level> levels) {
  /**
   * One level of detail. Without indices it draws its vertices in order.
   *
   * @param vertices its own, if it does not use those of an earlier level
   * @param sameAs that earlier level, or 0
   * @param operation absent where the file leaves a triangle list unsaid
   */
  public record Level(
      Indices indices, Optional<Geometry> vertices, int sameAs, Optional<Operation> operation) {
    Operation drawn() {
      return operation.orElse(Operation.TRIANGLE_LIST);
    }
  }

  /** Returns the level that holds the vertices which a level draws. */
  int ownerOf(int level) {
    int owner = level;
    while (levels.get(owner).vertices().isEmpty()) {
      owner = levels.get(owner).sameAs();
    }
    return owner;
  }

  public Geometry verticesOf(int level) {
    return levels.get(ownerOf(level)).vertices().orElseThrow();
  }

  public boolean hasQTangents() {
    return verticesOf(0).attributes().stream().anyMatch(Unpacker::isQTangent);
  }
}
