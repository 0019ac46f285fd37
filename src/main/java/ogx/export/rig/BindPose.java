package ogx.export.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import ogx.animation.NodeTransform;
import ogx.export.base.WorldBox;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Skin;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Where every node and skin is, in the output's space, while no animation plays. Skins are as they
 * were bound. Other nodes keep their saved place relative to their parents, so a sword stays in its
 * hand.
 */
final class BindPose {
  /** Matrices from float data agree to about this share of the model's size. */
  private static final double NOISE = 2e-5;

  private final Scene scene;
  private final Matrix4dc toOutput;
  private final List<Clip> clips;
  private final Matrix4dc[] worlds;
  private final IdentityHashMap<Skin, Matrix4dc> skins = new IdentityHashMap<>();
  private final double size;

  BindPose(Scene scene, Matrix4dc toOutput, List<Clip> clips) {
    this.scene = scene;
    this.toOutput = toOutput;
    this.clips = clips;
    worlds = new Matrix4dc[scene.nodes().size()];
    for (int node = 0; node < worlds.length; node++) {
      for (Instance instance : scene.nodes().get(node).instances()) {
        if (instance.skin() != null && !skins.containsKey(instance.skin())) {
          bind(node, instance, instance.skin());
        }
      }
    }
    for (int node = 0; node < worlds.length; node++) {
      if (worlds[node] == null) {
        worlds[node] = followParent(node);
      }
    }
    size = measure();
  }

  /** Returns the diagonal of the box around the model, which tolerances are relative to. */
  double size() {
    return size;
  }

  /** Returns a node's transform, which is invertible if the node ever moves. */
  Matrix4dc world(int node) {
    return worlds[node];
  }

  /** Returns the transform from an instance's control points to the mesh's vertices. */
  Matrix4dc placement(int node, Instance instance) {
    Matrix4dc bound = instance.skin() == null ? null : skins.get(instance.skin());
    return bound != null ? bound : new Matrix4d(worlds[node]).mul(instance.geometric());
  }

  boolean isAsSaved(int node) {
    return agree(saved(node), worlds[node]);
  }

