package ogx.scene.obj;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What follows a map's keyword in an MTL file: a file name that may hold spaces, with options
 * before or after it.
 */
final class MapStatement {
  private static final String NUMBER = "[+-]?(?:\\d++[.,]?\\d*+|\\.\\d++)(?:e[+-]?\\d++)?";
  private static final Pattern OPTION =
      Pattern.compile(
          "(?i)-(?:(o|s|t|mm)((?:\\s++"
              + NUMBER
              + "(?=\\s|$)){1,3})"
              + "|(clamp|bm|boost|texres|blendu|blendv|cc|imfchan|type|colorspace)\\s++(\\S++))\\s*+");

  final double[] offset = {0, 0};
  final double[] scale = {1, 1};
  final String path;
  boolean clamp;

  MapStatement(String text) {
    var name = new StringBuilder();
    Matcher option = OPTION.matcher(text);
    for (int at = 0; at < text.length(); ) {
      boolean startsWord = at == 0 || Character.isWhitespace(text.charAt(at - 1));
      // After the name, only what ends the line or leads to another option is one: `a -s 2 b.png`.
      if (startsWord
          && option.region(at, text.length()).lookingAt()
          && (name.isEmpty()
              || option.end() == text.length()
              || text.startsWith("-", option.end()))) {
        apply(option);
        at = option.end();
      } else {
        name.append(text.charAt(at++));
      }
    }
    path = name.toString().strip().replace("\"", "");
  }

  private void apply(Matcher option) {
    if (option.group(1) != null) {
      switch (option.group(1).toLowerCase(Locale.ROOT)) {
        case "o" -> fill(offset, option.group(2));
        case "s" -> fill(scale, option.group(2));
        default -> {}
      }
    } else if (option.group(3).equalsIgnoreCase("clamp")) {
      clamp = option.group(4).equalsIgnoreCase("on");
    }
  }

  private static void fill(double[] values, String text) {
    String[] numbers = text.trim().replace(',', '.').split("\\s+", -1);
    for (int i = 0; i < Math.min(values.length, numbers.length); i++) {
      values[i] = Double.parseDouble(numbers[i]);
    }
  }
}
