package ogx.export.level;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the names of objects mean to Unreal, Unity and Godot, and so to artists. */
public final class NameConventions {
  /** Blender adds a number such as .001 to the name of a copy. */
  private static final String COPY = "(\\.\\d{3,6})?";

  private static final Pattern LEVEL = Pattern.compile("(?s)(.+)_(?i:LOD)(\\d{1,2})" + COPY);
  private static final Pattern PREFIXED =
      Pattern.compile("(?s)(?:[^:]*:)?(UCX|UBX|USP|UCP)_(.+?)(?:_\\d{1,4})?" + COPY);
  private static final Pattern SUFFIXED = Pattern.compile("(?si)(.*)[-_](conv)?colonly" + COPY);
  private static final Map<String, String> SHAPES =
      Map.of("UCX", "convex", "UBX", "box", "USP", "sphere", "UCP", "capsule");

  /** {@code Rock_LOD1.001} is number 1 of the model {@code Rock.001}. */
  record LevelName(String model, int number) {}

  /**
   * A collider.
   *
   * @param shape convex, box, sphere, capsule or mesh
   */
  public record Collider(String model, String shape) {}

  private NameConventions() {}

  static Optional<LevelName> level(String name) {
    Matcher parts = LEVEL.matcher(name);
    return parts.matches()
        ? Optional.of(
            new LevelName(parts.group(1) + orEmpty(parts, 3), Integer.parseInt(parts.group(2))))
        : Optional.empty();
  }

  public static Optional<Collider> collider(String name) {
    Matcher prefixed = PREFIXED.matcher(name);
    if (prefixed.matches()) {
      return Optional.of(
          new Collider(
              prefixed.group(2) + orEmpty(prefixed, 3),
              SHAPES.getOrDefault(prefixed.group(1), "")));
    }
    Matcher suffixed = SUFFIXED.matcher(name);
    return suffixed.matches()
        ? Optional.of(
            new Collider(
                suffixed.group(1) + orEmpty(suffixed, 3),
                suffixed.group(2) == null ? "mesh" : "convex"))
        : Optional.empty();
  }

  /** Returns the model that a level or collider belongs to, or else the name itself. */
  static String modelOf(String name) {
    String drawn = collider(name).map(Collider::model).orElse(name);
    return level(drawn).map(LevelName::model).orElse(drawn);
  }

  private static String orEmpty(Matcher parts, int group) {
    return parts.group(group) == null ? "" : parts.group(group);
  }
}
