package ogx.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.geometry.Column;
import ogx.geometry.Polygons;
import ogx.geometry.RowWeld;
import ogx.geometry.Smoothing;
import ogx.geometry.Vectors;
import ogx.io.IntList;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.joml.Vector3d;

/**
 * Computes and packs normals. Faces count by their angle at the vertex, and are smoothed across UV
 * seams and between submeshes. The normals of poses and morph keys stay as they were authored.
 *
 * <pre>{@code
 * Mesh creased = Normals.recompute(mesh, 30);
 * }</pre>
 */
public final class Normals {
  private static final double DEFAULT_DEGREES = 60;

  /** Old normals that agree to about a fifth of a degree were meant to be the same. */
  private static final int STEPS = 256;

  private Normals() {}

  /**
   * Computes normals and keeps the hard edges that the old ones show. Where there are none, or they
   * are zero or not numbers, edges sharper than 60 degrees are hard.
   */
  public static Mesh recompute(Mesh mesh) {
    return recompute(mesh, DEFAULT_DEGREES, true);
  }

  /** Computes normals with a hard edge wherever faces meet at more than so many degrees. */
  public static Mesh recompute(Mesh mesh, double degrees) {
    if (!(degrees >= 0 && degrees <= 180)) {
      throw new IllegalArgumentException("the angle must lie between 0 and 180 degrees");
    }
    return recompute(mesh, degrees, false);
  }

  private static Mesh recompute(Mesh mesh, double degrees, boolean keepEdges) {
    List<VertexSet> sets = VertexSets.of(mesh);
    Column positions = cornerValues(sets, Semantic.POSITION);
    Polygons polygons = Polygons.ofTriangles(positions);
    Smoothing smoothing = Smoothing.byAngle(polygons, degrees);
    if (keepEdges) {
      smoothing = asBefore(polygons, cornerValues(sets, Semantic.NORMAL), smoothing);
    }
    Column normals = smoothing.normals(polygons);
    var changed = new ArrayList<VertexSet>();
    int start = 0;
    for (VertexSet set : sets) {
      int end = start + set.triangles().length;
      Column own = normals.select(IntStream.range(start, end).toArray());
      changed.add(
          end == start
              ? set
              : Buffers.keptAnimatable(
                  mesh, QTangentColumns.whileUnpacked(set, plain -> stored(plain, own))));
      start = end;
    }
    return VertexSets.assemble(mesh, changed);
  }

  /**
   * Stores normals and tangents in 4 bytes each, as {@link ElementType#INT_10_10_10_2_NORM}, which
   * needs Ogre 13.4 or later.
   */
  public static Mesh pack(Mesh mesh, Place place, Diagnostics diagnostics) {
    return VertexSets.map(
        mesh,
        set -> {
          if (set.deformsNormals()) {
            diagnostics.warning(
                ModifyCode.PACKED_AND_ANIMATED,
                place,
                "the normals of "
                    + set.label()
                    + " stay floats, because poses or morph keys change them");
          } else if (set.weights().size() > 0 && set.geometry().find(Semantic.NORMAL).isPresent()) {
            diagnostics.warning(
                ModifyCode.PACKED_AND_ANIMATED,
                place,
                "with packed normals this mesh needs hardware skinning");
          }
          Geometry geometry = QTangentColumns.unpacked(set.geometry());
          for (Attribute column : geometry.attributes()) {
            if (column.semantic() == Semantic.TANGENT
                || (column.semantic() == Semantic.NORMAL && !set.deformsNormals())) {
              geometry = geometry.with(packed(column));
            }
          }
          return set.withGeometry(geometry);
        });
  }

  private static Attribute packed(Attribute column) {
    if (column.type() == ElementType.INT_10_10_10_2_NORM) {
      return column;
    }
    float[] values = column.toFloats(4);
    var direction = new Vector3d();
    for (int vertex = 0; vertex < column.vertexCount(); vertex++) {
      // Clamping the components of a long vector would turn it.
      Vectors.write(
          Vectors.unitOrZero(VertexVectors.read(column, vertex, direction)), values, 4 * vertex);
      values[4 * vertex + 3] = values[4 * vertex + 3] < 0 ? -1 : 1;
    }
    return Attribute.of(column.semantic(), column.set(), ElementType.INT_10_10_10_2_NORM, values);
  }

  /** Returns three numbers for each corner of the whole mesh, or zeros where a set has none. */
  private static Column cornerValues(List<VertexSet> sets, Semantic semantic) {
    float[] values = new float[3 * sets.stream().mapToInt(VertexSet::vertexCount).sum()];
    var corners = new IntList();
    int offset = 0;
    for (VertexSet set : sets) {
      float[] own =
          QTangentColumns.unpacked(set.geometry())
              .find(semantic)
              .map(column -> column.toFloats(3))
              .orElse(new float[0]);
      System.arraycopy(own, 0, values, 3 * offset, own.length);
      for (int vertex : set.triangles()) {
        corners.add(offset + vertex);
      }
      offset += set.vertexCount();
    }
    return new Column(3, values, corners.toArray());
  }

  private static Smoothing asBefore(Polygons polygons, Column old, Smoothing otherwise) {
    float[] rounded = new float[3 * old.rowCount()];
    int[] fans = otherwise.fans().clone();
    var normal = new Vector3d();
    for (int corner = 0; corner < fans.length; corner++) {
      if (Vectors.unitOrZero(Vectors.read(old, corner, normal)).lengthSquared() > 0) {
        Vectors.write(normal.mul(STEPS).round(), rounded, 3 * corner);
        fans[corner] = -1;
      }
    }
    return new Smoothing(
        RowWeld.of(List.of(Column.of(3, rounded)), polygons.corners(), fans).remap());
  }

  private static VertexSet stored(VertexSet set, Column normals) {
    Attribute old =
        set.geometry()
            .find(Semantic.NORMAL)
            .filter(column -> column.type().components() >= 3)
            .orElseGet(
                () ->
                    Split.constant(
                        Semantic.NORMAL, 0, ElementType.FLOAT3, set.vertexCount(), 0, 1, 0));
    float[] positions = set.geometry().positions();
    return Split.apply(
        set,
        normals,
        old,
        triangles -> {
          Polygons faces = Polygons.ofTriangles(new Column(3, positions, triangles));
          return Smoothing.flat(faces).normals(faces);
        });
  }
}
