package ogx.diff.surface;

import java.util.List;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Track;

/** Hashes of bulk data that depend on its exact values, but not on order, welding or the JDK. */
public final class Digests {
  private Digests() {}

  /** Hashes one column over the primitives. Only that of the positions keeps their winding. */
  public static long of(DrawnSurface surface, Attribute column) {
    long[] keys = new long[surface.vertexCount()];
    for (int vertex = 0; vertex < keys.length; vertex++) {
      keys[vertex] = Vertices.hash(0, column, surface.row(vertex));
    }
    return surface.sum(keys, false)
        + (column.semantic() == Semantic.POSITION ? 0 : surface.sum(keys, true));
  }

  /** Hashes the weights, poses and morphs of a surface's vertices. */
  public static long ofDeformations(DrawnSurface surface) {
    return surface.sum(surface.exactKeys(List.of()), false);
  }

  /** Hashes the different values that a column holds, however often each comes. */
  public static long ofValues(Attribute column) {
    return IntStream.range(0, column.vertexCount())
        .mapToLong(row -> Vertices.hash(0, column, row))
        .distinct()
        .sum();
  }

  public static long of(Track track) {
    long sum = 0;
    for (Keyframe key : track.keys()) {
      sum +=
          hash(
              key.time(),
              key.translation().x(),
              key.translation().y(),
              key.translation().z(),
              key.rotation().x(),
              key.rotation().y(),
              key.rotation().z(),
              key.rotation().w(),
              key.scale().x(),
              key.scale().y(),
              key.scale().z());
    }
    return sum;
  }

  public static long of(VertexAnimation.PoseTrack track) {
    long sum = 0;
    for (VertexAnimation.PoseKey key : track.keys()) {
      sum += hash(key.time());
      for (VertexAnimation.PoseRef ref : key.poses()) {
        sum += hash(key.time(), (float) ref.pose(), ref.influence());
      }
    }
    return sum;
  }

  private static long hash(float... values) {
    long hash = 0;
    for (float value : values) {
      hash = LongNumbering.mix(hash, Float.floatToIntBits(value + 0f));
    }
    return hash;
  }
}
