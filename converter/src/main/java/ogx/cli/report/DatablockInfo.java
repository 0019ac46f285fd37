package ogx.cli.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import ogx.io.Plural;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.JsonItem;
import ogx.output.json.Json;

/** Describes a {@code .material.json} by the values that differ from the engine's defaults. */
public record DatablockInfo(HlmsFile file) implements Info {
  private static final List<String> STATE =
      List.of("workflow", "transparency", "alpha_test", "two_sided", "macroblock", "blendblock");

  @Override
  public String text() {
    var table = new TextTable("material", "system", "diffuse", "state", "textures");
    List<Datablock> datablocks = file.datablocks();
    for (Datablock datablock : datablocks) {
      JsonItem applied = datablock.applied();
      table.row(
          datablock.name(),
          datablock.system(),
          applied
              .member("diffuse")
              .map(diffuse -> diffuse.member("value").orElse(diffuse))
              .filter(colour -> colour.is(JsonItem.Kind.ARRAY))
              .map(DatablockInfo::words)
              .orElse("1 1 1"),
          String.join(", ", state(applied, datablock.written())),
          datablock.images().stream().map(DatablockInfo::words).collect(Collectors.joining(", ")));
    }
    return "Ogre-Next's JSON with "
        + Plural.count(datablocks.size(), "material", "materials")
        + "\n"
        + table;
  }

  private static List<String> state(JsonItem applied, JsonItem written) {
    var state = new ArrayList<String>();
    for (JsonItem member : applied.members()) {
      String key = member.key();
      if (STATE.contains(key)) {
        state.add(
            switch (key) {
              case "workflow" -> member.text();
              case "two_sided" -> key;
              case "macroblock", "blendblock" ->
                  key + " " + words(written.member(key).orElse(member));
              default -> key + " " + words(member);
            });
      }
    }
    return state;
  }

  private static String words(JsonItem value) {
    return value.children().isEmpty()
        ? value.text()
        : value.children().stream().map(JsonItem::text).collect(Collectors.joining(" "));
  }

  private static String words(Datablock.ImageUse image) {
    return image.slot()
        + " "
        + image.texture()
        + (image.uvSet() == 0 ? "" : " (set " + image.uvSet() + ")");
  }

  @Override
  public void addTo(ObjectNode json) {
    json.put("kind", "datablocks")
        .putPOJO("materials", file.datablocks().stream().map(DatablockInfo::json).toList());
  }

  private static ObjectNode json(Datablock datablock) {
    return Json.object()
        .put("name", datablock.name())
        .put("system", datablock.system())
        .put("line", datablock.place().line())
        .putPOJO(
            "textures",
            datablock.images().stream()
                .map(
                    image ->
                        Json.object()
                            .put("slot", image.slot())
                            .put("texture", image.texture())
                            .put("uv", image.uvSet()))
                .toList())
        .putPOJO("values", tree(datablock.applied()));
  }

  private static JsonNode tree(JsonItem item) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (item.kind()) {
      case OBJECT -> {
        ObjectNode object = Json.object();
        item.members().forEach(member -> object.set(member.key(), tree(member)));
        yield object;
      }
      case ARRAY ->
          nodes.arrayNode().addAll(item.children().stream().map(DatablockInfo::tree).toList());
      case STRING -> nodes.textNode(item.text());
      case NUMBER -> nodes.numberNode(Float.parseFloat(item.text()));
      case BOOLEAN -> nodes.booleanNode(Boolean.parseBoolean(item.text()));
      case NULL -> nodes.nullNode();
    };
  }
}
