package ogx.geometry;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;

/**
 * Which corners share a normal. The same smoothing gives the normals of any shape of its mesh.
 *
 * @param fans a number for each corner, counted from 0; corners with one number share a normal
 */
public record Smoothing(int[] fans) {
  /** Makes every face flat. */
  public static Smoothing flat(Polygons polygons) {
    return new Smoothing(polygons.cornerFaces());
  }

  /**
   * Joins the faces around a point that share a bit, directly or through one another, as 3ds Max
   * does.
   *
   * @param groups a bit mask for each face; 0 is flat
   */
  public static Smoothing byGroups(Polygons polygons, int[] groups) {
    int[] faces = polygons.cornerFaces();
    Buckets byPoint = Buckets.of(polygons.corners(), polygons.points().length / 3);
    var fans = new Partition(faces.length);
    int[] cornerOfBit = new int[Integer.SIZE];
    for (int point = 0; point + 1 < byPoint.starts().length; point++) {
      int seen = 0;
      for (int at = byPoint.starts()[point]; at < byPoint.starts()[point + 1]; at++) {
        int corner = byPoint.items()[at];
        for (int bits = groups[faces[corner]]; bits != 0; bits &= bits - 1) {
          int bit = Integer.numberOfTrailingZeros(bits);
          if ((seen >>> bit & 1) != 0) {
            fans.join(cornerOfBit[bit], corner);
          }
          cornerOfBit[bit] = corner;
        }
        seen |= groups[faces[corner]];
      }
    }
    return new Smoothing(fans.numbered());
  }

  /**
   * Joins faces across every edge but the hard ones, as Maya does.
   *
   * @param hardEdges bit c is set if the edge from corner c to the next is hard
   */
  public static Smoothing byHardEdges(Polygons polygons, BitSet hardEdges) {
    return acrossEdges(
        polygons, (corner, opposite) -> !hardEdges.get(corner) && !hardEdges.get(opposite));
  }

  /** Joins faces across the edges where their normals differ by no more than so many degrees. */
  public static Smoothing byAngle(Polygons polygons, double degrees) {
    int[] faces = polygons.cornerFaces();
    double[] normals = new double[3 * polygons.faceCount()];
    var a = new Vector3d();
    var b = new Vector3d();
    for (int face = 0; face < polygons.faceCount(); face++) {
      Vectors.accumulate(normals, face, polygons.normal(face, a), 1);
    }
    // The margin keeps rounding from deciding the edges of a prism that lie exactly at the angle.
    double least = StrictMath.cos(Math.toRadians(Math.min(degrees + 0.01, 180))) - 1e-12;
    return acrossEdges(
        polygons,
        (corner, opposite) ->
            Vectors.read(normals, faces[corner], a).dot(Vectors.read(normals, faces[opposite], b))
                >= least);
  }

  /**
   * Returns a unit normal for each corner: the mean of its fan's face normals, weighted by the
   * angles of their corners. Where these cancel, one of the faces decides; a fan with no area gets
   * +Y.
   */
  public Column normals(Polygons polygons) {
    int fanCount = Arrays.stream(fans).max().orElse(-1) + 1;
    double[] sums = new double[3 * fanCount];
    float[] normals = new float[3 * fanCount];
    for (int face = 0; face < polygons.faceCount(); face++) {
      addFace(polygons, face, sums, normals);
    }
    var sum = new Vector3d();
    for (int fan = 0; fan < fanCount; fan++) {
      if (Vectors.read(sums, fan, sum).lengthSquared() > 1e-18) {
        Vectors.write(sum.normalize(), normals, 3 * fan);
      } else if (normals[3 * fan] == 0 && normals[3 * fan + 1] == 0 && normals[3 * fan + 2] == 0) {
        normals[3 * fan + 1] = 1;
      }
    }
    return new Column(3, normals, fans);
  }

  private void addFace(Polygons polygons, int face, double[] sums, float[] fallbacks) {
    Vector3d normal = polygons.normal(face, new Vector3d());
    if (normal.lengthSquared() == 0) {
      return;
    }
    int first = polygons.faceStarts()[face];
    int last = polygons.faceStarts()[face + 1] - 1;
    Vector3d back = Vectors.unitOrZero(polygons.edge(first, last, new Vector3d()));
    var ahead = new Vector3d();
    for (int corner = first; corner <= last; corner++) {
      Vectors.unitOrZero(polygons.edge(corner, corner < last ? corner + 1 : first, ahead));
      double angle = Vectors.angle(back, ahead);
      boolean reflex = back.cross(ahead).dot(normal) > 0;
      Vectors.accumulate(sums, fans[corner], normal, reflex ? 2 * Math.PI - angle : angle);
      Vectors.write(normal, fallbacks, 3 * fans[corner]);
      ahead.negate(back);
    }
  }

  @FunctionalInterface
  private interface EdgeTest {
    boolean isSmooth(int corner, int opposite);
  }

  private static Smoothing acrossEdges(Polygons polygons, EdgeTest test) {
    int[] next = polygons.nextCorners();
    var fans = new Partition(next.length);
    SharedEdges.forEach(
        polygons.corners(),
        polygons.points().length / 3,
        next,
        (corner, opposite) -> {
          if (test.isSmooth(corner, opposite)) {
            fans.join(corner, next[opposite]);
            fans.join(opposite, next[corner]);
          }
        });
    return new Smoothing(fans.numbered());
  }
}
