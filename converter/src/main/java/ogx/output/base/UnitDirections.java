package ogx.output.base;

import ogx.geometry.QTangents;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.next.QTangentColumns;
import org.joml.Vector3d;

/**
 * The unit normals and tangents of some vertices. Either array is empty if they have none.
 *
 * @param tangents four numbers a vertex, the last being 1 or -1
 */
public record UnitDirections(float[] normals, float[] tangents) {
  public static UnitDirections of(Geometry geometry, Companions companions) {
    Attribute stored = geometry.find(Semantic.NORMAL).orElse(null);
    if (stored == null) {
      return new UnitDirections(new float[0], new float[0]);
    }
    float[] normals = stored.toFloats(3);
    float[] tangents =
        geometry.find(Semantic.TANGENT).map(column -> column.toFloats(4)).orElse(new float[0]);
    if (tangents.length == 0 && QTangentColumns.holdsQTangents(stored)) {
      QTangents.Frames frames = QTangents.decode(stored.toFloats());
      normals = frames.normals();
      tangents = frames.tangents();
    }
    int invented = 0;
    var normal = new Vector3d();
    var tangent = new Vector3d();
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      if (!normalise(normals, 3 * vertex, normal)) {
        Vectors.write(normal.set(0, 1, 0), normals, 3 * vertex);
        invented++;
      }
      if (tangents.length > 0) {
        if (!normalise(tangents, 4 * vertex, tangent)) {
          Vectors.write(Vectors.perpendicular(normal, tangent), tangents, 4 * vertex);
          invented++;
        }
        tangents[4 * vertex + 3] = tangents[4 * vertex + 3] < 0 ? -1 : 1;
      }
    }
    if (invented > 0) {
      companions.lost(
          invented + " normals or tangents have no direction, and are given an arbitrary one");
    }
    return new UnitDirections(normals, tangents);
  }

  /** Returns whether a vector has a direction. One that is unit already keeps its exact value. */
  private static boolean normalise(float[] values, int at, Vector3d unit) {
    double length = unit.set(values[at], values[at + 1], values[at + 2]).length();
    if (length == 0 || !Double.isFinite(length)) {
      return false;
    }
    if (Math.abs(length - 1) > 1e-5) {
      Vectors.write(unit.div(length), values, at);
    }
    return true;
  }
}
