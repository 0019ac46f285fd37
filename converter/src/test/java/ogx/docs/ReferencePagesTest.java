package ogx.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ogx.cli.Cli;
import ogx.diagnostic.Code;
import ogx.diagnostic.code.Codes;
import org.junit.jupiter.api.Test;

/** Keeps the reference pages equal to the code. With -Dogx.updateDocs=true it rewrites them. */
class ReferencePagesTest {
  private static final String MARK =
      "<!-- The rest of this page is generated; see docs/architecture.md. -->\n";
  private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]*)(?:#([^)]+))?\\)");

  @Test
  void theDiagnosticsPageListsEveryCode() throws IOException {
    var table = new StringBuilder("\n| Code | Meaning |\n|---|---|\n");
    Codes.all().stream()
        .sorted(Comparator.comparing(Code::id))
        .forEach(
            code ->
                table
                    .append("| `")
                    .append(code.id())
                    .append("` | ")
                    .append(code.summary())
                    .append(" |\n"));

    assertGenerated("docs/diagnostics.md", table.toString());
    assertEquals(Codes.all().size(), Codes.all().stream().map(Code::id).distinct().count());
  }

  @Test
  void everyCodeIsExpectedByATest() throws IOException {
    var tests = new StringBuilder();
    for (Path file : files(".java", "src/test", "converter/src/test")) {
      tests.append(Files.readString(file));
    }

    assertEquals(
        List.of(), Codes.all().stream().map(Code::id).filter(id -> tests.indexOf(id) < 0).toList());
  }

  @Test
  void theCommandsPageIsEachCommandsHelpWithAnExample() throws IOException {
    var page = new StringBuilder();
    for (String line :
        Cli.ok("--help").out().lines().filter(line -> line.startsWith("  ")).toList()) {
      String command = line.strip().split("  ")[0];
      String help = Cli.ok((Object[]) (command + " --help").split(" ")).out();
      assertTrue(help.matches("(?s).*Examples?:.*ogx " + command + ".*"), help);
      page.append("\n## ")
          .append(command)
          .append("\n\n```text\n")
          .append(help.replaceAll(" *\\R", "\n"))
          .append("```\n");
    }

    assertGenerated("docs/commands.md", page.toString());
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    var broken = new ArrayList<String>();
    for (Path page : files(".md", "README.md", "docs")) {
      for (Matcher link = LINK.matcher(prose(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
          broken.add(page + " " + link.group());
        }
      }
    }

    assertEquals(List.of(), broken);
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    String readme = Files.readString(Path.of("README.md"));

    assertEquals(
        List.of(),
        files(".md", "docs").stream()
            .filter(page -> !readme.contains("(" + page.toString().replace('\\', '/')))
            .toList());
  }

  private static String prose(Path page) throws IOException {
    return Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
  }

  /** Names each heading as GitHub does. */
  private static List<String> anchors(Path page) throws IOException {
    return prose(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", ""))
        .map(words -> words.replace(' ', '-'))
        .toList();
  }

  private static void assertGenerated(String name, String generated) throws IOException {
    Path file = Path.of(name);
    String page = Files.readString(file);
    String expected = page.substring(0, page.indexOf(MARK) + MARK.length()) + generated;
    if (Boolean.getBoolean("ogx.updateDocs")) {
      Files.writeString(file, expected);
    }
    assertEquals(expected, Files.readString(file), "run the tests with -Dogx.updateDocs=true");
  }

  private static List<Path> files(String ending, String... roots) throws IOException {
    var found = new ArrayList<Path>();
    for (String root : roots) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        files.filter(file -> file.toString().endsWith(ending)).forEach(found::add);
      }
    }
    return found;
  }
}
