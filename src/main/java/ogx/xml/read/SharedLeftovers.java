package ogx.xml.read;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.io.Plural;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Geometry;
import org.jspecify.annotations.Nullable;

/** Drops the shared vertices that a deleted submesh of numbered XML has left without a face. */
final class SharedLeftovers {
  private final MeshNumbers numbers;

  /** The place of the shared geometry, if one of the submeshes that drew it was deleted. */
  private final @Nullable Place abandoned;

  SharedLeftovers(
      BoundDocument document, MeshNumbers numbers, @Nullable Geometry shared, List<SubMesh> parts) {
    this.numbers = numbers;
    long oldUsers =
        IntStream.range(0, parts.size())
            .filter(at -> parts.get(at).geometry().isEmpty() && !numbers.subMeshes().isNew(at))
            .count();
    this.abandoned =
        shared != null
                && shared.getUsers() != null
                && numbers.subMeshes().hasLosses()
                && oldUsers
                    < document.natural(shared, "ogx:users", shared.getUsers(), MeshRules.MAX_PARTS)
            ? document.placeOf(shared)
            : null;
  }

  /** Drops the whole geometry if its last submesh is gone. Its poses and tracks are read later. */
  Mesh dropIfUnused(Mesh mesh) {
    if (abandoned == null
        || mesh.subMeshes().stream().anyMatch(part -> part.geometry().isEmpty())) {
      return mesh;
    }
    numbers.noteDropped(abandoned, "the shared geometry is dropped with its last submesh");
    return mesh.withSharedGeometry(null).withSharedWeights(BoneWeights.NONE);
  }

  /** Drops single vertices from a mesh that is complete and has no errors. */
  Mesh prune(Mesh mesh, SourcePlaces places) {
    if (abandoned == null || mesh.sharedGeometry().isEmpty()) {
      return mesh;
    }
    VertexSet shared = VertexSets.of(mesh).get(0);
    int[] used = shared.usedVertices();
    if (used.length == shared.vertexCount()) {
      return mesh;
    }
    numbers.noteDropped(
        abandoned,
        Plural.count(shared.vertexCount() - used.length, "shared vertex is", "shared vertices are")
            + " dropped, which no submesh draws any more");
    Arrays.sort(used);
    places.selectRows(Part.GEOMETRY, 0, used);
    // The weights come out in another order, so reports on them point to their list.
    places.selectRows(Part.WEIGHTS, 0, new int[0]);
    return VertexSets.map(mesh, set -> set.shared() ? set.reordered(used) : set);
  }
}
