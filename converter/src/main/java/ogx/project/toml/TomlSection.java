package ogx.project.toml;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.io.Nearness;
import ogx.io.Spelling;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * One table of a TOML file. Ask it for every key that it may have, and then call {@link #finish},
 * which reports the others. A value that is wrong is reported at its line and reads as absent.
 */
public final class TomlSection {
  private static final int MOST_BYTES = 1 << 20;

  private final Path file;
  private final TomlTable table;
  private final Place place;
  private final Diagnostics diagnostics;
  private final Set<String> asked = new LinkedHashSet<>();

  private TomlSection(Path file, TomlTable table, Place place, Diagnostics diagnostics) {
    this.file = file;
    this.table = table;
    this.place = place;
    this.diagnostics = diagnostics;
  }

  /** Returns a file's top table, or nothing after a mistake of syntax. */
  public static Optional<TomlSection> read(Path file, Diagnostics diagnostics) throws IOException {
    Place place = Place.of(file.toString());
    if (Files.size(file) > MOST_BYTES) {
      diagnostics.error(FileCode.LIMIT_EXCEEDED, place, "it may have at most 1 MiB");
      return Optional.empty();
    }
    TomlParseResult parsed;
    try {
      parsed = Toml.parse(Files.readString(file).replaceFirst("^\uFEFF", ""));
    } catch (CharacterCodingException e) {
      diagnostics.error(
          FileCode.BAD_ENCODING, place, "TOML is UTF-8, and this is not", "save it as UTF-8");
      return Optional.empty();
    }
    parsed.errors().stream()
        .findFirst()
        .ifPresent(
            error ->
                diagnostics.error(
                    CheckCode.BAD_CONFIGURATION,
                    at(place, error.position()),
                    "this is not valid TOML: " + error.getMessage(),
                    "text needs quotes, as in target = \"ogre14\", and paths need forward slashes"));
    return Optional.of(new TomlSection(file, parsed, place, diagnostics))
        .filter(unused -> !parsed.hasErrors());
  }

  private static Place at(Place fallback, @Nullable TomlPosition position) {
    return position == null ? fallback : fallback.atLine(position.line(), position.column());
  }

  /** Returns where a key is, or where the table starts if it has no such key. */
  public Place placeOf(String key) {
    return at(place, table.inputPositionOf(List.of(key)));
  }

  public boolean has(String key) {
    return table.contains(List.of(key));
  }

  public void error(String key, String message, String hint) {
    diagnostics.error(CheckCode.BAD_CONFIGURATION, placeOf(key), message, hint);
  }

  public Optional<String> text(String key) {
    return value(key, String.class, "text in quotes");
  }

  public Optional<Boolean> flag(String key) {
    return value(key, Boolean.class, "true or false");
  }

  public Optional<Long> count(String key) {
    Optional<Long> count = value(key, Long.class, "a whole number");
    count
        .filter(value -> value < 0)
        .ifPresent(value -> error(key, "`" + key + "` cannot be negative", ""));
    return count.filter(value -> value >= 0);
  }

  /** Returns a list of texts, of which a single one may stand without brackets. */
  public List<String> texts(String key) {
    asked.add(key);
    Object value = table.get(List.of(key));
    List<Object> items =
        value instanceof TomlArray array
            ? array.toList()
            : value == null ? List.of() : List.of(value);
    if (!items.stream().allMatch(String.class::isInstance)) {
      error(key, "`" + key + "` takes text in quotes, or a list of such", "");
      return List.of();
    }
    return items.stream().map(String.class::cast).toList();
  }

  /**
   * Returns a value as a command line would spell it: a word for a text or a number, one for each
   * item of a list, and {@code key=value} for each entry of a table.
   */
  public List<String> words(String key) {
    asked.add(key);
    Object value = table.get(List.of(key));
    var words = new ArrayList<String>();
    var items = new ArrayList<Object>();
    if (value instanceof TomlTable inner) {
      inner.toMap().entrySet().stream()
          .sorted(Map.Entry.comparingByKey())
          .forEachOrdered(
              entry -> {
                items.add(entry.getValue());
                words.add(entry.getKey() + "=" + entry.getValue());
              });
    } else if (value != null) {
      items.addAll(value instanceof TomlArray array ? array.toList() : List.of(value));
      items.forEach(item -> words.add(item.toString()));
    }
    if (!items.stream().allMatch(item -> item instanceof String || item instanceof Number)) {
      error(key, "`" + key + "` takes text in quotes or a number", "");
      return List.of();
    }
    return words;
  }

  /** Returns the one of some values that the text spells, in any letter case. */
  public <T> Optional<T> choice(String key, List<T> choices, Function<T, String> spelling) {
    return text(key).flatMap(word -> oneOf(key, word, choices, spelling));
  }

  /** Returns the one of some values that a word of a key spells, or reports that none does. */
  public <T> Optional<T> oneOf(
      String key, String word, List<T> choices, Function<T, String> spelling) {
    Optional<T> found =
        choices.stream()
            .filter(choice -> spelling.apply(choice).equalsIgnoreCase(word))
            .findFirst();
    if (found.isEmpty()) {
      error(
          key,
          "there is no " + key + " `" + word + "`",
          hint(word, choices.stream().map(spelling).toList()));
    }
    return found;
  }

  /** Returns paths that start at the file's folder, as the working folder reaches them. */
  public List<Path> paths(String key) {
    var paths = new ArrayList<Path>();
    for (String text : texts(key)) {
      try {
        Path path = file.resolveSibling(text.replace('\\', '/')).normalize();
        paths.add(path.toString().isEmpty() ? path.resolve(".") : path);
      } catch (InvalidPathException e) {
        error(key, "`" + text + "` is no path", "");
      }
    }
    return paths;
  }

  /** Returns the folder that the file lies in, as an absolute path. */
  public Path folder() {
    return Nearness.absolute(file).resolveSibling("");
  }

  /** Returns the table {@code [key]}, which is empty if the file lacks it. */
  public TomlSection section(String key) {
    TomlTable inner =
        value(key, TomlTable.class, "a table, [" + key + "]").orElseGet(() -> Toml.parse(""));
    return new TomlSection(file, inner, placeOf(key), diagnostics);
  }

  /** Returns the tables {@code [[key]]}, in order. */
  public List<TomlSection> sections(String key) {
    String wanted = "tables, each under a heading in double brackets";
    var sections = new ArrayList<TomlSection>();
    TomlArray array = value(key, TomlArray.class, wanted).orElse(null);
    for (int index = 0; array != null && index < array.size(); index++) {
      if (array.get(index) instanceof TomlTable inner) {
        sections.add(
            new TomlSection(file, inner, at(place, array.inputPositionOf(index)), diagnostics));
      } else {
        error(key, "`" + key + "` takes " + wanted, "");
      }
    }
    return sections;
  }

  /**
   * Reports each key that nobody asked for.
   *
   * @param readElsewhere keys that another reader of the same file answers for
   */
  public void finish(String... readElsewhere) {
    asked.addAll(Arrays.asList(readElsewhere));
    table.keySet().stream()
        .filter(key -> !asked.contains(key))
        .sorted()
        .forEach(
            key ->
                error(
                    key, "there is no setting `" + key + "` here", hint(key, List.copyOf(asked))));
  }

  private static String hint(String typed, List<String> known) {
    String close = Spelling.hint(typed, known);
    return close.isEmpty() && known.size() < 30
        ? "write one of " + String.join(", ", known)
        : close;
  }

  private <T> Optional<T> value(String key, Class<T> type, String wanted) {
    asked.add(key);
    Object value = table.get(List.of(key));
    if (value != null && !type.isInstance(value)) {
      error(key, "`" + key + "` takes " + wanted, "");
    }
    return Optional.ofNullable(value).filter(type::isInstance).map(type::cast);
  }
}
