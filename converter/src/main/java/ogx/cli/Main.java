package ogx.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.cli.standin.StandIns;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.Spelling;
import ogx.review.git.TextForm;
import ogx.xml.read.DocumentReader;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;

/** The entry point of {@code ogx}. */
public final class Main {
  private static final List<String> HELP = List.of("--help", "-h", "help");

  private Main() {}

  public static void main(String[] args) {
    if (args.length > 1 && args[1].endsWith(".xml")) {
      // Making JAXB's context takes longer than all the rest of a small conversion.
      DocumentReader.expect(args[1]);
    }
    System.exit(run(Console.system(), args));
  }

  /** Runs one command line, and returns its exit status. */
  public static int run(Console console, String... args) {
    int status = dispatch(console, args);
    if (!console.out().checkError()) {
      return status;
    }
    console.err().print("ogx: error: cannot write all of the standard output [cannot-write]\n");
    // To these two, as to diff(1), 1 is an answer and not a failure.
    boolean answers = args.length > 0 && List.of("diff", "merge").contains(args[0]);
    return Math.max(status, answers ? Subcommand.BAD_USAGE : Subcommand.BAD_INPUT);
  }

  private static int dispatch(Console console, String... args) {
    List<String> words = Arrays.asList(args);
    if (words.equals(List.of("--version"))) {
      console.out().print("ogx " + version() + "\n");
      return Subcommand.OK;
    } else if (args.length > 1 && args[0].equals("--as")) {
      var diagnostics = new Diagnostics();
      int status =
          new Failures(console, false)
              .guard(
                  args[1],
                  diagnostics,
                  () ->
                      StandIns.run(
                          args[1],
                          Arrays.copyOfRange(args, 2, args.length),
                          console.out(),
                          console.err()))
              .orElse(Subcommand.BAD_INPUT);
      console.report(diagnostics);
      return status;
    }
    if (args.length == 3 && args[0].equals("diff") && args[1].equals("--text-form")) {
      // Git runs this for every version of every file, so it skips picocli.
      TextForm.print(args[2], console.out());
      return Subcommand.OK;
    }
    for (Commands.Entry entry : Commands.ALL) {
      List<String> name = Arrays.asList(entry.name().split(" ", -1));
      if (words.size() >= name.size() && words.subList(0, name.size()).equals(name)) {
        return run(console, entry, Arrays.copyOfRange(args, name.size(), args.length));
      }
    }
    if (args.length > 1 && HELP.contains(args[0]) && !HELP.contains(args[1])) {
      return dispatch(
          console,
          Stream.concat(words.stream().skip(1), Stream.of("--help")).toArray(String[]::new));
    }
    return overview(console, words);
  }

  private static int run(Console console, Commands.Entry entry, String[] args) {
    Subcommand command = Commands.create(entry);
    try {
      Optional<Path> settings = ConfiguredOptions.file(console);
      // Without a parser, a command can have no defaults filled in and report no wrong usage.
      if (settings.isPresent() != command.readsSettingsItself() || !command.takePlain(args)) {
        CommandLine parser = parser(entry, command);
        parser.parseArgs(args);
        if (command.help) {
          parser.usage(console.out(), console.colour() ? Ansi.ON : Ansi.OFF);
          return Subcommand.OK;
        }
      }
      var diagnostics = new Diagnostics();
      int status =
          new Failures(console, command.debug)
              .guard(
                  "ogx",
                  diagnostics,
                  () -> {
                    if (settings.isPresent() && !command.readsSettingsItself()) {
                      ConfiguredOptions.apply(settings.get(), command, console);
                    }
                    return command.run(console);
                  })
              .orElse(command.troubleStatus());
      console.report(diagnostics);
      return status;
    } catch (ParameterException e) {
      String name = "ogx " + entry.name();
      console.err().print(name + ": " + Names.printable(UsageErrors.describe(e)) + "\n");
      console.err().print("Run `" + name + " --help` for the options and examples.\n");
      return Subcommand.BAD_USAGE;
    }
  }

  static CommandLine parser(Commands.Entry entry, Subcommand command) {
    CommandLine parser = parser(command);
    parser
        .getCommandSpec()
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100)
        .footerHeading("%nExamples:%n");
    return parser.setCommandName("ogx " + entry.name());
  }

  static CommandLine parser(Object annotated) {
    return new CommandLine(annotated)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  private static int overview(Console console, List<String> words) {
    // The first word of a longer command has no help of its own.
    boolean asked =
        !words.isEmpty()
            && (HELP.contains(words.get(0))
                || (completed(words.get(0)).isPresent()
                    && HELP.contains(words.get(words.size() - 1))));
    var text = new StringBuilder();
    if (!asked && !words.isEmpty()) {
      String hint =
          completed(words.get(0))
              .map(name -> "did you mean `" + name + "`?")
              .orElse(Spelling.hint(words.get(0), names()));
      text.append("ogx: there is no command `")
          .append(Names.printable(words.get(0)))
          .append(hint.isEmpty() ? "`" : "`; " + hint)
          .append("\n\n");
    }
    text.append("Usage: ogx COMMAND [OPTIONS] ...\n\n");
    for (Commands.Entry entry : Commands.ALL) {
      text.append("  ")
          .append(entry.name())
          .append(" ".repeat(18 - entry.name().length()))
          .append(entry.summary())
          .append('\n');
    }
    text.append("\nRun `ogx COMMAND --help` for its options and examples, or `ogx --version`.\n");
    (asked ? console.out() : console.err()).print(text);
    return asked ? Subcommand.OK : Subcommand.BAD_USAGE;
  }

  private static List<String> names() {
    return Commands.ALL.stream().map(Commands.Entry::name).toList();
  }

  private static Optional<String> completed(String firstWord) {
    return names().stream().filter(name -> name.startsWith(firstWord + " ")).findFirst();
  }

  /** Returns the release's number, such as {@code 1.0.0}. */
  public static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "unreleased");
  }
}
