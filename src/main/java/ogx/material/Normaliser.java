package ogx.material;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import ogx.material.script.Rule;
import ogx.material.script.ScriptVocabulary;

/** Gives blocks that mean the same to Ogre the same statements. */
final class Normaliser {
  private Normaliser() {}

  static Statement normalise(Statement block) {
    if (block.keyword().equals(DatablockStatements.KEYWORD)) {
      return DatablockStatements.normalised(block);
    }
    var known = new LinkedHashMap<String, Statement>();
    var rest = new ArrayList<Statement>();
    for (Statement child : block.children()) {
      Rule rule = child.isBlock() ? null : ScriptVocabulary.rule(block.keyword(), child.keyword());
      if (rule == null || !rule.accepts(child.arguments())) {
        rest.add(child.isBlock() ? normalise(child) : child);
      } else {
        List<String> words = rule.normalise(child.arguments());
        known.remove(rule.key(words));
        known.put(rule.key(words), new Statement(child.keyword(), words, null));
      }
    }
    var children = new ArrayList<>(ordered(block, List.copyOf(known.values())));
    // Only blocks of one kind have an order, but the shader generator adds units where it stands.
    rest.sort(Comparator.comparing(Normaliser::rank));
    children.addAll(rest);
    return block.withChildren(children);
  }

  private static String rank(Statement child) {
    return !child.isBlock() ? "" : child.keyword().endsWith("_program_ref") ? child.keyword() : "~";
  }

  /** Sorts properties and drops defaults, except where another of their group makes that matter. */
  private static List<Statement> ordered(Statement block, List<Statement> properties) {
    boolean sharesSampler = !block.properties("sampler_ref").isEmpty();
    var groups = new TreeMap<String, List<Statement>>();
    for (Statement property : properties) {
      String group =
          property.keyword().equals("sampler_ref") ? "sampler" : rule(block, property).group();
      groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(property);
    }
    var ordered = new ArrayList<Statement>();
    groups.forEach(
        (group, members) -> {
          boolean independent =
              members.size() == 1
                  || switch (group) {
                    case "sampler" -> !sharesSampler;
                    case "transform" -> block.properties("transform").isEmpty();
                    case "param" ->
                        members.stream().map(Statement::name).distinct().count() == members.size();
                    default -> false;
                  };
          if (independent) {
            members.removeIf(property -> rule(block, property).isDefault(property.arguments()));
            members.sort(Comparator.comparing(Statement::keyword).thenComparing(Statement::name));
          }
          ordered.addAll(members);
        });
    return ordered;
  }

  private static Rule rule(Statement block, Statement property) {
    return Objects.requireNonNull(ScriptVocabulary.rule(block.keyword(), property.keyword()));
  }
}
