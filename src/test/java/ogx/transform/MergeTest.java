package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static ogx.transform.Figures.drawn;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import org.junit.jupiter.api.Test;

class MergeTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void subMeshesOfOneMaterialBecomeOneAndKeepTheirNames() {
    Mesh mesh = Merge.subMeshesByMaterial(Figures.tubes(), PLACE, diagnostics);

    Figures.assertDrawsTheSame(Figures.tubes(), mesh);
    assertEquals(
        List.of("skin", "cloth", "skin", "metal"),
        mesh.subMeshes().stream().map(SubMesh::material).toList());
    assertEquals(
        List.of(new SubMeshName(3, "rim"), new SubMeshName(0, "foot"), new SubMeshName(3, "pipe")),
        mesh.subMeshNames());
    assertEquals(List.of("left-unmerged"), Figures.codes(diagnostics));
  }

  @Test
  void usersOfTheSharedVerticesMergeEvenIfPosed() {
    Mesh dressed =
        Rename.materials(Figures.tubes(), Map.of("cloth", "skin"), PLACE, diagnostics)
            .orElseThrow();

    Mesh mesh = Merge.subMeshesByMaterial(dressed, PLACE, diagnostics);

    Figures.assertDrawsTheSame(dressed, mesh);
    assertEquals(3, mesh.subMeshes().size());
  }

  @Test
  void indicesWidenWhenTheyMust() {
    SubMesh large =
        SubMesh.of(
            "m",
            Geometry.of(Figures.floats(Semantic.POSITION, 3, new float[3 * 40_000])),
            Indices.of(0, 1, 39_999));

    Indices indices =
        Merge.subMeshesByMaterial(Mesh.of(List.of(large, large)), PLACE, diagnostics)
            .subMeshes()
            .get(0)
            .indices();

    assertEquals(Indices.of(0, 1, 39_999, 40_000, 40_001, 79_999).with32Bit(true), indices);
  }

  @Test
  void twoMeshesDrawAndMoveAsEachDidAtEveryDistance() {
    // The larger one has its levels at 15 and 30, between and past the other's 10 and 20.
    Mesh small = Figures.tubes();
    Mesh large = Transform.IDENTITY.scaled(1.5).apply(small, PLACE, diagnostics);

    Mesh mesh = Merge.meshes(small, large, PLACE, diagnostics).orElseThrow();

    assertEquals(
        List.of(10f, 15f, 20f, 30f),
        mesh.lod().orElseThrow().levels().stream().map(Lod.Level::value).toList());
    for (int level = 0; level <= 4; level++) {
      assertEquals(
          Merge.concat(drawn(small, (level + 1) / 2), drawn(large, level / 2)).stream()
              .sorted()
              .toList(),
          drawn(mesh, level));
    }
    assertEquals(Optional.of("rim_2"), mesh.nameOf(9));
    assertEquals(2, mesh.animations().size());
    assertEquals(mesh.refreshed(), mesh);
  }

  @Test
  void meshesWithDifferentSkeletonsStayApart() {
    assertEquals(
        Optional.empty(), Merge.meshes(Figures.tubes(), Figures.roof(), PLACE, diagnostics));
    assertEquals(List.of("cannot-merge"), Figures.codes(diagnostics));
  }
}
