package ogx.export.vertex;

import java.util.List;
import ogx.export.base.Part;
import ogx.geometry.Column;

/**
 * What one part adds to one submesh, welded.
 *
 * @param columns as the submesh's {@link Layout} lists them, with a row for each vertex
 * @param points the control point of each vertex
 */
record Piece(Part part, List<Column> columns, int[] points, int[] indices) {
  int vertexCount() {
    return points.length;
  }
}
