package ogx.export.level;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.io.Plural;
import ogx.scene.NodeDetails;
import ogx.scene.Scene;
import ogx.scene.SceneNode;

/**
 * Chooses objects by name. Those left out stay as bare nodes, since they may be bones or parents.
 *
 * @param conventions whether a model's name also stands for its levels and colliders
 */
public record ObjectChoice(List<String> included, List<String> excluded, boolean conventions) {
  public boolean takesAll() {
    return included.isEmpty() && excluded.isEmpty();
  }

  public Scene apply(Scene scene, Report report) {
    if (takesAll()) {
      return scene;
    }
    BitSet chosen = matching(scene, included, "--include", report);
    chosen.set(0, included.isEmpty() ? scene.nodes().size() : 0);
    chosen.andNot(matching(scene, excluded, "--exclude", report));
    var nodes = new ArrayList<SceneNode>();
    int lost = 0;
    for (SceneNode node : scene.nodes()) {
      if (chosen.get(nodes.size())) {
        nodes.add(node);
      } else {
        NodeDetails bare = NodeDetails.ofScaffolding();
        bare.visibility = node.details().visibility;
        bare.lodGroup = node.details().lodGroup;
        nodes.add(node.with(List.of(), bare));
        lost += node.details().scaffolding ? 0 : 1;
      }
    }
    if (lost > 0) {
      report.note(
          ExportCode.OBJECTS_LEFT_OUT,
          Plural.count(lost, "object is", "objects are") + " left out by name");
    }
    return scene.with(nodes, scene.takes());
  }

  /** Flags the nodes that a pattern names, and all below them. */
  private BitSet matching(Scene scene, List<String> patterns, String flag, Report report) {
    var found = new BitSet();
    var used = new BitSet();
    for (int index = 0; index < scene.nodes().size(); index++) {
      SceneNode node = scene.nodes().get(index);
      String model = conventions ? NameConventions.modelOf(node.name()) : node.name();
      found.set(index, node.parent() != SceneNode.NO_PARENT && found.get(node.parent()));
      for (int i = 0; i < patterns.size(); i++) {
        if (matches(patterns.get(i), node.name()) || matches(patterns.get(i), model)) {
          found.set(index);
          used.set(i);
        }
      }
    }
    for (int i = used.nextClearBit(0); i < patterns.size(); i = used.nextClearBit(i + 1)) {
      report.warning(
          ExportCode.NO_SUCH_OBJECT,
          flag + " `" + patterns.get(i) + "` matches no object",
          "a pattern is a whole name in its own letter case, in which * is any text");
    }
    return found;
  }

  /** Goes back only to the last star, so that no pattern takes exponential time. */
  private static boolean matches(String pattern, String name) {
    int[] wanted = pattern.codePoints().toArray();
    int[] given = name.codePoints().toArray();
    int next = 0;
    int star = -1;
    int starEnd = 0;
    int at = 0;
    while (at < given.length) {
      if (next < wanted.length && wanted[next] == '*') {
        star = next++;
        starEnd = at;
      } else if (next < wanted.length && (wanted[next] == '?' || wanted[next] == given[at])) {
        next++;
        at++;
      } else if (star >= 0) {
        next = star + 1;
        at = ++starEnd;
      } else {
        return false;
      }
    }
    while (next < wanted.length && wanted[next] == '*') {
      next++;
    }
    return next == wanted.length;
  }
}
