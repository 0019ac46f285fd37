package ogx.refactor.dedupe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.Place;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.material.Statement;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;
import ogx.material.script.TokenSpelling;

/** The materials that some scripts define, and the places in those scripts that name one. */
final class Inventory {
  private static final List<String> NAMING =
      List.of("shadow_caster_material", "shadow_receiver_material");

  /** In the order of the scripts, and then of their lines. */
  final List<Definition> definitions = new ArrayList<>();

  /** The token of each use, so that it can be rewritten. */
  final Map<Use, Token> uses = new LinkedHashMap<>();

  /** Of every top-level block, since a base is found by its name alone. */
  final Set<String> names = new HashSet<>();

  private final Map<String, Path> identities = new HashMap<>();
  private final Map<Path, LoadedScript> changeable = new HashMap<>();

  Inventory(List<LoadedScript> scripts) {
    scripts.stream()
        .filter(script -> !script.findings().hasErrors())
        .forEach(script -> changeable.put(Nearness.identity(script.path()), script));
    var byPosition = new HashMap<List<Object>, Definition>();
    for (LoadedScript script : scripts) {
      script.resolution().tree().nodes().forEach(node -> names.add(node.name()));
      for (Resolved material : script.resolution().materials()) {
        var definition = new Definition(script.path(), material.node(), content(material));
        definition.frozen =
            script.findings().hasErrors()
                || script
                    .resolution()
                    .tree()
                    .wordAfterByteOrderMark()
                    .filter(material.node().first()::equals)
                    .isPresent();
        definitions.add(definition);
        byPosition.put(position(material.node().keyword()), definition);
        addUses(material);
      }
    }
    var seen = new HashSet<List<Object>>();
    for (LoadedScript script : scripts) {
      script
          .resolution()
          .references()
          .forEach(
              (Token heir, ScriptNode base) -> {
                names.add(base.name());
                Definition definition = byPosition.get(position(base.keyword()));
                if (definition != null && seen.add(position(heir))) {
                  definition.heirs.add(heir);
                  definition.frozen |= !changeable.containsKey(fileOf(heir));
                }
              });
    }
  }

  private static Statement content(Resolved material) {
    return Statement.block("material")
        .withChildren(material.children().stream().map(Inventory::statement).toList())
        .normalised();
  }

  /** A damaged script may hold words that a statement cannot, and these are compared in hex. */
  private static Statement statement(Resolved resolved) {
    Object[] words =
        resolved.words().stream()
            .map(word -> TokenSpelling.canSpell(word) ? word : hex(word))
            .toArray();
    String keyword =
        TokenSpelling.isKeyword(resolved.keyword()) ? resolved.keyword() : hex(resolved.keyword());
    return resolved.isBlock()
        ? Statement.block(keyword, words)
            .withChildren(resolved.children().stream().map(Inventory::statement).toList())
        : Statement.property(keyword, words);
  }

  private static String hex(String word) {
    return "?" + HexFormat.of().formatHex(Names.encode(word));
  }

  private void addUses(Resolved material) {
    for (Resolved technique : material.blocks("technique")) {
      for (Resolved property : technique.children()) {
        if (NAMING.contains(property.keyword()) && !property.isBlock()) {
          Token token = property.node().values().get(0);
          LoadedScript script = changeable.get(fileOf(token));
          // A script that is also imported is read twice, under paths that may be spelled apart.
          Path file = script == null ? Path.of(token.source().file()) : script.path();
          Place place =
              Place.of(file.toString()).atLine(token.place().line(), token.place().column());
          uses.putIfAbsent(
              new Use(
                  file,
                  place,
                  property.name(),
                  script != null && token.kind() != Token.Kind.VARIABLE),
              token);
        }
      }
    }
  }

  Path fileOf(Token token) {
    return identities.computeIfAbsent(
        token.source().file(), file -> Nearness.identity(Path.of(file)));
  }

  /** Tells a token from all others, however often its script has been read. */
  private List<Object> position(Token token) {
    return List.of(fileOf(token), token.start());
  }
}
