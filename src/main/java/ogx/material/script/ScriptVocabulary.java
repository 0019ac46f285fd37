package ogx.material.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The blocks and properties that Ogre 1.12 or 14 knows, and where each may stand. The kind of a
 * block is its keyword, unless that alone does not say what it takes: {@code compositor pass} and
 * {@code emitter Box} are kinds too.
 */
public final class ScriptVocabulary {
  /** Stands for the file as the parent of a block. */
  static final String TOP = "";

  /** Stands for a block of which nothing is known. */
  static final String FOREIGN = "?";

  private static final List<String> STAGES =
      List.of(
          "vertex",
          "fragment",
          "geometry",
          "compute",
          "tessellation_hull",
          "tessellation_domain",
          "mesh",
          "task");
  private static final List<String> SHADOW_STAGES =
      List.of(
          "shadow_caster_vertex",
          "shadow_caster_fragment",
          "shadow_receiver_vertex",
          "shadow_receiver_fragment");

  private static final List<String> ELEMENTS =
      List.of("overlay_element", "container", "element", "template");

  /** Ogre-Next's compositors, whose content is read only for the materials that it names. */
  private static final List<String> OGRE_NEXT =
      List.of("compositor_node", "compositor_node_shadow", "workspace");

  private static final Map<String, Map<String, Rule>> PROPERTIES = new LinkedHashMap<>();
  private static final Set<String> KINDS = new HashSet<>();
  private static final Map<String, List<String>> BLOCKS = new LinkedHashMap<>();

  static {
    var top = new ArrayList<>(List.of("material", "sampler", "shared_params"));
    var inPass = new ArrayList<>(List.of("texture_unit", "rtshader_system"));
    Map<String, Rule> parameters = rules(MaterialProperties.PARAMETERS);
    STAGES.forEach(stage -> top.add(stage + "_program"));
    STAGES.forEach(stage -> BLOCKS.put(stage + "_program", List.of("default_params")));
    for (List<String> stages : List.of(STAGES, SHADOW_STAGES)) {
      stages.forEach(stage -> inPass.add(stage + "_program_ref"));
      stages.forEach(stage -> PROPERTIES.put(stage + "_program_ref", parameters));
    }
    BLOCKS.put(TOP, top);
    BLOCKS.put("material", List.of("technique"));
    BLOCKS.put("technique", List.of("pass"));
    BLOCKS.put("pass", inPass);
    BLOCKS.put("texture_unit", List.of("texture_source", "rtshader_system"));
    BLOCKS.values().forEach(KINDS::addAll);
    top.addAll(List.of("particle_system", "compositor", "font", "overlay"));
    BLOCKS.put("particle_system", List.of("emitter", "affector"));
    BLOCKS.put("compositor", List.of("technique"));
    BLOCKS.put("compositor technique", List.of("target", "target_output"));
    BLOCKS.put("target", List.of("pass"));
    BLOCKS.put("target_output", List.of("pass"));
    BLOCKS.put("compositor pass", List.of("clear", "stencil"));
    BLOCKS.put("overlay", ELEMENTS);
    BLOCKS.put("overlay_element Panel", ELEMENTS);
    BLOCKS.put("overlay_element BorderPanel", ELEMENTS);
    EffectProperties.TABLES.forEach((kind, table) -> PROPERTIES.put(kind, rules(table)));
    PROPERTIES.put("material", rules(MaterialProperties.MATERIAL));
    PROPERTIES.put("technique", rules(MaterialProperties.TECHNIQUE));
    PROPERTIES.put("pass", rules(MaterialProperties.PASS));
    PROPERTIES.put(
        "texture_unit", rules(MaterialProperties.TEXTURE_UNIT + MaterialProperties.SAMPLER));
    PROPERTIES.put("sampler", rules(MaterialProperties.SAMPLER));
    PROPERTIES.put("default_params", parameters);
  }

  private ScriptVocabulary() {}

  /**
   * Reads rows of {@code keyword; arguments; default; group}. Properties of one group act on the
   * same state, so their order matters. A keyword with a plus adds to earlier ones instead of
   * replacing them.
   */
  private static Map<String, Rule> rules(String table) {
    var rules = new LinkedHashMap<String, Rule>();
    table
        .lines()
        .forEach(
            row -> {
              List<String> cells =
                  Arrays.stream((row + ";;").split(";", -1)).map(String::strip).toList();
              String keyword = cells.get(0).replace("+", "");
              rules.put(
                  keyword,
                  new Rule(
                      keyword,
                      cells.get(1),
                      cells.get(2),
                      cells.get(3).isEmpty() ? keyword : cells.get(3),
                      cells.get(0).endsWith("+")));
            });
    return rules;
  }

