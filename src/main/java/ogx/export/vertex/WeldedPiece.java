package ogx.export.vertex;

import java.util.List;
import ogx.export.base.PlacedInstance;
import ogx.geometry.Column;

/**
 * What one part adds to one submesh, welded.
 *
 * @param columns as the submesh's {@link SubMeshLayout} lists them, with a row for each vertex
 * @param points the control point of each vertex
 */
record WeldedPiece(PlacedInstance part, List<Column> columns, int[] points, int[] indices) {
  int vertexCount() {
    return points.length;
  }
}
