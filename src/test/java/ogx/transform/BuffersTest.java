package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.junit.jupiter.api.Test;

class BuffersTest {
  @Test
  void whatAnimationOverwritesGetsItsOwnBuffer() {
    Mesh mesh = Buffers.reorganise(Figures.tubes());

    Figures.assertDrawsTheSame(Figures.tubes(), mesh);
    // Poses with normals, a morph without them, and skinning alone; then nothing at all.
    assertEquals(List.of(2, 1), sizes(mesh, 0));
    assertEquals(List.of(1, 1, 1), sizes(mesh, 1));
    assertEquals(List.of(2, 1), sizes(mesh, 2));
    assertEquals(List.of(3), sizes(Buffers.reorganise(mesh.withSkeletonLink(null)), 2));
  }

  @Test
  void twoUvSetsBecomeOneWideOne() {
    Attribute uv = Figures.floats(Semantic.TEXCOORD, 2, 1, 2);
    Mesh mesh =
        Figures.mesh(
            new int[3], uv, Figures.floats(Semantic.TEXCOORD, 1, 3).withSet(1), uv.withSet(2));

    Mesh joined = Buffers.joinUvSets(mesh, 0, 1, Figures.PLACE, new Diagnostics()).orElseThrow();

    assertEquals(
        List.of(Figures.floats(Semantic.TEXCOORD, 3, 1, 2, 3), uv.withSet(1)),
        joined.geometries().get(0).attributes());
    assertEquals(
        Optional.empty(), Buffers.joinUvSets(joined, 0, 1, Figures.PLACE, new Diagnostics()));
  }

  private static List<Integer> sizes(Mesh mesh, int geometry) {
    return mesh.geometries().get(geometry).buffers().stream().map(List::size).toList();
  }
}
