package ogx.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import ogx.diagnostic.Diagnostics;
import ogx.resource.ChangeSet;
import ogx.review.git.Git;
import ogx.review.git.GitSetup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Make git diff, log, show and merge understand Ogre assets, in one repository. Commit .gitattributes, and run this once in each clone. Running it again upgrades an old set-up.",
    footer = {"  ogx git-setup ../game", "  ogx git-setup && git diff"})
final class GitSetupCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A folder of the repository. Default: this one.")
  Path folder = Path.of(".");

  @Option(
      names = "--command",
      paramLabel = "PATH",
      description = "The ogx for git to run. Default: the one on the PATH, or else this one.")
  @Nullable String program;

  @Override
  int run(Console console) throws IOException {
    var git = new Git(folder);
    // Git runs these through a shell, on Windows too.
    String ogx =
        program(console).equals("ogx") ? "ogx" : "'" + program(console).replace("'", "'\\''") + "'";
    GitSetup.configure(git, ogx);
    var changes = new ChangeSet();
    var report = new StringBuilder();
    for (Path file : GitSetup.attributeFiles(git)) {
      ChangeSet update = GitSetup.update(file);
      changes.addAll(update);
      report
          .append(file)
          .append(update.isEmpty() ? " is up to date\n" : " has new lines; commit it\n");
    }
    var diagnostics = new Diagnostics();
    boolean written = changes.commit(diagnostics);
    console.report(diagnostics);
    if (!written) {
      return BAD_INPUT;
    }
    console.out().print(report + "git runs " + ogx + " for this clone\n");
    return OK;
  }

  private String program(Console console) {
    boolean onPath =
        Arrays.stream(console.environment().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .anyMatch(
                entry ->
                    new File(entry).isAbsolute()
                        && new File(entry, "ogx").isFile()
                        && new File(entry, "ogx").canExecute());
    return program != null ? program : onPath ? "ogx" : System.getProperty("ogx.launcher", "ogx");
  }
}
