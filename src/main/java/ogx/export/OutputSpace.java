package ogx.export;

import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.scene.Scene;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The axes and units that the options ask for. */
final class OutputSpace {
  private OutputSpace() {}

  /** Returns what takes a scene's world to the output's axes and units. */
  static Matrix4dc of(Scene scene, ExportOptions options, Report report) {
    var matrix = new Matrix4d();
    if (options.axes() != ExportOptions.Axes.KEEP) {
      matrix.set(scene.axes().toYUp());
      matrix.scaleLocal(1, 1, options.axes() == ExportOptions.Axes.LEFT_HANDED ? -1 : 1);
    }
    double scale = options.scale();
    if (options.metresPerUnit().isPresent()) {
      if (scene.metresPerUnit() > 0) {
        scale *= scene.metresPerUnit() / options.metresPerUnit().getAsDouble();
      } else {
        report.warning(
            ExportCode.UNKNOWN_UNITS,
            "the file does not say which units it uses, so they stay as they are",
            "use --scale for it");
      }
    }
    return matrix.scale(scale);
  }
}
