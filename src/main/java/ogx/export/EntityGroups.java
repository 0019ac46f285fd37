package ogx.export;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import ogx.diagnostic.code.ExportCode;
import ogx.export.SceneConversion.Unnamed;
import ogx.export.base.Report;
import ogx.export.level.LevelNode;

/**
 * Puts entities into static geometry and instance managers. Ogre's loader drops an entity whose
 * group the game has not created, so none joins one unless an option or a property says so.
 */
record EntityGroups(LevelOptions options, List<Unnamed> meshes, Report report) {
  void assign(List<LevelNode> nodes) {
    Map<Integer, Long> uses =
        nodes.stream().collect(Collectors.groupingBy(node -> node.mesh, Collectors.counting()));
    var moving = new BitSet();
    for (int index = 0; index < nodes.size(); index++) {
      LevelNode node = nodes.get(index);
      moving.set(
          index,
          !node.animations.isEmpty() || (node.parent != LevelNode.NONE && moving.get(node.parent)));
      if (node.mesh != LevelNode.NONE && node.collider.isEmpty()) {
        assign(node, moving.get(index), uses.getOrDefault(node.mesh, 0L) > 1);
      }
    }
  }

  private void assign(LevelNode node, boolean moves, boolean shares) {
    Unnamed mesh = meshes.get(node.mesh);
    // Both kinds of group would show a hidden entity, and only the finest of its manual levels.
    boolean rigid =
        node.visible && !mesh.skinned() && mesh.mesh().poses().isEmpty() && mesh.levels().isEmpty();
    boolean mayBeStatic = rigid && !moves;
    boolean mayBeInstanced = rigid && mesh.mesh().subMeshes().size() == 1;
    node.staticGeometry = asked(node, "static", mayBeStatic, "stands still").orElse(null);
    if (node.staticGeometry == null) {
      node.instanceManager =
          asked(node, "instanced", mayBeInstanced, "has one material").orElse(null);
    }
    if (node.staticGeometry != null || node.instanceManager != null) {
      return;
    } else if (options.instanced() && mayBeInstanced && shares && !declines(node, "instanced")) {
      node.instanceManager = "";
    } else if (mayBeStatic && !declines(node, "static")) {
      node.staticGeometry = options.staticGeometry().orElse(null);
    }
  }

  /** Returns the group that a custom property names. A mere yes may be meant for the game. */
  private Optional<String> asked(LevelNode node, String property, boolean allowed, String need) {
    if (!(node.properties.get(property) instanceof String group)
        || group.matches("(?i)true|false|yes|no|0|1|")) {
      return Optional.empty();
    } else if (!allowed) {
      report.warning(
          ExportCode.ENTITY_GROUP,
          "`"
              + node.name
              + "` stays a plain entity, although its property `"
              + property
              + "` names a group",
          "that takes a visible object which "
              + need
              + ", with no skin, blend shapes or levels of its own");
    }
    return Optional.of(group).filter(unused -> allowed);
  }

  private static boolean declines(LevelNode node, String property) {
    return String.valueOf(node.properties.get(property)).matches("(?i)false|no|0");
  }
}
