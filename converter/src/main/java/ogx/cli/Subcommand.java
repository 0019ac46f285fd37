package ogx.cli;

import java.io.IOException;
import ogx.project.Configuration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What all commands share. A command is a subclass with picocli's annotations. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class Subcommand {
  static final int OK = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_USAGE = 2;

  /** Puts an option after a command's own in its help. */
  private static final int LAST = 1000;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = LAST,
      description = "Show this help.")
  boolean help;

  @Option(
      names = "--debug",
      order = LAST,
      description = "Print the stack trace of an internal error.")
  boolean debug;

  @Spec CommandSpec spec;

  /** The project's {@code ogx.toml}, from which the shared options already have their defaults. */
  Configuration configuration = Configuration.none();

  /**
   * Takes arguments so plain that they need no parser, which saves a tenth of a second. If it
   * returns false, picocli parses them.
   */
  boolean takePlain(String[] args) {
    return false;
  }

  /** Returns whether it needs no {@link #configuration}, nor its options filled in from one. */
  boolean readsSettingsItself() {
    return false;
  }

  /** Does the work, and returns the exit status. */
  abstract int run(Console console) throws IOException;

  /** Returns the exit status for a failure that {@link #run} did not handle. */
  int troubleStatus() {
    return BAD_INPUT;
  }

  /** Returns the exception to throw when the arguments do not fit together. */
  final ParameterException usageError(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
