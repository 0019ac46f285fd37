package ogx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import ogx.cli.Cli;
import ogx.cli.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryPageTest {
  @TempDir Path folder;

  @Test
  void theExamplesPrintWhatTheirCommentsSay() throws Exception {
    String page = Files.readString(Path.of("docs/library.md"));
    var source =
        new StringBuilder("import java.io.*; import java.nio.file.*; import java.util.*;\n");
    for (String name : matches("`(ogx\\.[a-z]+)`", page.substring(page.indexOf("## Packages")))) {
      source.append("import ").append(name).append(".*;\n");
    }
    source.append("class Examples { public static void main(String[] args) throws IOException {\n");
    source.append("Path out = Path.of(args[0]);\n");
    matches("(?s)```java\n(.*?)```", page).forEach(source::append);
    Path file = Files.writeString(folder.resolve("Examples.java"), source + "}}");
    Path out = Files.createDirectory(folder.resolve("out"));

    Cli.Result result =
        Programs.run(
            Path.of(""),
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-cp",
            System.getProperty("java.class.path"),
            file,
            out);

    assertEquals(0, result.status(), result.err());
    List<String> promised = matches("println.*; // (.*)", page);
    assertFalse(promised.isEmpty());
    assertEquals(promised, result.out().lines().toList());
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
