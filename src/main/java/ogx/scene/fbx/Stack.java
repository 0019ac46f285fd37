package ogx.scene.fbx;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * A take as the file holds it.
 *
 * @param start in seconds on the file's timeline
 * @param layers from the bottom up
 */
record Stack(String name, double start, double stop, List<AnimationLayer> layers) {
  boolean animates(FbxObject target) {
    return layers.stream().anyMatch(layer -> layer.tracks.containsKey(target));
  }

  Stream<Curve> curves() {
    return layers.stream()
        .flatMap(layer -> layer.tracks.values().stream())
        .flatMap(tracks -> tracks.values().stream())
        .flatMap(PropertyCurves::allCurves);
  }

  /** Returns a property at a time on the file's timeline, given its saved value. */
  Vector3d valueAt(FbxObject target, String property, Vector3d saved, double time) {
    Vector3d value = saved;
    for (int i = 0; i < layers.size(); i++) {
      PropertyCurves track = layers.get(i).track(target, property);
      if (track != null) {
        // The base layer replaces the saved value, whatever its blend mode says.
        value =
            i == 0 ? track.valueAt(time, saved) : layers.get(i).over(value, target, property, time);
      }
    }
    return value;
  }
}
