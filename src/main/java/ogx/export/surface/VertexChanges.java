package ogx.export.surface;

import java.util.Map;
import ogx.geometry.Column;
import ogx.material.Colour;
import ogx.material.UvTransform;

/**
 * What goes into a submesh's vertices because the target's materials cannot say it.
 *
 * @param tint multiplies the vertex colours
 * @param uvTransforms by UV set
 */
public record VertexChanges(Colour tint, Map<Integer, UvTransform> uvTransforms) {
  public Column colours(Column colours) {
    if (tint.equals(Colour.WHITE)) {
      return colours;
    }
    float[] factors = {tint.red(), tint.green(), tint.blue(), tint.alpha()};
    float[] values = colours.flatten().clone();
    for (int at = 0; at < values.length; at++) {
      values[at] *= factors[at % 4];
    }
    return Column.of(4, values);
  }

  public Column uvs(int set, Column uvs) {
    UvTransform map = uvTransforms.get(set);
    if (map == null) {
      return uvs;
    }
    float[] values = uvs.flatten().clone();
    for (int at = 0; at < values.length; at += 2) {
      double u = values[at];
      double v = values[at + 1];
      values[at] = UvMatrices.finite(map.uu() * u + map.uv() * v + map.uOffset());
      values[at + 1] = UvMatrices.finite(map.vu() * u + map.vv() * v + map.vOffset());
    }
    return Column.of(2, values);
  }
}
