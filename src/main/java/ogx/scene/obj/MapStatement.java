package ogx.scene.obj;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What follows a map's keyword in an MTL file: options, then a file name that may hold spaces. */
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
  final boolean clamp;
  final String path;

  MapStatement(String text) {
    boolean clamped = false;
    Matcher option = OPTION.matcher(text);
    while (option.lookingAt()) {
      if (option.group(1) != null) {
        switch (option.group(1).toLowerCase(Locale.ROOT)) {
          case "o" -> fill(offset, option.group(2));
          case "s" -> fill(scale, option.group(2));
          default -> {}
        }
      } else if (option.group(3).equalsIgnoreCase("clamp")) {
        clamped = option.group(4).equalsIgnoreCase("on");
      }
      option.region(option.end(), text.length());
    }
    clamp = clamped;
    path = text.substring(option.regionStart()).replace("\"", "");
  }

  private static void fill(double[] values, String text) {
    String[] numbers = text.trim().replace(',', '.').split("\\s+", -1);
    for (int i = 0; i < Math.min(values.length, numbers.length); i++) {
      values[i] = Double.parseDouble(numbers[i]);
    }
  }
}
