package ogx.mesh;

import ogx.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The box and sphere by which the engine culls a mesh.
 *
 * @param radius measured from the origin, not from the centre of the box
 */
public record Bounds(Vec3 min, Vec3 max, float radius) {
  /** Returns the bounds that Ogre's converter computes: every position counts, with no padding. */
  public static Bounds around(Mesh mesh) {
    float[] min = {Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY};
    float[] max = {Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};
    float farthest = 0;
    for (Geometry geometry : mesh.geometries()) {
      Attribute positions = geometry.find(Semantic.POSITION).orElse(null);
      for (int vertex = 0; positions != null && vertex < geometry.vertexCount(); vertex++) {
        farthest = Math.max(farthest, include(positions, vertex, min, max));
      }
    }
    return new Bounds(corner(min), corner(max), (float) Math.sqrt(farthest));
  }

  /** Grows the box by one vertex, and returns its squared distance. NaN counts for nothing. */
  private static float include(Attribute positions, int vertex, float[] min, float[] max) {
    float squared = 0;
    for (int axis = 0; axis < Math.min(3, positions.type().components()); axis++) {
      float value = positions.get(vertex, axis);
      min[axis] = value < min[axis] ? value : min[axis];
      max[axis] = value > max[axis] ? value : max[axis];
      squared += value * value;
    }
    return Float.isNaN(squared) ? 0 : squared;
  }

  private static Vec3 corner(float[] values) {
    for (int axis = 0; axis < 3; axis++) {
      values[axis] = Float.isFinite(values[axis]) ? values[axis] : 0;
    }
    return new Vec3(values[0], values[1], values[2]);
  }

  // Written out, since linking a record's own equals costs a short command some 30 ms.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bounds that
        && min.equals(that.min)
        && max.equals(that.max)
        && Float.compare(radius, that.radius) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * min.hashCode() + max.hashCode()) + Float.hashCode(radius);
  }
}
