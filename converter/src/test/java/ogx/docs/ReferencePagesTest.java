package ogx.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
  void everyLinkLeadsSomewhereAndTheReadmeListsEveryPage() throws IOException {
    String readme = Files.readString(Path.of("README.md"));
    for (Path page : files(".md", "README.md", "docs")) {
      for (Matcher link = Pattern.compile("\\]\\(([^)#:]+)[)#]").matcher(Files.readString(page));
          link.find(); ) {
        assertTrue(
            Files.exists(page.resolveSibling(link.group(1))), page + " links to " + link.group(1));
      }
      assertTrue(
          !page.startsWith("docs") || readme.contains("(docs/" + page.getFileName()),
          page + " is not in the README");
    }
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
