package ogx.scene.fbx;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3d;

/**
 * The parameters that 3ds Max and Maya store for their own kinds of material and map. Those kinds
 * mostly differ in spelling, so {@code 3dsMax|Parameters|base_color} and {@code Maya|baseColor} are
 * both looked up as {@code basecolor}. Where several words are given, the first one present counts.
 */
final class ShaderParameters {
  private final Properties properties;
  private final Map<String, String> names = new HashMap<>();

  private ShaderParameters(Properties properties) {
    this.properties = properties;
  }

  static ShaderParameters ofPlugIn(Properties properties) {
    var vocabulary = new ShaderParameters(properties);
    for (String name : properties.stated()) {
      if (name.contains("|")) {
        vocabulary.names.putIfAbsent(spelling(name), name);
      }
    }
    return vocabulary;
  }

  /** Returns what a map is for: {@code color} for {@code Maya|TEX_color_map}. */
  static String word(String property) {
    return spelling(property).replaceAll("^tex(map)?|map$", "");
  }

  static String spelling(String property) {
    return property
        .substring(property.lastIndexOf('|') + 1)
        .replace("_", "")
        .toLowerCase(Locale.ROOT);
  }

  boolean has(String... words) {
    return !name(words).isEmpty();
  }

  double number(double fallback, String... words) {
    return properties.number(name(words), fallback);
  }

  Vector3d colour(double fallback, String... words) {
    return properties.vector(name(words), fallback);
  }

  double alpha(String word) {
    return properties.component(name(word), 3, 1);
  }

  String text(String word) {
    return properties.text(name(word));
  }

  private String name(String... words) {
    for (String word : words) {
      String name = names.get(word);
      if (name != null) {
        return name;
      }
    }
    return "";
  }
}
