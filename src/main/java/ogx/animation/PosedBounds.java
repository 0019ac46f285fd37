package ogx.animation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import ogx.geometry.DoublePrecision;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.skeleton.Animation;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * The room that a mesh takes at rest, in each of its poses, and at every moment of each animation.
 * An animation plays alone, but a skeleton's plays together with the mesh's own of the same name.
 */
public final class PosedBounds {
  /** Frames are added between keys until no arc bulges by more than this share of the size. */
  private static final double BULGE = 1e-3;

  private static final int MOST_HALVINGS = 8;

  /** One set of vertices while an animation plays. */
  private record Moving(SkinPatches patches, float[] rest, Optional<VertexPlayer> shape) {}

  /** A set's patches at rest are made once, for all the animations that leave its shape alone. */
  private record Skinned(SkinWeights weights, Moving atRest, Map<String, VertexPlayer> shapes) {}

  private final Bounds stored;
  private final Bounds rest;
  private final Extent extent = new Extent();
  private final double allowedBulge;
  private double bulge;
  private String furthest = "";
  private double furthestReach;

  /** Takes the mesh's skeleton if it has one, with any animations that it borrows. */
  public PosedBounds(Mesh mesh, Optional<Skeleton> skeleton) {
    stored = mesh.bounds();
    rest = Bounds.around(mesh);
    allowedBulge = BULGE * rest.min().distance(rest.max());
    List<Animation> animations = skeleton.map(Skeleton::animations).orElse(List.of());
    if (animations.isEmpty() && mesh.poses().isEmpty() && mesh.animations().isEmpty()) {
      return;
    }
    var skinned = new ArrayList<Skinned>();
    for (VertexSet set : VertexSets.of(mesh)) {
      if (set.geometry().find(Semantic.POSITION).isPresent()) {
        float[] positions = set.geometry().positions();
        Map<String, VertexPlayer> shapes = addShapes(mesh, set, positions);
        SkinWeights weights =
            SkinWeights.of(set, animations.isEmpty() ? 0 : skeleton.orElseThrow().bones().size());
        if (!weights.isEmpty()) {
          var patches = new SkinPatches(weights, positions, positions);
          skinned.add(
              new Skinned(weights, new Moving(patches, positions, Optional.empty()), shapes));
        }
      }
    }
    for (Animation animation : skinned.isEmpty() ? List.<Animation>of() : animations) {
      play(
          new SkeletonPlayer(skeleton.orElseThrow(), animation),
          animation.length(),
          skinned.stream().map(set -> moving(set, animation.name())).toList());
      credit("the animation `" + animation.name() + "`");
    }
  }

  /** Returns bounds that also hold the arcs between the frames that were posed. */
  public Bounds bounds() {
    // Rounding alone, as of a bone that only slides, is no bulge.
    return extent.union(rest, bulge > 1e-3 * allowedBulge ? bulge / 2 : 0);
  }

  /** Returns how far any vertex gets outside both the mesh's stored box and its box at rest. */
  public double overhang() {
    return furthestReach;
  }

  /** Names what has that overhang, as in "the pose `smile`". */
  public String furthest() {
    return furthest;
  }

  private void credit(String cause) {
    Vector3d min = DoublePrecision.vector(rest.min()).min(DoublePrecision.vector(stored.min()));
    Vector3d max = DoublePrecision.vector(rest.max()).max(DoublePrecision.vector(stored.max()));
    Vector3d beyond = new Vector3d(extent.max).sub(max).max(min.sub(extent.min));
    double reach = Math.max(beyond.x, Math.max(beyond.y, beyond.z));
    if (reach > furthestReach) {
      furthestReach = reach;
      furthest = cause;
    }
  }

  /**
   * Adds a set's poses and vertex tracks, and returns the tracks by the name of their animation.
   */
  private Map<String, VertexPlayer> addShapes(Mesh mesh, VertexSet set, float[] positions) {
    var point = new Vector3d();
    for (VertexSet.Shape shape : set.shapes()) {
      Pose pose = shape.pose();
      float[] offsets = pose.offsets().toFloats(3);
      for (int row = 0; row < pose.vertices().size(); row++) {
        extent.add(
            SkinPatches.read(positions, pose.vertices().get(row), point)
                .add(offsets[3 * row], offsets[3 * row + 1], offsets[3 * row + 2]));
      }
      credit(pose.name().isEmpty() ? "pose " + shape.index() : "the pose `" + pose.name() + "`");
    }
    var players = new HashMap<String, VertexPlayer>();
    for (VertexSet.Motion motion : set.motions()) {
      String name = mesh.animations().get(motion.animation()).name();
      var player = new VertexPlayer(motion.track(), positions, mesh.poses());
      players.put(name, player);
      // Between keys a vertex moves in a straight line, so the keys alone count.
      for (double time : player.keyTimes()) {
        float[] shaped = player.positions(time);
        for (int vertex = 0; vertex < set.vertexCount(); vertex++) {
          extent.add(SkinPatches.read(shaped, vertex, point));
        }
      }
      credit("the animation `" + name + "`");
    }
    return players;
  }

  private static Moving moving(Skinned set, String animation) {
    VertexPlayer shape = set.shapes.get(animation);
    if (shape == null) {
      return set.atRest;
    }
    float[] low = set.atRest.rest.clone();
    float[] high = low.clone();
    for (double time : shape.keyTimes()) {
      float[] shaped = shape.positions(time);
      for (int i = 0; i < low.length; i++) {
        low[i] = Math.min(low[i], shaped[i]);
        high[i] = Math.max(high[i], shaped[i]);
      }
    }
    return new Moving(new SkinPatches(set.weights, low, high), set.atRest.rest, Optional.of(shape));
  }

  private record Frame(double time, Matrix4x3d[] matrices) {}

  private void play(SkeletonPlayer player, double length, List<Moving> sets) {
    DoubleStream shapeTimes =
        sets.stream()
            .flatMap(set -> set.shape.stream())
            .flatMapToDouble(shape -> Arrays.stream(shape.keyTimes()));
    double[] times =
        DoubleStream.concat(
                DoubleStream.concat(player.keyTimes(), shapeTimes), DoubleStream.of(length))
            .filter(time -> time > 0 && time <= length)
            .sorted()
            .toArray();
    Frame before = add(player, 0, sets);
    for (double time : times) {
      if (time > before.time) {
        Frame after = add(player, time, sets);
        addBetween(player, before, after, sets, MOST_HALVINGS);
        before = after;
      }
    }
  }

  private void addBetween(
      SkeletonPlayer player, Frame before, Frame after, List<Moving> sets, int halvings) {
    Frame middle = add(player, (before.time + after.time) / 2, sets);
    double own = 0;
    for (Moving set : sets) {
      own = Math.max(own, set.patches.bulge(before.matrices, middle.matrices, after.matrices));
    }
    if (own > allowedBulge && halvings > 0) {
      addBetween(player, before, middle, sets, halvings - 1);
      addBetween(player, middle, after, sets, halvings - 1);
    } else {
      bulge = Math.max(bulge, own);
    }
  }

  private Frame add(SkeletonPlayer player, double time, List<Moving> sets) {
    Matrix4x3d[] matrices = player.skinMatrices(time);
    for (Moving set : sets) {
      Supplier<float[]> shaped =
          () -> set.shape.map(shape -> shape.positions(time)).orElse(set.rest);
      set.patches.addTo(extent, matrices, shaped);
    }
    return new Frame(time, matrices);
  }
}
