package ogx.scene.max;

import static ogx.scene.max.KeyframerNode.FRAME_RATE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.scene.AnimatedTransform;
import ogx.scene.Axes;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The keyframer section of a 3DS file, which places, links, instances and moves its meshes. */
final class Keyframer {
  private static final int FIRST_NODE_KIND = 0xB001;
  private static final int LAST_NODE_KIND = 0xB007;
  private static final int SEGMENT = 0xB008;
  private static final int CURRENT_FRAME = 0xB009;
  private static final String DUMMY = "$$$DUMMY";

  /** A node to be. A mesh that the keyframer does not mention has no source. */
  private record Item(String name, @Nullable KeyframerNode source, @Nullable ThreeDsMesh mesh) {}

  private final Diagnostics diagnostics;
  private final List<KeyframerNode> nodes = new ArrayList<>();
  private int firstFrame;
  private int lastFrame;
  private int currentFrame;

  Keyframer(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void read(Chunk section) {
    for (Chunk chunk : section.children()) {
      if (chunk.id == SEGMENT) {
        firstFrame = chunk.i32();
        lastFrame = chunk.i32();
      } else if (chunk.id == CURRENT_FRAME) {
        currentFrame = chunk.i32();
      } else if (chunk.id >= FIRST_NODE_KIND && chunk.id <= LAST_NODE_KIND) {
        nodes.add(new KeyframerNode(chunk, nodes.size(), diagnostics));
      }
    }
  }

  Scene scene(Place file, List<ThreeDsMesh> meshes, double metresPerUnit) {
    List<Item> items = items(meshes);
    Map<Integer, Integer> itemOfId = new HashMap<>();
    Map<String, KeyframerNode> targets = new HashMap<>();
    for (int item = 0; item < nodes.size(); item++) {
      itemOfId.putIfAbsent(nodes.get(item).id, item);
      if (nodes.get(item).isTarget()) {
        targets.put(nodes.get(item).object, nodes.get(item));
      }
    }
    itemOfId.remove(0xFFFF);
    int[] parents = new int[items.size()];
    List<Matrix4dc> locals = new ArrayList<>();
    Map<Integer, AnimatedTransform> moving = new HashMap<>();
    for (int item = 0; item < parents.length; item++) {
      KeyframerNode source = items.get(item).source();
      ThreeDsMesh mesh = items.get(item).mesh();
      int parent = source == null ? item : itemOfId.getOrDefault(source.parentId, item);
      parents[item] = parent == item ? SceneNode.NO_PARENT : parent;
      if (source == null || !source.isPlaced()) {
        locals.add(mesh == null || parent != item ? new Matrix4d() : mesh.matrix);
        continue;
      }
      AnimatedTransform motion =
          source.motion(
              source.kind == KeyframerNode.OBJECT || source.isTarget()
                  ? null
                  : targets.get(source.object));
      locals.add(motion.at((double) currentFrame / FRAME_RATE));
      if (motion.curves().stream().anyMatch(curve -> curve.times().length > 1)) {
        moving.put(item, motion);
      }
    }
    var hierarchy = new Hierarchy(parents, locals, file);
    Map<ThreeDsMesh, Boolean> flipped = new HashMap<>();
    List<SceneNode> placed =
        hierarchy.nodes(
            item -> items.get(item).name(),
            item -> instances(items.get(item), hierarchy.worldOf(item), flipped));
    List<Take> takes = new FrameRange(firstFrame, lastFrame, FRAME_RATE).takes(hierarchy, moving);
    return new Scene(file.file(), placed, takes, Axes.Z_UP, metresPerUnit, FRAME_RATE);
  }

  /** Names are cut to ten letters and so may repeat. Such meshes go to their nodes in turn. */
  private List<Item> items(List<ThreeDsMesh> meshes) {
    Map<String, Deque<ThreeDsMesh>> unused = new HashMap<>();
    meshes.forEach(
        mesh -> unused.computeIfAbsent(mesh.mesh.name, name -> new ArrayDeque<>()).add(mesh));
    Map<String, ThreeDsMesh> latest = new HashMap<>();
    List<Item> items = new ArrayList<>();
    for (KeyframerNode node : nodes) {
      Deque<ThreeDsMesh> named = unused.get(node.object);
      if (node.kind == KeyframerNode.OBJECT && named != null && !named.isEmpty()) {
        latest.put(node.object, named.remove());
      }
      String suffix = node.isTarget() ? "Target" : node.instanceName;
      String name =
          node.object.equals(DUMMY)
              ? suffix
              : suffix.isEmpty() ? node.object : node.object + "." + suffix;
      items.add(
          new Item(name, node, node.kind == KeyframerNode.OBJECT ? latest.get(node.object) : null));
    }
    for (ThreeDsMesh mesh : meshes) {
      Deque<ThreeDsMesh> named = unused.get(mesh.mesh.name);
      if (named != null && mesh.equals(named.peek())) {
        items.add(new Item(mesh.mesh.name, null, named.remove()));
      }
    }
    return items;
  }

  private static List<Instance> instances(
      Item item, Matrix4dc world, Map<ThreeDsMesh, Boolean> flipped) {
    ThreeDsMesh mesh = item.mesh();
    KeyframerNode source = item.source();
    if (mesh == null) {
      return List.of();
    } else if (source == null || !source.isPlaced()) {
      Matrix4d inverse = world.invertAffine(new Matrix4d());
      return mesh.instance(inverse.isFinite() ? inverse : inverse.identity());
    }
    // 3D Studio keeps a mirror in the mesh's matrix alone, as a flip of X; others repeat it in
    // keys.
    boolean flip =
        flipped.computeIfAbsent(
            mesh, first -> first.matrix.determinant3x3() < 0 && world.determinant3x3() > 0);
    return mesh.instance(
        new Matrix4d()
            .translation(source.pivot.negate(new Vector3d()))
            .scale(flip ? -1 : 1, 1, 1)
            .mul(mesh.matrix.invertAffine(new Matrix4d())));
  }
}