  /** Returns whether any take moves a node otherwise than its parent carries it. */
  boolean movesByItself(int node) {
    int parent = scene.nodes().get(node).parent();
    boolean carried = parent != SceneNode.NO_PARENT && NodeTransform.isInvertible(worlds[parent]);
    Matrix4dc local =
        carried ? worlds[parent].invertAffine(new Matrix4d()).mul(worlds[node]) : worlds[node];
    for (Clip clip : clips) {
      boolean changes = clip.changes(node) || (carried && clip.changes(parent));
      for (int sample = 0; sample < (changes ? clip.times.length : 1); sample++) {
        if (!agree(
            clip.world(node, sample), carried ? clip.world(parent, sample).mul(local) : local)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether two transforms into the output's space differ only by rounding. */
  boolean agree(Matrix4dc a, Matrix4dc b) {
    return agree(a, b, size);
  }

  private static boolean agree(Matrix4dc a, Matrix4dc b, double size) {
    double distance = a.getTranslation(new Vector3d()).distance(b.getTranslation(new Vector3d()));
    return !(linearDistance(a, b) > NOISE * a.getScale(new Vector3d()).length()
        || distance > NOISE * size);
  }

  private static double linearDistance(Matrix4dc a, Matrix4dc b) {
    return new Matrix4d(a).sub(b).getScale(new Vector3d()).length();
  }

  private Matrix4d saved(int node) {
    return new Matrix4d(toOutput).mul(scene.nodes().get(node).world());
  }

  private void bind(int node, Instance instance, Skin skin) {
    List<Skin.Cluster> clusters =
        skin.clusters().stream()
            .filter(cluster -> NodeTransform.isInvertible(cluster.toBone()))
            .sorted(Comparator.comparingInt(Skin.Cluster::node))
            .toList();
    if (clusters.isEmpty()) {
      return;
    }
    // A skin that shares a bone with an earlier one joins it, wherever that one was put.
    Matrix4dc placement =
        clusters.stream()
            .filter(cluster -> worlds[cluster.node()] != null)
            .findFirst()
            .<Matrix4dc>map(shared -> new Matrix4d(worlds[shared.node()]).mul(shared.toBone()))
            .orElseGet(() -> choosePlacement(node, instance, clusters));
    skins.put(skin, placement);
    for (Skin.Cluster cluster : clusters) {
      if (worlds[cluster.node()] == null) {
        worlds[cluster.node()] =
            new Matrix4d(placement).mul(cluster.toBone().invertAffine(new Matrix4d()));
      }
    }
  }

  /**
   * Any placement animates alike, so this only decides how the mesh stands at rest. If the bones
   * were saved as they were bound, they say where. Otherwise it is its node's place, as in FBX, or
   * the origin, as in glTF: whichever is turned and scaled more like the topmost bone puts it.
   */
  private Matrix4dc choosePlacement(int node, Instance instance, List<Skin.Cluster> clusters) {
    List<Matrix4d> pulls =
        clusters.stream()
            .filter(cluster -> cluster.controlPoints().length > 0)
            .map(cluster -> saved(cluster.node()).mul(cluster.toBone()))
            .toList();
    var candidates =
        new ArrayList<Matrix4dc>(List.of(saved(node).mul(instance.geometric()), toOutput));
    candidates.removeIf(candidate -> !NodeTransform.isInvertible(candidate));
    if (pulls.isEmpty() || !NodeTransform.isInvertible(pulls.get(0))) {
      return candidates.get(0);
    }
    Matrix4d top = pulls.get(0);
    var box = new WorldBox();
    box.add(instance.mesh().controlPoints, top);
    if (pulls.stream().allMatch(pull -> agree(top, pull, box.diagonal()))
        && !agree(top, candidates.get(0), box.diagonal())) {
      return top;
    }
    return candidates.stream()
        .min(Comparator.comparingDouble(candidate -> linearDistance(top, candidate)))
        .orElseThrow();
  }

  private Matrix4dc followParent(int node) {
    Matrix4d world = saved(node);
    if (!NodeTransform.isInvertible(world)) {
      return clips.stream().anyMatch(clip -> clip.changes(node)) ? uncollapsed(node) : world;
    }
    int parent = scene.nodes().get(node).parent();
    if (parent == SceneNode.NO_PARENT
        || !NodeTransform.isInvertible(saved(parent))
        || worlds[parent].equals(saved(parent), 0)) {
      return world;
    }
    return new Matrix4d(worlds[parent]).mul(saved(parent).invertAffine()).mul(world);
  }

  /** A node saved with a scale of 0 could never grow again, so it rests where it is largest. */
  private Matrix4dc uncollapsed(int node) {
    Matrix4d largest = saved(node);
    for (Clip clip : clips) {
      for (int sample = 0; sample < clip.times.length; sample++) {
        Matrix4d world = clip.world(node, sample);
        largest =
            Math.abs(world.determinant3x3()) > Math.abs(largest.determinant3x3()) ? world : largest;
      }
    }
    if (NodeTransform.isInvertible(largest)) {
      return largest;
    }
    NodeTransform flat = NodeTransform.fit(largest, new Quaterniond());
    double longest = Math.max(flat.scale().length(), 1e-6);
    // Thin enough to pass for flat, and thick enough to invert.
    return new NodeTransform(
            flat.translation(),
            flat.rotation(),
            flat.scale().absolute(new Vector3d()).max(new Vector3d(1e-4 * longest)))
        .toMatrix();
  }

  private double measure() {
    var box = new WorldBox();
    for (int node = 0; node < worlds.length; node++) {
      for (Instance instance : scene.nodes().get(node).instances()) {
        box.add(instance.mesh().controlPoints, placement(node, instance));
      }
    }
    if (scene.nodes().stream().allMatch(node -> node.instances().isEmpty())) {
      // A skeleton alone is as large as its bones reach.
      Arrays.stream(worlds).forEach(world -> box.add(new double[3], world));
    }
    return box.diagonal();
  }
}
