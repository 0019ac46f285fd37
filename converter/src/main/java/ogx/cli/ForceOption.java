package ogx.cli;

import picocli.CommandLine.Option;

/** {@code --force}, for the commands that take the name of their output. */
final class ForceOption {
  @Option(names = "--force", description = "Replace an output even if it is another asset.")
  boolean given;
}
