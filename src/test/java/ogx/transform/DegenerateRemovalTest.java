package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.Test;

class DegenerateRemovalTest {
  /** Vertices 0, 1 and 3 lie on one line. */
  private static final Geometry POINTS =
      Geometry.of(
          Attribute.of(
              Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 2, 0, 0));

  private static final SubMesh PART =
      SubMesh.of("A", POINTS, Indices.of(0, 1, 3, 0, 1, 2, 2, 2, 1));

  final Diagnostics diagnostics = new Diagnostics();

  @Test
  void flatTrianglesGoAtEveryLevelOfDetail() {
    var level = new Lod.Generated(10, List.of(Lod.Faces.of(Indices.of(1, 1, 1, 0, 3, 2))));

    Mesh mesh =
        clean(Mesh.of(List.of(PART)).withLod(new Lod(Lod.DEFAULT_STRATEGY, List.of(level))));

    assertEquals(Indices.of(0, 1, 2), mesh.subMeshes().get(0).indices());
    assertEquals(
        List.of(new Lod.Generated(10, List.of(Lod.Faces.of(Indices.of(0, 3, 2))))),
        mesh.lod().orElseThrow().levels());
    assertTrue(diagnostics.toString().contains("loses 2 triangles"));
  }

  @Test
  void aFlatTriangleThatABoneOrPoseCanOpenStays() {
    BoneWeights.Builder weights = BoneWeights.builder();
    IntStream.range(0, 4).forEach(vertex -> weights.add(vertex, vertex / 3, 1));
    Pose lift = Pose.of("lift", 1, new int[] {3}, new float[] {0, 1, 0});

    for (Mesh mesh :
        List.of(
            Mesh.of(List.of(PART.withWeights(weights.build()))),
            Mesh.of(List.of(PART)).withPoses(List.of(lift)))) {
      assertEquals(Indices.of(0, 1, 3, 0, 1, 2), clean(mesh).subMeshes().get(0).indices());
    }
  }

  @Test
  void aSubMeshIsNeverLeftWithoutIndices() {
    Mesh mesh = Mesh.of(List.of(PART.withIndices(Indices.of(0, 1, 3))));

    assertEquals(mesh, clean(mesh));
    assertEquals("nothing-left", diagnostics.all().get(0).code());
  }

  private Mesh clean(Mesh mesh) {
    return Remove.degenerateTriangles(mesh, Place.of("a"), diagnostics);
  }
}
