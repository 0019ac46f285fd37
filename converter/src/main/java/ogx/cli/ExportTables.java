package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.build.ExportJob;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.io.Refusal;
import ogx.project.Configuration;
import ogx.project.toml.TomlSection;
import ogx.resource.Resource;
import ogx.resource.Resources;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Reads the {@code [[export]]} tables of {@code ogx.toml}. Each key is handed to the parser of
 * {@link ExportFlags} as the flag of its name, so a new flag is a new key.
 */
final class ExportTables {
  private final TomlSection top;
  private final TomlSection table;
  private final Console console;
  private final ExportFlags flags = new ExportFlags();
  private final CommandLine parser = Main.parser(flags);
  private final List<String> arguments = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();

  /** The options as the file spells them, which is the same from any working folder. */
  private final StringBuilder settings = new StringBuilder();

  private ExportTables(TomlSection top, TomlSection table, Console console) {
    this.top = top;
    this.table = table;
    this.console = console;
  }

  /** Returns the jobs in order, or nothing if an error was reported. */
  static Optional<List<ExportJob>> read(Path file, Console console, Diagnostics diagnostics)
      throws IOException {
    long errors = diagnostics.errorCount();
    TomlSection top = TomlSection.read(file, diagnostics).orElse(null);
    if (top == null) {
      return Optional.empty();
    }
    List<ExportJob> jobs =
        top.sections("export").stream()
            .flatMap(table -> new ExportTables(top, table, console).job().stream())
            .toList();
    if (diagnostics.errorCount() == errors) {
      return Optional.of(jobs);
    }
    // The rest may have mistakes too, or say that the file is for a later release.
    Configuration.read(file, diagnostics);
    return Optional.empty();
  }

  private Optional<ExportJob> job() {
    List<String> patterns = table.texts("scenes");
    Optional<Path> folder =
        table.text("out-dir").flatMap(unused -> table.paths("out-dir").stream().findFirst());
    inputs.addAll(top.paths("resources"));
    parser.getCommandSpec().options().forEach(this::take);
    table.finish();
    if (patterns.isEmpty()) {
      table.error("scenes", "this export has no `scenes`", "add scenes = \"art/**/*.fbx\"");
    }
    if (!table.has("out-dir")) {
      table.error("out-dir", "this export has no `out-dir`", "add out-dir = \"media\"");
    }
    try {
      parser.parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException e) {
      reject(UsageErrors.describe(e));
    }
    return folder.map(
        out ->
            ExportJob.ofTable(patterns, out, settings.toString(), this::load)
                .withPlace(table.placeOf("scenes"))
                .withInputs(inputs));
  }

  private void take(OptionSpec option) {
    boolean given = false;
    for (String flag : option.names()) {
      String key = flag.replaceFirst("^-+", "");
      List<String> words = words(option, key);
      given |= table.has(key);
      settings.append(words.isEmpty() ? "" : key + words + "\n");
      if (Arrays.asList(option.auxiliaryTypes()).contains(Path.class)) {
        List<Path> paths = words.isEmpty() ? List.of() : table.paths(key);
        inputs.addAll(paths);
        paths.forEach(path -> arguments.add(flag + "=" + path));
      } else {
        words.forEach(word -> arguments.add(option.arity().max() == 0 ? flag : flag + "=" + word));
      }
    }
    if (!given && ConfiguredOptions.OPTIONS.contains(option.longestName())) {
      String key = option.longestName().substring(2);
      settings.append(key).append(top.texts(key)).append('\n');
    }
  }

  private List<String> words(OptionSpec option, String key) {
    if (option.arity().max() == 0) {
      return table.flag(key).orElse(false) ? List.of("true") : List.of();
    }
    List<String> words = table.words(key);
    if (words.size() > 1 && !option.isMultiValue()) {
      table.error(key, "`" + key + "` takes one value, not a list", "");
      return List.of();
    }
    return words;
  }

  private ExportOptions load(Configuration configuration, Diagnostics diagnostics)
      throws IOException {
    ConfiguredOptions.fill(parser, configuration);
    try {
      ExportOptions options = flags.toOptions(console, ExportTables::outsideZip);
      // Only an exporter sees whether the options contradict one another.
      Exporter.of(options);
      return options;
    } catch (IllegalArgumentException e) {
      reject(String.valueOf(e.getMessage()));
      throw Refusal.alreadyReported();
    }
  }

  /** A build remembers its inputs by their paths, which a temporary copy would not keep. */
  private static Path outsideZip(Resource clip, Resources resources) {
    if (clip.archive().isPresent()) {
      throw new IllegalArgumentException("a build reads no --animations from a zip; unpack it");
    }
    return clip.path();
  }

  /** Reports what would be wrong usage on a command line, at the first key that it speaks of. */
  private void reject(String message) {
    String key =
        Arrays.stream(message.split("[^\\w-]+"))
            .map(word -> word.replaceFirst("^--", ""))
            .filter(table::has)
            .findFirst()
            .orElse("");
    table.error(key, message.replaceAll("(?<![\\w`-])--([a-z][a-z-]*)", "`$1`"), "");
  }
}
