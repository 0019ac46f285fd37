package ogx.scene.fbx;

import ogx.scene.Axes;
import org.joml.Vector3d;

/** A file's axes, unit and frame rate. */
final class Settings {
  private static final int CUSTOM_RATE = 14;

  /** By time mode, where 0 is "default". */
  private static final double[] FRAME_RATES = {
    0,
    120,
    100,
    60,
    50,
    48,
    30,
    30,
    30 / 1.001,
    30 / 1.001,
    25,
    24,
    1000,
    24 / 1.001,
    0,
    96,
    72,
    60 / 1.001,
    120 / 1.001
  };

  private final FbxRecord root;
  private final Properties properties;

  Settings(FbxRecord root) {
    this.root = root;
    FbxRecord owner = root.has("GlobalSettings") ? root : root.child("Objects");
    this.properties = new Properties(owner.child("GlobalSettings"), null);
  }

  /** Returns the file's axes, or Y up where it states no three distinct ones. */
  Axes axes() {
    var axes = new Axes(axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2));
    return axes.right().cross(axes.up(), new Vector3d()).dot(axes.front()) == 0 ? Axes.Y_UP : axes;
  }

  private Vector3d axis(String name, int fallback) {
    int index = (int) properties.number(name, fallback);
    return new Vector3d()
        .setComponent(
            index >= 0 && index < 3 ? index : fallback,
            properties.number(name + "Sign", 1) < 0 ? -1 : 1);
  }

  double metresPerUnit() {
    return Math.max(properties.number("UnitScaleFactor", 1), 0) / 100;
  }

  /** Returns frames a second, or 0 where the file does not say. */
  double frameRate() {
    int mode = (int) properties.number("TimeMode", 0);
    double rate =
        mode == CUSTOM_RATE
            ? properties.number("CustomFrameRate", 0)
            : mode > 0 && mode < FRAME_RATES.length ? FRAME_RATES[mode] : 0;
    if (rate > 0) {
      return rate;
    }
    String legacy = root.child("Version5").child("Settings").child("FrameRate").text(0);
    return legacy.matches("\\d{1,4}(\\.\\d+)?") ? Double.parseDouble(legacy) : 0;
  }
}
