package ogx.scene.collada;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import ogx.io.IntList;
import ogx.scene.Hierarchy;
import ogx.scene.SceneNode;
import org.joml.Matrix4dc;

/** The scene's tree, with a copy of a library's node wherever that is instanced. */
final class ColladaNodes {
  /** What a node costs against the document's limit: about the numbers that it takes to hold. */
  private static final int NODE_COST = 32;

  /** The element of each node. A node's descendants follow it directly. */
  final List<ColladaElement> elements = new ArrayList<>();

  final Hierarchy hierarchy;

  private final ColladaDocument document;
  private final IntList parents = new IntList();
  private final Map<ColladaElement, List<Integer>> copies = new HashMap<>();
  private final Map<String, TreeSet<Integer>> byLabel = new HashMap<>();

  /** For each node, the first that comes after its descendants. */
  private final Map<Integer, Integer> ends = new HashMap<>();

  ColladaNodes(ColladaDocument document, ColladaElement scene) {
    this.document = document;
    add(scene, SceneNode.NO_PARENT, 0);
    List<Matrix4dc> locals = new ArrayList<>();
    for (ColladaElement node : elements) {
      locals.add(
          ColladaTransform.of(node, step -> document.numbers(step, ColladaTransform.size(step))));
    }
    hierarchy = new Hierarchy(parents.toArray(), locals, scene.place);
  }

  private void add(ColladaElement element, int parent, int depth) {
    if (depth > ColladaParser.MAX_DEPTH) {
      throw document.malformed(
          element, "node `" + element.name() + "` is its own ancestor, or lies too deep");
    }
    document.spend(NODE_COST + (long) element.children.size(), element);
    int node = elements.size();
    elements.add(element);
    parents.add(parent);
    copies.computeIfAbsent(element, unused -> new ArrayList<>()).add(node);
    for (String label : List.of("sid", "id", "name")) {
      if (!element.get(label).isEmpty()) {
        byLabel
            .computeIfAbsent(label + " " + element.get(label), unused -> new TreeSet<>())
            .add(node);
      }
    }
    for (ColladaElement child : element.children) {
      ColladaElement below =
          child.tag.equals("instance_node") ? document.follow(child, "url", "node") : child;
      if (below.tag.equals("node")) {
        add(below, node, depth + 1);
      }
    }
    ends.put(node, elements.size());
  }

  /** Returns the nodes that were made from an element. */
  List<Integer> copiesOf(ColladaElement element) {
    return copies.getOrDefault(element, List.of());
  }

  /**
   * Finds a joint below the roots that an {@code <instance_controller>} names, since each character
   * of a file may have a {@code hip}. Failing that, any node will do.
   */
  Optional<Integer> joint(String name, boolean isId, List<ColladaElement> skeletons) {
    for (String label : isId ? List.of("id", "sid", "name") : List.of("sid", "id", "name")) {
      TreeSet<Integer> named = byLabel.get(label + " " + name);
      if (named == null) {
        continue;
      }
      for (ColladaElement skeleton : skeletons) {
        document.spend(1, skeleton);
        List<Integer> roots = copiesOf(document.find("node", skeleton.value()));
        Integer next = roots.isEmpty() ? null : named.ceiling(roots.get(0));
        if (next != null && next < ends.getOrDefault(roots.get(0), 0)) {
          return Optional.of(next);
        }
      }
      return Optional.of(named.first());
    }
    return Optional.empty();
  }
}
