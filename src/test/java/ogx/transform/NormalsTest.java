package ogx.transform;

import static ogx.transform.Figures.values;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.junit.jupiter.api.Test;

class NormalsTest {
  private static final float R = (float) Math.sqrt(.5);

  @Test
  void theAngleDecidesWhetherARidgeIsHard() {
    assertArrayEquals(
        new float[] {0, 1, 0, 0, 1, 0, R, R, 0, -R, R, 0},
        values(Normals.recompute(Figures.roof(), 100), Semantic.NORMAL),
        1e-6f);
    assertArrayEquals(
        new float[] {R, R, 0, R, R, 0, R, R, 0, -R, R, 0, -R, R, 0, -R, R, 0},
        values(Normals.recompute(Figures.roof(), 80), Semantic.NORMAL),
        1e-6f);
  }

  @Test
  void withoutAnAngleOldEdgesStayHardOrSoft() {
    for (int degrees : new int[] {80, 100}) {
      Mesh authored = Normals.recompute(Figures.roof(), degrees);
      assertEquals(authored, Normals.recompute(authored));
    }
  }

  @Test
  void splitVerticesKeepTheirWeightsPosesAndMorphs() {
    Mesh mesh = Normals.recompute(Figures.tubes(), 30);

    Figures.assertDrawsTheSame(Figures.tubes(), mesh, Semantic.NORMAL);
    assertEquals(32, mesh.geometries().get(0).vertexCount());
    // A coarse triangle has the normals of its own side, as the same triangle has at full detail.
    assertTrue(Figures.drawn(mesh, 0).containsAll(Figures.drawn(mesh, 2)));
  }

  @Test
  void packingKeepsDirectionsAndSparesWhatPosesChange() {
    var diagnostics = new Diagnostics();

    Mesh mesh = Normals.pack(Figures.tubes(), Figures.PLACE, diagnostics);

    assertEquals(
        ElementType.FLOAT3, mesh.geometries().get(0).find(Semantic.NORMAL).orElseThrow().type());
    // Vertex 1 faces +Z, which Ogre packs as this word.
    assertEquals(
        0x5FF00000, mesh.geometries().get(2).find(Semantic.NORMAL).orElseThrow().bytes().getInt(4));
    assertEquals(List.of("packed-and-animated"), Figures.codes(diagnostics));
  }
}
