package ogx.transform;

import static ogx.transform.Figures.floats;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import org.junit.jupiter.api.Test;

class WeldTest {
  private static final Mesh TWINS =
      Figures.mesh(
          new int[] {0, 1, 2, 3, 2, 1},
          floats(Semantic.POSITION, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0, -0f, 0, 0));

  @Test
  void equalVerticesJoinAndAllElseFollows() {
    Mesh mesh = Weld.vertices(Figures.tubes());

    Figures.assertDrawsTheSame(Figures.tubes(), mesh);
    // Each ring loses its repeated vertex, and the strip draws only two rings.
    assertEquals(
        List.of(16, 16, 16, 8), mesh.geometries().stream().map(Geometry::vertexCount).toList());
    assertEquals(
        1, ((Lod.Generated) mesh.lod().orElseThrow().levels().get(1)).faces().get(0).bufferLevel());
  }

  @Test
  void verticesThatMoveApartStayApart() {
    BoneWeights.Builder weights = BoneWeights.builder();
    weights.add(0, 1, 1);
    weights.add(3, 2, 1);
    var key =
        new VertexAnimation.MorphKey(
            0, floats(Semantic.POSITION, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 5, 0, 0), Optional.empty());
    var morph =
        new VertexAnimation(
            "open", 1, Optional.empty(), List.of(new VertexAnimation.MorphTrack(1, List.of(key))));

    assertEquals(3, weldedCount(TWINS));
    assertEquals(
        4,
        weldedCount(
            TWINS.withSubMeshes(List.of(TWINS.subMeshes().get(0).withWeights(weights.build())))));
    assertEquals(
        4,
        weldedCount(
            TWINS.withPoses(List.of(Pose.of("lip", 1, new int[] {3}, new float[] {0, 0, 1})))));
    assertEquals(4, weldedCount(TWINS.withAnimations(List.of(morph))));
  }

  @Test
  void integersTooLargeForAFloatStillDiffer() {
    Attribute.Builder ids = Attribute.builder(Semantic.TEXCOORD, 0, ElementType.INT1, 4);
    ids.set(0, 0, 1 << 30);
    ids.set(3, 0, (1 << 30) + 1);

    assertEquals(
        4,
        weldedCount(
            Figures.mesh(
                new int[] {0, 1, 2, 3, 2, 1},
                TWINS.geometries().get(0).attributes().get(0),
                ids.build(4))));
  }

  @Test
  void aDistanceClosesACrackAndDropsItsSliver() {
    Mesh cracked =
        Figures.mesh(
            new int[] {0, 1, 2, 0, 2, 3, 3, 2, 4},
            floats(Semantic.POSITION, 3, .004f, 0, 0, 1, 0, 0, 0, 1, 0, -.004f, 0, 0, -1, 0, 0));

    assertEquals(
        Indices.of(0, 1, 2, 0, 2, 3), Weld.vertices(cracked, .01).subMeshes().get(0).indices());
    assertEquals(cracked, Weld.vertices(cracked, .007));
  }

  private static int weldedCount(Mesh mesh) {
    return Weld.vertices(mesh).geometries().get(0).vertexCount();
  }
}
