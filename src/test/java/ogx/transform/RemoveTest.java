package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;

class RemoveTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void theOtherSubMeshesDrawAndMoveAsBefore() {
    Mesh mesh = Remove.subMeshes(Figures.tubes(), List.of("1"), PLACE, diagnostics).orElseThrow();

    for (int level = 0; level < 3; level++) {
      assertEquals(
          Figures.drawn(Figures.tubes(), level).stream()
              .filter(triangle -> !triangle.startsWith("cloth"))
              .toList(),
          Figures.drawn(mesh, level));
    }
    assertEquals(10, mesh.sharedGeometry().orElseThrow().vertexCount());
    assertEquals(Optional.of("rim"), mesh.nameOf(3));
    assertEquals(mesh.refreshed(), mesh);
  }

  @Test
  void posesGoWithTheLastUserOfTheirVertices() {
    Mesh mesh =
        Remove.subMeshes(Figures.tubes(), List.of("foot", "1"), PLACE, diagnostics).orElseThrow();

    assertEquals(Optional.empty(), mesh.sharedGeometry());
    assertEquals(List.of(), mesh.poses());
    assertEquals(List.of(), mesh.animations().get(0).tracks());
    assertEquals(1, mesh.animations().get(1).tracks().get(0).target());
    assertEquals(2, mesh.bounds().min().x());
  }

  @Test
  void normalsAlsoLeaveThePoses() {
    Mesh mesh =
        Remove.attribute(Figures.tubes(), Semantic.NORMAL, PLACE, diagnostics).orElseThrow();

    assertEquals(
        "[position (float3), texcoord 0 (float2)]",
        mesh.geometries().get(0).attributes().toString());
    assertEquals(Optional.empty(), mesh.poses().get(0).normals());
  }

  @Test
  void laterUvSetsCloseTheGap() {
    Mesh mesh =
        Figures.mesh(
            new int[3],
            Figures.floats(Semantic.POSITION, 3, 0, 0, 0),
            Figures.floats(Semantic.TEXCOORD, 2, 1, 2),
            Figures.floats(Semantic.TEXCOORD, 2, 3, 4).withSet(1));

    assertArrayEquals(
        new float[] {3, 4},
        Figures.values(
            Remove.attribute(mesh, Semantic.TEXCOORD, 0, PLACE, diagnostics).orElseThrow(),
            Semantic.TEXCOORD));
  }

  @Test
  void whatIsNeededStays() {
    var nod = new Animation("nod", 1, Optional.of(new BaseKey("bend", 0)), List.of());
    Skeleton chain = Figures.chain(Vec3.ONE);

    assertEquals(
        Optional.empty(), Remove.subMeshes(Figures.roof(), List.of("0"), PLACE, diagnostics));
    assertEquals(
        Optional.empty(), Remove.attribute(Figures.roof(), Semantic.POSITION, PLACE, diagnostics));
    assertEquals(
        Optional.empty(),
        Remove.animations(
            chain.withAnimations(Merge.concat(chain.animations(), List.of(nod))),
            List.of("bend"),
            PLACE,
            diagnostics));
    assertEquals(List.of("nothing-left"), Figures.codes(diagnostics));
  }

  @Test
  void levelsOfDetailTakeTheirEdgeListsWithThem() {
    assertEquals(Figures.tubes().withLod(null).withFreshEdgeLists(), Remove.lod(Figures.tubes()));
  }
}
