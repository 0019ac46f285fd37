package ogx.geometry;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/**
 * Counter-clockwise faces over shared points. A face of fewer than three corners has no surface.
 *
 * @param points three coordinates for each point
 * @param faceStarts the first corner of each face, and then the number of corners
 * @param corners the point of each corner
 */
public record Polygons(double[] points, int[] faceStarts, int[] corners) {
  /** Returns triangles whose corners are the column's rows. Equal positions become one point. */
  public static Polygons ofTriangles(Column positions) {
    RowWeld weld = RowWeld.of(List.of(positions));
    float[] unique = positions.select(weld.firstRows()).flatten();
    double[] points = new double[unique.length];
    Arrays.setAll(points, i -> unique[i]);
    int[] faceStarts = new int[positions.rowCount() / 3 + 1];
    Arrays.setAll(faceStarts, face -> 3 * face);
    return new Polygons(points, faceStarts, weld.remap());
  }

  public int faceCount() {
    return faceStarts.length - 1;
  }

  /** Returns the face of each corner. */
  public int[] cornerFaces() {
    int[] faces = new int[corners.length];
    for (int face = 0; face < faceCount(); face++) {
      Arrays.fill(faces, faceStarts[face], faceStarts[face + 1], face);
    }
    return faces;
  }

  /** Returns, for each corner, the next one around its face. */
  int[] nextCorners() {
    int[] next = new int[corners.length];
    for (int face = 0; face < faceCount(); face++) {
      for (int corner = faceStarts[face]; corner < faceStarts[face + 1]; corner++) {
        next[corner] = corner + 1 < faceStarts[face + 1] ? corner + 1 : faceStarts[face];
      }
    }
    return next;
  }

  /** Sets {@code edge} to the way from one corner to another. */
  Vector3d edge(int from, int to, Vector3d edge) {
    int a = 3 * corners[from];
    int b = 3 * corners[to];
    return edge.set(
        points[b] - points[a], points[b + 1] - points[a + 1], points[b + 2] - points[a + 2]);
  }

  /**
   * Sets {@code normal} to a face's unit normal, by Newell's method, or to zero if it has no area.
   */
  Vector3d normal(int face, Vector3d normal) {
    var from = new Vector3d();
    var to = new Vector3d();
    int first = faceStarts[face];
    normal.zero();
    for (int corner = first + 1; corner + 1 < faceStarts[face + 1]; corner++) {
      normal.add(edge(first, corner, from).cross(edge(first, corner + 1, to)));
    }
    return Vectors.unitOrZero(normal);
  }
}