  /**
   * Returns the kind of a block within a kind of parent.
   *
   * @param header the words between its keyword and any colon
   */
  public static String kind(String parent, String keyword, List<String> header) {
    String name = header.isEmpty() ? "" : header.get(0);
    String kind;
    if (parent.equals(FOREIGN)) {
      return FOREIGN;
    } else if (ELEMENTS.contains(keyword)) {
      kind = "overlay_element " + elementType(header);
    } else if (keyword.equals("emitter") || keyword.equals("affector")) {
      kind = keyword + " " + name;
    } else if (parent.equals("compositor") || parent.startsWith("target")) {
      kind = keyword.equals("technique") || keyword.equals("pass") ? "compositor " + keyword : "";
    } else {
      kind = keyword;
    }
    return KINDS.contains(kind) || PROPERTIES.containsKey(kind) || BLOCKS.containsKey(kind)
        ? kind
        : FOREIGN;
  }

  /** Returns the kind of a top-level block. Old fonts and overlays have a name and no keyword. */
  public static String kind(ScriptNode top) {
    String keyword = top.keyword().text();
    String file = top.keyword().source().file().toLowerCase(Locale.ROOT);
    if (!isTopLevel(keyword) && !top.isAbstract()) {
      if (file.endsWith(".fontdef")) {
        return "font";
      } else if (file.endsWith(".overlay")) {
        return "overlay";
      }
    }
    return kind(TOP, keyword, top.words());
  }

  /** A header is {@code Name Type}, or of old {@code Type(Name)}. */
  private static String elementType(List<String> header) {
    for (String word : header) {
      if (word.indexOf('(') > 0) {
        return word.substring(0, word.indexOf('('));
      }
    }
    return header.size() < 2 ? "" : header.get(header.get(1).startsWith("(") ? 0 : 1);
  }

  /** Returns the name of an overlay's element, or nothing for another block. */
  public static Optional<String> elementName(ScriptNode block) {
    String header = String.join(" ", block.words());
    int open = header.indexOf('(');
    int close = header.indexOf(')', open + 1);
    return Optional.of(
            open >= 0 && close >= 0 ? header.substring(open + 1, close).strip() : block.name())
        .filter(unused -> block.isBlock() && isElement(block.keyword().text()));
  }

  static boolean isElement(String keyword) {
    return ELEMENTS.contains(keyword);
  }

  static boolean isTopLevel(String keyword) {
    return holds(TOP, keyword) || isElement(keyword) || OGRE_NEXT.contains(keyword);
  }

  /** Returns the types of {@code emitter} or {@code affector} that come with Ogre. */
  static List<String> types(String keyword) {
    return PROPERTIES.keySet().stream()
        .filter(kind -> kind.startsWith(keyword + " "))
        .map(kind -> kind.substring(keyword.length() + 1))
        .sorted()
        .toList();
  }

  /**
   * Returns whether all that a kind of block takes is known, so that anything else is a mistake.
   */
  static boolean isClosed(String kind) {
    return PROPERTIES.containsKey(kind);
  }

  /** Returns the rule for a property of a kind of block, if Ogre's core has one. */
  public static @Nullable Rule rule(String block, String keyword) {
    return PROPERTIES.getOrDefault(block, Map.of()).get(keyword);
  }

  /** Returns a block's properties, or none if it takes whatever a plugin or a language defines. */
  static Set<String> properties(String block) {
    return PROPERTIES.getOrDefault(block, Map.of()).keySet();
  }

  static List<String> blocks(String parent) {
    return BLOCKS.getOrDefault(parent, List.of());
  }

  static boolean holds(String parent, String block) {
    return blocks(parent).contains(block);
  }

  /** Returns whether a keyword starts a block of a material or a program, or one of those. */
  public static boolean isBlock(String keyword) {
    return KINDS.contains(keyword);
  }

  /** Returns the first kind of block that takes a property or block, or {@link #TOP}, or null. */
  static @Nullable String home(String keyword) {
    for (String parent :
        List.of(TOP, "material", "technique", "pass", "texture_unit", "default_params")) {
      if (holds(parent, keyword) || properties(parent).contains(keyword)) {
        return parent;
      }
    }
    return null;
  }
}
