package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static ogx.transform.Figures.floats;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.junit.jupiter.api.Test;

class TangentsTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void anUprightTextureGivesATangentToTheRight() {
    Mesh wall =
        Figures.mesh(
            new int[] {0, 1, 2},
            floats(Semantic.POSITION, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0),
            floats(Semantic.NORMAL, 3, 0, 0, 1, 0, 0, 1, 0, 0, 1),
            floats(Semantic.TEXCOORD, 2, 0, 1, 1, 1, 0, 0),
            floats(Semantic.BINORMAL, 3, new float[9]));

    Mesh mesh = Tangents.defaults().apply(wall, PLACE, diagnostics).orElseThrow();

    assertArrayEquals(
        new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}, Figures.values(mesh, Semantic.TANGENT));
    assertArrayEquals(
        new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0}, Figures.values(mesh, Semantic.BINORMAL));
  }

  @Test
  void aMirrorSeamSplitsAtEveryLevel() {
    Mesh mesh = Tangents.defaults().apply(Figures.tubes(), PLACE, diagnostics).orElseThrow();

    Figures.assertDrawsTheSame(Figures.tubes(), mesh, Semantic.TANGENT);
    assertEquals(Figures.VERTICES + Figures.RINGS, mesh.geometries().get(0).vertexCount());
    assertTrue(Figures.drawn(mesh, 0).containsAll(Figures.drawn(mesh, 2)));
    assertEquals(
        2,
        mesh.geometries().get(0).buffers().get(0).size(),
        "skinning overwrites only positions and normals");
  }

  @Test
  void withoutSplittingTheVerticesStay() {
    Mesh mesh =
        Tangents.defaults()
            .withSplitting(false)
            .withHandedness(false)
            .apply(Figures.tubes(), PLACE, diagnostics)
            .orElseThrow();

    assertEquals(3 * Figures.VERTICES, Figures.values(mesh, Semantic.TANGENT).length);
  }

  @Test
  void aMeshWithoutUvsIsRefused() {
    assertEquals(Optional.empty(), Tangents.defaults().apply(Figures.roof(), PLACE, diagnostics));
    assertEquals(List.of("attribute-needed"), Figures.codes(diagnostics));
  }
}
