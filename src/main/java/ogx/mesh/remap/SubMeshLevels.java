package ogx.mesh.remap;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import ogx.geometry.Column;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;

/**
 * A submesh with its faces at each generated level of detail.
 *
 * @param origins its index in the mesh, and then those of the submeshes merged into it
 */
public record SubMeshLevels(List<Integer> origins, SubMesh subMesh, List<Lod.Faces> levels) {
  public int index() {
    return origins.get(0);
  }

  public SubMeshLevels withSubMesh(SubMesh changed) {
    return new SubMeshLevels(origins, changed, levels);
  }

  public SubMeshLevels withLevels(List<Lod.Faces> changed) {
    return new SubMeshLevels(origins, subMesh, changed);
  }

  /** Returns it with other full-detail indices, which are no narrower than the old ones. */
  public SubMeshLevels withIndices(int[] indices) {
    return withSubMesh(subMesh.withIndices(like(subMesh.indices(), indices)));
  }

  /** Spells out the indices of a submesh that draws its vertices in order. */
  public SubMeshLevels indexed(int vertexCount) {
    if (subMesh.indices().size() > 0) {
      return this;
    }
    SubMeshLevels spelled = withIndices(Column.sequence(vertexCount));
    Lod.Faces all = Lod.Faces.of(spelled.subMesh.indices());
    return spelled.withLevels(
        levels.stream().map(faces -> faces.count() > 0 ? faces : all).toList());
  }

  /**
   * Turns triangles of any kind into an indexed list. Points, lines and patches stay as they are.
   */
  public SubMeshLevels asTriangleList(int vertexCount) {
    Operation operation = subMesh.operation();
    if (!operation.drawsTriangles()) {
      return this;
    }
    SubMeshLevels indexed = indexed(vertexCount);
    if (operation.equals(Operation.TRIANGLE_LIST) && indexed.subMesh.indices().size() % 3 == 0) {
      return indexed;
    }
    SubMeshLevels listed =
        indexed.mapEachLevel(indices -> operation.triangles(Indices.of(indices), 0));
    return listed.withSubMesh(listed.subMesh.withOperation(Operation.TRIANGLE_LIST));
  }

  /** Changes the indices of every level, each by itself, so that levels no longer share buffers. */
  public SubMeshLevels mapEachLevel(UnaryOperator<int[]> change) {
    var changed = new ArrayList<Lod.Faces>();
    for (Lod.Faces faces : levels) {
      changed.add(Lod.Faces.of(like(faces.buffer(), change.apply(faces.indices().toArray()))));
    }
    return withIndices(change.apply(subMesh.indices().toArray())).withLevels(changed);
  }

  /** Changes every buffer in a way that keeps each primitive in its place, and so each window. */
  public SubMeshLevels mapBuffers(UnaryOperator<int[]> change) {
    return withIndices(change.apply(subMesh.indices().toArray())).mapLodBuffers(change);
  }

  /** Does what {@link #mapBuffers} does, but not at full detail. */
  public SubMeshLevels mapLodBuffers(UnaryOperator<int[]> change) {
    var changed = new ArrayList<Lod.Faces>();
    // Levels that share a buffer go on sharing one.
    var buffers = new IdentityHashMap<Indices, Indices>();
    for (Lod.Faces faces : levels) {
      Indices buffer =
          buffers.computeIfAbsent(faces.buffer(), old -> like(old, change.apply(old.toArray())));
      changed.add(new Lod.Faces(buffer, faces.start(), faces.count(), faces.bufferLevel()));
    }
    return withLevels(changed);
  }

  /** Returns whether every level consists of whole triangles of its buffer. */
  public boolean hasAlignedTriangles() {
    return subMesh.operation().equals(Operation.TRIANGLE_LIST)
        && levels.stream().allMatch(faces -> faces.start() % 3 == 0);
  }

  private static Indices like(Indices old, int[] values) {
    return Indices.of(values).with32Bit(old.is32Bit());
  }
}
