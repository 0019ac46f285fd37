package ogx.scene.max;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import ogx.scene.AnimatedTransform;
import ogx.scene.Hierarchy;
import ogx.scene.Take;

/** The one range of frames that a Max scene has. */
record FrameRange(double firstFrame, double lastFrame, double frameRate) {
  /** Returns its take, if anything moves. A range that the file leaves empty ends with the keys. */
  List<Take> takes(Hierarchy hierarchy, Map<Integer, AnimatedTransform> moving) {
    double start = firstFrame / frameRate;
    double lastKey =
        moving.values().stream()
            .flatMap(motion -> motion.curves().stream())
            .flatMapToDouble(curve -> Arrays.stream(curve.times()))
            .max()
            .orElse(start);
    double end = lastFrame > firstFrame ? lastFrame / frameRate : Math.max(start, lastKey);
    return moving.isEmpty()
        ? List.of()
        : List.of(hierarchy.take("animation", start, end, moving, new IdentityHashMap<>()));
  }
}
