package ogx.geometry;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/**
 * Tangents as MikkTSpace defines them (Mikkelsen, "Simulation of Wrinkled Surfaces Revisited",
 * 2008).
 *
 * <p>A tangent points along growing U. Its fourth component is 1 or -1, such that {@code w ·
 * (normal × tangent)} points along growing V. Ogre and glTF want that vector to point up the image
 * while their V runs down it, so pass their coordinates with V negated.
 */
public final class MikkTangents {
  private final Column positions;
  private final Column normals;
  private final Column uvs;

  /** For each triangle: 1, -1 if its texture is mirrored, or 0 while it has no texture area. */
  private final byte[] signs;

  private MikkTangents(Column positions, Column normals, Column uvs) {
    this.positions = positions;
    this.normals = normals;
    this.uvs = uvs;
    signs = new byte[positions.rowCount() / 3];
    for (int triangle = 0; triangle < signs.length; triangle++) {
      signs[triangle] = sign(3 * triangle);
    }
  }

  /**
   * Returns four components for each corner. Where the texture gives no direction, the tangent is
   * some unit vector at right angles to the normal.
   *
   * @param positions a row for each corner, three rows for each triangle, as in the other columns
   */
  public static Column generate(Column positions, Column normals, Column uvs) {
    var tangents = new MikkTangents(positions, normals, uvs);
    return tangents.average(tangents.fans());
  }

  /** Returns {@code w · (normal × tangent)}, three numbers for each row. */
  public static float[] binormals(Column normals, Column tangents) {
    float[] binormals = new float[3 * normals.rowCount()];
    var normal = new Vector3d();
    var tangent = new Vector3d();
    for (int row = 0; row < normals.rowCount(); row++) {
      Vectors.read(normals, row, normal).cross(Vectors.read(tangents, row, tangent));
      Vectors.write(Vectors.unitOrZero(normal).mul(handedness(tangents, row)), binormals, 3 * row);
    }
    return binormals;
  }

  /** Returns the sign of a row's fourth component, or 1 if there are only three. */
  static int handedness(Column tangents, int row) {
    return tangents.width() > 3 && tangents.get(row, 3) < 0 ? -1 : 1;
  }

  private byte sign(int first) {
    float area =
        uvStep(first, 1, 0) * uvStep(first, 2, 1) - uvStep(first, 1, 1) * uvStep(first, 2, 0);
    boolean collapsed =
        samePosition(first, first + 1)
            || samePosition(first, first + 2)
            || samePosition(first + 1, first + 2);
    return (byte) (collapsed ? 0 : Math.signum(area));
  }

  private float uvStep(int first, int corner, int component) {
    return uvs.get(first + corner, component) - uvs.get(first, component);
  }

  private boolean samePosition(int a, int b) {
    return positions.get(a, 0) == positions.get(b, 0)
        && positions.get(a, 1) == positions.get(b, 1)
        && positions.get(a, 2) == positions.get(b, 2);
  }

  /** Groups the equal corners that reach one another across edges with no change of handedness. */
  private int[] fans() {
    RowWeld vertices = RowWeld.of(List.of(positions, normals, uvs));
    int[] next = new int[positions.rowCount()];
    Arrays.setAll(next, corner -> corner % 3 == 2 ? corner - 2 : corner + 1);
    var fans = new Partition(next.length);
    // Triangles with no texture area side with the first neighbour that reaches them, so that
    // they never bridge a mirror seam.
    var patches = new Partition(signs.length);
    byte[] patchSigns = signs.clone();
    SharedEdges.forEach(
        vertices.remap(),
        vertices.vertexCount(),
        next,
        (corner, opposite) -> {
          int sign = patchSigns[patches.leader(corner / 3)];
          int otherSign = patchSigns[patches.leader(opposite / 3)];
          if (sign * otherSign >= 0) {
            fans.join(corner, next[opposite]);
            fans.join(opposite, next[corner]);
            if (sign * otherSign == 0) {
              patches.join(corner / 3, opposite / 3);
              patchSigns[patches.leader(corner / 3)] = (byte) (sign + otherSign);
            }
          }
        });
    return fans.numbered();
  }

  private Column average(int[] fans) {
    int fanCount = Arrays.stream(fans).max().orElse(-1) + 1;
    double[] sums = new double[3 * fanCount];
    float[] tangents = new float[4 * fanCount];
    for (int triangle = 0; triangle < signs.length; triangle++) {
      if (signs[triangle] != 0) {
        addTriangle(3 * triangle, fans, sums, tangents);
      }
    }
    var tangent = new Vector3d();
    var normal = new Vector3d();
    for (int corner = 0, fan = 0; fan < fanCount; corner++) {
      if (fans[corner] == fan) {
        if (Vectors.unitOrZero(Vectors.read(sums, fan, tangent)).lengthSquared() == 0) {
          Vectors.perpendicular(Vectors.unitOrZero(Vectors.read(normals, corner, normal)), tangent);
        }
        Vectors.write(tangent, tangents, 4 * fan);
        tangents[4 * fan + 3] = tangents[4 * fan + 3] < 0 ? -1 : 1;
        fan++;
      }
    }
    return new Column(4, tangents, fans);
  }

  private void addTriangle(int first, int[] fans, double[] sums, float[] tangents) {
    int sign = signs[first / 3];
    var ahead = new Vector3d();
    var back = new Vector3d();
    var normal = new Vector3d();
    var tangent = new Vector3d();
    edge(first, first + 1, ahead).mul(uvStep(first, 2, 1));
    Vector3d alongU =
        new Vector3d(ahead).sub(edge(first, first + 2, back).mul(uvStep(first, 1, 1))).mul(sign);
    for (int i = 0; i < 3; i++) {
      int corner = first + i;
      Vectors.unitOrZero(Vectors.read(normals, corner, normal));
      Vectors.unitInPlane(edge(corner, first + (i + 1) % 3, ahead), normal);
      Vectors.unitInPlane(edge(corner, first + (i + 2) % 3, back), normal);
      Vectors.accumulate(
          sums,
          fans[corner],
          Vectors.unitInPlane(tangent.set(alongU), normal),
          Vectors.angle(ahead, back));
      tangents[4 * fans[corner] + 3] = sign;
    }
  }

  private Vector3d edge(int from, int to, Vector3d edge) {
    return Vectors.read(positions, to, edge)
        .sub(positions.get(from, 0), positions.get(from, 1), positions.get(from, 2));
  }
}
