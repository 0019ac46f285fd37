package ogx.scene.collada;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.io.IntList;
import ogx.scene.Hierarchy;
import ogx.scene.SceneNode;
import org.joml.Matrix4dc;

/** The scene's tree, with a copy of a library's node wherever that is instanced. */
final class ColladaNodes {
  /** What a node costs against the document's limit: about the numbers that it takes to hold. */
  private static final int NODE_COST = 64;

  /** The element of each node, level by level. That order decides the numbers of submeshes. */
  final List<ColladaElement> elements = new ArrayList<>();

  final Hierarchy hierarchy;

  private final ColladaDocument document;
  private final IntList parents = new IntList();
  private final Map<ColladaElement, List<Integer>> copies = new HashMap<>();
  private final Map<String, List<Integer>> byLabel = new HashMap<>();

  ColladaNodes(ColladaDocument document, ColladaElement scene) {
    this.document = document;
    var depths = new IntList();
    List<Matrix4dc> locals = new ArrayList<>();
    add(scene, SceneNode.NO_PARENT);
    for (int node = 0; node < elements.size(); node++) {
      ColladaElement element = elements.get(node);
      depths.add(node == 0 ? 0 : depths.get(parents.get(node)) + 1);
      if (depths.get(node) > ColladaParser.MAX_DEPTH) {
        throw document.malformed(
            element, "node `" + element.name() + "` is its own ancestor, or lies too deep");
      }
      locals.add(
          ColladaTransform.of(
              element, step -> document.numbers(step, ColladaTransform.size(step))));
      for (ColladaElement child : element.children) {
        ColladaElement below =
            child.tag.equals("instance_node") ? document.follow(child, "url", "node") : child;
        if (below.tag.equals("node")) {
          add(below, node);
        }
      }
    }
    hierarchy = new Hierarchy(parents.toArray(), locals, scene.place);
  }

  private void add(ColladaElement element, int parent) {
    document.spend(NODE_COST + (long) element.children.size(), element);
    int node = elements.size();
    elements.add(element);
    parents.add(parent);
    copies.computeIfAbsent(element, unused -> new ArrayList<>()).add(node);
    for (String label : List.of("sid", "id", "name")) {
      if (!element.get(label).isEmpty()) {
        byLabel
            .computeIfAbsent(label + " " + element.get(label), unused -> new ArrayList<>())
            .add(node);
      }
    }
  }

  /** Returns the nodes that were made from an element. */
  List<Integer> copiesOf(ColladaElement element) {
    return copies.getOrDefault(element, List.of());
  }

  /**
   * Finds a joint below the roots that an {@code <instance_controller>} names, since each character
   * of a file may have a {@code hip}. Failing that, any node will do.
   */
  Optional<Integer> joint(String name, boolean isId, Set<ColladaElement> roots) {
    for (String label : isId ? List.of("id", "sid", "name") : List.of("sid", "id", "name")) {
      List<Integer> named = byLabel.get(label + " " + name);
      if (named != null) {
        return named.stream()
            .filter(node -> named.size() == 1 || liesBelow(node, roots))
            .findFirst()
            .or(() -> Optional.of(named.get(0)));
      }
    }
    return Optional.empty();
  }

  private boolean liesBelow(int node, Set<ColladaElement> roots) {
    for (int at = node; at != SceneNode.NO_PARENT; at = parents.get(at)) {
      document.spend(1, elements.get(at));
      if (roots.contains(elements.get(at))) {
        return true;
      }
    }
    return false;
  }
}
