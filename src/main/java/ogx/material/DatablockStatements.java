package ogx.material;

import java.util.List;
import java.util.regex.Pattern;
import ogx.io.SourceText;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.HlmsWriter;
import ogx.material.hlms.JsonItem;
import ogx.material.hlms.JsonItem.Kind;
import ogx.material.hlms.JsonSyntax;

/**
 * Holds Ogre-Next's datablocks as statements, and turns them back into JSON without loss. An object
 * is a block, and a value or flat array is a property. What that cannot say is one word of JSON.
 */
final class DatablockStatements {
  static final String KEYWORD = "datablock";

  private static final Pattern JSON =
      Pattern.compile("(?s)[\\[{\"].*|true|false|null|-?\\d[-+.eE\\d]*");

  private DatablockStatements() {}

  /** Returns a {@code material} block. */
  static Statement of(Datablock datablock) {
    var system = new Statement(KEYWORD, List.of(datablock.system()), members(datablock.applied()));
    return new Statement("material", List.of(datablock.name()), List.of(system));
  }

  /** Returns a {@code datablock} block as reading its JSON would give it. */
  static Statement normalised(Statement datablock) {
    String json = new HlmsWriter().add(datablock.name(), item("", datablock)).text();
    return HlmsFile.parse(new SourceText("", json)).datablocks().stream()
        .findFirst()
        .map(read -> of(read).children().get(0))
        .orElse(datablock);
  }

  static String json(List<Material> materials) {
    var writer = new HlmsWriter();
    for (Material material : materials) {
      Statement datablock = material.datablock().orElseThrow();
      writer.add(datablock.name(), item(material.name(), datablock));
    }
    return writer.text();
  }

  private static List<Statement> members(JsonItem object) {
    return object.members().stream()
        .map(
            member ->
                member.is(Kind.OBJECT)
                    ? new Statement(member.key(), List.of(), members(member))
                    : new Statement(member.key(), words(member), null))
        .toList();
  }

  private static List<String> words(JsonItem value) {
    if (value.key().equals("texture") && value.is(Kind.STRING)) {
      return List.of(value.text());
    }
    return (value.children().size() > 1 ? value.children() : List.of(value))
        .stream()
            .map(
                one ->
                    one.is(Kind.STRING) && !JSON.matcher(one.text()).matches()
                        ? one.text()
                        : one.json())
            .toList();
  }

  private static JsonItem item(String key, Statement statement) {
    List<String> words = statement.arguments();
    if (statement.isBlock()) {
      return JsonItem.of(
          key,
          Kind.OBJECT,
          statement.children().stream().map(child -> item(child.keyword(), child)).toList());
    } else if (words.size() != 1) {
      return JsonItem.of(key, Kind.ARRAY, words.stream().map(DatablockStatements::value).toList());
    }
    return key.equals("texture")
        ? JsonItem.of(key, Kind.STRING, words.get(0))
        : value(words.get(0)).withKey(key);
  }

  private static JsonItem value(String word) {
    JsonItem string = JsonItem.of("", Kind.STRING, word);
    return JSON.matcher(word).matches() ? JsonSyntax.valueOf(word).orElse(string) : string;
  }
}
