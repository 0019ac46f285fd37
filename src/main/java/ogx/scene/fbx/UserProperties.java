package ogx.scene.fbx;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.io.Floats;

/** Reads the properties that an artist added to an object. */
final class UserProperties {
  /** What tools flag as the user's although they add it themselves. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "currentUVSet|lockInfluenceWeights|filmboxTypeID|MaxHandle|fbx_type|Look|Size|mr displacement.*");

  private UserProperties() {}

  static void read(Properties properties, Map<String, Object> found) {
    for (FbxRecord property : properties.records()) {
      String name = property.text(0);
      int flags = property.name.equals("P") ? 3 : 2;
      if (!property.text(flags).contains("U")
          || property.text(flags).contains("H")
          || property.size() <= flags + 1
          || BOOKKEEPING.matcher(name).matches()) {
        continue;
      }
      if (name.equals("UDP3DSMAX")) {
        readLines(property.text(flags + 1), found);
      } else {
        found.put(name, value(property, flags + 1));
      }
    }
  }

  /** More numbers than a type needs are the limits of its slider. */
  private static Object value(FbxRecord property, int at) {
    if (!property.isNumber(at)) {
      return property.text(at);
    }
    double number = property.number(at, 0);
    return switch (property.text(1).toLowerCase(Locale.ROOT)) {
      case "bool" -> number != 0;
      case "int", "integer", "short", "ushort", "uinteger", "longlong", "ulonglong" ->
          number == (int) number ? (Object) (int) number : String.valueOf(property.id(at));
      case "enum" -> {
        String[] choices = property.text(at + 1).split("~", -1);
        boolean named = number >= 0 && number < choices.length && !choices[(int) number].isEmpty();
        yield named ? choices[(int) number] : (Object) (int) number;
      }
      case "vector", "vector2d", "vector3d", "vector4d", "color", "colorrgb", "colorandalpha" ->
          IntStream.range(at, property.size())
              .mapToObj(index -> Floats.format((float) property.number(index, 0)))
              .collect(Collectors.joining(" "));
      default -> number;
    };
  }

  /** 3ds Max has one text, by custom of lines such as {@code health = 50}. */
  private static void readLines(String text, Map<String, Object> found) {
    for (String line : text.replace("&cr;", "\n").replace("&lf;", "\n").lines().toList()) {
      int equals = line.indexOf('=');
      String name = (equals < 0 ? line : line.substring(0, equals)).strip();
      if (!name.isEmpty()) {
        found.put(name, typed(equals < 0 ? "true" : line.substring(equals + 1).strip()));
      }
    }
  }

  private static Object typed(String text) {
    if (text.matches("-?\\d{1,9}")) {
      return Integer.valueOf(text);
    } else if (text.matches("-?\\d{1,30}\\.\\d{0,30}")) {
      return Double.valueOf(text);
    } else if (text.matches("(?i)true|false")) {
      return Boolean.valueOf(text);
    }
    return text.matches("\".*\"") ? text.substring(1, text.length() - 1) : text;
  }
}
