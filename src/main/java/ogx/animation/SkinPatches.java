package ogx.animation;

import static ogx.animation.SkinWeights.MOST;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ogx.io.IntList;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Skinned vertices in small patches that share their bones. A skinned vertex is a weighted mean of
 * where its bones take it, so if each bone leaves a patch's box inside the bounds found so far, its
 * vertices need not be skinned. In most frames that spares nearly all of them.
 */
final class SkinPatches {
  private static final int PATCH_SIZE = 64;

  /** {@code weights} has one for each vertex and then each bone, side by side for speed. */
  private record Patch(
      int[] bones, int[] vertices, float[] weights, Vector3d centre, Vector3d half) {}

  private final SkinWeights skin;
  private final List<Patch> patches = new ArrayList<>();

  /** The box around all the patches of each bone. */
  private final Map<Integer, Extent> reaches = new HashMap<>();

  /** {@code low} and {@code high} give the box in which each vertex stays before it is skinned. */
  SkinPatches(SkinWeights skin, float[] low, float[] high) {
    this.skin = skin;
    Map<List<Integer>, IntList> open = new HashMap<>();
    var groups = new ArrayList<IntList>();
    for (int vertex = 0; vertex < skin.bones().length / MOST; vertex++) {
      List<Integer> bones = bonesOf(vertex);
      IntList group = open.get(bones);
      if (group == null || group.size() == PATCH_SIZE) {
        group = new IntList();
        open.put(bones, group);
        groups.add(group);
      }
      group.add(vertex);
    }
    groups.forEach(group -> addPatch(group.toArray(), low, high));
  }

  private List<Integer> bonesOf(int vertex) {
    var bones = new ArrayList<Integer>(MOST);
    for (int at = MOST * vertex; at < MOST * vertex + MOST && skin.weights()[at] > 0; at++) {
      bones.add(skin.bones()[at]);
    }
    bones.sort(null);
    return bones;
  }

  private void addPatch(int[] vertices, float[] low, float[] high) {
    var box = new Extent();
    var corner = new Vector3d();
    for (int vertex : vertices) {
      box.add(read(low, vertex, corner));
      box.add(read(high, vertex, corner));
    }
    int[] bones = bonesOf(vertices[0]).stream().mapToInt(bone -> bone).toArray();
    for (int bone : bones) {
      Extent reach = reaches.computeIfAbsent(bone, unused -> new Extent());
      reach.add(box.min);
      reach.add(box.max);
    }
    Vector3d half = box.max.sub(box.min, new Vector3d()).mul(0.5);
    float[] weights = new float[vertices.length * bones.length];
    for (int i = 0; i < vertices.length; i++) {
      for (int at = MOST * vertices[i]; at < MOST * vertices[i] + bones.length; at++) {
        weights[i * bones.length + Arrays.binarySearch(bones, skin.bones()[at])] =
            skin.weights()[at];
      }
    }
    patches.add(new Patch(bones, vertices, weights, box.min.add(half, new Vector3d()), half));
  }

  /** Grows an extent to hold one frame. */
  void addTo(Extent extent, Matrix4x3dc[] matrices, Supplier<float[]> shape) {
    float @Nullable [] positions = null;
    for (Patch patch : patches) {
      boolean inside = true;
      for (int i = 0; i < patch.bones.length && inside; i++) {
        inside = extent.holds(matrices[patch.bones[i]], patch.centre, patch.half);
      }
      if (!inside) {
        positions = positions == null ? shape.get() : positions;
        skin(patch, positions, matrices, extent);
      }
    }
  }

  private static void skin(Patch patch, float[] positions, Matrix4x3dc[] matrices, Extent extent) {
    int at = 0;
    for (int vertex : patch.vertices) {
      double px = positions[3 * vertex];
      double py = positions[3 * vertex + 1];
      double pz = positions[3 * vertex + 2];
      double x = 0;
      double y = 0;
      double z = 0;
      for (int bone : patch.bones) {
        Matrix4x3dc m = matrices[bone];
        double weight = patch.weights[at++];
        x += weight * (m.m00() * px + m.m10() * py + m.m20() * pz + m.m30());
        y += weight * (m.m01() * px + m.m11() * py + m.m21() * pz + m.m31());
        z += weight * (m.m02() * px + m.m12() * py + m.m22() * pz + m.m32());
      }
      extent.add(x, y, z);
    }
  }

  /** Returns no less than how far any vertex strays from a straight line between two frames. */
  double bulge(Matrix4x3dc[] before, Matrix4x3dc[] middle, Matrix4x3dc[] after) {
    double most = 0;
    var corner = new Vector3d();
    var straight = new Vector3d();
    var moved = new Vector3d();
    for (Map.Entry<Integer, Extent> reach : reaches.entrySet()) {
      int bone = reach.getKey();
      Vector3d min = reach.getValue().min;
      Vector3d max = reach.getValue().max;
      for (int bits = 0; bits < 8; bits++) {
        corner.set(
            (bits & 1) == 0 ? min.x : max.x,
            (bits & 2) == 0 ? min.y : max.y,
            (bits & 4) == 0 ? min.z : max.z);
        before[bone].transformPosition(corner, straight);
        straight.lerp(after[bone].transformPosition(corner, moved), 0.5);
        double gap = middle[bone].transformPosition(corner, moved).distance(straight);
        most = gap > most && Double.isFinite(gap) ? gap : most;
      }
    }
    return most;
  }

  static Vector3d read(float[] positions, int vertex, Vector3d result) {
    return result.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }
}
