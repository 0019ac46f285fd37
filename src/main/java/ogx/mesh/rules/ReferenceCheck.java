package ogx.mesh.rules;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;

/** Checks the indices of a whole mesh: one to be written, or a binary whose chunks are all read. */
public final class ReferenceCheck {
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  public ReferenceCheck(SourcePlaces places, Diagnostics diagnostics) {
    this.places = places;
    this.diagnostics = diagnostics;
  }

  /** Returns the mesh without the weights that the engine ignores. */
  public Mesh checked(Mesh mesh) {
    mesh.lod().ifPresent(lod -> limitIndices(mesh, lod));
    var subMeshes = new ArrayList<SubMesh>();
    for (SubMesh subMesh : mesh.subMeshes()) {
      int index = subMeshes.size();
      Place place = places.of(Part.SUB_MESH, index);
      int vertexCount = mesh.geometryOf(subMesh).vertexCount();
      MeshRules.checkVertices(mesh, subMesh, place, diagnostics);
      checkFaces(subMesh.indices(), vertexCount, place);
      checkLevels(mesh, index, vertexCount);
      subMeshes.add(
          subMesh.withWeights(
              within(
                  subMesh.weights(),
                  subMesh.geometry().map(Geometry::vertexCount).orElse(0),
                  index + 1)));
    }
    for (int i = 0; i < mesh.animations().size(); i++) {
      checkPoseRefs(mesh.animations().get(i), mesh.poses().size(), places.of(Part.ANIMATION, i));
    }
    int sharedCount = mesh.sharedGeometry().map(Geometry::vertexCount).orElse(0);
    return mesh.withSubMeshes(subMeshes)
        .withSharedWeights(within(mesh.sharedWeights(), sharedCount, 0));
  }

  private void limitIndices(Mesh mesh, Lod lod) {
    long stored = mesh.subMeshes().stream().mapToLong(subMesh -> subMesh.indices().size()).sum();
    long drawn = 0;
    for (Lod.Level level : lod.levels()) {
      if (level instanceof Lod.Generated generated) {
        for (Lod.Faces faces : generated.faces()) {
          stored += faces.bufferLevel() == 0 ? faces.buffer().size() : 0;
          drawn += faces.count();
        }
      }
    }
    MeshRules.limitLodIndices(drawn, stored, places.of(Part.LOD, 0));
  }

  private void checkFaces(Indices indices, int vertexCount, Place place) {
    MeshRules.inRange(indices.max(), vertexCount, "a face", "vertex", place, diagnostics);
  }

  private void checkLevels(Mesh mesh, int subMesh, int vertexCount) {
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      if (level instanceof Lod.Generated generated && subMesh < generated.faces().size()) {
        checkFaces(generated.faces().get(subMesh).indices(), vertexCount, places.of(Part.LOD, 0));
      } else if (level instanceof Lod.Generated) {
        diagnostics.error(
            FileCode.MALFORMED,
            places.of(Part.SUB_MESH, subMesh),
            "a submesh follows the levels of detail, which therefore lack it");
      }
    }
  }

  private void checkPoseRefs(VertexAnimation animation, int poseCount, Place place) {
    for (VertexAnimation.Track track : animation.tracks()) {
      if (track instanceof VertexAnimation.PoseTrack blend) {
        blend
            .keys()
            .forEach(
                key ->
                    key.poses()
                        .forEach(
                            ref ->
                                MeshRules.inRange(
                                    ref.pose(), poseCount, "a key", "pose", place, diagnostics)));
      }
    }
  }

  private BoneWeights within(BoneWeights weights, int vertexCount, int target) {
    BoneWeights kept =
        weights.filter(row -> Integer.compareUnsigned(weights.vertex(row), vertexCount) < 0);
    if (kept.size() < weights.size()) {
      diagnostics.warning(
          MeshCode.IGNORED_DATA,
          places.of(Part.WEIGHTS, target),
          weights.size()
              - kept.size()
              + " bone weights of vertices that are not there are dropped");
    }
    return kept;
  }
}
