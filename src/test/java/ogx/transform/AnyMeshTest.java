package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import ogx.diagnostic.Diagnostics;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.RandomMeshes;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.Test;

class AnyMeshTest {
  @Test
  void everyOperationLeavesEveryIndexInRangeWhateverTheMeshHolds() {
    var diagnostics = new Diagnostics();
    List<UnaryOperator<Mesh>> operations =
        List.of(
            mesh ->
                Transform.IDENTITY
                    .scaled(-1, 2, 3)
                    .rotated(Vec3.ONE, 20)
                    .apply(mesh, PLACE, diagnostics),
            mesh ->
                Merge.subMeshesByMaterial(
                    Merge.meshes(mesh, mesh, PLACE, diagnostics).orElse(mesh), PLACE, diagnostics),
            mesh -> Remove.subMeshes(mesh, List.of("0"), PLACE, diagnostics).orElse(mesh),
            mesh -> Weld.vertices(mesh, .5),
            mesh -> Normals.pack(Normals.recompute(mesh, 30), PLACE, diagnostics),
            mesh ->
                Tangents.defaults().apply(Normals.recompute(mesh), PLACE, diagnostics).orElse(mesh),
            mesh ->
                Keys.reduce(Extremes.generate(Buffers.reorganise(Weights.limit(mesh, 1)), 4), .01));
    for (int seed = 0; seed < 150; seed++) {
      Mesh random = RandomMeshes.mesh(new Random(seed));
      for (UnaryOperator<Mesh> operation : operations) {
        Mesh mesh = operation.apply(random);
        for (SubMesh subMesh : mesh.subMeshes()) {
          assertTrue(
              subMesh.indices().max() < mesh.geometryOf(subMesh).vertexCount(), "seed " + seed);
        }
        for (Pose pose : mesh.poses()) {
          assertTrue(
              pose.vertices().max()
                  < mesh.geometryOfTarget(pose.target()).orElseThrow().vertexCount(),
              "seed " + seed);
        }
      }
    }
  }
}
