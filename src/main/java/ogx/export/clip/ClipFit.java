package ogx.export.clip;

import static ogx.animation.BoneNames.NONE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ogx.animation.BoneAxes;
import ogx.animation.NodeTransform;
import ogx.io.FileNames;
import ogx.scene.Frame;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;

/**
 * Converts the transforms of a clip's nodes to those of their partners in a scene, as {@code world
 * × clip's transform × axes}. No rest pose enters: a clip says where each bone is, and not how far
 * it has turned, so its file may have been saved in any pose.
 */
final class ClipFit {
  private static final double SAME_SIZE = 0.01;

  /** From the clip's world to the scene's. */
  final Matrix4dc world;

  /** How many times too large the clip's skeleton is in the units that it states, or 1. */
  final double oversize;

  private final Scene scene;
  private final int[] partners;
  private final List<Matrix4dc> own;
  private final int[] paired;
  private final Matrix4dc[] axes;

  /**
   * Compares the two skeletons.
   *
   * @param partners for each of the scene's nodes, one of the clip's or none
   * @param own a pose of the scene in which its nodes have a size
   * @param frames poses of the clip's file, with the saved one first
   * @param stated from the clip's world to the scene's, by the axes and units that they state
   */
  ClipFit(
      Scene scene,
      Scene clip,
      int[] partners,
      List<Matrix4dc> own,
      List<Frame> frames,
      Matrix4dc stated) {
    this.scene = scene;
    this.partners = partners;
    this.own = own;
    paired = IntStream.range(0, partners.length).filter(node -> partners[node] != NONE).toArray();
    // A size that changes from frame to frame is animated, and tells nothing of units.
    List<Double> sizes =
        frames.stream()
            .flatMap(frame -> BoneAxes.sizeRatio(twins(frame, stated, 1)).stream())
            .toList();
    boolean steady =
        !sizes.isEmpty() && sizes.stream().allMatch(size -> isNear(size, sizes.get(0)));
    oversize = steady && !isNear(sizes.get(0), 1) ? sizes.get(0) : 1;
    world = new Matrix4d(stated).scaleLocal(1 / oversize);
    Frame reference =
        frames.stream()
            .filter(frame -> isUnitChange(boneScale(frame)))
            .findFirst()
            .orElse(frames.get(0));
    double scale = boneScale(reference);
    var turns = new BoneAxes(twins(reference, world, scale), format(scene).equals(format(clip)));
    axes = new Matrix4dc[partners.length];
    for (int twin = 0; twin < paired.length; twin++) {
      axes[paired[twin]] = new Matrix4d().rotation(turns.turn(twin)).scale(scale);
    }
  }

  /** Returns where one of the scene's nodes is in a frame of the clip. It must have a partner. */
  Matrix4d place(int node, Frame frame) {
    return new Matrix4d(world).mul(frame.worlds().get(partners[node])).mul(axes[node]);
  }

  private List<BoneAxes.Twin> twins(Frame frame, Matrix4dc toScene, double scale) {
    var twins = new ArrayList<BoneAxes.Twin>();
    int[] twinOf = new int[partners.length];
    for (int node = 0; node < partners.length; node++) {
      int parent = scene.nodes().get(node).parent();
      twinOf[node] = parent == SceneNode.NO_PARENT ? NONE : twinOf[parent];
      if (partners[node] != NONE) {
        NodeTransform mine = NodeTransform.fit(own.get(node), new Quaterniond());
        Matrix4d other = new Matrix4d(toScene).mul(frame.worlds().get(partners[node])).scale(scale);
        twins.add(new BoneAxes.Twin(twinOf[node], mine, NodeTransform.fit(other, mine.rotation())));
        twinOf[node] = twins.size() - 1;
      }
    }
    return twins;
  }

  /**
   * Returns the length of a unit of the scene's bone spaces in the clip's, as most bones have it.
   */
  private double boneScale(Frame frame) {
    double[] scales =
        IntStream.of(paired)
            .mapToDouble(
                node ->
                    StrictMath.cbrt(
                        own.get(node).determinant3x3()
                            / (world.determinant3x3()
                                * frame.worlds().get(partners[node]).determinant3x3())))
            .filter(scale -> scale != 0 && Double.isFinite(scale))
            .sorted()
            .toArray();
    return scales.length == 0 ? 1 : scales[scales.length / 2];
  }

  /** Tells a frame in which the bones have their own size from one that an animation scales. */
  private boolean isUnitChange(double scale) {
    double size = Math.abs(scale);
    double worldSize = StrictMath.cbrt(Math.abs(world.determinant3x3()));
    return isPowerOfTen(size) || isPowerOfTen(size * worldSize);
  }

  private static boolean isPowerOfTen(double value) {
    double exponent = StrictMath.log10(value);
    return Math.abs(exponent - Math.rint(exponent)) < 1e-4;
  }

  private static boolean isNear(double a, double b) {
    return Math.abs(a / b - 1) <= SAME_SIZE;
  }

  private static String format(Scene scene) {
    return FileNames.ending(Path.of(scene.file())).replace("gltf", "glb");
  }
}
