package ogx.scene.fbx;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import ogx.diagnostic.code.FbxCode;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The models of a file, parents first, and the rules by which transforms pass down. */
final class NodeTree {
  /** Inherit type RrSs: scales multiply axis by axis after all rotations, so nothing shears. */
  private static final int SCALE_BY_AXIS = 0;

  /** Inherit type RSrs: the plain product of matrices. */
  private static final int PRODUCT = 1;

  /** Inherit type Rrs, Maya's segment scale compensation: the parent's own scale is left out. */
  private static final int WITHOUT_PARENT_SCALE = 2;

  private static final Vector3dc UNIT_SCALE = new Vector3d(1);

  /**
   * A model in the tree.
   *
   * @param inherit the format's inherit type
   */
  record Entry(FbxObject model, int parent, int inherit, LocalTransform saved) {}

  final List<Entry> entries = new ArrayList<>();
  private final Map<FbxObject, Integer> indices = new HashMap<>();

  NodeTree(ObjectGraph document) {
    var parents = new HashMap<FbxObject, FbxObject>();
    for (FbxObject model : document.all("Model")) {
      for (FbxObject child : model.sources("Model")) {
        FbxObject earlier = parents.put(child, model);
        if (earlier != null && !earlier.equals(model)) {
          document.diagnostics.warning(
              FbxCode.FBX_BAD_HIERARCHY,
              child.place(),
              "`"
                  + child.name
                  + "` is a child of both `"
                  + earlier.name
                  + "` and `"
                  + model.name
                  + "`, and follows the second");
        }
      }
    }
    for (FbxObject model : document.all("Model")) {
      if (!parents.containsKey(model)) {
        addBranch(model, parents);
      }
    }
    for (FbxObject model : document.all("Model")) {
      if (!indices.containsKey(model)) {
        document.diagnostics.error(
            FbxCode.FBX_BAD_HIERARCHY,
            model.place(),
            "the parents of `" + model.name + "` form a loop");
      }
    }
  }

  private void addBranch(FbxObject root, Map<FbxObject, FbxObject> parents) {
    var pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      FbxObject model = pending.pop();
      if (indices.putIfAbsent(model, entries.size()) != null) {
        continue;
      }
      int parent = indices.getOrDefault(parents.get(model), SceneNode.NO_PARENT);
      entries.add(
          new Entry(
              model,
              parent,
              (int) model.properties.number("InheritType", PRODUCT),
              LocalTransform.of(model.properties::vector)));
      List<FbxObject> children = model.sources("Model");
      for (int i = children.size() - 1; i >= 0; i--) {
        if (model.equals(parents.get(children.get(i)))) {
          pending.push(children.get(i));
        }
      }
    }
  }

  /** Returns a model's place in {@link #entries}, or -1. */
  int indexOf(FbxObject model) {
    return indices.getOrDefault(model, -1);
  }

  /**
   * A node in the world.
   *
   * @param unscaled its world transform without {@code scale}
   * @param inheritedScale the part of {@code scale} that came from above, axis by axis
   */
  private record Placed(
      Matrix4dc world, Matrix4dc unscaled, Vector3dc scale, Vector3dc inheritedScale) {}

  /** Returns the world transform of each node, given the local ones. */
  List<Matrix4dc> worlds(IntFunction<LocalTransform> locals) {
    var top = new Placed(new Matrix4d(), new Matrix4d(), UNIT_SCALE, UNIT_SCALE);
    var placed = new ArrayList<Placed>(entries.size());
    for (Entry entry : entries) {
      LocalTransform local = locals.apply(placed.size());
      Placed parent = entry.parent == SceneNode.NO_PARENT ? top : placed.get(entry.parent);
      Matrix4d unscaled;
      Vector3dc inherited = UNIT_SCALE;
      if (entry.inherit == SCALE_BY_AXIS || entry.inherit == WITHOUT_PARENT_SCALE) {
        inherited = entry.inherit == SCALE_BY_AXIS ? parent.scale : parent.inheritedScale;
        unscaled =
            new Matrix4d(parent.unscaled)
                .mul(
                    LocalTransform.unscaled(
                        local.translation().mul(parent.scale, new Vector3d()), local.rotation()));
      } else {
        unscaled =
            new Matrix4d(parent.world)
                .mul(LocalTransform.unscaled(local.translation(), local.rotation()));
      }
      Vector3d scale = local.scale().mul(inherited, new Vector3d());
      placed.add(new Placed(new Matrix4d(unscaled).scale(scale), unscaled, scale, inherited));
    }
    return placed.stream().map(Placed::world).toList();
  }
}
