package ogx.meshopt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;

/** A hilly square of two submeshes, each with two UV sets and a colour, and shuffled triangles. */
public final class Hills {
  static final int CELLS = 16;

  private Hills() {}

  public static Mesh mesh() {
    return Mesh.of(List.of(half("west", 0), half("east", CELLS)));
  }

  private static SubMesh half(String material, int left) {
    int side = CELLS + 1;
    int count = side * side;
    float[] positions = new float[3 * count];
    float[] normals = new float[3 * count];
    float[] uvs = new float[2 * count];
    for (int vertex = 0; vertex < count; vertex++) {
      int x = left + vertex % side;
      int y = vertex / side;
      positions[3 * vertex] = x;
      positions[3 * vertex + 1] = y;
      positions[3 * vertex + 2] = (float) (2 * Math.sin(x / 4.0) * Math.cos(y / 3.0));
      normals[3 * vertex + 2] = 1;
      uvs[2 * vertex] = x / 32f;
      uvs[2 * vertex + 1] = 1 - y / 16f;
    }
    var cells =
        new ArrayList<>(
            IntStream.range(0, CELLS * CELLS).map(cell -> cell + cell / CELLS).boxed().toList());
    Collections.shuffle(cells, new Random(1));
    Attribute uv = Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, uvs);
    Geometry geometry =
        Geometry.ofBuffers(
            List.of(
                List.of(
                    Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions),
                    Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, normals)),
                List.of(
                    Attribute.of(Semantic.DIFFUSE, 0, ElementType.UBYTE4_NORM, 1, 0, 0, 1)
                        .select(new int[count]),
                    uv,
                    uv.withSet(1))));
    return SubMesh.of(
        material,
        geometry,
        Indices.of(
            cells.stream()
                .flatMapToInt(v -> IntStream.of(v, v + 1, v + side, v + side, v + 1, v + side + 1))
                .toArray()));
  }
}
