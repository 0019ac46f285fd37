package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.model.ComparedSubMesh;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/** Brings three meshes that share vertices in different ways to one way, so that they can merge. */
final class VertexSharing {
  private VertexSharing() {}

  static Sides<Mesh> reconciled(SubMeshLineup parts, Referee referee) {
    Sides<Mesh> meshes = parts.meshes();
    for (Side side : Side.BOTH) {
      if (shapeOf(meshes.get(side.other())).equals(shapeOf(meshes.base()))
          && parts.lineup().all().stream().allMatch(VertexSharing::keepsItsPlace)) {
        return meshes.map(mesh -> withShapeOf(meshes.get(side), mesh));
      }
    }
    if (meshes.ours().sharedGeometry().isPresent() || !parts.hasTarget(BASE, 0)) {
      referee.note(
          "the versions share vertices in different ways, so each submesh of the merge has its own");
    }
    return meshes.map(VertexSharing::unshared);
  }

  private static boolean keepsItsPlace(Slot<ComparedSubMesh> slot) {
    return Side.BOTH.stream().allMatch(side -> slot.index(side) == slot.index(BASE));
  }

  /** Returns all that numbers vertices. */
  private static List<?> shapeOf(Mesh mesh) {
    return List.of(
        mesh.sharedGeometry(),
        mesh.sharedWeights(),
        mesh.subMeshes().stream().map(part -> drawing(part, SubMesh.of("", Indices.NONE))).toList(),
        mesh.lod(),
        mesh.poses(),
        mesh.animations());
  }

  private static Mesh withShapeOf(Mesh shape, Mesh mesh) {
    var parts = new ArrayList<SubMesh>();
    for (SubMesh part : mesh.subMeshes()) {
      parts.add(drawing(shape.subMeshes().get(parts.size()), part));
    }
    return mesh.withSubMeshes(parts)
        .withSharedGeometry(shape.sharedGeometry().orElse(null))
        .withSharedWeights(shape.sharedWeights())
        .withLod(shape.lod().orElse(null))
        .withPoses(shape.poses())
        .withAnimations(shape.animations())
        .withEdgeLists(
            mesh.edgeLists().isEmpty() ? List.of() : shape.withFreshEdgeLists().edgeLists());
  }

  private static SubMesh drawing(SubMesh shape, SubMesh part) {
    return part.withGeometry(shape.geometry().orElse(null))
        .withWeights(shape.weights())
        .withOperation(shape.operation())
        .withIndices(shape.indices());
  }

  private static Mesh unshared(Mesh mesh) {
    var sets = new ArrayList<VertexSet>();
    for (VertexSet set : VertexSets.of(mesh)) {
      for (var part : set.parts()) {
        var own =
            new VertexSet(
                false, set.geometry(), set.weights(), List.of(part), set.shapes(), set.motions());
        sets.add(set.shared() ? own.pruned() : own);
      }
    }
    return VertexSets.assemble(mesh, sets);
  }
}
