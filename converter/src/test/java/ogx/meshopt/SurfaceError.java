package ogx.meshopt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import ogx.mesh.Bounds;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/**
 * How far two surfaces lie from each other, as shares of the first one's diagonal.
 *
 * @param mean the root mean square over points spread evenly on both
 * @param worst the largest distance of any of those points
 */
record SurfaceError(double mean, double worst) {
  private static final int SAMPLES = 5000;

  private record Triangle(
      Vector3d a, Vector3d b, Vector3d c, Vector3d centre, double radius, double area) {
    static Triangle of(Vector3d a, Vector3d b, Vector3d c) {
      Vector3d centre = new Vector3d(a).add(b).add(c).div(3);
      double radius =
          Math.max(centre.distance(a), Math.max(centre.distance(b), centre.distance(c)));
      return new Triangle(
          a,
          b,
          c,
          centre,
          radius,
          new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a)).length() / 2);
    }
  }

  /** Compares a level of detail, counted from 1, with the full mesh. */
  static SurfaceError of(Mesh mesh, int level) {
    List<Triangle> full = triangles(mesh, 0);
    List<Triangle> coarse = triangles(mesh, level);
    double[] distances =
        DoubleStream.concat(distances(full, coarse), distances(coarse, full)).toArray();
    Bounds box = Bounds.around(mesh);
    double diagonal = box.min().distance(box.max());
    return new SurfaceError(
        Math.sqrt(Arrays.stream(distances).map(d -> d * d).average().orElseThrow()) / diagonal,
        Arrays.stream(distances).max().orElseThrow() / diagonal);
  }

  /** Counts the triangles of a level that have an area. */
  static int triangleCount(Mesh mesh, int level) {
    return triangles(mesh, level).size();
  }

  private static List<Triangle> triangles(Mesh mesh, int level) {
    var triangles = new ArrayList<Triangle>();
    for (int i = 0; i < mesh.subMeshes().size(); i++) {
      SubMesh subMesh = mesh.subMeshes().get(i);
      float[] positions = mesh.geometryOf(subMesh).positions();
      Indices indices =
          level == 0
              ? subMesh.indices()
              : ((Lod.Generated) mesh.lod().orElseThrow().levels().get(level - 1))
                  .faces()
                  .get(i)
                  .indices();
      List<Vector3d> corners =
          Arrays.stream(mesh.trianglesOf(subMesh.withIndices(indices)))
              .mapToObj(
                  v -> new Vector3d(positions[3 * v], positions[3 * v + 1], positions[3 * v + 2]))
              .toList();
      for (int first = 0; first < corners.size(); first += 3) {
        triangles.add(
            Triangle.of(corners.get(first), corners.get(first + 1), corners.get(first + 2)));
      }
    }
    return triangles.stream().filter(triangle -> triangle.area() > 0).toList();
  }

  private static DoubleStream distances(List<Triangle> from, List<Triangle> to) {
    double[] areas = from.stream().mapToDouble(Triangle::area).toArray();
    for (int i = 1; i < areas.length; i++) {
      areas[i] += areas[i - 1];
    }
    var random = new Random(1);
    return IntStream.range(0, SAMPLES)
        .mapToDouble(
            sample -> {
              int found =
                  Arrays.binarySearch(areas, (sample + .5) / SAMPLES * areas[areas.length - 1]);
              Triangle triangle = from.get(found < 0 ? -found - 1 : found);
              Vector3d onEdge = new Vector3d(triangle.b()).lerp(triangle.c(), random.nextDouble());
              return distance(
                  new Vector3d(triangle.a()).lerp(onEdge, Math.sqrt(random.nextDouble())), to);
            });
  }

  private static double distance(Vector3d p, List<Triangle> surface) {
    double nearest = Double.POSITIVE_INFINITY;
    var closest = new Vector3d();
    for (Triangle t : surface) {
      double reach = nearest + t.radius();
      if (p.distanceSquared(t.centre()) < reach * reach) {
        Intersectiond.findClosestPointOnTriangle(
            t.a().x, t.a().y, t.a().z, t.b().x, t.b().y, t.b().z, t.c().x, t.c().y, t.c().z, p.x,
            p.y, p.z, closest);
        nearest = closest.distance(p) < nearest ? closest.distance(p) : nearest;
      }
    }
    return nearest;
  }
}
