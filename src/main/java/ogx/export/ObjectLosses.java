package ogx.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.io.Plural;
import ogx.scene.NodeDetails;
import ogx.scene.Scene;

/** Says what of a scene's objects a single mesh cannot hold. */
record ObjectLosses(Scene scene, Report report) {
  void reportForOneMesh() {
    var lost = new ArrayList<String>();
    count(lost, details -> details.light != null, "light", "lights");
    count(lost, details -> details.camera != null, "camera", "cameras");
    count(
        lost,
        details -> !details.properties.isEmpty(),
        "object's custom properties",
        "objects' custom properties");
    if (!lost.isEmpty()) {
      report.note(
          ExportCode.OBJECTS_LEFT_OUT,
          "a mesh has no place for "
              + String.join(", ", lost)
              + "; --per-node writes a .scene that has");
    }
    long hidden =
        LevelTree.hidden(scene).stream()
            .filter(node -> !scene.nodes().get(node).instances().isEmpty())
            .count();
    if (hidden > 0) {
      report.note(
          ExportCode.HIDDEN_OBJECTS_DRAWN,
          "the mesh shows "
              + Plural.count(hidden, "hidden object", "hidden objects")
              + "; --exclude leaves objects out, and --per-node keeps them hidden");
    }
  }

  private void count(List<String> lost, Predicate<NodeDetails> test, String one, String many) {
    long count = scene.nodes().stream().filter(node -> test.test(node.details())).count();
    if (count > 0) {
      lost.add(Plural.count(count, one, many));
    }
  }
}
