package ogx.mesh.next;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.geometry.Column;
import ogx.geometry.QTangents;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.remap.VertexSet;
import org.joml.Vector3d;

/**
 * Turns a column of qtangents into normals and tangents, and back to the same bits.
 *
 * <p>Rounding to 16 bits leaves a quaternion slightly off unit length, and normalising it could
 * round to its neighbour. So the normal takes on that length, which no shader can tell from 1.
 */
public final class QTangentColumns {
  /** How far rounding, or the engine's truncation, can take a squared length from 1. */
  private static final double ROUNDING = 2e-4;

  private QTangentColumns() {}

  /** Tells qtangents, which have no w of zero, from normals of that type, which have no other. */
  public static boolean holdsQTangents(Attribute column) {
    return column.semantic() == Semantic.NORMAL
        && column.set() == 0
        && column.type() == ElementType.SHORT4_NORM
        && IntStream.range(0, column.vertexCount()).allMatch(vertex -> column.get(vertex, 3) != 0);
  }

  /** Returns the float3 normals and then the float4 tangents. */
  public static List<Attribute> unpack(Attribute qTangents) {
    float[] packed = qTangents.toFloats();
    QTangents.Frames frames = QTangents.decode(packed);
    float[] normals = frames.normals();
    for (int vertex = 0; vertex < qTangents.vertexCount(); vertex++) {
      double length = nearOne(squaredLength(packed, vertex, 4));
      for (int at = 3 * vertex; at < 3 * vertex + 3; at++) {
        normals[at] = (float) (normals[at] * length);
      }
    }
    return List.of(
        Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, normals),
        Attribute.of(Semantic.TANGENT, 0, ElementType.FLOAT4, frames.tangents()));
  }

  /** Returns whether the vertices have both the normals and the tangents that a qtangent holds. */
  public static boolean canPack(Geometry geometry) {
    return geometry.find(Semantic.TANGENT).isPresent()
        && geometry.find(Semantic.NORMAL).filter(column -> !holdsQTangents(column)).isPresent();
  }

  /** Returns the qtangents of vertices for which {@link #canPack} holds. */
  public static Attribute pack(Geometry geometry) {
    float[] normals = geometry.find(Semantic.NORMAL).orElseThrow().toFloats(3);
    float[] packed =
        QTangents.encode(
            Column.of(3, normals),
            Column.of(4, signedTangents(geometry, normals)),
            vertex -> Math.sqrt(nearOne(Math.sqrt(squaredLength(normals, vertex, 3)))));
    return Attribute.of(Semantic.NORMAL, 0, ElementType.SHORT4_NORM, packed);
  }

  /** Returns the vertices with normals and tangents in place of any qtangents. */
  public static Geometry unpacked(Geometry geometry) {
    if (!areIn(geometry)) {
      return geometry;
    }
    List<Attribute> frame = unpack(geometry.find(Semantic.NORMAL).orElseThrow());
    return geometry.with(frame.get(0)).with(frame.get(1));
  }

  /** Returns whether qtangents stand for the normals and tangents of some vertices. */
  public static boolean areIn(Geometry geometry) {
    return geometry.find(Semantic.TANGENT).isEmpty()
        && geometry.find(Semantic.NORMAL).filter(QTangentColumns::holdsQTangents).isPresent();
  }

  /**
   * Runs a change that reads or writes normals or tangents. Vertices with qtangents are unpacked
   * for it, and packed again afterwards.
   */
  public static VertexSet whileUnpacked(VertexSet set, UnaryOperator<VertexSet> change) {
    if (!areIn(set.geometry())) {
      return change.apply(set);
    }
    VertexSet changed = change.apply(set.withGeometry(unpacked(set.geometry())));
    Geometry plain = changed.geometry();
    return changed.withGeometry(plain.with(pack(plain)).without(Semantic.TANGENT, 0));
  }

  /** The shader's binormal is w × (normal × tangent), so stored binormals decide a missing w. */
  private static float[] signedTangents(Geometry geometry, float[] normals) {
    Attribute stored = geometry.find(Semantic.TANGENT).orElseThrow();
    float[] tangents = stored.toFloats(4);
    if (stored.type().components() < 4 && geometry.find(Semantic.BINORMAL).isPresent()) {
      Column binormals = Column.of(3, geometry.find(Semantic.BINORMAL).get().toFloats(3));
      var implied = new Vector3d();
      var binormal = new Vector3d();
      for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
        implied
            .set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2])
            .cross(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2]);
        tangents[4 * vertex + 3] =
            implied.dot(Vectors.read(binormals, vertex, binormal)) < 0 ? -1 : 1;
      }
    }
    return tangents;
  }

  private static double nearOne(double value) {
    return Math.abs(value - 1) < ROUNDING ? value : 1;
  }

  private static double squaredLength(float[] values, int row, int width) {
    double sum = 0;
    for (int at = row * width; at < (row + 1) * width; at++) {
      sum += (double) values[at] * values[at];
    }
    return sum;
  }
}
