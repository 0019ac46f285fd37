package ogx.export.clip;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.Report;
import ogx.export.rig.Rig;
import ogx.scene.Frame;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps a character over the place where it rests, so that the game can move it. Rigs put their
 * travel in the armature, in a root bone or in the hips, so each take is asked which it uses.
 */
public final class RootMotion {
  /** A root that strays by less than this share of the skeleton's size does not travel. */
  private static final double STILL = 1e-4;

  private final Scene scene;
  private final Vector3dc up;
  private final List<Matrix4dc> rests;

  /** The nodes that carry at least half of what is drawn, topmost first. */
  private final int[] trunk;

  public RootMotion(Scene scene) {
    this.scene = scene;
    up = scene.axes().up();
    rests = Rig.restWorlds(scene);
    List<SceneNode> nodes = scene.nodes();
    BitSet carried = NodeRoles.bones(scene);
    if (carried.isEmpty()) {
      IntStream.range(0, nodes.size())
          .filter(node -> !nodes.get(node).instances().isEmpty())
          .forEach(carried::set);
    }
    carried.set(0, carried.isEmpty() ? nodes.size() : 0);
    int[] loads = new int[nodes.size()];
    for (int node = nodes.size() - 1; node >= 0; node--) {
      loads[node] += carried.get(node) ? 1 : 0;
      if (nodes.get(node).parent() != SceneNode.NO_PARENT) {
        loads[nodes.get(node).parent()] += loads[node];
      }
    }
    trunk =
        IntStream.range(0, loads.length)
            .filter(node -> 2 * loads[node] >= carried.cardinality())
            .toArray();
  }

  /** Returns a take in which the root keeps its rise, fall and turning, and nothing else. */
  public Take remove(Take take, Report report) {
    List<Frame> frames = NodeRoles.glances(take);
    double[] travels =
        IntStream.range(0, rests.size()).mapToDouble(node -> travel(node, frames)).toArray();
    double furthest = IntStream.of(trunk).mapToDouble(node -> travels[node]).max().orElse(0);
    if (!(furthest > STILL * size())) {
      return take;
    }
    // Hips that sway over a travelling root bone keep their sway.
    int root =
        IntStream.of(trunk).filter(node -> travels[node] >= furthest / 2).findFirst().orElseThrow();
    // Targets for the feet often hang beside the hips, and travel with them.
    var shifted = new BitSet();
    for (int node = 0; node < travels.length; node++) {
      int parent = scene.nodes().get(node).parent();
      shifted.set(
          node,
          travels[node] >= furthest / 2 || (parent != SceneNode.NO_PARENT && shifted.get(parent)));
    }
    report.note(
        RigCode.ROOT_MOTION_REMOVED,
        "the travel of `"
            + scene.nodes().get(root).name()
            + "` is taken out of `"
            + take.name()
            + "`");
    return take.withSampler(time -> inPlace(take.sampler().apply(time), root, shifted));
  }

  private Frame inPlace(Frame frame, int root, BitSet shifted) {
    Vector3d back = level(position(rests.get(root)).sub(position(frame.worlds().get(root))));
    var worlds = new ArrayList<>(frame.worlds());
    shifted.stream()
        .forEach(node -> worlds.set(node, new Matrix4d(worlds.get(node)).translateLocal(back)));
    return new Frame(worlds, frame.blendWeights());
  }

  /** Returns how far a node gets, on the level, from where its parent alone would carry it. */
  private double travel(int node, List<Frame> frames) {
    int parent = scene.nodes().get(node).parent();
    Vector3d rest = position(NodeRoles.local(scene, node, rests));
    double furthest = 0;
    for (Frame frame : frames) {
      Vector3d carried =
          parent == SceneNode.NO_PARENT
              ? rest
              : frame.worlds().get(parent).transformPosition(rest, new Vector3d());
      double distance = level(position(frame.worlds().get(node)).sub(carried)).length();
      furthest = distance > furthest && Double.isFinite(distance) ? distance : furthest;
    }
    return furthest;
  }

  private double size() {
    return rests.stream()
        .mapToDouble(rest -> position(rest).distance(position(rests.get(0))))
        .max()
        .orElse(0);
  }

  private Vector3d level(Vector3d offset) {
    return offset.fma(-offset.dot(up), up);
  }

  private static Vector3d position(Matrix4dc world) {
    return world.getTranslation(new Vector3d());
  }
}
