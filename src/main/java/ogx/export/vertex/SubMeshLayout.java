package ogx.export.vertex;

import java.util.ArrayList;
import java.util.List;
import ogx.geometry.Column;
import ogx.geometry.MikkTangents;
import ogx.geometry.QTangents;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.scene.SceneMesh;

/** The attributes of one submesh: whatever any of its parts has, or its surface needs. */
final class SubMeshLayout {
  private final Faces.Kind kind;
  private final VertexStyle style;
  private boolean tangents;
  private boolean colours;
  private int uvSets;

  SubMeshLayout(Faces.Kind kind, VertexStyle style) {
    this.kind = kind;
    this.style = style;
  }

  void include(Faces faces) {
    SceneMesh mesh = faces.part.instance().mesh();
    boolean stored = mesh.tangents != null && style.tangentsForNormalMaps();
    boolean mapped = kind.surface().normalMapSet().isPresent() && style.tangentsForNormalMaps();
    tangents |=
        kind.operation().drawsTriangles() && (stored || mapped || style.tangentsEverywhere());
    colours |= mesh.colours != null;
    uvSets = Math.max(uvSets, faces.uvSets.size());
  }

  boolean hasNormals() {
    return kind.surface().hasNormals();
  }

  /**
   * Returns position, normal, tangent, colour and UV sets, as far as the submesh has them.
   *
   * @param rows as {@link Faces#rows} lists them
   * @param chosen the corner of each of those rows
   */
  List<Column> columns(Corners corners, int[] rows, int[] chosen) {
    var columns = new ArrayList<>(List.of(corners.positions.select(chosen)));
    if (hasNormals()) {
      columns.add(corners.normals.select(chosen));
    }
    if (tangents) {
      columns.add(corners.tangents(kind.surface().normalMapSet().orElse(0)).select(rows));
    }
    if (colours) {
      columns.add(
          corners.colours == null
              ? constant(rows.length, 1, 1, 1, 1)
              : kind.surface().vertices().colours(corners.colours.select(chosen)));
    }
    for (int set = 0; set < uvSets; set++) {
      columns.add(
          set < corners.uvs.size()
              ? kind.surface().vertices().uvs(set, corners.uvs.get(set).select(chosen))
              : constant(rows.length, 0, style.flipsV() ? 1 : 0));
    }
    return columns;
  }

  /**
   * Stores vertex columns. What the engine deforms in software gets a buffer to itself.
   *
   * @param deformedAttributes how many of position and normal that is
   */
  Geometry geometry(List<Column> columns, int deformedAttributes) {
    var attributes = new ArrayList<Attribute>();
    attributes.add(floats(Semantic.POSITION, 0, columns.get(0)));
    int next = 1;
    if (tangents && style.qtangents()) {
      attributes.add(
          Attribute.of(
              Semantic.NORMAL,
              0,
              ElementType.SHORT4_NORM,
              QTangents.encode(columns.get(next++), columns.get(next++))));
    } else if (hasNormals()) {
      attributes.add(floats(Semantic.NORMAL, 0, columns.get(next++)));
      if (tangents) {
        attributes.add(floats(Semantic.TANGENT, 0, columns.get(next++)));
      }
      if (tangents && style.binormals()) {
        attributes.add(
            Attribute.of(
                Semantic.BINORMAL,
                0,
                ElementType.FLOAT3,
                MikkTangents.binormals(columns.get(1), columns.get(2))));
      }
    }
    if (colours) {
      attributes.add(
          Attribute.of(Semantic.DIFFUSE, 0, style.colourType(), columns.get(next++).flatten()));
    }
    for (int set = 0; set < uvSets; set++) {
      attributes.add(floats(Semantic.TEXCOORD, set, columns.get(next++)));
    }
    int split = Math.min(deformedAttributes, hasNormals() ? 2 : 1);
    return Geometry.ofBuffers(
        List.of(attributes.subList(0, split), attributes.subList(split, attributes.size())));
  }

  private static Attribute floats(Semantic semantic, int set, Column column) {
    return Attribute.of(semantic, set, ElementType.floats(column.width()), column.flatten());
  }

  private static Column constant(int rowCount, float... value) {
    return new Column(value.length, value, new int[rowCount]);
  }
}
