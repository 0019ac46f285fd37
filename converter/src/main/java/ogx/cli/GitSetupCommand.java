package ogx.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.io.Plural;
import ogx.resource.ChangeSet;
import ogx.review.Git;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Make git diff, log and show understand Ogre assets, in one repository. Commit .gitattributes, and run this once in each clone. It is safe to run again.",
    footer = {"  ogx git-setup ../game", "  ogx git-setup && git diff"})
final class GitSetupCommand extends Subcommand {
  private static final List<String> ATTRIBUTES =
      List.of(
          "*.mesh diff=ogx -text",
          "*.MESH diff=ogx -text",
          "*.skeleton diff=ogx -text",
          "*.SKELETON diff=ogx -text",
          "*.mesh.xml diff=ogx",
          "*.skeleton.xml diff=ogx",
          "*.material diff=ogx-script");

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
    Path attributes =
        folder.resolve(git.line("rev-parse", "--show-cdup")).resolve(".gitattributes").normalize();
    // Git runs these through a shell, on Windows too.
    String ogx =
        program(console).equals("ogx") ? "ogx" : "'" + program(console).replace("'", "'\\''") + "'";
    git.line(
        "config", "--local", "--replace-all", "diff.ogx.command", ogx + " diff --git-driver --");
    git.line("config", "--local", "--replace-all", "diff.ogx.textconv", ogx + " diff --text-form");
    git.line("config", "--local", "--replace-all", "diff.ogx.xfuncname", "^(submesh|animation) .*");
    git.line(
        "config",
        "--local",
        "--replace-all",
        "diff.ogx-script.command",
        ogx + " diff --git-driver --");
    String old = Files.exists(attributes) ? Files.readString(attributes, ISO_8859_1) : "";
    List<String> present = old.lines().map(String::strip).toList();
    List<String> missing = ATTRIBUTES.stream().filter(line -> !present.contains(line)).toList();
    if (!missing.isEmpty()) {
      String end = old.contains("\r\n") ? "\r\n" : "\n";
      String text =
          old + (old.isEmpty() || old.endsWith("\n") ? "" : end) + String.join(end, missing) + end;
      var diagnostics = new Diagnostics();
      new ChangeSet().write(attributes, text.getBytes(ISO_8859_1)).commit(diagnostics);
      console.report(diagnostics);
    }
    console
        .out()
        .print(
            attributes
                + (missing.isEmpty()
                    ? " is up to date\n"
                    : " has "
                        + Plural.count(missing.size(), "new line", "new lines")
                        + "; commit it\n")
                + "git runs "
                + ogx
                + " for this clone\n");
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
