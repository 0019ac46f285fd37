package ogx.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import ogx.geometry.DoublePrecision;
import ogx.math.Vec3;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.joml.Vector3d;

/**
 * Chooses the points by which Ogre sorts transparent submeshes.
 *
 * <pre>{@code
 * Mesh sortable = Extremes.generate(mesh, 8);
 * }</pre>
 */
public final class Extremes {
  /** The most points that a submesh can be given. */
  public static final int MAX_POINTS = 256;

  /** Some vertices, and the box around them. */
  private record Cluster(List<Vector3d> points, Vector3d min, Vector3d max) {
    static Cluster of(List<Vector3d> points) {
      var cluster =
          new Cluster(
              points,
              new Vector3d(Double.POSITIVE_INFINITY),
              new Vector3d(Double.NEGATIVE_INFINITY));
      for (Vector3d point : points) {
        cluster.min.min(point);
        cluster.max.max(point);
      }
      return cluster;
    }

    Vector3d size() {
      return max.sub(min, new Vector3d());
    }

    double volume() {
      Vector3d size = size();
      return size.x * size.y * size.z;
    }
  }

  private Extremes() {}

  /** Gives each submesh up to so many of its vertices, far from one another. Zero removes them. */
  public static Mesh generate(Mesh mesh, int most) {
    if (most < 0 || most > MAX_POINTS) {
      throw new IllegalArgumentException(
          "the number of extremes must lie between 0 and " + MAX_POINTS);
    }
    return mesh.withSubMeshes(
        mesh.subMeshes().stream()
            .map(
                part ->
                    part.withExtremes(
                        most == 0
                            ? List.of()
                            : choose(drawn(mesh.geometryOf(part), part.indices()), most)))
            .toList());
  }

  private static List<Vector3d> drawn(Geometry geometry, Indices indices) {
    IntStream vertices =
        indices.size() == 0
            ? IntStream.range(0, geometry.vertexCount())
            : Arrays.stream(indices.toArray()).sorted().distinct();
    return geometry
        .find(Semantic.POSITION)
        .map(
            positions ->
                vertices
                    .mapToObj(vertex -> VertexVectors.read(positions, vertex, new Vector3d()))
                    .filter(Vector3d::isFinite)
                    .toList())
        .orElse(List.of());
  }

  /** Halves the largest box until there are enough, as Ogre does, and takes a point from each. */
  private static List<Vec3> choose(List<Vector3d> points, int most) {
    if (points.isEmpty()) {
      return List.of();
    }
    var clusters = new ArrayList<>(List.of(Cluster.of(points)));
    var known =
        new ArrayList<>(
            List.of(clusters.get(0).min().add(clusters.get(0).max(), new Vector3d()).div(2)));
    while (clusters.size() < most) {
      OptionalInt largest =
          IntStream.range(0, clusters.size())
              .filter(i -> clusters.get(i).size().lengthSquared() > 0)
              .reduce((a, b) -> clusters.get(b).volume() > clusters.get(a).volume() ? b : a);
      if (largest.isEmpty()) {
        break;
      }
      Cluster cluster = clusters.get(largest.getAsInt());
      Vector3d size = cluster.size();
      int axis = size.x >= Math.max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
      double middle = cluster.min().get(axis) + size.get(axis) / 2;
      clusters.set(
          largest.getAsInt(),
          Cluster.of(
              cluster.points().stream().filter(point -> point.get(axis) <= middle).toList()));
      clusters.add(
          Cluster.of(cluster.points().stream().filter(point -> point.get(axis) > middle).toList()));
    }
    for (Cluster cluster : clusters) {
      // The sum of squared distances to some points is greatest farthest from their mean.
      Vector3d mean = new Vector3d();
      known.forEach(mean::add);
      mean.div(known.size());
      cluster.points().stream()
          .max(Comparator.comparingDouble(mean::distanceSquared))
          .ifPresent(known::add);
    }
    return known.stream().skip(1).map(DoublePrecision::vec3).toList();
  }
}
