package ogx.scene;

import java.util.HashMap;
import java.util.function.IntFunction;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Turns normals with the deformed faces. The corners at a control point that share a stored normal
 * form a fan; its normal turns as the mean of the fan's face normals does, weighted by angle and
 * area as in Maya. Hard edges and edited normals so survive, and a normal that was made from the
 * faces stays what they would make.
 */
final class FaceTurns {
  private record Fan(int controlPoint, float x, float y, float z) {}

  private FaceTurns() {}

  /**
   * Corrects {@code normals}, which has a value for each corner, in place.
   *
   * @param normalMatrices what has been applied to the normals of each control point so far
   */
  static void follow(
      SceneMesh mesh,
      Layer stored,
      double[] deformed,
      IntFunction<Matrix3dc> normalMatrices,
      boolean mirrored,
      Layer normals) {
    var firstCorners = new HashMap<Fan, Integer>();
    int[] fans = new int[mesh.corners.length];
    for (int corner = 0; corner < fans.length; corner++) {
      // Adding zero makes a negative zero equal to a positive one.
      var fan =
          new Fan(
              mesh.corners[corner],
              (float) stored.get(corner, 0) + 0f,
              (float) stored.get(corner, 1) + 0f,
              (float) stored.get(corner, 2) + 0f);
      Integer first = firstCorners.putIfAbsent(fan, corner);
      fans[corner] = first == null ? corner : first;
    }
    double[] before = fanNormals(mesh, mesh.controlPoints, fans);
    double[] after = fanNormals(mesh, deformed, fans);
    for (int corner = 0; corner < fans.length; corner++) {
      Vector3d from =
          vector(before, fans[corner]).mul(normalMatrices.apply(mesh.corners[corner])).normalize();
      Vector3d to = vector(after, fans[corner]).normalize(mirrored ? -1 : 1);
      if (from.isFinite() && to.isFinite()) {
        Deformation.store(
            vector(normals.values(), corner).rotate(new Quaterniond().rotationTo(from, to)),
            normals.values(),
            corner);
      }
    }
  }

  /** Returns the sum of each fan's face normals, at the place of its first corner. */
  private static double[] fanNormals(SceneMesh mesh, double[] points, int[] fans) {
    double[] sums = new double[3 * fans.length];
    for (int face = 0; face < mesh.faceCount(); face++) {
      int start = mesh.faceStarts[face];
      int count = mesh.faceStarts[face + 1] - start;
      var normal = new Vector3d();
      Vector3d origin = vector(points, mesh.corners[start]);
      for (int i = 2; i < count; i++) {
        normal.add(
            vector(points, mesh.corners[start + i - 1])
                .sub(origin)
                .cross(vector(points, mesh.corners[start + i]).sub(origin)));
      }

      for (int i = 0; i < count; i++) {
        Vector3d point = vector(points, mesh.corners[start + i]);
        Vector3d next = vector(points, mesh.corners[start + (i + 1) % count]).sub(point);
        Vector3d previous =
            vector(points, mesh.corners[start + (i + count - 1) % count]).sub(point);
        double angle = StrictMath.atan2(next.cross(previous, point).length(), next.dot(previous));
        Deformation.store(vector(sums, fans[start + i]).fma(angle, normal), sums, fans[start + i]);
      }
    }
    return sums;
  }

  private static Vector3d vector(double[] values, int index) {
    return new Vector3d(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
  }
}
