package ogx.diff.model;

import java.util.List;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.next.BlendColumns;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSets;
import ogx.transform.Weights;

/**
 * Makes a v1 mesh comparable with a v2 one. A v2 file holds what Ogre 1.x makes of a mesh as it
 * loads it, so those steps are a matter of storage, and so is what only Ogre 1.x has a use for.
 */
final class AsLoaded {
  private AsLoaded() {}

  /** Returns a mesh as it is, unless it is v1 and the other is v2, or it alone has qtangents. */
  static Mesh beside(Mesh mesh, Mesh other) {
    if (mesh.storage().version().isV2()) {
      return mesh;
    } else if (!other.storage().version().isV2()) {
      return onlyFirstHasQTangents(mesh, other)
          ? VertexSets.map(mesh, set -> set.withGeometry(QTangentColumns.unpacked(set.geometry())))
          : mesh;
    }
    Mesh plain =
        VertexSets.map(
            mesh.withEdgeLists(List.of()),
            set ->
                set.withGeometry(withPlainNormals(set.geometry()))
                    .withoutStoredBlending()
                    .mapParts(part -> part.withSubMesh(part.subMesh().withExtremes(List.of()))));
    return Weights.limit(plain, BlendColumns.MOST_WEIGHTS);
  }

  /** Returns whether two v1 meshes differ in this. It matters, since they need other shaders. */
  static boolean onlyFirstHasQTangents(Mesh first, Mesh second) {
    return !first.storage().version().isV2()
        && !second.storage().version().isV2()
        && first.geometries().stream().anyMatch(QTangentColumns::areIn)
        && second.geometries().stream().noneMatch(QTangentColumns::areIn);
  }

  private static Geometry withPlainNormals(Geometry stored) {
    Geometry geometry = QTangentColumns.unpacked(stored);
    return geometry
        .find(Semantic.NORMAL)
        .filter(normals -> normals.type().isNormalised())
        .map(normals -> geometry.with(NextTypes.converted(normals, ElementType.FLOAT3)))
        .orElse(geometry);
  }
}
