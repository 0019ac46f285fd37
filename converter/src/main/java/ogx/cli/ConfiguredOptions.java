package ogx.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import ogx.project.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Gives the options that a command line left out their values from {@code ogx.toml}. */
final class ConfiguredOptions {
  private static final String VARIABLE = "OGX_CONFIG";
  static final List<String> OPTIONS = List.of("--resources", "--target", "--encoding");

  private ConfiguredOptions() {}

  /**
   * Returns the file that the environment names, where an empty name means none, or the nearest.
   */
  static Optional<Path> file(Console console) {
    String named = console.environment().get(VARIABLE);
    return named == null
        ? Configuration.find(Path.of(""))
        : Optional.of(named).filter(name -> !name.isEmpty()).map(Path::of);
  }

  /** Reads the file if the command has a use for it, and refuses one with a mistake. */
  static void apply(Path file, Subcommand command, Console console) throws IOException {
    if (OPTIONS.stream().allMatch(name -> command.spec.findOption(name) == null)) {
      return;
    }
    var diagnostics = new Diagnostics();
    Optional<Configuration> read = Configuration.read(file, diagnostics);
    console.report(diagnostics);
    command.configuration = read.orElseThrow(Refusal::alreadyReported);
    fill(command.spec.commandLine(), command.configuration);
  }

  /** Sets those of a parser's options that its arguments left out. */
  static void fill(CommandLine parser, Configuration configuration) {
    set(parser, "--resources", Optional.of(new ArrayList<>(configuration.resources())));
    set(parser, "--target", configuration.target());
    set(parser, "--encoding", configuration.encoding());
  }

  private static void set(CommandLine parser, String name, Optional<?> value) {
    OptionSpec option = parser.getCommandSpec().findOption(name);
    if (option != null && !parser.getParseResult().hasMatchedOption(name)) {
      value.filter(option.type()::isInstance).ifPresent(option::setValue);
    }
  }
}
