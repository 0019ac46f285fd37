package ogx.export.vertex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.export.base.PlacedInstance;
import ogx.export.base.PointInfluences;
import ogx.geometry.Column;
import ogx.geometry.RowWeld;
import ogx.scene.BlendChannel;
import ogx.scene.SceneMesh;

/** Tells apart control points that move differently, so that closed lips are not welded shut. */
final class MotionGroups {
  private MotionGroups() {}

  /**
   * Returns a number for each control point, equal only where the bones and every blend shape
   * agree, or nothing if the whole part moves as one.
   */
  static Optional<int[]> of(PlacedInstance part, boolean poses) {
    SceneMesh mesh = part.instance().mesh();
    PointInfluences influences = part.instance().skin() == null ? null : part.influences();
    List<BlendChannel> channels = poses ? mesh.blendChannels : List.of();
    if (influences == null && channels.isEmpty()) {
      return Optional.empty();
    }
    int[] behaviours = new int[mesh.controlPointCount()];
    if (influences != null) {
      Column bones =
          Column.of(
              PointInfluences.MOST,
              floats(Arrays.stream(influences.bones()).asDoubleStream().toArray()));
      behaviours =
          RowWeld.of(List.of(bones, Column.of(PointInfluences.MOST, influences.weights()))).remap();
    }
    int unused = behaviours.length;
    for (BlendChannel channel : channels) {
      for (BlendChannel.Shape shape : channel.shapes()) {
        var columns = new ArrayList<>(List.of(Column.of(3, floats(shape.offsets()))));
        if (shape.normalOffsets() != null) {
          columns.add(Column.of(3, floats(shape.normalOffsets())));
        }
        RowWeld alike = RowWeld.of(columns, Column.gather(behaviours, shape.controlPoints()));
        for (int row = 0; row < alike.remap().length; row++) {
          behaviours[shape.controlPoints()[row]] = unused + alike.remap()[row];
        }
        unused += alike.vertexCount();
      }
    }
    return Optional.of(behaviours);
  }

  private static float[] floats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }
}
