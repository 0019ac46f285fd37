package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.resource.Mention;
import ogx.scene.dotscene.SceneDocument;

/** Describes a dotScene file by what it holds and names. */
public record SceneInfo(SceneDocument scene) implements Info {
  @Override
  public String text() {
    var parts = new TextTable("part", "count");
    scene.counts().forEach((part, count) -> parts.row(part.replace('_', ' '), count));
    var names = new TextTable("uses", "name", "times");
    for (Mention.Kind kind : Mention.Kind.values()) {
      uses(kind).forEach((name, count) -> names.row(kind.word(), name, count));
    }
    return "dotScene"
        + scene.formatVersion().map(version -> " " + Names.printable(version)).orElse("")
        + "\n"
        + parts
        + names;
  }

  @Override
  public void addTo(ObjectNode json) {
    json.put("kind", "scene").put("version", scene.formatVersion().orElse(null));
    scene.counts().forEach(json::put);
    json.putPOJO("meshes", names(Mention.Kind.MESH))
        .putPOJO("materials", names(Mention.Kind.MATERIAL));
  }

  private List<ObjectNode> names(Mention.Kind kind) {
    return uses(kind).entrySet().stream()
        .map(use -> Json.object().put("name", use.getKey()).put("uses", use.getValue()))
        .toList();
  }

  private Map<String, Long> uses(Mention.Kind kind) {
    return scene.mentions().stream()
        .filter(mention -> mention.kind() == kind)
        .collect(Collectors.groupingBy(Mention::name, TreeMap::new, Collectors.counting()));
  }
}
