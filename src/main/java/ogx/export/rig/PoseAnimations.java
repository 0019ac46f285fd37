package ogx.export.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.animation.KeyReduction;
import ogx.export.base.PoseSource;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.scene.BlendChannel;
import ogx.scene.Deformation;

/** Turns the weights of blend channels into the influences of a mesh's poses. */
public final class PoseAnimations {
  private final Mesh mesh;
  private final List<PoseSource> sources;
  private final Map<Integer, List<Integer>> posesByTarget = new TreeMap<>();

  /** For each pose, its longest offset as a share of the mesh's size. */
  private final double[] reaches;

  /** Takes a mesh, and where each of its poses came from. */
  public PoseAnimations(Mesh mesh, List<PoseSource> sources) {
    this.mesh = mesh;
    this.sources = sources;
    double size = mesh.bounds().min().distance(mesh.bounds().max());
    reaches = new double[sources.size()];
    for (int index = 0; index < reaches.length; index++) {
      Pose pose = mesh.poses().get(index);
      posesByTarget.computeIfAbsent(pose.target(), unused -> new ArrayList<>()).add(index);
      // A pose that only turns normals has no offsets, and still needs its keys.
      reaches[index] = 0.01;
      for (float offset : pose.offsets().toFloats()) {
        reaches[index] =
            Math.max(reaches[index], Math.sqrt(3) * Math.abs(offset) / (size > 0 ? size : 1));
      }
    }
  }

  /**
   * Returns the mesh with an animation for each clip in which a pose has any influence. Without a
   * skeleton to carry their names, the other clips that have keys get one too.
   */
  public Mesh addTo(List<Clip> clips, boolean hasSkeleton) {
    var animations = new ArrayList<VertexAnimation>();
    for (Clip clip : clips) {
      List<PoseTrack> tracks =
          posesByTarget.entrySet().stream()
              .map(entry -> track(clip, entry.getKey(), entry.getValue()))
              .toList();
      List<PoseTrack> active =
          tracks.stream()
              .filter(track -> track.keys().stream().anyMatch(key -> !key.poses().isEmpty()))
              .toList();
      if (!active.isEmpty() || (!tracks.isEmpty() && clip.hasKeys() && !hasSkeleton)) {
        animations.add(
            new VertexAnimation(
                clip.name,
                clip.length(),
                Optional.empty(),
                List.copyOf(active.isEmpty() ? tracks : active)));
      }
    }
    return mesh.withAnimations(animations);
  }

  private PoseTrack track(Clip clip, int target, List<Integer> poses) {
    double[][] influences = new double[clip.times.length][];
    Arrays.setAll(
        influences,
        sample ->
            poses.stream()
                .mapToDouble(pose -> influence(sources.get(pose), clip, sample))
                .toArray());
    int[] kept =
        KeyReduction.keys(
            clip.times,
            (from, to, fraction, sample) -> {
              double error = 0;
              for (int i = 0; i < poses.size(); i++) {
                double restored =
                    influences[from][i] + fraction * (influences[to][i] - influences[from][i]);
                error += Math.abs(restored - influences[sample][i]) * reaches[poses.get(i)];
              }
              return error <= Rig.TOLERANCE;
            });
    var keys = new ArrayList<PoseKey>();
    for (int sample : kept) {
      keys.add(
          new PoseKey(
              (float) clip.times[sample],
              IntStream.range(0, poses.size())
                  .filter(i -> Math.abs(influences[sample][i]) > 1e-9)
                  .mapToObj(i -> new PoseRef(poses.get(i), (float) influences[sample][i]))
                  .toList()));
    }
    return new PoseTrack(target, keys);
  }

  private static double influence(PoseSource source, Clip clip, int sample) {
    BlendChannel channel = source.instance().mesh().blendChannels.get(source.channel());
    return Deformation.shapeWeights(
        channel, clip.blendWeight(source.instance(), source.channel(), sample))[source.shape()];
  }
}
