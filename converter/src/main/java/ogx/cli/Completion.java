package ogx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the completion script for bash and zsh. The build runs it for the archive. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(args[0]), script());
  }

  static String script() {
    var root =
        new CommandLine(
            CommandSpec.create()
                .name("ogx")
                .addOption(OptionSpec.builder("--help").build())
                .addOption(OptionSpec.builder("--version").build()));
    for (Commands.Entry entry : Commands.ALL) {
      String[] words = entry.name().split(" ", -1);
      CommandLine parent = root;
      for (int i = 0; i < words.length - 1; i++) {
        CommandLine group = parent.getSubcommands().get(words[i]);
        if (group == null) {
          group = new CommandLine(CommandSpec.create());
          parent.addSubcommand(words[i], group);
        }
        parent = group;
      }
      parent.addSubcommand(words[words.length - 1], new CommandLine(Commands.create(entry)));
    }
    return AutoComplete.bash("ogx", root);
  }
}
