package ogx.cli.standin;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A command line in the style of Ogre's tools. Whatever is wrong with it throws. */
final class Flags {
  private final Map<String, String> given = new HashMap<>();
  private final List<String> files = new ArrayList<>();

  Flags(String[] args, List<String> switches, List<String> valued) {
    Iterator<String> words = List.of(args).iterator();
    while (words.hasNext()) {
      String word = words.next();
      if (switches.contains(word)) {
        given.put(word, "");
      } else if (valued.contains(word) && words.hasNext()) {
        given.put(word, words.next());
      } else if (word.startsWith("-")) {
        throw new IllegalArgumentException(
            valued.contains(word) ? word + " needs a value" : "Invalid option " + word);
      } else {
        files.add(word);
      }
    }
  }

  boolean has(String flag) {
    return given.containsKey(flag);
  }

  Optional<String> text(String flag) {
    return Optional.ofNullable(given.get(flag));
  }

  /** Returns a flag's value, which must be one of the choices, or else the first of them. */
  String choice(String flag, String... choices) {
    String value = text(flag).orElse(choices[0]);
    if (!List.of(choices).contains(value)) {
      throw new IllegalArgumentException(
          flag + " takes " + String.join(", ", choices) + ", not `" + value + "`");
    }
    return value;
  }

  /** Returns a number that is not negative. */
  double number(String flag, double otherwise) {
    if (text(flag)
        .filter(value -> !value.matches("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?"))
        .isPresent()) {
      throw new IllegalArgumentException(
          flag + " takes a number that is not negative, not `" + given.get(flag) + "`");
    }
    return text(flag).map(Double::parseDouble).orElse(otherwise);
  }

  ByteOrder byteOrder() {
    return switch (choice("-E", "native", "little", "big")) {
      case "big" -> ByteOrder.BIG_ENDIAN;
      case "little" -> ByteOrder.LITTLE_ENDIAN;
      default -> ByteOrder.nativeOrder();
    };
  }

  Path source() {
    if (files.isEmpty() || files.size() > 2) {
      throw new IllegalArgumentException(
          files.isEmpty() ? "Missing source file" : "Too many command-line arguments supplied");
    }
    return Path.of(files.get(0));
  }

  Optional<Path> destination() {
    return files.stream().skip(1).findFirst().map(Path::of);
  }
}
