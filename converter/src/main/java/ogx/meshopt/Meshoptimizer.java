package ogx.meshopt;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import ogx.diagnostic.Place;
import ogx.meshopt.library.MeshoptLibrary;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The calls into the native library. Their buffers are direct ones, which the collector frees. */
final class Meshoptimizer {
  /**
   * Vertices to simplify.
   *
   * @param positions three floats for each
   * @param attributes as many floats for each as there are weights
   */
  record Vertices(FloatBuffer positions, FloatBuffer attributes, FloatBuffer weights) {}

  /** Fewer triangles, and their error as a share of the mesh's longest side. */
  record Simplified(int[] triangles, float error) {}

  private Meshoptimizer() {}

  /** Loads the library, or refuses. */
  static void require(Place place) {
    MeshoptLibrary.require("levels of detail and vertex cache order", place);
  }

  static int[] forVertexCache(int[] triangles, int vertexCount) {
    IntBuffer result = ints(new int[triangles.length]);
    if (triangles.length > 0) {
      MeshOptimizer.meshopt_optimizeVertexCache(result, ints(triangles), vertexCount);
    }
    return toArray(result, triangles.length);
  }

  /**
   * Collapses edges until few enough triangles are left, or the error would pass its limit.
   *
   * @param seams the vertices whose copies at one position must stay apart
   * @param pinned the vertices that must stay
   * @param prune whether small loose pieces may vanish
   */
  static Simplified simplify(
      int[] triangles,
      Vertices vertices,
      BitSet seams,
      BitSet pinned,
      int target,
      float errorLimit,
      boolean prune) {
    int vertexCount = vertices.positions().limit() / 3;
    ByteBuffer flags = ByteBuffer.allocateDirect(vertexCount);
    seams.stream()
        .forEach(vertex -> flags.put(vertex, (byte) MeshOptimizer.meshopt_SimplifyVertex_Protect));
    pinned.stream()
        .forEach(vertex -> flags.put(vertex, (byte) MeshOptimizer.meshopt_SimplifyVertex_Lock));
    IntBuffer result = ints(new int[triangles.length]);
    FloatBuffer error = floats(new float[1]);
    long count =
        MeshOptimizer.meshopt_simplifyWithAttributes(
            result,
            ints(triangles),
            vertices.positions(),
            vertexCount,
            3L * Float.BYTES,
            vertices.attributes(),
            (long) vertices.weights().limit() * Float.BYTES,
            vertices.weights(),
            flags,
            3L * target,
            errorLimit,
            MeshOptimizer.meshopt_SimplifyPermissive
                | (prune ? MeshOptimizer.meshopt_SimplifyPrune : 0),
            error);
    return new Simplified(toArray(result, (int) count), error.get(0));
  }

  /** Copies values, with zero for those that are not finite. */
  static FloatBuffer floats(float[] values) {
    FloatBuffer buffer = words(values.length).asFloatBuffer();
    for (int i = 0; i < values.length; i++) {
      buffer.put(i, Float.isFinite(values[i]) ? values[i] : 0);
    }
    return buffer;
  }

  private static IntBuffer ints(int[] values) {
    return words(values.length).asIntBuffer().put(0, values);
  }

  private static ByteBuffer words(int count) {
    return ByteBuffer.allocateDirect(Math.multiplyExact(count, 4)).order(ByteOrder.nativeOrder());
  }

  private static int[] toArray(IntBuffer buffer, int count) {
    int[] values = new int[count];
    buffer.get(0, values);
    return values;
  }
}
