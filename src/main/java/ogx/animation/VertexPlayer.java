package ogx.animation;

import java.util.List;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;

/** Plays one morph or pose track. Positions are three floats for each vertex. */
final class VertexPlayer {
  private record Key(double time, Positions positions) {}

  /** Makes a key's positions only when they are needed, as a long track's would fill the memory. */
  @FunctionalInterface
  private interface Positions {
    float[] make();
  }

  private final Timeline<Key> timeline;

  /** Takes the positions at rest, and all the poses of the mesh. */
  VertexPlayer(VertexAnimation.Track track, float[] rest, List<Pose> poses) {
    List<Key> keys =
        track instanceof MorphTrack morph
            ? morph.keys().stream().map(VertexPlayer::morphKey).toList()
            : ((PoseTrack) track)
                .keys().stream()
                    .map(key -> new Key(key.time(), () -> posed(key, track.target(), rest, poses)))
                    .toList();
    timeline = new Timeline<>(keys.isEmpty() ? List.of(new Key(0, () -> rest)) : keys, Key::time);
  }

  double[] keyTimes() {
    return timeline.times();
  }

  float[] positions(double time) {
    return timeline.at(
        time,
        (from, to, fraction) -> {
          float[] first = from.positions.make();
          return fraction == 0 ? first : Timeline.mix(first, to.positions.make(), fraction);
        });
  }

  private static Key morphKey(MorphKey key) {
    return new Key(key.time(), () -> key.positions().toFloats(3));
  }

  private static float[] posed(PoseKey key, int target, float[] rest, List<Pose> poses) {
    float[] positions = rest.clone();
    for (PoseRef reference : key.poses()) {
      Pose pose = poses.get(reference.pose());
      for (int row = 0; pose.target() == target && row < pose.vertices().size(); row++) {
        for (int axis = 0; axis < 3; axis++) {
          positions[3 * pose.vertices().get(row) + axis] +=
              reference.influence() * pose.offsets().get(row, axis);
        }
      }
    }
    return positions;
  }
}
