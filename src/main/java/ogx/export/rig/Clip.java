package ogx.export.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import ogx.diagnostic.code.FileCode;
import ogx.export.base.Report;
import ogx.export.base.TimedTake;
import ogx.export.base.UniqueNames;
import ogx.io.Floats;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.MovedWorlds;
import ogx.scene.Scene;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A take, sampled. Only what differs from the saved scene takes up memory. */
public final class Clip {
  /** Samples times nodes and blend channels, over all the takes of a scene. */
  private static final long MOST_VALUES = 30_000_000;

  private static final int MOST_SAMPLES = 1_000_000;
  private static final int AFFINE = 12;

  final String name;
  final double[] times;

  private final Scene scene;
  private final Matrix4dc toOutput;
  private final boolean hasKeys;
  private final double[][] worlds;
  private final IdentityHashMap<Instance, double[][]> blendWeights = new IdentityHashMap<>();

  private Clip(String name, Take take, double[] times, Scene scene, Matrix4dc toOutput) {
    this.name = name;
    this.times = times;
    this.scene = scene;
    this.toOutput = toOutput;
    hasKeys = take.hasKeys();
    worlds = new double[scene.nodes().size()][];
    for (int sample = 0; sample < times.length; sample++) {
      store(sample, take.sampler().apply(times[sample]));
    }
  }

  /**
   * Samples takes of a scene.
   *
   * @param rate samples a second, or 0 for each take's frames and keys
   */
  public static List<Clip> sample(
      Scene scene, List<TimedTake> takes, double rate, Matrix4dc toOutput, Report report) {
    long channels =
        scene.nodes().stream()
            .flatMap(node -> node.instances().stream())
            .mapToLong(instance -> instance.blendWeights().length)
            .sum();
    var timelines = new ArrayList<double[]>();
    double values = 0;
    for (TimedTake timed : takes) {
      Take take = timed.take();
      var timeline = new SampleTimes(take, rate, timed.frameRate());
      boolean fits = timeline.estimate() <= MOST_SAMPLES;
      long width = channels + (fits ? MovedWorlds.movedIn(take.sampler().apply(0)).length : 0);
      values += scene.nodes().size() + timeline.estimate() * width;
      if (!(fits && values <= MOST_VALUES)) {
        throw report.refusal(
            FileCode.LIMIT_EXCEEDED,
            "take `"
                + take.name()
                + "` of "
                + Floats.format((float) take.length())
                + " seconds is too long to sample: the limits are "
                + MOST_SAMPLES
                + " samples in a take, and "
                + MOST_VALUES
                + " samples times nodes in a scene",
            "lower --fps, or export no animation with --static");
      }
      timelines.add(timeline.times());
    }
    UniqueNames names = UniqueNames.ofItems();
    var clips = new ArrayList<Clip>();
    for (TimedTake timed : takes) {
      Take take = timed.take();
      String name = report.renamed("animation", take.name(), names.claim(take.name(), "Animation"));
      clips.add(new Clip(name, take, timelines.get(clips.size()), scene, toOutput));
    }
    return clips;
  }

  public String name() {
    return name;
  }

  /** Returns whether the artist set any key. Tools save an empty take with every scene. */
  public boolean hasKeys() {
    return hasKeys;
  }

  /** Returns the seconds of its samples, which the caller must not change. */
  public double[] times() {
    return times;
  }

  float length() {
    return (float) times[times.length - 1];
  }

  /** Returns whether a node is ever anywhere but where it was saved. */
  public boolean changes(int node) {
    return worlds[node] != null;
  }

  /** Returns the transform from a node's space to the output's. */
  public Matrix4d world(int node, int sample) {
    double[] m = worlds[node];
    if (m == null) {
      return new Matrix4d(toOutput).mul(scene.nodes().get(node).world());
    }
    int at = AFFINE * sample;
    return new Matrix4d(toOutput)
        .mul(
            new Matrix4d(
                m[at],
                m[at + 1],
                m[at + 2],
                0,
                m[at + 3],
                m[at + 4],
                m[at + 5],
                0,
                m[at + 6],
                m[at + 7],
                m[at + 8],
                0,
                m[at + 9],
                m[at + 10],
                m[at + 11],
                1));
  }

  double blendWeight(Instance instance, int channel, int sample) {
    double[][] weights = blendWeights.get(instance);
    return (weights == null || weights[sample] == null ? instance.blendWeights() : weights[sample])
        [channel];
  }

  private void store(int sample, Frame frame) {
    for (int node : MovedWorlds.movedIn(frame)) {
      Matrix4dc saved = scene.nodes().get(node).world();
      Matrix4dc world = frame.worlds().get(node).isFinite() ? frame.worlds().get(node) : saved;
      if (worlds[node] == null && !world.equals(saved, 0)) {
        worlds[node] = new double[AFFINE * times.length];
        for (int earlier = 0; earlier < sample; earlier++) {
          put(saved, worlds[node], earlier);
        }
      }
      if (worlds[node] != null) {
        put(world, worlds[node], sample);
      }
    }
    frame
        .blendWeights()
        .forEach(
            (instance, weights) ->
                blendWeights
                        .computeIfAbsent(instance, unused -> new double[times.length][])[sample] =
                    Arrays.stream(weights).map(w -> Double.isFinite(w) ? w : 0).toArray());
  }

  private static void put(Matrix4dc matrix, double[] values, int sample) {
    for (int i = 0; i < AFFINE; i++) {
      values[AFFINE * sample + i] = matrix.get(i / 3, i % 3);
    }
  }
}
