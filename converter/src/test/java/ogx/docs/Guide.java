package ogx.docs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows a page of docs/guides as its reader would, in one shell and an empty folder.
 *
 * <p>An {@code sh} block must succeed. In a {@code console} block, each command after {@code $}
 * must print the lines below it, where a line of three dots stands for any lines. It must exit with
 * 0, unless it ends with a comment such as {@code # exits with 1}.
 *
 * <p>This class needs only the JDK, so that it can try an unpacked archive: {@code java Guide.java
 * ARCHIVE_FOLDER EMPTY_FOLDER}.
 */
final class Guide {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|console)\n(.*?)^```");
  private static final Pattern STATUS = Pattern.compile("# exits with (\\d)$");
  private static final String ANY_LINES = "...";

  private static final Map<String, String> PLAIN_GIT =
      Map.of(
          "GIT_CONFIG_GLOBAL", "/dev/null",
          "GIT_CONFIG_NOSYSTEM", "1",
          "GIT_AUTHOR_NAME", "reader",
          "GIT_AUTHOR_EMAIL", "reader@example.org",
          "GIT_COMMITTER_NAME", "reader",
          "GIT_COMMITTER_EMAIL", "reader@example.org");

  private record Step(String commands, List<String> shown) {
    /** The shell runs with -e, so a failure that is not announced ends it. */
    String script(int number) {
      String run = "{\n" + commands + "\n} >\"$OUTPUTS/" + number + "\" 2>&1";
      Matcher status = STATUS.matcher(commands);
      return status.find()
          ? "status=0\n" + run + " || status=$?\n[ $status = " + status.group(1) + " ]\n"
          : run + "\n";
    }

    boolean shows(String printed) {
      return printed.matches(
          shown.stream()
              .map(line -> line.strip().equals(ANY_LINES) ? "(?s:.*)" : Pattern.quote(line + "\n"))
              .collect(Collectors.joining()));
    }
  }

  private final Path page;
  private final List<Step> steps = new ArrayList<>();

  Guide(Path page) throws IOException {
    this.page = page;
    for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
      if (block.group(1).equals("sh")) {
        steps.add(new Step(block.group(2), List.of(ANY_LINES)));
        continue;
      }
      for (String exchange : block.group(2).substring("$ ".length()).split("(?m)^\\$ ")) {
        steps.add(new Step(exchange.lines().findFirst().get(), exchange.lines().skip(1).toList()));
      }
    }
  }

  /** Returns the guides of a checkout or of an unpacked archive. */
  static List<Path> pagesOf(Path home) throws IOException {
    try (Stream<Path> pages = Files.list(home.resolve("docs/guides"))) {
      return pages.sorted().toList();
    }
  }

  /** Runs the guide with the {@code ogx} in {@code bin}, and returns where the page is untrue. */
  List<String> follow(Path bin, Path samples, Path scratch)
      throws IOException, InterruptedException {
    Path outputs = Files.createDirectories(scratch.resolve("outputs"));
    boolean finished = run(bin, samples, Files.createDirectory(scratch.resolve("work")), outputs);

    var faults = new ArrayList<String>();
    for (int number = 0; Files.exists(outputs.resolve("" + number)); number++) {
      Step step = steps.get(number);
      String printed = Files.readString(outputs.resolve("" + number));
      if (!finished && !Files.exists(outputs.resolve("" + (number + 1)))) {
        faults.add("%s: wrong exit status from%n%s%n%s".formatted(page, step.commands(), printed));
      } else if (!step.shows(printed)) {
        faults.add("%s: other output from%n%s%n%s".formatted(page, step.commands(), printed));
      }
    }
    if (!Files.exists(outputs.resolve("0"))) {
      faults.add(page + ": no command ran");
    }
    return faults;
  }

  private boolean run(Path bin, Path samples, Path folder, Path outputs)
      throws IOException, InterruptedException {
    var script = new StringBuilder();
    for (int number = 0; number < steps.size(); number++) {
      script.append(steps.get(number).script(number));
    }
    var builder = new ProcessBuilder("sh", "-ec", script.toString()).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_") || name.startsWith("OGX_"));
    environment.putAll(PLAIN_GIT);
    environment.put("PATH", bin.toAbsolutePath() + File.pathSeparator + System.getenv("PATH"));
    environment.put("SAMPLES", samples.toAbsolutePath().toString());
    environment.put("OUTPUTS", outputs.toAbsolutePath().toString());
    Process shell = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      shell.getOutputStream().close();
      return shell.waitFor(10, TimeUnit.MINUTES) && shell.exitValue() == 0;
    } finally {
      shell.descendants().forEach(ProcessHandle::destroyForcibly);
      shell.destroyForcibly();
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path home = Path.of(args[0]);
    boolean allTrue = true;
    for (Path page : pagesOf(home)) {
      Path scratch = Path.of(args[1]).resolve(page.getFileName());
      List<String> faults =
          new Guide(page).follow(home.resolve("bin"), home.resolve("testdata"), scratch);
      System.out.println(faults.isEmpty() ? page + ": runs" : String.join("\n", faults));
      allTrue &= faults.isEmpty();
    }
    System.exit(allTrue ? 0 : 1);
  }
}
