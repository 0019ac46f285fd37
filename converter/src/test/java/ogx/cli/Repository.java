package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A repository that a test drives with the real git. */
record Repository(Path folder) {
  static Repository init(Path folder) throws Exception {
    var repository = new Repository(Files.createDirectories(folder));
    repository.git("init", "-q", "-b", "main");
    return repository;
  }

  /** Writes a program that starts this build of ogx. */
  static Path launcher(Path file) throws IOException {
    return program(
        file,
        "exec '"
            + System.getProperty("java.home")
            + "/bin/java' -XX:TieredStopAtLevel=1 -cp '"
            + System.getProperty("java.class.path")
            + "' ogx.cli.Main \"$@\"");
  }

  static Path program(Path file, String commands) throws IOException {
    assertTrue(
        Files.writeString(file, "#!/bin/sh\n" + commands + "\n").toFile().setExecutable(true));
    return file;
  }

  static void assertHas(String text, String... parts) {
    for (String part : parts) {
      assertTrue(
          text.contains(part),
          part + " is not in " + text.substring(0, Math.min(2000, text.length())));
    }
  }

  Media media() {
    return new Media(folder);
  }

  String git(Object... arguments) throws Exception {
    Cli.Result result = tryGit(Map.of("LC_ALL", "C.UTF-8"), arguments);
    assertEquals(0, result.status(), result.out() + result.err());
    return result.out();
  }

  Cli.Result tryGit(Map<String, String> environment, Object... arguments) throws Exception {
    var command =
        new ArrayList<Object>(
            List.of(
                Programs.require("git"),
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.org"));
    command.addAll(List.of(arguments));
    return Programs.runWith(folder, environment, command.toArray());
  }

  /** Commits all files, and returns the commit. */
  String commit() throws Exception {
    git("add", "-A");
    git("commit", "-qm", "Edit");
    return git("rev-parse", "HEAD").strip();
  }

  void keepMeshesInLfs() throws Exception {
    Programs.require("git-lfs");
    git("lfs", "install", "--local");
    git("lfs", "track", "*.mesh");
  }

  Cli.Result diff(Object... arguments) {
    var command = new ArrayList<Object>(List.of("diff", "-C", folder, "--git"));
    command.addAll(List.of(arguments));
    return Cli.run(command.toArray());
  }
}
